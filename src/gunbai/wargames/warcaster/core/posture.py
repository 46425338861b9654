"""How a side stands: what each unit threatens, and its claim on each objective."""

import math
from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import SLACK, Body, distance
from gunbai.wargames.warcaster.core import appeal, scoring
from gunbai.wargames.warcaster.core.attacks import STEALTH_RANGE
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Stat

# A threat fades out over this much on either side of a unit's move and range.
_FRINGE: Final = 3.0 * INCH
# How much of its threat a unit keeps while it has a token.
_SPENT: Final = 0.3
# The enemy's might, in deployment cost, at which a unit is under half the greatest pressure.
_HALF_PRESSURE: Final = 3.0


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
        self.is_hidden: Final = field.stat(first, Stat.STEALTH) > 0
        self.stride: Final = speed // 2 if first.conditions & Condition.LOCK_DOWN else speed
        self.reach: Final = reach
        self.might: Final = might if is_ready else _SPENT * might

    def threat_to(self, other: "Post") -> float:
        reach = self.stride + (min(self.reach, STEALTH_RANGE) if other.is_hidden else self.reach)
        spare = float(reach) - distance(self.body, other.body)
        return self.might * max(0.0, min(1.0, 0.5 + 0.5 * spare / _FRINGE))


@mypyc_attr(acyclic=True)
class Claim:
    """One side's standing at one objective."""

    def __init__(self, objective: Body) -> None:
        self.objective: Final = objective
        # How far off its nearest model is that could secure it.
        self.gap = math.inf
        # About how many ordinary attacks it would take to clear its models from there.
        self.garrison = 0.0
        # Whether a ready unit could get there in one move, and whether one that secures could.
        self.can_contest = False
        self.can_take = False

    def is_secured(self) -> bool:
        return self.gap <= INCH + SLACK

    def note(self, field: Field, post: Post, model: Model) -> None:
        gap, secures = distance(self.objective, model.body), scoring.can_secure(field, post.unit)
        if secures:
            self.gap = min(self.gap, gap)
        if gap <= INCH + SLACK:
            self.garrison += 1.0 / (0.05 + appeal.frailty(field, model, False))
        if post.is_ready and gap <= float(post.stride + INCH):
            self.can_contest = True
            self.can_take = self.can_take or secures


@mypyc_attr(acyclic=True)
class Posture:
    """`rests` says that the round will end, and clear every token, before this side's turn."""

    def __init__(self, field: Field, seat: int, rests: bool) -> None:
        units = field.units_of(seat)
        is_fresh = rests or all(unit.token for unit in units)
        self.posts: Final = [Post(field, unit, is_fresh or not unit.token) for unit in units]
        self.claims: Final = [Claim(objective) for objective in field.setting.mission.objectives]
        for claim in self.claims:
            for post in self.posts:
                for model in post.living:
                    claim.note(field, post, model)

    def pressure_on(self, enemy: Post) -> tuple[float, Body]:
        """From 0 toward 1; and where most of it comes from."""
        total, most, source = 0.0, 0.0, enemy.body
        for post in self.posts:
            threat = post.threat_to(enemy)
            total += threat
            if threat > most:
                most, source = threat, post.body
        return total / (total + _HALF_PRESSURE), source
