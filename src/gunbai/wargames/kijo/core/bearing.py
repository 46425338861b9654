"""The features of one AT: what it carries, and how it stands among the others."""

import math
from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, mypyc_attr
from gunbai.geometry.core.body import span
from gunbai.wargames.kijo.core import appeal, features, forces, glance, zones
from gunbai.wargames.kijo.core.features import Feature, Footing, Hand, Stance
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.pieces import RADIUS, Pose, Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE, Fire

# A dodge from this near a piece of terrain may end behind it.
_SCREEN_REACH: Final = 5 * CM
# Friends this close may share a blast, and those this far apart cannot support each other.
_BUNCHED: Final = 14.0 * CM
_APART: Final = 50.0 * CM
_EDGE: Final = 12.0 * CM


@mypyc_attr(acyclic=True)
class Bearing:
    """Each amount is multiplied by `weight`."""

    def __init__(self, field: Field, lines: Lines, unit: Unit, tally: Tally, weight: float) -> None:
        self._field: Final = field
        self._lines: Final = lines
        self._unit: Final = unit
        self._tally: Final = tally
        self._weight: Final = weight
        self._gun: Final = appeal.gun_of(unit)
        self._has_blade: Final = appeal.blade_of(unit) is not unit.fists()

    def count_kit(self) -> None:
        unit, loadout, gun = self._unit, self._unit.loadout, self._gun
        self._add(Feature.ATS, 1.0)
        self._add(Feature.FRAIL, max(0.0, 1.0 - float(unit.hp) / 8.0))
        self._add(Feature.ARMOUR, float(loadout.armour))
        self._add(Feature.SPEED, float(loadout.dash) / (35.0 * CM))
        self._add(Feature.SHIELDED, float(loadout.shield() != NONE))
        for index, gear in enumerate(loadout.gear):
            self._add(Feature.SHIELDS, math.sqrt(float(gear.hp)) / 10.0)
            for weapon in gear.item.weapons:
                if weapon.fire == Fire.SMOKE:
                    self._add(Feature.SMOKE, float(gear.rounds > 0))
                elif index != loadout.held and weapon.fire == Fire.NONE:
                    self._add(Feature.SPARE_BLADE, 1.0)
                elif index != loadout.held:
                    self._add(Feature.SPARE_GUN, float(gear.rounds > 0))
        if loadout.held != NONE:
            held = loadout.gear[loadout.held]
            shots = 3 if self._has_blade else min(3, held.rounds)
            self._add(Feature.LOADED, math.sqrt(float(shots) / 3.0))
            self._add(Feature.UNLOADED, float(held.rounds == 0 < held.item.rounds))
            self._add(Feature.LAST_ROUND, float(held.rounds == 1))
        if unit.foes:
            # A melee tends to last, and all that while the AT has its blade in place of its gun.
            lost = 0.0 if gun is None else forces.punch(gun)
            self._add(Feature.CLINCH, forces.punch(appeal.blade_of(unit)) - lost)

    def count_stance(self, enemies: list[Unit]) -> None:
        unit, first = self._unit, features.FIRST_STANCE + self._hand() * features.STANCE_SIZE
        self._add(first + Stance.ANYWHERE, 1.0)
        if unit.foes:
            self._add(first + Stance.IN_MELEE, 1.0)
            self._add(first + Stance.OUTNUMBERED, float(unit.foes & (unit.foes - 1) != 0))
            return
        gun, nearest = self._gun, math.inf
        walked = dashed = charges = shoots = shoots_well = False
        for enemy in enemies:
            line = self._lines.between(self._field, unit, enemy)
            to_melee = line.away - float(zones.engaging_distance(enemy, unit))
            nearest = min(nearest, line.away)
            charges = charges or to_melee <= float(unit.loadout.dash)
            if not enemy.foes and enemy.loadout.reach > 0:
                walked = walked or to_melee <= float(enemy.loadout.walk)
                dashed = dashed or to_melee <= float(enemy.loadout.dash)
            if gun is not None and line.view != glance.HIDDEN:
                shoots = shoots or line.away <= float(gun.maximum)
                shoots_well = shoots_well or line.away <= float(gun.effective)
        self._add(first + Stance.WITHIN_A_WALK, float(walked))
        self._add(first + Stance.WITHIN_A_DASH, float(dashed))
        self._add(first + Stance.CAN_CHARGE, float(charges))
        self._add(first + Stance.HAS_A_SHOT, float(shoots))
        self._add(first + Stance.HAS_A_GOOD_SHOT, float(shoots_well))
        self._add(first + Stance.NEARNESS, 1.0 / (1.0 + nearest / (40.0 * CM)))

    def count_footing(self, enemies: list[Unit], acts_next: float) -> None:
        """`acts_next` is the chance that its side has the next phases."""
        unit, gun, terrain, body = (
            self._unit,
            self._gun,
            self._field.setting.terrain,
            self._unit.body,
        )
        for enemy in enemies:
            theirs = appeal.gun_of(enemy)
            if theirs is not None and not enemy.foes and not unit.foes:
                line = self._lines.between(self._field, enemy, unit)
                is_far = line.away > float(theirs.maximum)
                # The first three are numbered as the views are.
                self._split(Footing.OUT_OF_RANGE if is_far else line.view, 1.0, acts_next)
                if not is_far and (gun is None or line.away > float(gun.maximum)):
                    self._split(Footing.OUTRANGED, 1.0, acts_next)
        self._split(Footing.DASHED, float(unit.dashed), acts_next)
        self._split(Footing.KNEELING, float(unit.pose == Pose.KNEEL), acts_next)
        self._split(Footing.PRONE, float(unit.pose == Pose.PRONE), acts_next)
        self._split(Footing.ALOFT, float(body.z > 0), acts_next)
        self._split(Footing.BY_A_SCREEN, float(self._is_by_a_screen()), acts_next)
        edge = min(min(body.x, terrain.width - body.x), min(body.y, terrain.depth - body.y))
        self._split(Footing.BY_THE_EDGE, max(0.0, 1.0 - float(edge) / _EDGE), acts_next)
        self._count_company(enemies, acts_next)

    def _count_company(self, enemies: list[Unit], acts_next: float) -> None:
        unit, nearest, front = self._unit, math.inf, math.inf
        for friend in self._field.units:
            if friend.side == unit.side and friend is not unit and friend.in_play():
                nearest = min(nearest, span(unit.body, friend.body))
                front = min(front, _nearest_of(enemies, friend))
        if enemies and nearest < math.inf:
            lead = (front - _nearest_of(enemies, unit)) / _APART
            self._split(Footing.BUNCHED, max(0.0, 1.0 - nearest / _BUNCHED), acts_next)
            self._split(Footing.ALONE, min(1.0, nearest / _APART), acts_next)
            self._split(Footing.FOREMOST, max(0.0, min(1.0, lead)), acts_next)

    def _is_by_a_screen(self) -> bool:
        body, grid = self._unit.body, self._field.setting.terrain.screen_grid
        for piece in grid.around(body.x, body.y, RADIUS + _SCREEN_REACH):
            if piece.height >= body.top() and piece.distance(body) <= float(_SCREEN_REACH):
                return True
        return False

    def _hand(self) -> int:
        gun = self._gun
        if gun is None:
            return Hand.BLADE if self._has_blade else Hand.FISTS
        return Hand.COMBINED if self._has_blade else Hand.GUN if gun.counters else Hand.HEAVY

    def _split(self, footing: i64, amount: float, acts_next: float) -> None:
        feature = features.FIRST_FOOTING + footing
        self._add(feature, amount * (1.0 - acts_next))
        self._add(feature + features.FOOTING_SIZE, amount * acts_next)

    def _add(self, feature: i64, amount: float) -> None:
        self._tally.add(feature, self._weight * amount)


def _nearest_of(others: list[Unit], unit: Unit) -> float:
    nearest = math.inf
    for other in others:
        nearest = min(nearest, span(unit.body, other.body))
    return nearest
