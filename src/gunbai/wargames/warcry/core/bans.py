"""Bans on whatever fits a filter. Each waits among the effects put off, until the combat ends."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import narration, selecting
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.vocabulary import Verb


def impose(table: Table, notes: Notes, unit: i64) -> None:
    """The ability's present step is the ban, and a copy of its notes keeps the card or number."""
    ban = notes.copy()
    ban.move_on()
    ban.step = notes.step
    ban.is_due = True
    ban.picked = unit
    table.delayed = [*table.delayed, ban]
    if table.narrating:
        narration.of_card(table, "ban", notes.seat, table.card(notes.ability.card))


def forbid(table: Table, notes: Notes) -> bool:
    for ban in table.delayed:
        effect = ban.ability.steps[ban.step]
        if effect.verb == Verb.BAR:
            is_bound = notes.seat == selecting.seat_named(ban, effect.player)
        else:
            is_bound = effect.verb == Verb.MUZZLE and notes.user == ban.picked
        if is_bound and selecting.ability_fits(table, ban, effect.cards, notes.ability):
            return True
    return False
