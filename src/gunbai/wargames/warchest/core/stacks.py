"""The changes to a stack that are told as they are made."""

from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import narration
from gunbai.wargames.warchest.core.table import Table


def shift(table: Table, start: i64, end: i64) -> None:
    if table.narrating:
        narration.moved(table, start, end)
    table.relocate(start, end)


def poison(table: Table, at: i64, target: i64, counter: i64) -> None:
    if table.narrating:
        narration.aimed(table, "poison", at, target)
    table.poison(target, counter)


def bolster_from_supply(table: Table, at: i64) -> None:
    if table.narrating:
        narration.about(table, "bolster-free", at)
    table.seats[table.seat_at(at)].supply -= table.coin(table.unit_on[at])
    table.height[at] += 1


def remove_coin(table: Table, at: i64) -> None:
    """Take a stack's top coin out of the game."""
    if table.narrating:
        narration.lost_coin(table, at)
    table.seats[table.seat_at(at)].removed += table.coin(table.unit_on[at])
    table.height[at] -= 1
    if table.height[at] == 0:
        table.lift(at)


def remove_from_supply(table: Table, unit: i64) -> None:
    seat = table.seats[table.setting.owner(unit)]
    seat.supply -= table.coin(unit)
    seat.removed += table.coin(unit)
