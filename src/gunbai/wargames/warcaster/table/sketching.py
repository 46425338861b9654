"""Warcaster's table, for notebooks."""

from gunbai.engine.sketch import GOLD, GROUND, INK, SIDES, SOLID, Sketch
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.position.set_up import blueprint_of

_LADDER = 25


def draw(battle: Battle) -> Sketch:
    sketch = Sketch(battle.setting.terrain.width, battle.setting.terrain.depth)
    for piece in sorted(blueprint_of(battle).pieces or (), key=lambda piece: piece.height):
        if piece.kind in ("ladder", "lift"):
            sketch.disc(piece.corners[0][0], piece.corners[0][1], _LADDER, INK)
        else:
            sketch.polygon(piece.corners, SOLID if piece.kind == "block" else GROUND)
    for objective in battle.setting.mission.objectives:
        sketch.disc(objective.x, objective.y, objective.radius, GOLD)
    for model in battle.models:
        if model.present:
            sketch.disc(model.body.x, model.body.y, model.body.radius, SIDES[model.seat])
            sketch.text(model.body.x, model.body.y, model.label, pixels=8)
    return sketch
