"""What a unit stands to do and to suffer. A boon or an Arc is valued by trying it on."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import Body, distance, span, within
from gunbai.geometry.core.piece import Piece
from gunbai.wargames.warcaster.core import appeal, blows
from gunbai.wargames.warcaster.core.attacks import STEALTH_RANGE, Shot
from gunbai.wargames.warcaster.core.board import Mark
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import SPECIAL_SLOT, Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.stakes import Stakes

_MOST_FOES: Final = 3
_HORIZON: Final = 24.0 * INCH
# The share of an attack's worth that is left if it takes a move into range, or into sight.
_AFTER_CLOSING: Final = 0.7
_AFTER_FLANKING: Final = 0.35
# The chance that an enemy turns on this unit: if it is ready, and if it has a token.
_SINGLED_OUT: Final = 0.45
_SPENT: Final = 0.15
# How far a unit can move without leaving its objective.
_AROUND_A_POST: Final = 3 * INCH
# What terrain in the way is taken to cost a move.
_DETOUR: Final = 2 * INCH
# An obstacle that reaches so far to both sides of the way costs a second detour.
_SIDESTEP: Final = 3.0 * INCH


@mypyc_attr(acyclic=True)
class Prospect:
    """One unit's, among its nearest enemies. It is asked again after each change."""

    def __init__(self, field: Field, stakes: Stakes, unit: Unit) -> None:
        self._field: Final = field
        self._stakes: Final = stakes
        self._unit: Final = unit
        self._living: Final = field.living(unit)
        self._is_active: Final = unit.index == field.active
        self.foes: Final = _foes(field, self._living[0])

    def stride(self) -> int:
        """How far it can still go."""
        if self._is_active and self._field.has(Mark.MOVED):
            return 0
        return _stride(self._field, self._living[0])

    def attacks(self, further: int = 0) -> float:
        """The worth of those that an activation has left, if it could go so much further."""
        field, leader, count = self._field, self._living[0], 0
        if self._is_active and field.has(Mark.ATTACKED_FIRST):
            return 0.0
        for model in reversed(self._living):
            if not model.used:
                leader, count = model, count + 1
        is_committed = self._is_active and field.has(Mark.ATTACKED)
        stride = 0 if is_committed else self.stride()
        if self._stakes.is_posted(self._unit):
            stride = min(stride, _AROUND_A_POST)
        # Some rules hold only in their unit's activation.
        active, field.active = field.active, self._unit.index
        worth = volley(field, leader, self.foes, stride + further)
        field.active = active
        return float(max(1, count)) * worth

    def can_close(self) -> bool:
        """Whether its move could bring it to blows."""
        body, reach = self._living[0].body, self.stride() + INCH
        return any(within(body, foe.body, reach) for foe in self.foes)

    def danger(self) -> float:
        """What the enemy's next attacks should cost it. More of them add less and less."""
        field, total, targets = self._field, 0.0, self._living[:1]
        for foe in self.foes:
            unit = field.units[foe.unit]
            might = float(len(field.living(unit))) * volley(
                field, foe, targets, _stride(field, foe)
            )
            total += might * (_SPENT if unit.token else _SINGLED_OUT)
        whole = 1.5 * float(len(self._living)) * blows.prize(field, targets[0])
        return total * whole / (total + whole) if total > 0.0 else 0.0

    def errand(self, further: int = 0) -> float:
        """The worth of its move toward the objectives."""
        stride = self.stride()
        if stride > 0:
            stride = max(0, stride - self._detour(stride))
        return appeal.errand_worth(self._field, self._stakes, self._unit, stride + further)

    def _detour(self, stride: int) -> int:
        field, model = self._field, self._living[0]
        if field.stat(model, Stat.FLIGHT) > 0:
            return 0
        terrain, body = field.setting.terrain, model.body
        goal = appeal.closest(self._stakes.wanted(model.seat, model.unit), body)
        is_slowed = field.stat(model, Stat.PATHFINDER) == 0 and _is_across(
            terrain.rough, body, goal, stride
        )
        is_blocked = field.stat(model, Stat.PHASING) == 0 and _is_across(
            terrain.solids, body, goal, stride
        )
        is_long_way = is_blocked and _is_wide(terrain.solids, body, goal, stride)
        return _DETOUR * (int(is_slowed) + int(is_blocked) + int(is_long_way))


