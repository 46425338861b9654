"""Which abilities an event concerns, and setting off those that work by themselves."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import conditions, narration, selecting
from gunbai.wargames.warcry.core.ability import NONE, Ability, Trigger
from gunbai.wargames.warcry.core.table import MOST_BEGUN, Table
from gunbai.wargames.warcry.core.underway import Happening, Notes, Resolving, by_effect_of
from gunbai.wargames.warcry.core.unit import NO_UNIT, seat_of
from gunbai.wargames.warcry.core.vocabulary import Event, Player, Selector, Verb

_OWN_UNITS: Final = [
    Selector.SELF,
    Selector.ALLY,
    Selector.FRIEND,
    Selector.OWN,
    Selector.FRIENDS,
    Selector.ARMY,
]
_NOTHING: Final[list[Ability]] = []


def might_set_off(table: Table, happening: Happening) -> bool:
    listens = table.seats[0].listens | table.seats[1].listens
    is_heard = listens >> happening.event & 1 != 0 or len(table.delayed) > 0
    return is_heard or len(departed(table, happening)) > 0


def set_off(table: Table, happening: Happening) -> None:
    """Stack all that an event sets off, so that the attacker's resolves first (171)."""
    due: list[Notes] = []
    for turn in range(i64(2)):
        seat = table.leader() ^ turn
        player = table.seats[seat]
        if player.listens >> happening.event & 1:
            for unit in player.units:
                if unit.kit.listens >> happening.event & 1:
                    _gather(table, happening, seat, unit.id, unit.kit.abilities, due)
            _gather(table, happening, seat, NO_UNIT, player.strategy_abilities, due)
        if happening.seat == seat:
            _gather(table, happening, seat, happening.unit, departed(table, happening), due)
        if table.delayed:
            _recall(table, happening, seat, due)
    while due:
        table.pending = Resolving(due.pop(), table.pending)


def departed(table: Table, happening: Happening) -> list[Ability]:
    """The abilities of the card that an event has itself taken out of play."""
    if happening.event == Event.DESTROYED and happening.fallen is not None:
        abilities = happening.fallen.kit.abilities
    elif happening.event == Event.DETACHED and happening.card != NONE:
        card, unit = table.card(happening.card), table.find(happening.unit)
        abilities = (
            _NOTHING if unit is not None and card in unit.kit.attachments else card.abilities
        )
    elif happening.event == Event.FLIPPED and happening.card != NONE:
        return table.card(happening.card).flips
    else:
        return _NOTHING
    return [one for one in abilities if one.on is not None and one.on.who == Selector.SELF]


def might_answer(ability: Ability, seat: i64, happening: Happening) -> bool:
    """A quick look, which rules out a reaction to the enemy at what one has done oneself."""
    on = ability.on
    return on is None or on.who != Selector.ENEMIES or on.is_mirrored or happening.seat != seat


def answers(table: Table, notes: Notes) -> bool:
    """Whether an ability's trigger, if it has one, takes in the event that is its cause."""
    on, cause = notes.ability.on, notes.cause
    if on is None:
        return True
    if cause is None or on.event != cause.event or on.detail not in (NONE, cause.detail):
        return False
    note_roll(table, notes)
    return (
        _is_of(table, notes, on, cause)
        and _is_by(table, notes, on, cause)
        and not _is_underway(table, notes)
    )


def note_roll(table: Table, notes: Notes) -> None:
    """X is the roll as earlier reactions have left it."""
    if table.dice is not None and notes.cause is not None and notes.cause.event == Event.ROLLED:
        notes.x = table.dice.face + table.dice.shift


def _gather(
    table: Table,
    happening: Happening,
    seat: i64,
    user: i64,
    abilities: list[Ability],
    due: list[Notes],
) -> None:
    for ability in abilities:
        if ability.on is None or not ability.is_automatic() or table.begun >= MOST_BEGUN:
            continue
        notes = Notes(ability, seat, user, happening)
        if answers(table, notes) and conditions.allowed(table, notes):
            table.begun += 1
            due.append(notes)
            if table.narrating:
                narration.of_card(table, "trigger", seat, table.card(ability.card))


def _recall(table: Table, happening: Happening, seat: i64, due: list[Notes]) -> None:
    waiting: list[Notes] = []
    for notes in table.delayed:
        effect = notes.ability.steps[notes.step]
        side = selecting.seat_named(notes, effect.at_side)
        is_now = effect.at == happening.event and notes.seat == seat
        if is_now and (effect.at_side == Player.BOTH or side == happening.seat):
            due.append(notes)
        else:
            waiting.append(notes)
    table.delayed = waiting


def _is_of(table: Table, notes: Notes, on: Trigger, cause: Happening) -> bool:
    unit_id = cause.other if on.is_mirrored else cause.unit
    unit = selecting.recalled(table, notes, unit_id)
    if unit is not None:
        is_among = selecting.covers(table, notes, on.who, unit)
        return is_among and selecting.fits(table, notes, on.only, unit)
    if on.only is not None or (on.is_mirrored and unit_id == NO_UNIT):
        return False
    if on.who == Selector.ARMY or on.who == Selector.ENEMIES:
        seat = seat_of(unit_id) if on.is_mirrored else cause.seat
        return (seat == notes.seat) == (on.who == Selector.ARMY)
    return on.who == Selector.EVERYONE


def _is_by(table: Table, notes: Notes, on: Trigger, cause: Happening) -> bool:
    if on.cause == Player.BOTH:
        return cause.detail != 0
    if on.cause != NONE:
        return cause.detail == by_effect_of(selecting.seat_named(notes, on.cause))
    if cause.ability is not None:
        is_doing = on.does == NONE or _does(cause.ability, on.does)
        return is_doing and selecting.ability_fits(table, notes, on.cards, cause.ability)
    if cause.card == NONE:
        return on.cards is None
    return selecting.card_fits(table, notes, on.cards, table.card(cause.card))


def _does(ability: Ability, verb: i64) -> bool:
    """To lower a number is not to give it, and to give up a card of one's own is no attack."""
    for effect in ability.effects:
        is_own = (verb == Verb.REPEAL and effect.player == Player.YOU) or (
            verb == Verb.DISARM and effect.to in _OWN_UNITS
        )
        if effect.verb == verb and effect.amount > 0 and not is_own:
            return True
    return False


def _is_underway(table: Table, notes: Notes) -> bool:
    """An ability on the table does not answer what it has itself brought about (242)."""
    frame = None if notes.ability.from_hand else table.pending
    while frame is not None:
        if isinstance(frame, Resolving):
            other = frame.notes
            is_same = other.ability.first == notes.ability.first and other.user == notes.user
            if is_same and other.seat == notes.seat and other.step > 0:
                return True
        frame = frame.below
    return False
