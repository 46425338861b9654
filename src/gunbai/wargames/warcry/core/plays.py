"""Which action cards and printed abilities a seat can use now, and setting one going.

They are listed for a *moment*: the timing COMMAND, TACTIC (which also admits WarCries and
support), or REACTION, which comes with the window that is open.
"""

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    conditions,
    costs,
    muster,
    narration,
    reach,
    selecting,
    stats,
    triggers,
    unit_effects,
)
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.ability import NONE, Ability
from gunbai.wargames.warcry.core.deck import NO_CARD
from gunbai.wargames.warcry.core.lasting import Use
from gunbai.wargames.warcry.core.table import MOST_BEGUN, Table
from gunbai.wargames.warcry.core.underway import Happening, Notes, Resolving, Window
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, seat_of, strategy_bearer
from gunbai.wargames.warcry.core.vocabulary import Paying, Rule, Selector, Span, Timing, Verb


def list_plays(table: Table, seat: i64, moment: i64, window: Window | None, moves: Moves) -> None:
    hand = table.seats[seat].actions.hand
    cause = None if window is None else window.happening
    card: i64 = NO_CARD
    for index in range(hand.count):
        if hand.at(index) == card:
            continue
        card = hand.at(index)
        for ability in table.card(card).plays:
            if fits(table, ability, seat, moment, cause):
                offer_card(table, ability, seat, cause, Paying.ALL, True, moves)
    list_printed(table, seat, moment, window, moves)


def list_printed(
    table: Table, seat: i64, moment: i64, window: Window | None, moves: Moves | None
) -> bool:
    """Say whether any ability on the table can be used, and add each to `moves` if given."""
    player, found = table.seats[seat], False
    for unit in player.units:
        if unit.kit.moments >> moment & 1:
            found = (
                _list_borne(table, seat, unit.id, unit.kit.abilities, moment, window, moves)
                or found
            )
    if player.strategy_abilities:
        abilities = player.strategy_abilities
        found = _list_borne(table, seat, NO_UNIT, abilities, moment, window, moves) or found
    if window is not None and window.happening.seat == seat:
        abilities = triggers.departed(table, window.happening)
        bearer = window.happening.unit
        found = _list_borne(table, seat, bearer, abilities, moment, window, moves) or found
    return found


def fits(table: Table, ability: Ability, seat: i64, moment: i64, cause: Happening | None) -> bool:
    when = ability.when
    if when >= Timing.ANY_TIME:
        return when == Timing.ANY_TIME
    if moment == Timing.REACTION:
        return cause is not None and ability.on is not None and ability.on.event == cause.event
    if moment == Timing.COMMAND:
        return when == Timing.COMMAND
    if when in (Timing.WARCRY, Timing.SUPPORT_WARCRY):
        fight = table.fight
        return fight is not None and (
            not fight.corner(seat).acted or _may_be_late(table, ability, seat)
        )
    return when in (Timing.TACTIC, Timing.SUPPORT)


def _may_be_late(table: Table, ability: Ability, seat: i64) -> bool:
    unit = table.fighter(seat)
    rule: i64 = Rule.LATE_WARCRIES if ability.spell == NONE else Rule.LATE_SPELLS
    is_card = ability.from_hand and ability.when == Timing.WARCRY
    return is_card and unit is not None and stats.has(table, unit, rule)


def is_support(ability: Ability) -> bool:
    return ability.when in (Timing.SUPPORT, Timing.SUPPORT_WARCRY)


def is_for_fighter(ability: Ability) -> bool:
    when = ability.when
    return when != Timing.COMMAND and when < Timing.REACTION and not is_support(ability)


def asks_who_pays(ability: Ability) -> bool:
    """Whether a card's player names the unit that plays it."""
    return is_support(ability) or (ability.when == Timing.COMMAND and ability.needs_unit)


def may_act(table: Table, unit: Unit, ability: Ability) -> bool:
    """Whether a unit stands where it could use something with this timing."""
    if is_for_fighter(ability):
        return table.is_fighting(unit)
    return not (is_support(ability) and table.is_fighting(unit))


def offer_card(
    table: Table,
    ability: Ability,
    seat: i64,
    cause: Happening | None,
    paying: i64,
    is_in_hand: bool,
    moves: Moves | None,
) -> bool:
    """Say whether one way of playing a card is open, and add it to `moves` if given."""
    player = table.seats[seat]
    if not ability.is_plain and muster.is_in_play(player, table.card(ability.card)):
        return False
    if not asks_who_pays(ability):
        user = card_user(table, ability, seat, cause)
        if user == NO_UNIT and (ability.needs_unit or is_for_fighter(ability)):
            return False
        return offer(table, mv.PLAY, Notes(ability, seat, user, cause), paying, is_in_hand, moves)
    found = False
    for unit in player.units:
        if not unit.committed and may_act(table, unit, ability):
            notes = Notes(ability, seat, unit.id, cause)
            found = offer(table, mv.PLAY, notes, paying, is_in_hand, moves) or found
    return found


def card_user(table: Table, ability: Ability, seat: i64, cause: Happening | None) -> i64:
    """The fighter; or, for a reaction outside combat, its player's unit that it happened to."""
    if not (ability.needs_unit or is_for_fighter(ability)):
        return NO_UNIT
    unit = table.fighter(seat)
    if table.fight is None and cause is not None and seat_of(cause.unit) == seat:
        unit = table.find(cause.unit)
    return i64(NO_UNIT) if unit is None else unit.id


