"""Rolls that can be reacted to. One is begun, and taken once all the reactions are over."""

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import lasting, narration, stats
from gunbai.wargames.warcry.core.deck import NO_CARD
from gunbai.wargames.warcry.core.lasting import Die
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Happening
from gunbai.wargames.warcry.core.unit import strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Event, Roll, Rule, Stat


def begin(table: Table, seat: i64, unit: i64, purpose: i64) -> None:
    """If anything might come before the roll, its window makes the roll as it closes."""
    happening = table.happen(Event.ROLLING, seat, unit)
    if happening is None:
        make(table, seat, unit, purpose)
    else:
        happening.detail = purpose


def make(table: Table, seat: i64, unit: i64, purpose: i64) -> None:
    face = _take_fixed(table, seat) or best_flip(table, seat, unit, purpose)
    table.dice = Die(face, 0, table.dice)
    happening = table.happen(Event.ROLLED, seat, unit) if face > 0 else None
    if happening is not None:
        happening.detail = purpose
        happening.x = face
        happening.card = table.flipped


def _take_fixed(table: Table, seat: i64) -> i64:
    """The number that stands in for this roll, or 0."""
    face: i64 = 0
    if table.boosts is not None and table.boosts.stats >> Rule.FIXED_ROLL & 1:
        boosts = lasting.boosts_in(table.boosts)
        for boost in boosts:
            if boost.stat == Rule.FIXED_ROLL and boost.unit == strategy_bearer(seat):
                face = max(i64(1), min(i64(6), boost.amount))
                table.flipped = NO_CARD
        table.boosts = lasting.boost_chain([one for one in boosts if one.stat != Rule.FIXED_ROLL])
    return face


def best_flip(table: Table, seat: i64, unit_id: i64, purpose: i64) -> i64:
    face, unit = flip(table, seat, purpose), table.find(unit_id)
    if purpose == Roll.COMBAT and unit is not None and stats.has(table, unit, Stat.LUCKY):
        return max(face, flip(table, seat, purpose))
    return face


def flip(table: Table, seat: i64, purpose: i64) -> i64:
    """An Event card is set off by any roll, before anything else can react (138)."""
    face = table.roll(seat)
    if table.flipped != NO_CARD and table.card(table.flipped).flips:
        happening = table.announce(Happening(Event.FLIPPED, seat))
        happening.card = table.flipped
        happening.detail = purpose
        happening.x = face
    return face


def take(table: Table) -> Die:
    die = table.dice
    if die is None:
        return Die(0, 0, None)
    table.dice = die.earlier
    return die


def adjust(table: Table, seat: i64, amount: i64) -> None:
    die = take(table)
    table.dice = Die(die.face, die.shift + amount, table.dice)
    if table.narrating:
        narration.counted(table, "adjust-roll", seat, die.face + die.shift + amount)
