"""Who can be attacked with what, whom an attack covers, and the face that it needs."""

import math
from typing import Final

from gunbai.geometry.core import sight
from gunbai.geometry.core.body import NEVER, SLACK, Body, entry, length, span
from gunbai.wargames.kijo.core import dice, zones
from gunbai.wargames.kijo.core.field import Blow, Field
from gunbai.wargames.kijo.core.pieces import RADIUS, Unit
from gunbai.wargames.kijo.core.profiles import CM, Fire, Weapon

SMOKE_RADIUS: Final = 5 * CM
WEDGE_COSINE: Final = math.sqrt(3.0) / 2.0
_MOST_IN_WEDGE: Final = 3


def distance(a: Body, b: Body) -> float:
    """A range: from head to head."""
    return length(span(a, b), float(a.top() - b.top()))


def in_range(a: Body, b: Body, limit: int) -> bool:
    return distance(a, b) <= float(limit) + SLACK


def _head(body: Body) -> Body:
    return Body(body.x, body.y, body.top() - 1, 1, 1)


def _passes_within(a: Body, b: Body, centre: Body, radius: int) -> bool:
    x, y = float(a.x - centre.x), float(a.y - centre.y)
    return entry(x, y, float(b.x - a.x), float(b.y - a.y), float(radius)) < NEVER


def is_smoked(field: Field, a: Body, b: Body) -> bool:
    return any(_passes_within(a, b, cloud, cloud.radius) for cloud in field.smoke)


def has_cover(field: Field, viewer: Body, target: Body) -> bool:
    """Whether terrain hides any of the target's upper two thirds from the viewer's head."""
    legs = target.height // 3
    head, upper = _head(viewer), Body(target.x, target.y, target.z + legs, RADIUS, 2 * legs)
    grid = field.setting.terrain.screen_grid
    for piece in grid.along(viewer.x, viewer.y, target.x, target.y, RADIUS):
        is_near = piece.is_near(viewer.x, viewer.y, target.x, target.y, RADIUS)
        if is_near and sight.obscures(piece, head, upper):
            return True
    return False


def sight_fault(field: Field, shooter: Unit, weapon: Weapon, target: Unit) -> str:
    if not in_range(shooter.body, target.body, weapon.maximum):
        return "out-of-range"
    if is_smoked(field, shooter.body, target.body):
        return "behind-smoke"
    return "" if sees(field, shooter.body, target.body) else "full-cover"


def sees(field: Field, viewer: Body, target: Body) -> bool:
    return sight.sees(field.setting.terrain, _head(viewer), target)


def line_of_fire(field: Field, shooter: Unit, target: Unit) -> list[list[int]]:
    return sight.clear_line(field.setting.terrain, _head(shooter.body), target.body)


def _turn(a: Body, b: Body, point: Body) -> int:
    """Positive if the point is to the left of the line from a to b, negative to the right."""
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)


def crosses_melee(field: Field, shooter: Unit, target: Unit) -> bool:
    """Whether the line of fire meets an AT in another melee, or runs between two that fight."""
    start, end, own = shooter.body, target.body, zones.melee_of(field, target)
    for unit in field.units:
        if unit.foes and unit not in own:
            a = unit.body
            if _passes_within(start, end, a, RADIUS):
                return True
            for foe in field.units:
                b = foe.body
                if (
                    unit.fights(foe)
                    and _turn(start, end, a) > 0 > _turn(start, end, b)
                    and (_turn(a, b, start) > 0) != (_turn(a, b, end) > 0)
                ):
                    return True
    return False


def in_wedge(origin: Body, target: Body, swing: int, other: Body) -> bool:
    dx, dy = target.x - origin.x, target.y - origin.y
    ahead = float(dx * (other.x - origin.x) + dy * (other.y - origin.y))
    widest = WEDGE_COSINE * span(origin, target) * span(origin, other)
    return _turn(origin, target, other) * swing >= 0 and ahead >= widest - SLACK


