"""What one AT could do to another from where it stands, or by moving first."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import Body, nearest
from gunbai.geometry.core.placing import heading
from gunbai.geometry.core.walking import Walker
from gunbai.wargames.kijo.core import aiming, appeal, glance, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.movement import ON_FOOT, ON_THE_LEVEL
from gunbai.wargames.kijo.core.pieces import Pose, Unit, posed
from gunbai.wargames.kijo.core.profiles import CM, NONE, Weapon
from gunbai.wargames.kijo.core.setting import Setting

NO_SHOT: Final = 9
# Only a few straight moves are tried, so a shot that none finds is still given a slim chance.
_UNFOUND: Final = 3
# Straight at the target, then to either side: the cosine and sine of the turn.
_TURNS: Final = [(1.0, 0.0), (0.6, 0.8), (0.6, -0.8), (0.0, 1.0), (0.0, -1.0)]


def hindrances(gun: Weapon, view: int, away: float) -> int:
    """How many of a shot's modifiers come of range and cover; or NO_SHOT."""
    if view == glance.HIDDEN or away > float(gun.maximum):
        return NO_SHOT
    return view + int(away > float(gun.effective))


@mypyc_attr(acyclic=True)
class Approach:
    """The best shot that a move brings, whose `hindrances` include a dash's."""

    def __init__(self, hindrances: int, dashes: bool, away: float) -> None:
        self.hindrances: Final = hindrances
        self.dashes: Final = dashes
        self.away: Final = away


@mypyc_attr(acyclic=True)
class Line:
    """It holds good while neither AT moves and the first keeps its loadout."""

    def __init__(self, setting: Setting, unit: Unit, target: Unit) -> None:
        self._setting: Final = setting
        self._start: Final = unit.body
        self._end: Final = target.body
        self._loadout: Final = unit.loadout
        self._gun: Final = appeal.gun_of(unit)
        self._to_melee: Final = zones.gap(unit.body, target.body) - float(
            zones.engaging_distance(unit, target)
        )
        self._approach: Approach | None = None
        self._is_charge_tried = False
        self._can_charge = False
        self._true_view = NONE
        self.view: Final = glance.view(setting.terrain, unit.body, target.body)
        self.away: Final = aiming.distance(unit.body, target.body)

    def holds_for(self, unit: Unit, target: Unit) -> bool:
        return (
            self._start is unit.body
            and self._end is target.body
            and (self._loadout is unit.loadout)
        )

    def true_view(self, field: Field) -> int:
        """By the rules, since a search would seek out the places where a glance is wrong."""
        if self._true_view == NONE:
            if not aiming.sees(field, self._start, self._end):
                self._true_view = glance.HIDDEN
            elif aiming.has_cover(field, self._start, self._end):
                self._true_view = glance.PARTLY_HIDDEN
            else:
                self._true_view = glance.OPEN
        return self._true_view

    def can_charge(self) -> bool:
        if not self._is_charge_tried:
            self._is_charge_tried = True
            stride = self._to_melee + 1.0
            self._can_charge = (
                stride <= 1.0
                or self._moved(False, 1.0, 0.0, stride) is not None
                or self._moved(True, 1.0, 0.0, stride) is not None
            )
        return self._can_charge

    def approach(self) -> Approach:
        if self._approach is None:
            self._approach = self._find_approach()
        return self._approach

    def _find_approach(self) -> Approach:
        gun, loadout = self._gun, self._loadout
        if gun is None or self.away > float(gun.maximum + max(loadout.walk, loadout.dash)):
            return Approach(NO_SHOT, False, self.away)
        best = Approach(min(_UNFOUND, hindrances(gun, self.view, self.away)), False, self.away)
        for dash in range(2):
            longest = float(loadout.dash) * 0.8 if dash else float(loadout.walk - CM)
            for cosine, sine in _TURNS:
                if best.hindrances <= dash:
                    return best
                stride = longest if sine else min(longest, self._to_melee - float(CM))
                body = self._moved(dash == 1, cosine, sine, stride)
                if body is not None:
                    view = glance.view(self._setting.terrain, posed(body, Pose.STAND), self._end)
                    away = aiming.distance(body, self._end)
                    count = hindrances(gun, view, away) + dash
                    if count < best.hindrances:
                        best = Approach(count, dash == 1, away)
        return best

    def _moved(self, dashes: bool, cosine: float, sine: float, stride: float) -> Body | None:
        """Where a straight move ends, if the desk and the allowance permit it."""
        start, setting = self._start, self._setting
        allowance = self._loadout.dash if dashes else self._loadout.walk
        if not 0.0 < stride <= float(allowance):
            return None
        ux, uy = heading(start, self._end)
        x = start.x + nearest((ux * cosine - uy * sine) * stride)
        y = start.y + nearest((uy * cosine + ux * sine) * stride)
        terrain = setting.track if dashes else setting.terrain
        walk = Walker(terrain, ON_THE_LEVEL if dashes else ON_FOOT, start, []).follow([(x, y)])
        return walk.end if walk.fits(allowance) and walk.drop == 0 else None


class Lines:
    """The latest line for each pair. A search moves one AT at a time, so most of them last."""

    def __init__(self) -> None:
        self._known: dict[int, Line] = {}

    def between(self, field: Field, unit: Unit, target: Unit) -> Line:
        pair = unit.index * len(field.units) + target.index
        line = self._known.get(pair)
        if line is None or not line.holds_for(unit, target):
            line = self._known[pair] = Line(field.setting, unit, target)
        return line
