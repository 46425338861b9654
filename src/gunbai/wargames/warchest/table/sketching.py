"""War Chest's board, for notebooks."""

import math

from gunbai.engine.core.bits import has
from gunbai.engine.sketch import GOLD, GROUND, INK, PAPER, SIDES, SOLID, Sketch
from gunbai.wargames.warchest.core.machine import Battle

_ROW = math.sqrt(3)
_CORNERS = [(math.cos(n * math.pi / 3), math.sin(n * math.pi / 3)) for n in range(6)]


def draw(battle: Battle) -> Sketch:
    board = battle.board
    width, height = 3 * board.hexes[0][0] + 3, 7.5 * _ROW
    sketch = Sketch(width, height)
    for at, (q, r) in enumerate(board.hexes):
        x, y = width / 2 - 1.5 * q, height / 2 + _ROW * (r + q / 2)
        ground = SOLID if has(battle.forts, at) else GOLD if has(board.locations, at) else GROUND
        sketch.polygon([(x + dx, y + dy) for dx, dy in _CORNERS], ground)
        sketch.text(x, y, board.names[at], INK)
        for side in range(2):
            if has(battle.side(side).locations, at):
                sketch.disc(x, y, 0.82, SIDES[side])
                sketch.disc(x, y, 0.72, PAPER)
                sketch.text(x, y, board.names[at], INK)
        if battle.height[at]:
            sketch.disc(x, y, 0.66, SIDES[battle.side_of(battle.seat_at(at))])
            sketch.text(x, y + 0.15, battle.name_at(at)[:7], pixels=9)
            sketch.text(x, y - 0.3, str(battle.height[at]))
    return sketch