def covered(field: Field, shooter: Unit, weapon: Weapon, target: Unit, swing: int) -> list[Unit]:
    """The target, then the other ATs in the wedge or blast, nearest to the shooter first."""
    if weapon.fire != Fire.SPREAD and weapon.fire != Fire.BLAST:
        return [target]
    caught: list[tuple[float, int]] = []
    for other in field.units:
        if other is shooter or other is target or not other.in_play():
            continue
        if weapon.fire == Fire.BLAST:
            is_caught = zones.is_within(target.body, other.body, weapon.radius)
        else:
            is_caught = in_wedge(shooter.body, target.body, swing, other.body) and (
                not sight_fault(field, shooter, weapon, other)
            )
        if is_caught:
            caught.append((distance(shooter.body, other.body), other.index))
    return [target] + [field.units[index] for _, index in sorted(caught)]


def shot_fault(field: Field, shooter: Unit, weapon: Weapon, target: Unit, swing: int) -> str:
    """Why a shot cannot be made as things stand, whatever the state of the weapon."""
    if not target.in_play():
        return "target-gone"
    if shooter.foes:
        return "in-melee"
    fault = sight_fault(field, shooter, weapon, target)
    if fault:
        return fault
    if weapon.fire == Fire.DIRECT:
        return "through-melee" if crosses_melee(field, shooter, target) else ""
    if not any(unit.foes for unit in field.units):
        return ""
    melee = zones.melee_of(field, target)
    for unit in covered(field, shooter, weapon, target, swing):
        if (unit.foes or target.foes) and unit not in melee:
            return "melee-and-outsiders"
    return ""


def modifiers(field: Field, shooter: Unit, weapon: Weapon, target: Unit) -> list[str]:
    """Each of these is -1 to hit."""
    found: list[str] = []
    if not in_range(shooter.body, target.body, weapon.effective):
        found.append("long_range")
    if shooter.dashed:
        found.append("shooter_dashed")
    if target.dashed:
        found.append("target_dashed")
    if has_cover(field, shooter.body, target.body):
        found.append("partial_cover")
    return found


def need(field: Field, shooter: Unit, weapon: Weapon, target: Unit) -> int:
    return dice.TO_HIT + len(modifiers(field, shooter, weapon, target))


def blows(field: Field, shooter: Unit, weapon: Weapon, target: Unit, swing: int) -> list[Blow]:
    """A shot's rolls. At a melee there is one, though it may fall on anyone in it."""
    base = need(field, shooter, weapon, target)
    if target.foes:
        return [Blow(target.index, base)]
    victims = covered(field, shooter, weapon, target, swing)
    if weapon.fire == Fire.BLAST:
        return [Blow(unit.index, base) for unit in victims]
    return [
        Blow(unit.index, need(field, shooter, weapon, unit)) for unit in victims[:_MOST_IN_WEDGE]
    ]


def strike_fault(unit: Unit, weapon: Weapon, target: Unit) -> str:
    if weapon.reach == 0:
        return "not-for-melee"
    if not target.in_play():
        return "target-gone"
    if not unit.fights(target):
        return "not-in-melee"
    limit = zones.striking_distance(unit, weapon, target)
    return "" if zones.is_within(unit.body, target.body, limit) else "out-of-reach"


def smoke_fault(field: Field, unit: Unit, weapon: Weapon, x: int, y: int) -> str:
    terrain = field.setting.terrain
    if unit.foes:
        return "in-melee"
    if not (0 <= x <= terrain.width and 0 <= y <= terrain.depth):
        return "off-desk"
    away = length(float(x - unit.body.x), float(y - unit.body.y))
    return "" if away <= float(weapon.maximum) + SLACK else "out-of-range"


def reaction_penalty(unit: Unit) -> int:
    """Against the next attack on it."""
    return unit.attacked + int(unit.loadout.burdened)
