"""Damage, shields and destruction."""

from gunbai.wargames.kijo.core import dice, zones
from gunbai.wargames.kijo.core.field import Field, changed
from gunbai.wargames.kijo.core.kit import Gear, Weapon
from gunbai.wargames.kijo.core.unit import Unit


def wound(field: Field, attacker: Unit, weapon: Weapon, victim: Unit, shielded: bool) -> None:
    """Roll a hit's damage. A shield takes as much of it as it can."""
    loadout, bonus = victim.loadout, weapon.power - victim.loadout.armour
    index = loadout.shield()
    most = victim.hp + (loadout.gear[index].hp if shielded else 0)
    roll = field.roll("damage", victim, 1 - bonus, most - bonus)
    points = dice.damage(roll, weapon.power, loadout.armour)
    if shielded:
        shield = loadout.gear[index]
        taken = min(points, shield.hp)
        worn = Gear(shield.item, shield.rounds, shield.magazines, shield.hp - taken)
        victim.loadout = loadout.replacing(index, worn)
        points -= taken
        if field.narrating:
            field.report("shield", victim, roll=roll, points=taken, left=worn.hp)
    if points == 0:
        return
    victim.hp = max(0, victim.hp - points)
    if field.narrating:
        field.report("damage", victim, roll=roll, points=points, left=victim.hp)
    if victim.hp == 0:
        remove(field, victim)
        _tally(field, victim.side, -1)
        if attacker.side != victim.side:
            _tally(field, attacker.side, 1)
        if field.narrating:
            field.report("destroyed", victim)


def remove(field: Field, unit: Unit) -> None:
    unit.hp = 0
    for other in field.units:
        zones.part(unit, other)


def _tally(field: Field, side: int, amount: int) -> None:
    field.tallies = changed(field.tallies, side, field.tallies[side] + amount)
