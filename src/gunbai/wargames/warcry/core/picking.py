"""Effects that are done by a series of choices: what can be picked, and what each pick does."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    card_effects,
    conditions,
    costs,
    harm,
    narration,
    plays,
    selecting,
    unit_effects,
)
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.ability import AIM, NONE, Ability, Effect
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.fight import Stage
from gunbai.wargames.warcry.core.lasting import Use
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit
from gunbai.wargames.warcry.core.vocabulary import Event, Kind, Player, Source, Timing, Verb

_FACES: Final = 6


def picker(notes: Notes, effect: Effect) -> i64:
    """Where chance picks, it is the cards' owner who agrees to that."""
    return selecting.seat_named(notes, effect.player if effect.by == Player.CHANCE else effect.by)


def is_chosen(effect: Effect) -> bool:
    return effect.is_picked and effect.by != Player.CHANCE


def begin(table: Table, notes: Notes, effect: Effect) -> None:
    """Work out how many picks there are to be."""
    verb = effect.verb
    if card_effects.is_pried(effect):
        deck = card_effects.deck_of(table, notes, effect)
        if deck.held.count < deck.hand.count:
            card_effects.reveal(table, card_effects.owner_of(notes, effect))
    if verb == Verb.ARRANGE:
        card_effects.hide_order(card_effects.deck_of(table, notes, effect), notes)
        notes.left = notes.x - 1
    elif effect.pick > 0:
        is_counted = effect.times is not None and effect.verb > Verb.DAMAGE
        notes.left = effect.pick * (conditions.amount(table, notes, effect) if is_counted else 1)
    else:
        notes.left = 1 if verb == Verb.PAY_SPELL_POINTS else conditions.amount(table, notes, effect)


def finish(table: Table, notes: Notes, effect: Effect) -> None:
    if effect.verb == AIM:
        return
    notes.passed = notes.done > 0
    if effect.verb == Verb.DISCARD_CARDS and effect.source == Source.HAND:
        card_effects.announce(table, notes, effect, Event.DISCARDS, notes.done)
    if effect.verb not in (Verb.CHOOSE_NUMBER, Verb.PAY_SPELL_POINTS, Verb.ARRANGE, Verb.NAME_CARD):
        notes.x = notes.done
    elif effect.verb == Verb.PAY_SPELL_POINTS and notes.done == 0:
        notes.x = 0


def may_stop(notes: Notes, effect: Effect) -> bool:
    """Playing a card is never forced (179), and nor is finding one (113)."""
    is_free = effect.up_to or effect.verb == Verb.PLAY or effect.source == Source.DECK
    return is_free or (effect.may and notes.done == 0)


def is_secret(effect: Effect) -> bool:
    """Whether only the picker knows what there is to pick."""
    is_hidden = effect.source in (Source.HAND, Source.TOP, Source.DECK)
    return is_hidden and not card_effects.is_pried(effect)


def list_picks(table: Table, notes: Notes, effect: Effect, moves: Moves) -> None:
    verb = effect.verb
    if verb == Verb.PLAY:
        _list_plays(table, notes, effect, moves)
    elif effect.source != NONE:
        numbers = sorted(set(card_effects.in_source(table, notes, effect)))
        cards = [table.card(number) for number in numbers]
        fitting = [card for card in cards if card_effects.can_take(table, notes, effect, card)]
        _list_cards(mv.PICK_CARD, NO_UNIT, fitting, moves)
    elif verb == Verb.REPEAL:
        _list_strategies(table, notes, effect, moves)
    elif verb == Verb.NAME_CARD:
        _list_cards(mv.PICK_CARD, NO_UNIT, _nameable(table, 1 - notes.seat), moves)
    elif verb in (Verb.CHOOSE_NUMBER, Verb.PAY_SPELL_POINTS):
        _list_numbers(table, notes, effect, moves)
    elif verb == AIM:
        for seat in table.seats:
            for unit in seat.units:
                if selecting.may_target(table, notes, unit):
                    moves.add(mv.pack(mv.PICK_UNIT, unit.id))
    else:
        for unit in unit_effects.subjects(table, notes, effect):
            _list_of_unit(table, notes, effect, unit, moves)