def offer(
    table: Table, verb: i64, notes: Notes, paying: i64, is_in_hand: bool, moves: Moves | None
) -> bool:
    ability = notes.ability
    if not (
        table.begun < MOST_BEGUN
        and costs.has_points(table, notes, paying)
        and (ability.on is None or triggers.answers(table, notes))
        and conditions.allowed(table, notes)
        and (ability.is_plain or costs.has_spell_points(table, notes, paying))
        and not costs.is_barred(table, notes)
    ):
        return False
    if ability.chooses == Selector.SELF:
        return _offer_aimed(table, verb, notes, paying, is_in_hand, moves)
    found = False
    for seat in table.seats:
        for unit in seat.units:
            if selecting.may_target(table, notes, unit):
                notes.target = unit.id
                found = _offer_aimed(table, verb, notes, paying, is_in_hand, moves) or found
    return found


def notes_of(table: Table, seat: i64, move: i64, cause: Happening | None) -> Notes:
    notes = Notes(table.cards.abilities[mv.what_of(move)], seat, mv.unit_of(move), cause)
    notes.target = mv.target_of(move)
    return notes


def play(table: Table, seat: i64, move: i64, cause: Happening | None) -> None:
    """Play a card from the hand, or use an ability, in the ordinary way."""
    notes = notes_of(table, seat, move, cause)
    ability = notes.ability
    if ability.from_hand:
        table.seats[seat].actions.show(ability.card)
    elif ability.each != Span.EVENT:
        bearer = strategy_bearer(seat) if notes.user == NO_UNIT else notes.user
        table.uses = Use(bearer, ability, False, table.uses)
    begin(table, notes, Paying.ALL)


def begin(table: Table, notes: Notes, paying: i64) -> None:
    """Pay the points of an ability, whose card has been taken up already, and stack the rest."""
    ability, player = notes.ability, table.seats[notes.seat]
    card, payer = table.card(ability.card), costs.payer(table, notes)
    if payer is not None:
        payer.spent += costs.points(table, notes, paying)
    if ability.from_hand:
        player.played.put_on_top(card.number)
    if table.narrating and ability.from_hand:
        user = table.find(notes.user)
        narration.from_hand(table, "cast" if user is None else "play", notes.seat, card, user)
    elif table.narrating:
        narration.of_card(table, "use", notes.seat, card)
    costs.gain_spell_points(table, notes.seat, -costs.spell_points(table, notes, paying))
    triggers.note_roll(table, notes)
    table.begun += 1
    if paying == Paying.NOTHING:
        notes.step = len(ability.costs)
    table.pending = Resolving(notes, table.pending)


def _list_borne(
    table: Table,
    seat: i64,
    user: i64,
    abilities: list[Ability],
    moment: i64,
    window: Window | None,
    moves: Moves | None,
) -> bool:
    found = False
    cause = None if window is None else window.happening
    for index, ability in enumerate(abilities):
        if not (
            fits(table, ability, seat, moment, cause) and _can_bear(table, ability, seat, user)
        ):
            continue
        bearer = strategy_bearer(seat) if user == NO_UNIT else user
        copies = _copies_from(abilities, index)
        if copies == 0 or costs.is_spent(table.uses, ability, bearer, copies):
            continue
        if window is None or not costs.is_spent(window.used, ability, bearer, copies):
            notes = Notes(ability, seat, user, cause)
            found = offer(table, mv.USE, notes, Paying.ALL, False, moves) or found
    return found


def _copies_from(abilities: list[Ability], first: i64) -> i64:
    """How many there are of the ability at a place, or 0 if that is not its first place."""
    copies: i64 = 0
    for index in range(i64(len(abilities))):
        if abilities[index] is abilities[first]:
            if index < first:
                return 0
            copies += 1
    return copies


def _can_bear(table: Table, ability: Ability, seat: i64, user: i64) -> bool:
    """A unit that has just fallen reacts whatever state it was in (225)."""
    unit = table.find(user)
    if unit is None:
        return not is_for_fighter(ability) or table.fighter(seat) is not None
    if unit.committed and not ability.while_committed:
        return False
    return may_act(table, unit, ability) and not costs.is_silenced(table, ability, unit)


def _offer_aimed(
    table: Table, verb: i64, notes: Notes, paying: i64, is_in_hand: bool, moves: Moves | None
) -> bool:
    if not notes.ability.is_plain and not (
        costs.can_meet(table, notes, paying, is_in_hand) and _has_a_point(table, notes)
    ):
        return False
    if moves is not None:
        moves.add(mv.pack(verb, notes.bearer, notes.target, notes.ability.number))
    return True


def _has_a_point(table: Table, notes: Notes) -> bool:
    """An attack needs a target, and a block or an exchange a unit that can make it (172)."""
    for effect in notes.ability.effects:
        if effect.verb in (Verb.ATTACK, Verb.SHOOT):
            user = table.find(notes.user)
            if user is not None and notes.ability.does(Rule.VOLLEY):
                return True
            if user is not None and _widens_reach(notes.ability):
                return effect.verb == Verb.ATTACK or user.kit.range > 0
            return user is not None and reach.has_target(table, user, effect.verb == Verb.SHOOT)
        is_aimed = Selector.FRIEND <= effect.to <= Selector.ANYONE
        if is_aimed and effect.verb in (Verb.BLOCK, Verb.SWAP_IN, Verb.ATTACH_THIS):
            return len(unit_effects.subjects(table, notes, effect)) > 0
    return True


def _widens_reach(ability: Ability) -> bool:
    """Then its attack may find a target that the unit cannot reach as yet."""
    return any(Rule.FLIES <= effect.verb <= Rule.FAR_SHOT for effect in ability.effects)
