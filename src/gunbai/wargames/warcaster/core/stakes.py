"""Who is at each objective, and what it is worth to each unit to be there."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core.body import Body, within
from gunbai.wargames.warcaster.core import scoring
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH


@mypyc_attr(acyclic=True)
class Stake:
    def __init__(self, field: Field, objective: Body) -> None:
        self.objective: Final = objective
        self._field: Final = field
        self._occupiers: Final = [
            model
            for model in field.models
            if model.present and model.profile.is_unit() and within(objective, model.body, INCH)
        ]

    def is_secured(self, seat: int, without: int) -> bool:
        """Whether a seat has a unit there that can secure it, leaving one out of account."""
        return any(
            _is_friend(model, seat, without)
            and scoring.can_secure(self._field, self._field.units[model.unit])
            for model in self._occupiers
        )

    def worth_to(self, unit: Unit) -> float:
        field, tastes = self._field, self._field.setting.tastes
        has_enemy = any(model.seat != unit.seat for model in self._occupiers)
        if has_enemy and not any(_is_friend(m, unit.seat, unit.index) for m in self._occupiers):
            return tastes.deny
        is_open = scoring.can_secure(field, unit) and not self.is_secured(unit.seat, unit.index)
        return tastes.take if is_open else tastes.reinforce

    def is_manned_by(self, unit: Unit) -> bool:
        return any(model.unit == unit.index for model in self._occupiers)


@mypyc_attr(acyclic=True)
class Stakes:
    """Made once for a decision, and asked about every unit."""

    def __init__(self, field: Field) -> None:
        self.each: Final = [Stake(field, place) for place in field.setting.mission.objectives]
        self._field: Final = field

    def wanted(self, seat: int, unit: int = NONE) -> list[Body]:
        """The objectives at which a seat has no unit, leaving one unit out of account."""
        free = [stake.objective for stake in self.each if not stake.is_secured(seat, unit)]
        return free or self._field.setting.mission.objectives

    def gain(self, unit: Unit, stride: int) -> float:
        """How much more a unit would be worth at the best objective within a move."""
        return self.gain_beside(unit, self._field.living(unit), stride)

    def gain_beside(self, unit: Unit, models: list[Model], reach: int) -> float:
        """The same, if it could be put within reach of any of these."""
        here, best = 0.0, 0.0
        for stake in self.each:
            if stake.is_manned_by(unit):
                here = max(here, stake.worth_to(unit))
            elif any(within(stake.objective, model.body, reach + INCH) for model in models):
                best = max(best, stake.worth_to(unit))
        return max(0.0, best - here)

    def is_posted(self, unit: Unit) -> bool:
        return any(stake.is_manned_by(unit) for stake in self.each)


def _is_friend(model: Model, seat: int, without: int) -> bool:
    return model.seat == seat and model.unit != without