def take(table: Table, notes: Notes, effect: Effect, move: i64) -> Notes | None:
    """Make one pick. If it sets another ability going, give that, yet to be paid for."""
    verb, what = mv.verb_of(move), mv.what_of(move)
    following: Notes | None = None
    if verb == mv.PLAY:
        following = plays.notes_of(table, notes.seat, move, None)
        _take_up(table, notes.seat, effect, following.ability.card)
    elif verb == mv.USE:
        unit = table.unit(mv.unit_of(move))
        following = _borrowed(table, notes, table.cards.abilities[what], unit)
        following.target = mv.target_of(move)
        notes.picked = unit.id
    elif verb == mv.FORBID:
        _forbid(table, table.unit(mv.unit_of(move)), table.cards.abilities[what])
    elif verb == mv.NUMBER:
        _take_number(table, notes, effect, what)
    elif verb == mv.PICK_UNIT:
        _take_unit(table, notes, effect, table.unit(mv.unit_of(move)))
    elif verb == mv.DETACH and effect.verb == Verb.TAKE_GEAR:
        giver = table.unit(mv.unit_of(move))
        unit_effects.take_gear(table, table.unit(notes.user), giver, table.card(what))
    elif verb == mv.DETACH:
        notes.card = what
        harm.disarm(table, table.unit(mv.unit_of(move)), table.card(what))
    else:
        _take_card(table, notes, effect, move)
    notes.left -= 1
    notes.done += 1
    return following


def _list_of_unit(table: Table, notes: Notes, effect: Effect, unit: Unit, moves: Moves) -> None:
    if effect.verb in (Verb.DISARM, Verb.TAKE_GEAR):
        _list_cards(mv.DETACH, unit.id, unit_effects.gear(table, notes, effect, unit), moves)
    elif effect.verb in (Verb.USE, Verb.FORBID):
        for index, ability in enumerate(unit.kit.abilities):
            is_chosen = not ability.is_automatic() and unit.kit.abilities.index(ability) == index
            if is_chosen and selecting.ability_fits(table, notes, effect.cards, ability):
                _list_ability(table, notes, effect, unit, ability, moves)
    elif unit.id not in notes.taken:
        moves.add(mv.pack(mv.PICK_UNIT, unit.id))


def _list_ability(
    table: Table, notes: Notes, effect: Effect, unit: Unit, ability: Ability, moves: Moves
) -> None:
    if effect.verb == Verb.FORBID:
        if ability.first == ability.number:
            moves.add(mv.pack(mv.FORBID, unit.id, NO_UNIT, ability.number))
        return
    # One that borrows in its turn could go round for ever.
    if not _is_playable(table, effect, ability) or ability.does(Verb.USE):
        return
    # A card breaks as few rules as it can, so a fighter still gives no support (47).
    if plays.is_support(ability) and table.is_fighting(unit):
        return
    if unit.seat == notes.seat and costs.is_forbidden(table, ability, unit):
        return
    borrowed = _borrowed(table, notes, ability, unit)
    if table.find(borrowed.user) is not None and not ability.does(Verb.BY_HAND):
        plays.offer(table, mv.USE, borrowed, effect.paying, False, moves)


def _borrowed(table: Table, notes: Notes, ability: Ability, unit: Unit) -> Notes:
    user = table.fighter_id(notes.seat) if plays.is_for_fighter(ability) else unit.id
    borrowed = Notes(ability, notes.seat, user, None)
    borrowed.bearer = unit.id
    return borrowed


def _list_plays(table: Table, notes: Notes, effect: Effect, moves: Moves) -> None:
    for number in sorted(set(card_effects.in_source(table, notes, effect))):
        for ability in table.card(number).plays:
            if _is_playable(table, effect, ability) and selecting.ability_fits(
                table, notes, effect.cards, ability
            ):
                is_in_hand = effect.source == Source.HAND
                plays.offer_card(table, ability, notes.seat, None, effect.paying, is_in_hand, moves)


