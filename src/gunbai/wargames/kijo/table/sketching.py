"""Kijō Sensen's desk, for notebooks."""

import json

from gunbai.engine.sketch import GROUND, SIDES, SOLID, Sketch
from gunbai.wargames.kijo.content import battlefields
from gunbai.wargames.kijo.core.machine import Battle

_SMOKE = "#8888"


def draw(battle: Battle) -> Sketch:
    desk = battlefields.read(json.loads(battle.setting.terms)["field"])
    sketch = Sketch(desk.width, desk.depth)
    for thing in sorted(desk.pieces, key=lambda thing: thing.height):
        sketch.polygon(battlefields.corners(thing), SOLID if thing.height else GROUND)
    for cloud in battle.smoke:
        sketch.disc(cloud.x, cloud.y, cloud.radius, _SMOKE)
    for unit in battle.units:
        if unit.in_play():
            sketch.disc(unit.body.x, unit.body.y, unit.body.radius, SIDES[unit.side])
            sketch.text(unit.body.x, unit.body.y, unit.label)
    return sketch
