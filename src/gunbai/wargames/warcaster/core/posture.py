"""How a side stands: what each unit threatens, and its claim on each objective."""

import math
from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import SLACK, Body, distance
from gunbai.wargames.warcaster.core import appeal, blows, scoring
from gunbai.wargames.warcaster.core.attacks import STEALTH_RANGE
from gunbai.wargames.warcaster.core.features import Reach
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.threats import Butt, Threat

# Pressure fades out over this much on either side of a unit's move and range.
_FRINGE: Final = 3.0 * INCH
# How much of its might a unit keeps while it has a token.
_SPENT: Final = 0.3
# The enemy's might, in deployment cost, at which a unit is under half the greatest pressure.
_HALF_PRESSURE: Final = 3.0
# How far a unit can move without leaving its objective.
_AROUND_A_POST: Final = 3 * INCH
# A unit that arrives through a gate this near an objective can reach it in the turn after.
_GATE_REACH: Final = 9.0 * INCH


@mypyc_attr(acyclic=True)
class Peril:
    """The damage that a target faces from the worst solo and the worst other unit."""

    def __init__(self) -> None:
        self._from_solo = 0.0
        self._from_unit = 0.0

    def note(self, is_solo: bool, damage: float) -> None:
        if is_solo and damage > self._from_solo:
            self._from_solo, damage = damage, self._from_solo
        self._from_unit = max(self._from_unit, damage)

    def total(self) -> float:
        return self._from_solo + self._from_unit


def chance_of_ruin(health_for_each_damage: float) -> float:
    """That attacks destroy what has so many times their mean damage in health."""
    return 1.0 / (1.0 + health_for_each_damage * health_for_each_damage)


@mypyc_attr(acyclic=True)
class Post:
    """A unit in play."""

    def __init__(self, field: Field, unit: Unit, is_ready: bool) -> None:
        living = field.living(unit)
        first, reach = living[0], 0
        for weapon in first.profile.weapons:
            reach = max(reach, weapon.reach)
        speed = field.stat(first, Stat.SPD) * INCH
        strength = float(len(living)) / float(unit.profile.size)
        might = strength * (float(unit.profile.cost) + 0.5 * float(unit.arc))
        self.unit: Final = unit
        self.living: Final = living
        self.body: Final = first.body
        self.is_ready: Final = is_ready
        self.is_solo: Final = unit.profile.kind == Kind.SOLO
        self.stride: Final = speed // 2 if first.conditions & Condition.LOCK_DOWN else speed
        self.reach: Final = reach
        self.might: Final = might if is_ready else _SPENT * might
        self.butt: Final = Butt(field, first)
        self.is_posted = False
        self.health = self.worth = 0.0
        for model in living:
            self.is_posted = self.is_posted or blows.is_occupier(field, model)
            self.health += float(field.health(model))
            self.worth += appeal.model_worth(field, model)
        stride = min(self.stride, _AROUND_A_POST) if self.is_posted else self.stride
        self.threat: Final = Threat(field, living, stride)
        # The worth of its best attacks; and its peril from the enemy's ready units, and from all.
        self.fire = 0.0
        self.peril: Final = Peril()
        self.later_peril: Final = Peril()

    def aim_at(self, other: "Post") -> None:
        damage = self.threat.damage_to(other.butt)
        self.fire = max(self.fire, other.worth * min(1.0, damage / other.health))
        other.later_peril.note(self.is_solo, damage)
        if self.is_ready:
            other.peril.note(self.is_solo, damage)

    def pressure_on(self, other: "Post") -> float:
        reach = min(self.reach, STEALTH_RANGE) if other.butt.is_hidden else self.reach
        spare = float(self.stride + reach) - distance(self.body, other.body)
        return self.might * max(0.0, min(1.0, 0.5 + 0.5 * spare / _FRINGE))


