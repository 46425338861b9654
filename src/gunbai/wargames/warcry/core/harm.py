"""Losses that can be reacted to."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import narration, stats
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.fight import Combat
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.underway import Happening
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Stat


def destroy(table: Table, unit: Unit, by: i64 = NO_UNIT, cause: i64 = 0) -> None:
    """Its attachments are destroyed too (122)."""
    if table.find(unit.id) is None:
        return
    if table.narrating:
        narration.about(table, "destroy", unit)
    # The events come first, while its own cards still listen.
    happening = table.happen(Event.DESTROYED, unit.seat, unit.id)
    if happening is not None:
        happening.other = by
        happening.detail = cause
        happening.card = unit.kit.card.number
        happening.fallen = unit
    for attachment in unit.kit.attachments:
        happening = _lose(table, unit, attachment)
        if happening is not None:
            happening.fallen = unit
    table.remove(unit)
    # The reserve falls forward at once (218), unless a fighter is to come back to that line.
    fight = table.fight
    is_away = (
        fight is not None and fight.kind != Combat.RANGED and table.fighter(unit.seat) is not None
    )
    if table.phase >= Phase.COMMANDS and not is_away:
        table.refill(unit.seat)


def disarm(table: Table, unit: Unit, card: Card) -> None:
    if card.is_army():
        _lose(table, unit, card)
    table.detach(unit, card)


def commit(table: Table, unit: Unit, by: i64, cause: i64 = 0) -> None:
    if not unit.committed:
        table.commit(unit)
        table.happen_to(Event.COMMITTED, unit, by, cause)


def bury(table: Table) -> None:
    """Destroy whatever has taken its strength in damage.

    A death can end a constant ability and so bring another, hence the fresh look each time.
    """
    for seat in table.seats:
        for unit in seat.units:
            if unit.damage > 0 and unit.damage >= stats.stat(table, unit, Stat.STRENGTH):
                destroy(table, unit)
                bury(table)
                return


def _lose(table: Table, unit: Unit, attachment: Card) -> Happening | None:
    happening = table.happen(Event.DETACHED, unit.seat, unit.id)
    if happening is not None:
        happening.card = attachment.number
    return happening
