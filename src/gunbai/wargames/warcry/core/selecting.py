"""Which units, cards and players an ability's words take in."""

from gunbai.engine.core.bits import bit
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import stats
from gunbai.wargames.warcry.core.ability import NONE, Ability, Filter
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.fight import Combat
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, SPEEDS, Unit
from gunbai.wargames.warcry.core.vocabulary import (
    NO_SPEED,
    TYPES,
    Kind,
    Measure,
    Player,
    Rule,
    Selector,
    Timing,
)


def seat_named(notes: Notes, player: i64) -> i64:
    return 1 - notes.seat if player == Player.OPPONENT else notes.seat


def is_group(selector: i64) -> bool:
    return Selector.FRIENDS <= selector <= Selector.EVERYONE


def named(table: Table, notes: Notes, selector: i64) -> i64:
    """The id of the one unit that a selector means. It may be NO_UNIT, or have left the table."""
    if selector == Selector.SELF:
        return notes.user
    if selector == Selector.ALLY:
        return table.fighter_id(notes.seat)
    if selector == Selector.FOE:
        is_involved = notes.user in (NO_UNIT, table.fighter_id(notes.seat))
        is_idle = notes.ability.is_automatic() and not is_involved
        return NO_UNIT if is_idle else table.fighter_id(1 - notes.seat)
    if selector <= Selector.ANYONE:
        return notes.target
    if selector == Selector.ATTACKER:
        return table.fighter_id(table.leader())
    if selector == Selector.DEFENDER:
        return table.fighter_id(1 - table.leader())
    if selector == Selector.PICKED:
        return notes.picked
    cause, on = notes.cause, notes.ability.on
    if cause is None or on is None:
        return NO_UNIT
    return cause.unit if (selector == Selector.SUBJECT) != on.is_mirrored else cause.other


def recalled(table: Table, notes: Notes, unit_id: i64) -> Unit | None:
    """A unit to be read, which may be the one whose fall the ability answers."""
    cause = notes.cause
    if cause is not None and cause.fallen is not None and cause.unit == unit_id:
        return cause.fallen
    return table.find(unit_id)


def covers(table: Table, notes: Notes, selector: i64, unit: Unit) -> bool:
    if is_group(selector):
        return _is_among(notes, selector - Selector.FRIENDS, unit)
    return unit.id == named(table, notes, selector)


def units(table: Table, notes: Notes, selector: i64, only: Filter | None) -> list[Unit]:
    """Those on the table."""
    if not is_group(selector):
        unit = table.find(named(table, notes, selector))
        return [unit] if unit is not None and fits(table, notes, only, unit) else []
    return [
        one
        for seat in table.seats
        for one in seat.units
        if covers(table, notes, selector, one) and fits(table, notes, only, one)
    ]


def may_target(table: Table, notes: Notes, unit: Unit) -> bool:
    ability = notes.ability
    is_among = _is_among(notes, ability.chooses - Selector.FRIEND, unit)
    return is_among and fits(table, notes, ability.target, unit)


def fits(table: Table, notes: Notes, only: Filter | None, unit: Unit) -> bool:
    if only is None:
        return True
    card = unit.kit.card
    kinds = kinds_of(table, notes, unit) | (i64(0) if unit.id == notes.user else bit(Kind.ANOTHER))
    if (only.all | only.any | only.none) >> Kind.FOE_NAMESAKE:
        kinds |= _likeness(table, notes, unit)
    if not only.admits(kinds | _kinship(table, notes, card), card.tags):
        return False
    if only.stat == NONE:
        return True
    if only.stat == Measure.GOLD:
        value = card.cost
    else:
        value = card.stats[only.stat] if only.printed else stats.stat(table, unit, only.stat)
    return only.least <= value <= only.most


def kinds_of(table: Table, notes: Notes, unit: Unit) -> i64:
    """A bit for each Kind that a unit is just now."""
    kinds = unit.kit.kinds | bit(Kind.COMMITTED if unit.committed else Kind.READY)
    kinds |= bit(Kind.RESERVE if unit.in_reserve else Kind.BATTLE_LINE)
    speed = stats.speed(table, unit)
    if speed != unit.kit.type:
        kinds = kinds & ~SPEEDS | bit(speed)
    fight = table.fight
    if fight is not None and table.is_fighting(unit):
        kinds |= bit(Kind.FIGHTING)
        is_tactic = notes.ability.when in (Timing.TACTIC, Timing.WARCRY) and notes.user == unit.id
        if is_tactic and stats.has(table, unit, Rule.AS_INFANTRY):
            kinds |= 1
        if fight.kind != Combat.RANGED:
            return kinds
    return kinds | bit(Kind.IN_RESERVE if unit.in_reserve else Kind.IN_BATTLE_LINE)


def card_fits(table: Table, notes: Notes, only: Filter | None, card: Card) -> bool:
    return only is None or _admits(table, notes, only, card, card.kinds)


def ability_fits(table: Table, notes: Notes, only: Filter | None, ability: Ability) -> bool:
    """Its sort is its own, and the rest is its card's."""
    card = table.card(ability.card)
    kinds = card.kinds & (bit(Kind.COMMAND) - 1) | ability.kinds
    return only is None or _admits(table, notes, only, card, kinds)


def _admits(table: Table, notes: Notes, only: Filter, card: Card, kinds: i64) -> bool:
    if not only.admits(kinds | _kinship(table, notes, card), card.tags):
        return False
    if only.stat == NONE:
        return True
    value = card.cost if only.stat == Measure.GOLD else card.stats[only.stat]
    return only.least <= value <= only.most


def _kinship(table: Table, notes: Notes, card: Card) -> i64:
    """The Kinds that compare a card with the ability's own, or with what it has noted."""
    kinds = bit(Kind.DIE_IS_X) if card.die > 0 and card.die == notes.x else i64(0)
    if card.key == table.card(notes.ability.card).key:
        kinds |= bit(Kind.NAMESAKE)
    if notes.card != NONE and card.key == table.card(notes.card).key:
        kinds |= bit(Kind.NAMED)
    return kinds


def _likeness(table: Table, notes: Notes, unit: Unit) -> i64:
    """The Kinds that compare a unit with the user, or with the opposing unit."""
    user, foe = table.find(notes.user), table.fighter(1 - notes.seat)
    kinds: i64 = 0
    keywords = _keywords(table, unit)
    if user is not None and keywords & _keywords(table, user):
        kinds |= bit(Kind.KINDRED)
    if foe is not None and keywords - _keywords(table, foe):
        kinds |= bit(Kind.UNLIKE_FOE)
    if foe is not None and foe.kit.card.key == unit.kit.card.key:
        kinds |= bit(Kind.FOE_NAMESAKE)
    return kinds


def _keywords(table: Table, unit: Unit) -> set[str]:
    """A card's name and its titles are tags too, but no army keywords."""
    card, speed = unit.kit.card, stats.speed(table, unit)
    words = card.tags if speed == NO_SPEED else [*card.tags, TYPES[speed]]
    return set(words) - {card.key, "veteran", "runesmith"}


def _is_among(notes: Notes, which: i64, unit: Unit) -> bool:
    """Targets and groups come in the same order: your others, the enemy's, yours, and all."""
    if which == 0:
        return unit.seat == notes.seat and unit.id != notes.user
    return which == 3 or (unit.seat == notes.seat) == (which == 2)
