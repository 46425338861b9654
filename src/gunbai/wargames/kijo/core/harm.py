"""Damage, shields and destruction."""

from gunbai.wargames.kijo.core import dice, rolling, zones
from gunbai.wargames.kijo.core.field import Field, changed
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import Weapon


def wound(field: Field, attacker: Unit, weapon: Weapon, victim: Unit, shielded: bool) -> None:
    """Roll a hit's damage. A shield takes as much of it as it can."""
    loadout, bonus = victim.loadout, weapon.power - victim.loadout.armour
    guard = loadout.gear[loadout.shield()].hp if shielded else 0
    roll = rolling.roll(field, "damage", victim, 1 - bonus, victim.hp + guard - bonus)
    points = dice.damage(roll, weapon.power, loadout.armour)
    if shielded:
        taken = min(points, guard)
        victim.loadout = loadout.soaking(taken)
        points -= taken
        if field.narrating:
            field.report("shield", victim, roll=roll, points=taken, left=guard - taken)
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