@mypyc_attr(acyclic=True)
class Claim:
    """One side's standing at one objective."""

    def __init__(self, objective: Body) -> None:
        self.objective: Final = objective
        self.reach = Reach.FAR
        # How far off its nearest model is that could secure it.
        self.gap = math.inf
        # About how many ordinary attacks it would take to clear its models from there.
        self.garrison = 0.0
        # The units that are there, and the health that each has there.
        self.holders: Final[list[Post]] = []
        self._healths: Final[list[float]] = []
        # The ready units that are there or could get there in one move.
        self.comers: Final[list[Post]] = []
        self.can_take = False

    def is_secured(self) -> bool:
        return self.gap <= INCH + SLACK

    def note(self, field: Field, post: Post) -> None:
        gap, health = math.inf, 0.0
        for model in post.living:
            away = distance(self.objective, model.body)
            gap = min(gap, away)
            if away <= INCH + SLACK:
                self.garrison += 1.0 / (0.05 + appeal.frailty(field, model, False))
                health += float(field.health(model))
        secures, is_near = scoring.can_secure(field, post.unit), gap <= float(post.stride + INCH)
        if secures:
            self.gap = min(self.gap, gap)
        if post.is_ready and is_near:
            self.comers.append(post)
            self.can_take = self.can_take or secures
        if health > 0.0:
            self.holders.append(post)
            self._healths.append(health)
            self.reach = Reach.AT
        elif is_near:
            is_free = post.is_ready and not post.is_posted
            self.reach = min(self.reach, Reach.FREE if is_free else Reach.BUSY)
        elif gap <= float(2 * post.stride + INCH) and not post.is_posted:
            self.reach = min(self.reach, Reach.COMING)

    def note_gate(self, gate: Body) -> None:
        if distance(self.objective, gate) <= _GATE_REACH:
            self.reach = min(self.reach, Reach.COMING)

    def ruin(self, is_later: bool) -> float:
        """The chance that the enemy could clear it in one turn."""
        turns = 0.0
        for place, post in enumerate(self.holders):
            peril = post.later_peril if is_later else post.peril
            turns += self._healths[place] / (peril.total() + 1e-6)
        return chance_of_ruin(turns) if self.holders else 0.0


@mypyc_attr(acyclic=True)
class Posture:
    """`rests` says that the round will end, and clear every token, before this side's turn."""

    def __init__(self, field: Field, seat: int, rests: bool) -> None:
        units = field.units_of(seat)
        is_fresh = rests or all(unit.token for unit in units)
        self.seat: Final = seat
        self.posts: Final = [Post(field, unit, is_fresh or not unit.token) for unit in units]
        self.gates: Final = [gate for gate in field.gates_of(seat) if gate.present]
        self.claims: Final = [Claim(objective) for objective in field.setting.mission.objectives]
        for claim in self.claims:
            for post in self.posts:
                claim.note(field, post)
            for gate in self.gates:
                claim.note_gate(field.foremost(gate).body)

    def aim_at(self, enemy: "Posture") -> None:
        for post in self.posts:
            for other in enemy.posts:
                post.aim_at(other)

    def pressure_on(self, enemy: Post) -> tuple[float, Body]:
        """From 0 toward 1; and where most of it comes from."""
        total, most, source = 0.0, 0.0, enemy.body
        for post in self.posts:
            threat = post.pressure_on(enemy)
            total += threat
            if threat > most:
                most, source = threat, post.body
        return total / (total + _HALF_PRESSURE), source

    def best_errands(self, prizes: list[float], are_free: bool) -> float:
        """The most that one solo and one other unit could reach, of a prize for each objective."""
        errands = [
            (place, post)
            for place, claim in enumerate(self.claims)
            if prizes[place] > 0.0
            for post in claim.comers
            if not (are_free and post.is_posted)
        ]
        best = 0.0
        for place, post in errands:
            best = max(best, prizes[place])
            if post.is_solo:
                for second, other in errands:
                    if second != place and other is not post:
                        best = max(best, prizes[place] + prizes[second])
        return best