def _is_playable(table: Table, effect: Effect, ability: Ability) -> bool:
    """Whether another card can bring this about just now. A WarCry must be asked for (68)."""
    if ability.when == Timing.COMMAND:
        is_strike = ability.does(Verb.ATTACK) or ability.does(Verb.SHOOT)
        return not is_strike and (table.fight is None or ability.does(Verb.ENACT_THIS))
    if ability.when > Timing.SUPPORT_WARCRY or table.fight is None:
        return False
    asked: i64 = 0 if effect.cards is None else effect.cards.all | effect.cards.any
    is_asked_for = not (ability.kinds & ~asked) >> Kind.WARCRY & 1
    return is_asked_for and table.fight.stage <= Stage.VERDICT


def _list_strategies(table: Table, notes: Notes, effect: Effect, moves: Moves) -> None:
    for seat in range(i64(2)):
        if effect.player == Player.BOTH or seat == card_effects.owner_of(notes, effect):
            enacted = table.seats[seat].strategies
            cards = [it for it in enacted if selecting.card_fits(table, notes, effect.cards, it)]
            verb: i64 = mv.PICK_CARD if seat == picker(notes, effect) else mv.PICK_THEIRS
            _list_cards(verb, NO_UNIT, cards, moves)


def _list_numbers(table: Table, notes: Notes, effect: Effect, moves: Moves) -> None:
    most: i64 = _FACES
    if effect.verb == Verb.PAY_SPELL_POINTS:
        held = table.seats[card_effects.owner_of(notes, effect)].spell_points
        most = min(held, conditions.amount(table, notes, effect))
    for number in range(i64(1), most + 1):
        moves.add(mv.pack(mv.NUMBER, NO_UNIT, NO_UNIT, number))


def _list_cards(verb: i64, unit: i64, cards: list[Card], moves: Moves) -> None:
    for index, card in enumerate(cards):
        if cards.index(card) == index:
            moves.add(mv.pack(verb, unit, NO_UNIT, card.number))


def _nameable(table: Table, seat: i64) -> list[Card]:
    """The action cards that a seat might hold, with those of its own that it has shown."""
    player = table.seats[seat]
    deck = player.actions
    shown = [it for pile in (deck.discard, deck.returned, deck.held) for it in pile.to_list()]
    numbers = {*shown, *player.played.to_list(), *[card.number for card in player.pool.actions]}
    return [table.card(number) for number in sorted(numbers)]


def _take_up(table: Table, seat: i64, effect: Effect, card: i64) -> None:
    deck = table.seats[seat].actions
    if effect.source == Source.HAND:
        deck.show(card)
    else:
        deck.discard.remove_last(card)


def _forbid(table: Table, unit: Unit, ability: Ability) -> None:
    table.uses = Use(unit.id, ability, True, table.uses)
    if table.narrating:
        narration.card_and_unit(table, "forbid", table.card(ability.card), unit)


def _take_number(table: Table, notes: Notes, effect: Effect, number: i64) -> None:
    notes.x = number
    if effect.verb == Verb.PAY_SPELL_POINTS:
        costs.gain_spell_points(table, card_effects.owner_of(notes, effect), -number)
    elif table.narrating:
        narration.counted(table, "number", picker(notes, effect), number)


def _take_unit(table: Table, notes: Notes, effect: Effect, unit: Unit) -> None:
    if effect.verb == AIM:
        notes.target = unit.id
        return
    notes.picked = unit.id
    notes.card = unit.kit.card.number
    notes.taken = [*notes.taken, unit.id]
    unit_effects.apply(table, notes, effect, unit)


def _take_card(table: Table, notes: Notes, effect: Effect, move: i64) -> None:
    card, seat = table.card(mv.what_of(move)), picker(notes, effect)
    if effect.verb == Verb.REPEAL:
        notes.card = card.number
        card_effects.repeal(table, seat if mv.verb_of(move) == mv.PICK_CARD else 1 - seat, card)
    elif effect.verb == Verb.NAME_CARD:
        notes.card = card.number
        if table.narrating:
            narration.of_card(table, "name", seat, card)
    else:
        card_effects.take(table, notes, effect, card)
