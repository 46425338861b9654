"""Zones of control: how a melee starts, who is in it, and how it ends."""

from gunbai.geometry.core.body import SLACK, Body, length, span
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import Weapon


def gap(a: Body, b: Body) -> float:
    """From the centre of one base to the centre of the other, in three dimensions."""
    return length(span(a, b), float(a.z - b.z))


def is_within(a: Body, b: Body, limit: int) -> bool:
    return gap(a, b) <= float(limit) + SLACK


def striking_distance(unit: Unit, weapon: Weapon, enemy: Unit) -> int:
    return max(max(unit.zone(), enemy.zone()), weapon.reach)


def engaging_distance(mover: Unit, enemy: Unit) -> int:
    """A melee starts this close: in either's zone, or in the reach of the mover's weapon."""
    return max(max(mover.zone(), enemy.zone()), mover.loadout.reach)


def holding_distance(a: Unit, b: Unit) -> int:
    """A melee goes on this close."""
    return max(engaging_distance(a, b), b.loadout.reach)


def is_held(field: Field, unit: Unit, body: Body) -> bool:
    """Whether, at `body`, the AT would be close enough to one of its foes for melee to go on."""
    for foe in field.units:
        if unit.fights(foe) and is_within(body, foe.body, holding_distance(unit, foe)):
            return True
    return False


def engage(field: Field, mover: Unit) -> None:
    """Start a melee with every enemy that the AT has come close to."""
    for enemy in field.enemies_of(mover):
        if not mover.fights(enemy) and is_within(
            mover.body, enemy.body, engaging_distance(mover, enemy)
        ):
            mover.foes |= 1 << enemy.index
            enemy.foes |= 1 << mover.index
            if field.narrating:
                field.report("melee-starts", mover, target=enemy.label.upper())


def part(a: Unit, b: Unit) -> None:
    a.foes &= ~(1 << b.index)
    b.foes &= ~(1 << a.index)


def check_melees(field: Field) -> None:
    """Measure each pair in melee, and end it if they have come apart."""
    for unit in field.units:
        if unit.foes:
            for foe in field.units:
                if unit.fights(foe) and not is_within(
                    unit.body, foe.body, holding_distance(unit, foe)
                ):
                    part(unit, foe)
                    if field.narrating:
                        field.report("melee-ends", unit, target=foe.label.upper())


def melee_of(field: Field, unit: Unit) -> list[Unit]:
    """Everyone in one melee with the AT, itself included, by index."""
    if not unit.foes:
        return [unit]
    members, known = 1 << unit.index, 0
    while members != known:
        known = members
        for other in field.units:
            if (known >> other.index) & 1:
                members |= other.foes
    return [other for other in field.units if (members >> other.index) & 1]
