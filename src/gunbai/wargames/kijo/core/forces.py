"""How strong a side is, and what each of its ATs and HP adds to that.

By Lanchester's square law, a side can deal its firepower times its toughness before it falls.
The root of that is its force, which grows in step with the number of ATs.
"""

import math
from typing import Final

from gunbai.wargames.kijo.core import dice
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE, Fire, Gear, Weapon

# The usual weapon and the usual armour, against which the others are rated.
_POWER: Final = 2
_ARMOUR: Final = 1
# The HP by which a last hit overshoots, on average.
_OVERKILL: Final = 2


def punch(weapon: Weapon) -> float:
    """About 1 for a machine gun."""
    if weapon.fire == Fire.SMOKE:
        return 0.0
    rating = dice.mean_damage(weapon.power, _ARMOUR) / dice.mean_damage(_POWER, _ARMOUR)
    if weapon.fire == Fire.SPREAD or weapon.fire == Fire.BLAST:
        rating *= 1.1
    return rating * (1.0 if weapon.counters else 0.8) * (0.9 if weapon.fire == Fire.NONE else 1.0)


def _punch_of(gear: Gear) -> float:
    best = 0.0
    for weapon in gear.item.weapons:
        if weapon.fire == Fire.NONE or gear.rounds + gear.magazines > 0:
            best = max(best, punch(weapon))
    return best


def firepower(unit: Unit) -> float:
    """Half for what is in its hand, and half for the best that it carries."""
    loadout = unit.loadout
    held = carried = 0.6 * punch(unit.fists())
    for gear in loadout.gear:
        carried = max(carried, _punch_of(gear))
    if loadout.held != NONE:
        held = max(held, _punch_of(loadout.gear[loadout.held]))
    return (held + carried) / 2.0


def _hits_a_hp(unit: Unit) -> float:
    return 1.0 / dice.mean_damage(_POWER, unit.loadout.armour)


def _toughness(unit: Unit) -> float:
    return float(unit.hp + _OVERKILL) * _hits_a_hp(unit)


def _force(fire: float, toughness: float, products: float) -> float:
    return math.sqrt(max(0.0, fire * toughness + products) / 2.0)


class Force:
    def __init__(self, field: Field, side: int) -> None:
        self.fire = 0.0
        self.toughness = 0.0
        self._products = 0.0
        for unit in field.units:
            if unit.side == side and unit.hp > 0:
                fire, toughness = firepower(unit), _toughness(unit)
                self.fire += fire
                self.toughness += toughness
                self._products += fire * toughness
        self.size: Final = _force(self.fire, self.toughness, self._products)

    def stakes(self, unit: Unit) -> tuple[float, float]:
        """What the side loses with each HP of a living AT, and further with the AT itself."""
        fire, toughness = firepower(unit), _toughness(unit)
        a_hp = (self.fire + fire) * _hits_a_hp(unit) / (4.0 * self.size)
        rest = _force(
            self.fire - fire, self.toughness - toughness, self._products - fire * toughness
        )
        return a_hp, self.size - rest - a_hp * float(unit.hp)
