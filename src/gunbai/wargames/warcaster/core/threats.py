"""A quick guess at the damage that one unit would do to another in its next activation."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core import sight
from gunbai.geometry.core.body import distance
from gunbai.wargames.warcaster.core import attacks, dice
from gunbai.wargames.warcaster.core.dice import Pools
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Stat
from gunbai.wargames.warcaster.core.rules import Weapon

# A threat fades out over this much on either side of a unit's move and range.
_FRINGE: Final = 1.5 * INCH
# The share of an attack that is left if the attacker must first move into sight.
_OUT_OF_SIGHT: Final = 0.5


@mypyc_attr(acyclic=True)
class Arm:
    """A weapon in its bearer's hands, whatever the target."""

    def __init__(self, field: Field, model: Model, weapon: Weapon) -> None:
        self.is_melee: Final = weapon.melee
        self.reach: Final = weapon.reach
        self.skill: Final = field.stat(model, Stat.MAT if weapon.melee else Stat.RAT)
        self.power_dice: Final = field.units[model.unit].arc + field.stat(model, Stat.DICE)
        self.power: Final = weapon.power + field.stat(model, Stat.POW)


@mypyc_attr(acyclic=True)
class Butt:
    """A model as a target, whatever the weapon."""

    def __init__(self, field: Field, model: Model) -> None:
        self.model: Final = model
        self.defence: Final = field.stat(model, Stat.DEF)
        self.armour: Final = field.stat(model, Stat.ARM)
        self.health: Final = field.health(model)
        self.is_hidden: Final = field.stat(model, Stat.STEALTH) > 0


@mypyc_attr(acyclic=True)
class Threat:
    """The attacks of a unit, for which its first model speaks, after a move of `stride`."""

    def __init__(self, field: Field, living: list[Model], stride: int) -> None:
        model = living[0]
        self._field: Final = field
        self._body: Final = model.body
        self._size: Final = float(len(living))
        self._stride: Final = stride
        self._fires_all: Final = field.fires_all(model)
        self._arms: Final = [
            Arm(field, model, weapon)
            for place, weapon in enumerate(model.profile.weapons)
            if weapon.slot == place
        ]

    def damage_to(self, butt: Butt) -> float:
        field, target, total = self._field, butt.model, 0.0
        apart, cover, in_sight = distance(self._body, target.body), -1, 1.0
        for arm in self._arms:
            reach = min(arm.reach, attacks.STEALTH_RANGE) if butt.is_hidden else arm.reach
            access = min(1.0, 0.5 + 0.5 * (float(self._stride + reach) - apart) / _FRINGE)
            if access <= 0.0:
                continue
            if cover < 0:
                is_covered = attacks.has_cover(field, self._body, target, target.body)
                cover = attacks.COVER_DICE if is_covered else 0
                if not sight.sees(field.setting.terrain, self._body, target.body):
                    in_sight = _OUT_OF_SIGHT
            damage = access * _mean_damage(arm, butt, 0 if arm.is_melee else cover)
            total = total + damage if self._fires_all else max(total, damage)
        return self._size * in_sight * total


def _mean_damage(arm: Arm, butt: Butt, cover: int) -> float:
    pools, mean = Pools(arm.skill, arm.power_dice, butt.defence, cover, arm.power, butt.armour), 0.0
    for damage, chance in enumerate(dice.damage_chances(pools)):
        mean += chance * float(min(damage, butt.health))
    return mean
