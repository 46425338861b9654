"""Deploying, walking, dashing, dodging and breaking away.

Here and in the other rules, a *fault* is the id of a refusal, or empty if there is none.
"""

from typing import Final

from gunbai.geometry.core import walking
from gunbai.geometry.core.body import Body, nearest
from gunbai.geometry.core.walking import Gait, Walk, Walker
from gunbai.wargames.kijo.core import dice, rolling, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import POSES, Unit, posed
from gunbai.wargames.kijo.core.profiles import CM

DODGE_DISTANCE: Final = 5 * CM
# An AT on foot can climb anything, and pays for the height.
ON_FOOT: Final = Gait(step=1 << 20, pays_ascent=True)
ON_THE_LEVEL: Final = Gait(step=0)


class Mover:
    """An AT about to move in one way. It may pass through friends, but not through enemies."""

    def __init__(self, field: Field, unit: Unit, verb: int) -> None:
        self.field: Final = field
        self.unit: Final = unit
        self.verb: Final = verb
        self.enemies: Final = field.enemies_of(unit)
        self.others: Final = field.bodies_besides(unit)
        dashes = verb == Verb.DASH
        self.walker: Final = Walker(
            field.setting.track if dashes else field.setting.terrain,
            ON_THE_LEVEL if dashes else ON_FOOT,
            unit.body,
            [enemy.body for enemy in self.enemies],
        )
        stride = unit.loadout.dash if dashes else unit.loadout.walk
        self.allowance: Final = DODGE_DISTANCE if verb == Verb.DODGE else stride

    def fault(self, walk: Walk) -> str:
        if self.verb == Verb.DASH and self.unit.foes:
            return "dash-in-melee"
        return self._ground_fault(walk) or self._zone_fault(walk)

    def _ground_fault(self, walk: Walk) -> str:
        if walk.fault == walking.OFF_TABLE:
            return "off-desk"
        if walk.fault == walking.BODY:
            return "enemy-in-the-way"
        if walk.fault == walking.WALL:
            piece = walk.piece
            return "dash-on-bad-ground" if piece is not None and piece.toll else "dash-not-level"
        if walk.fault == walking.LEAP or walk.drop > 0:
            return "dash-not-level"
        if not walk.fits(self.allowance):
            return "no-room" if walk.fault == walking.NO_FOOTING else "too-far"
        return "" if self.field.setting.terrain.has_room(walk.end, self.others) else "no-room"

    def _zone_fault(self, walk: Walk) -> str:
        unit, end = self.unit, walk.end
        if self.verb == Verb.BREAK and zones.is_held(self.field, unit, end):
            return "break-too-short"
        for enemy in self.enemies:
            if unit.fights(enemy):
                limit = zones.holding_distance(unit, enemy)
                if self.verb == Verb.WALK and not zones.is_within(end, enemy.body, limit):
                    return "walk-out-of-melee"
            elif not zones.is_within(end, enemy.body, enemy.zone()) and self._crosses(walk, enemy):
                return "through-zone"
        return ""

    def _crosses(self, walk: Walk, enemy: Unit) -> bool:
        """Whether some leg, where it passes closest to the enemy, is inside its zone."""
        before, centre = walk.before, enemy.body
        if before is None:
            return False
        start = before.end
        dx, dy = walk.end.x - start.x, walk.end.y - start.y
        along, whole = (centre.x - start.x) * dx + (centre.y - start.y) * dy, dx * dx + dy * dy
        if along > 0:
            share = min(1.0, float(along) / float(whole))
            x, y = start.x + nearest(float(dx) * share), start.y + nearest(float(dy) * share)
            if abs(x - centre.x) + abs(y - centre.y) < 2 * enemy.zone():
                closest = self.field.setting.terrain.put(start, x, y)
                if zones.is_within(closest, centre, enemy.zone()):
                    return True
        return self._crosses(before, enemy)


def fault(field: Field, order: Order) -> str:
    if not order.path:
        return ""
    mover = Mover(field, field.units[order.unit], order.verb)
    return mover.fault(mover.walker.follow(order.path))


def destination(field: Field, order: Order) -> Body:
    body = field.units[order.unit].body
    if order.path:
        x, y = order.path[-1]
        body = field.setting.terrain.put(body, x, y)
    return posed(body, order.pose)


def deployment_fault(field: Field, unit: Unit, body: Body) -> str:
    terrain = field.setting.terrain
    if not terrain.holds(body):
        return "off-desk"
    if not field.setting.strips[unit.side].holds(body.x, body.y):
        return "outside-strip"
    return "" if terrain.has_room(body, field.bodies_besides(unit)) else "no-room"


def deploy(field: Field, order: Order) -> None:
    unit = field.units[order.unit]
    unit.body = destination(field, order)
    unit.pose = order.pose
    unit.placed = unit.done = True
    if field.narrating:
        field.report("deploy", unit, pose=POSES[order.pose])


def move(field: Field, order: Order) -> None:
    unit = field.units[order.unit]
    if field.narrating:
        _tell(field, unit, order)
    unit.body = destination(field, order)
    unit.pose = order.pose
    if order.verb == Verb.DASH:
        unit.dashed = True
    zones.engage(field, unit)


def break_away(field: Field, order: Order) -> None:
    unit = field.units[order.unit]
    roll = rolling.check(field, "break", unit, dice.TO_BREAK_AWAY)
    passed = roll >= dice.TO_BREAK_AWAY
    if field.narrating:
        result = "passed" if passed else "failed"
        field.report("break-check", unit, roll=roll, need=dice.TO_BREAK_AWAY, result=result)
    if passed:
        move(field, order)


def _tell(field: Field, unit: Unit, order: Order) -> None:
    if order.path or order.verb == Verb.DODGE:
        path = [[x, y] for x, y in [(unit.body.x, unit.body.y), *order.path]]
        cost = Mover(field, unit, order.verb).walker.follow(order.path).cost
        field.report(VERBS[order.verb], unit, cm=nearest(cost / float(CM)), path=path)
    if order.pose != unit.pose:
        field.report("pose", unit, pose=POSES[order.pose])
