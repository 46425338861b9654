"""What the constant abilities on the table add up to."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import conditions, selecting
from gunbai.wargames.warcry.core.ability import Ability, Effect
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Timing


def sway(table: Table, bearer: i64, unit: Unit | None, which: i64) -> i64:
    """A constant ability that reads a number sees it without the others, or two could circle."""
    if table.is_swaying:
        return 0
    table.is_swaying = True
    change: i64 = 0
    for number in range(i64(2)):
        seat = table.seats[number]
        if seat.auras >> which & 1:
            for source in seat.units:
                if source is not unit and source.kit.auras >> which & 1:
                    change += _of(
                        table, source.kit.abilities, number, source.id, bearer, unit, which
                    )
            if seat.strategy_abilities:
                change += _of(table, seat.strategy_abilities, number, NO_UNIT, bearer, unit, which)
    if unit is not None and unit.kit.sways >> which & 1:
        change += _of(table, unit.kit.abilities, unit.seat, unit.id, bearer, unit, which)
    table.is_swaying = False
    return change


def _of(
    table: Table,
    abilities: list[Ability],
    seat: i64,
    source: i64,
    bearer: i64,
    unit: Unit | None,
    which: i64,
) -> i64:
    change: i64 = 0
    for ability in abilities:
        if ability.when != Timing.ALWAYS:
            continue
        # One that depends on the fight changes only the units that are in it.
        if ability.needs_fight and unit is not None and not table.is_fighting(unit):
            continue
        for effect in ability.effects:
            if effect.verb != which:
                continue
            notes = Notes(ability, seat, source, None)
            if (
                _reaches(table, notes, effect, bearer, unit)
                and conditions.allowed(table, notes)
                and conditions.applies(table, notes, effect)
            ):
                change += conditions.amount(table, notes, effect)
    return change


def _reaches(table: Table, notes: Notes, effect: Effect, bearer: i64, unit: Unit | None) -> bool:
    if unit is None:
        return bearer == strategy_bearer(selecting.seat_named(notes, effect.player))
    return selecting.covers(table, notes, effect.to, unit) and selecting.fits(
        table, notes, effect.only, unit
    )
