"""Saihai's board, for notebooks."""

from gunbai.engine.sketch import GOLD, GROUND, INK, SIDES, SOLID, Sketch
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle

_TERRAINS = (GROUND, "#9cc0d8", "#b5a7b0", "#a3bd8c")


def draw(battle: Battle) -> Sketch:
    sketch = Sketch(sq.WIDTH, sq.WIDTH)
    for at, piece in enumerate(battle.board):
        y, x = divmod(at, sq.WIDTH)
        ground = SOLID if at in list(sq.FORTS) else _TERRAINS[battle.land.ground[at]]
        sketch.box(x, y, 1, 1, GOLD if sq.is_stronghold(at) else ground)
        if piece <= 0:
            sketch.text(x + 0.5, y + 0.5, "fence" if piece else sq.NAMES[at], INK)
            continue
        sketch.disc(x + 0.5, y + 0.5, 0.45, SIDES[pc.seat_of(piece)])
        sketch.text(x + 0.5, y + 0.5, battle.kind(piece).name)
        if not battle.book.one_hit:
            sketch.text(x + 0.5, y + 0.25, str(pc.hp_of(piece)))
    return sketch
