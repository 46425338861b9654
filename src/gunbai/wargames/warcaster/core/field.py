"""A position that knows what its models' stats come to, with every rule that bears on them."""

from gunbai.wargames.warcaster.core import passives
from gunbai.wargames.warcaster.core.board import Board
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import Condition, Stat
from gunbai.wargames.warcaster.core.rules import Weapon


class Field(Board):
    def stat(self, model: Model, stat: int) -> int:
        """With its charge, boons, continuous effects and all the rules that need no attack."""
        value = self._stat(model, stat, self.units[model.unit].arc, model.conditions)
        return max(1 if stat == Stat.ARM else 0, value)

    def stat_given(
        self, model: Model, stat: int, weapon: Weapon, other: Model | None, arc: int, ills: int
    ) -> int:
        """In an attack with `weapon`, if it had so much Arc and these continuous effects."""
        return self._stat(model, stat, arc, ills) + self.edge(model, stat, weapon, other, arc)

    def stat_in(self, model: Model, stat: int, weapon: Weapon, other: Model | None) -> int:
        arc = self.units[model.unit].arc
        return max(0, self.stat_given(model, stat, weapon, other, arc, model.conditions))

    def edge(self, model: Model, stat: int, weapon: Weapon, other: Model | None, arc: int) -> int:
        """What is added by the rules that ask about an attack."""
        if self._varies(model, stat):
            return passives.bonus(self, model, stat, arc, weapon, other)
        return 0

    def _stat(self, model: Model, stat: int, arc: int, conditions: int) -> int:
        unit = self.units[model.unit]
        # An attachment keeps pace with its squad.
        profile = unit.profile if stat == Stat.SPD else model.profile
        value = profile.stats[stat] + unit.bonus[stat]
        if arc > 0:
            value += profile.charged[stat]
        if conditions != 0:
            value += _affliction(conditions, stat)
        if self._varies(model, stat):
            value += passives.bonus(self, model, stat, arc, None, None)
        return value

    def _varies(self, model: Model, stat: int) -> bool:
        return bool(model.profile.by_stat[stat] or self.setting.sources[stat] or self.lenders)

    def fires_all(self, model: Model) -> bool:
        """Whether it attacks with each of its weapons, or with only one."""
        is_able = not model.profile.is_warrior() or self.stat(model, Stat.ARSENAL) > 0
        return is_able and self.stat(model, Stat.FOCUSED) == 0


def _affliction(conditions: int, stat: int) -> int:
    if stat == Stat.ARM:
        return -1 if conditions & Condition.CORROSION else 0
    if stat in (Stat.MAT, Stat.RAT):
        return -1 if conditions & Condition.FIRE else 0
    return 1 if stat == Stat.DICE and conditions & Condition.TUNE_UP else 0
