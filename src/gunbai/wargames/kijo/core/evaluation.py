"""Counts the features of a position, from a forecast of the fighting to come."""

import math
from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.wargames.kijo.core import features, turns
from gunbai.wargames.kijo.core.bearing import Bearing
from gunbai.wargames.kijo.core.features import Feature, Salvo
from gunbai.wargames.kijo.core.field import Field, Step
from gunbai.wargames.kijo.core.forecast import Forecast, Volley
from gunbai.wargames.kijo.core.profiles import NONE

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
        field, forecast = self._field, self._forecast
        if forecast.forces[self._side].size == 0.0:
            self._add(self._side, Feature.ELIMINATED, 1.0)
            return
        self._add(self._side, Feature.RIVALS, 2.0 - 2.0 / math.sqrt(self._rivals))
        self._add(self._side, Feature.LATENESS, float(field.turn) / float(field.setting.turns))
        for side, force in enumerate(forecast.forces):
            self._add(side, Feature.FORCE, self._scale * force.size)
            self._add(side, Feature.FIREPOWER, self._scale * force.fire)
            self._add(side, Feature.TOUGHNESS, self._scale * force.toughness)
        self._count_terms()
        if field.step == Step.DEPLOY:
            self._count_units()
            return
        self._count_this_turn(first)
        self._count_units()
        self._count_later_turns()

    def _add(self, side: int, feature: int, amount: float) -> None:
        self._tally.count_for(side == self._side)
        self._tally.add(feature, self._chance * abs(self._signs[side]) * amount)

    def _count_units(self) -> None:
        """Each as far as it should survive this side's phases."""
        field, forecast = self._field, self._forecast
        for unit in field.units:
            if unit.hp == 0:
                continue
            self._tally.count_for(unit.side == self._side)
            weight = self._chance * abs(self._signs[unit.side]) * self._scale
            bearing = Bearing(
                field, forecast.lines, unit, self._tally, weight * forecast.survival(unit)
            )
            bearing.count_kit()
            if field.step == Step.DEPLOY:
                continue
            enemies = field.enemies_of(unit)
            bearing.count_stance(enemies)
            if field.step == Step.MOVE and turns.is_waiting(field, unit):
                self._tally.add(Feature.UNMOVED, weight)
            else:
                bearing.count_footing(enemies, _chance_of_acting_next(field, unit.side))

    def _count_terms(self) -> None:
        """What the turn limit holds in store."""
        field, defender = self._field, self._field.setting.defender
        turns_left = float(field.setting.turns - field.turn) + 0.5
        if defender == NONE or self._forecast.forces[defender].size == 0.0:
            for side in range(len(self._signs)):
                self._add(side, Feature.CLOCK, turns.share_of_hp(field, side) / (turns_left + 0.5))
            return
        fire = 1e-9
        for side, force in enumerate(self._forecast.forces):
            fire += 0.0 if side == defender else force.fire
        lasts = self._forecast.forces[defender].toughness / fire
        self._add(defender, Feature.DEFENDING, 1.0)
        self._add(defender, Feature.HOLDING_OUT, min(3.0, lasts / turns_left))

    def _count_this_turn(self, first: int) -> None:
        acting, volley = self._field.acting_side(), self._forecast.finish_turn(first)
        self._add(acting, Feature.ACTING, self._scale)
        self._add_gain(acting, volley, Feature.VOLLEY, volley.best)
        self._count_salvo(acting, volley, features.NOW, 1.0)
        for side, loss in enumerate(self._forecast.losses):
            self._add(side, Feature.VOLLEY, -self._scale * loss)

    def _count_later_turns(self) -> None:
        field = self._field
        is_last_turn = field.turn >= field.setting.turns
        waiting, heed = field.order[field.place + 1 :], _heed(field)
        for side in waiting if is_last_turn else waiting + field.order[: field.place + 1]:
            volley, is_next = self._forecast.next_turn(side), _chance_of_acting_next(field, side)
            self._add(side, Feature.TEMPO, self._scale * is_next)
            self._add_gain(side, volley, Feature.NEXT_VOLLEY, heed * volley.best * is_next)
            self._add_gain(side, volley, Feature.LATER_VOLLEY, heed * volley.best * (1.0 - is_next))
            usual = heed * volley.usual * (1.0 + is_next) / 2.0
            self._add_gain(side, volley, Feature.EXPOSURE, usual)
            self._count_salvo(side, volley, features.NEXT, is_next)
            self._count_salvo(side, volley, features.LATER, 1.0 - is_next)

    def _count_salvo(self, side: int, volley: Volley, time: int, share: float) -> None:
        first = features.FIRST_SALVO + time * features.SALVO_SIZE
        self._add_gain(side, volley, first + Salvo.WORTH, share * volley.best)
        self._add_gain(side, volley, first + Salvo.SCATTERED, share * volley.scattered)
        self._add_gain(side, volley, first + Salvo.RISK, share * volley.risk)
        self._add_gain(side, volley, first + Salvo.ATTACKERS, share * float(volley.attackers))
        self._add_gain(side, volley, first + Salvo.KILL, share * volley.kill)

    def _add_gain(self, side: int, volley: Volley, feature: int, amount: float) -> None:
        """A volley between two rivals matters only as far as one is the greater menace."""
        gain = self._scale * (self._signs[side] - self._signs[volley.against]) / 2.0
        self._tally.count_for(gain > 0.0)
        self._tally.add(feature, self._chance * abs(gain) * amount)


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