def volley(field: Field, model: Model, targets: list[Model], stride: int) -> float:
    """The worth of all the attacks that a model has left, each at its best target."""
    fires_all = field.fires_all(model)
    is_spent = SPECIAL_SLOT in model.used or (len(model.used) > 0 and not fires_all)
    if not targets or is_spent or field.stat(model, Stat.DISARMED) > 0:
        return 0.0
    arc, total, melee, ranged = field.units[model.unit].arc, 0.0, 0.0, 0.0
    by_slot: dict[int, float] = {}
    for weapon in field.arms(model):
        if weapon.slot in model.used or (weapon.is_spiked and arc == 0):
            continue
        worth = best_shot(Shot(field, model, weapon, model.body), targets, stride)
        if worth > by_slot.get(weapon.slot, 0.0):
            total += worth - by_slot.get(weapon.slot, 0.0)
            by_slot[weapon.slot] = worth
            if weapon.melee:
                melee = max(melee, worth)
            else:
                ranged = max(ranged, worth)
    if total == 0.0:
        return 0.0
    more = melee * float(field.stat(model, Stat.EXTRA_MELEE) + field.stat(model, Stat.FLURRY))
    more += ranged * float(field.stat(model, Stat.EXTRA_RANGED))
    return more + (total if fires_all else max(melee, ranged))


def best_shot(shot: Shot, targets: list[Model], stride: int) -> float:
    best = 0.0
    for target in targets:
        access = _access(shot, target, stride)
        if access > 0.0:
            best = max(best, access * blows.shot_worth(shot, target, shot.meets_cover(target)))
    return best


def _access(shot: Shot, target: Model, stride: int) -> float:
    """How surely the attack can be made: from 1 if it can be now, to 0."""
    apart = distance(shot.origin, target.body)
    if apart > float(shot.reach + stride):
        return 0.0
    fault = shot.fault(target)
    if fault is None:
        return 1.0
    # A fault that has no place on the table is not mended by moving.
    if stride == 0 or fault.start is None:
        return 0.0
    if apart > float(STEALTH_RANGE + stride) and shot.field.stat(target, Stat.STEALTH) > 0:
        return _AFTER_CLOSING if shot.has(Stat.KEEN, target) else 0.0
    return _AFTER_CLOSING if fault.piece is None else _AFTER_FLANKING


def _stride(field: Field, model: Model) -> int:
    if field.stat(model, Stat.ROOTED) > 0:
        return 0
    whole = field.stat(model, Stat.SPD) * max(1, field.stat(model, Stat.PACE)) * INCH
    return whole // 2 if model.conditions & Condition.LOCK_DOWN else whole


def _foes(field: Field, model: Model) -> list[Model]:
    """One model of each of the nearest enemy units and gates."""
    found: list[Model] = []
    gaps: list[float] = []
    for unit in field.units:
        if unit.present and unit.seat != model.seat and unit.profile.kind != Kind.MANTLET:
            nearest, least = model, _HORIZON
            for index in unit.members:
                other = field.models[index]
                if other.present and (gap := distance(model.body, other.body)) < least:
                    nearest, least = other, gap
            if nearest is not model:
                place = len([it for it in gaps if it <= least])
                found.insert(place, nearest)
                gaps.insert(place, least)
    return found[:_MOST_FOES]


def _is_wide(pieces: list[Piece], start: Body, goal: Body, stride: int) -> bool:
    scale = _SIDESTEP / max(1.0, span(start, goal))
    dx, dy = int(scale * float(start.y - goal.y)), int(scale * float(goal.x - start.x))
    is_left = _is_across(pieces, _aside(start, dx, dy), _aside(goal, dx, dy), stride)
    return is_left and _is_across(pieces, _aside(start, -dx, -dy), _aside(goal, -dx, -dy), stride)


def _aside(body: Body, dx: int, dy: int) -> Body:
    return Body(body.x + dx, body.y + dy, body.z, body.radius, body.height)


def _is_across(pieces: list[Piece], start: Body, goal: Body, stride: int) -> bool:
    share = min(1.0, float(stride) / max(1.0, span(start, goal)))
    dx, dy = share * float(goal.x - start.x), share * float(goal.y - start.y)
    for piece in pieces:
        if piece.is_near(start.x, start.y, goal.x, goal.y, 0):
            enters, leaves = piece.clip(float(start.x), float(start.y), dx, dy)
            if enters <= leaves:
                return True
    return False
