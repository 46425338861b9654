"""The features by which the CPU judges a position."""

import math
from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.numbering import names_of
from gunbai.wargames.kijo.core import appeal, forces, turns
from gunbai.wargames.kijo.core.field import Field, Step
from gunbai.wargames.kijo.core.forecast import Forecast, Volley
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE


class Feature:
    FORCE: Final = 0
    SHIELDS: Final = 1
    LOADED: Final = 2
    CLINCH: Final = 3
    VOLLEY: Final = 4
    NEXT_VOLLEY: Final = 5
    LATER_VOLLEY: Final = 6
    EXPOSURE: Final = 7
    TEMPO: Final = 8
    CLOCK: Final = 9
    DEFENDING: Final = 10
    HOLDING_OUT: Final = 11
    RIVALS: Final = 12
    ELIMINATED: Final = 13


FEATURES: Final = names_of(Feature)

_LAST_TURNS: Final = 6.0


class Appraisal:
    """Counts a forecast for one side. The stronger a rival, the more its fortunes count."""

    def __init__(self, forecast: Forecast, side: int, tally: Tally, chance: float = 1.0) -> None:
        """`chance` is that of this being the position, where a die decides between two."""
        self._forecast: Final = forecast
        self._field: Final = forecast.field
        self._side: Final = side
        self._tally: Final = tally
        self._chance: Final = chance
        sizes = [force.size for force in forecast.forces]
        menaces = [0.0 if each == side else size * size for each, size in enumerate(sizes)]
        menace, engaged = 1e-9, sizes[side]
        for each in menaces:
            menace += each
        self._signs: Final = [-each / menace for each in menaces]
        self._signs[side] = 1.0
        for rival, size in enumerate(sizes):
            engaged += menaces[rival] / menace * size
        # The luck still to come grows with the root of the forces, and dilutes any lead.
        self._scale: Final = 1.0 / math.sqrt(engaged + 1e-9)
        # Two equal rivals count as 2, and a beaten one beside a strong one as nothing.
        self._rivals: Final = max(1.0, menace / (max(menaces) + 1e-9))

    def count(self, first: int = NONE) -> None:
        """The declared attack of the AT `first` is resolved before the others."""
        if self._forecast.forces[self._side].size == 0.0:
            self._add(Feature.ELIMINATED, 1.0)
            return
        self._add(Feature.RIVALS, math.log(self._rivals))
        for side, force in enumerate(self._forecast.forces):
            self._add(Feature.FORCE, self._signs[side] * self._scale * force.size)
        for unit in self._field.units:
            if unit.hp > 0:
                self._count_unit(unit)
        self._count_terms()
        if self._field.step != Step.DEPLOY:
            self._count_fighting(first)

    def _add(self, feature: int, amount: float) -> None:
        self._tally.add(feature, self._chance * amount)

    def _count_unit(self, unit: Unit) -> None:
        sign, loadout = self._signs[unit.side] * self._scale, unit.loadout
        for gear in loadout.gear:
            self._add(Feature.SHIELDS, sign * math.sqrt(float(gear.hp)) / 10.0)
        if loadout.held != NONE:
            held = loadout.gear[loadout.held]
            shots = 3 if appeal.blade_of(unit) is not unit.fists() else min(3, held.rounds)
            self._add(Feature.LOADED, sign * math.sqrt(float(shots) / 3.0))
        if unit.foes:
            # A melee tends to last, and all that while the AT has its blade in place of its gun.
            gun = appeal.gun_of(unit)
            lost = 0.0 if gun is None else forces.punch(gun)
            self._add(Feature.CLINCH, sign * (forces.punch(appeal.blade_of(unit)) - lost))

    def _count_terms(self) -> None:
        """What the turn limit holds in store."""
        field, defender = self._field, self._field.setting.defender
        turns_left = float(field.setting.turns - field.turn) + 0.5
        if defender == NONE or self._forecast.forces[defender].size == 0.0:
            for side, sign in enumerate(self._signs):
                self._add(Feature.CLOCK, sign * turns.share_of_hp(field, side) / (turns_left + 0.5))
            return
        fire = 1e-9
        for side, force in enumerate(self._forecast.forces):
            fire += 0.0 if side == defender else force.fire
        lasts = self._forecast.forces[defender].toughness / fire
        self._add(Feature.DEFENDING, self._signs[defender])
        self._add(Feature.HOLDING_OUT, self._signs[defender] * min(3.0, lasts / turns_left))

    def _count_fighting(self, first: int) -> None:
        field, forecast = self._field, self._forecast
        acting, volley = field.acting_side(), forecast.finish_turn(first)
        self._add(Feature.VOLLEY, self._gain(acting, volley) * volley.best)
        for side, loss in enumerate(forecast.losses):
            self._add(Feature.VOLLEY, -self._signs[side] * self._scale * loss)
        is_last_turn = field.turn >= field.setting.turns
        waiting, heed = field.order[field.place + 1 :], _heed(field)
        for side in waiting if is_last_turn else waiting + field.order[: field.place + 1]:
            volley, is_next = forecast.next_turn(side), _chance_of_acting_next(field, side)
            gain = heed * self._gain(side, volley)
            self._add(Feature.TEMPO, self._signs[side] * self._scale * is_next)
            self._add(Feature.NEXT_VOLLEY, gain * volley.best * is_next)
            self._add(Feature.LATER_VOLLEY, gain * volley.best * (1.0 - is_next))
            self._add(Feature.EXPOSURE, gain * volley.usual * (1.0 + is_next) / 2.0)

    def _gain(self, side: int, volley: Volley) -> float:
        """What a point of a side's volley is to the side that is appraising."""
        return self._scale * (self._signs[side] - self._signs[volley.against]) / 2.0


def _heed(field: Field) -> float:
    """How much later volleys count. Unless time is on its side, a side must soon risk them."""
    acting, defender = field.acting_side(), field.setting.defender
    if defender in field.order:
        can_wait = acting == defender
    else:
        own = turns.share_of_hp(field, acting)
        can_wait = all(s == acting or turns.share_of_hp(field, s) < own for s in field.order)
    return 1.0 if can_wait else min(1.0, float(field.setting.turns - field.turn + 1) / _LAST_TURNS)


def _chance_of_acting_next(field: Field, side: int) -> float:
    if field.place + 1 < len(field.order):
        return float(field.order[field.place + 1] == side)
    # Each point of initiative about doubles a side's odds.
    total = 0.0
    for each in field.order:
        total += float(1 << (turns.MOST_MODIFIER + turns.next_modifier(field, each)))
    return float(1 << (turns.MOST_MODIFIER + turns.next_modifier(field, side))) / total
