"""What effects do to hands, decks, discards and strategies."""

from gunbai.engine.core.bits import bit
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import harm, muster, narration, selecting
from gunbai.wargames.warcry.core.ability import Effect
from gunbai.wargames.warcry.core.card import Card
from gunbai.wargames.warcry.core.deck import Deck, Glimpse
from gunbai.wargames.warcry.core.table import Table
from gunbai.wargames.warcry.core.underway import Notes, by_effect_of
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, strategy_bearer, without
from gunbai.wargames.warcry.core.vocabulary import Event, Player, Source, Verb


def owner_of(notes: Notes, effect: Effect) -> i64:
    return selecting.seat_named(notes, effect.player)


def deck_of(table: Table, notes: Notes, effect: Effect) -> Deck:
    return table.seats[owner_of(notes, effect)].deck(effect.army)


def announce(table: Table, notes: Notes, effect: Effect, event: i64, count: i64) -> None:
    """That an effect has had a player draw or discard so many cards, if it is any."""
    happening = table.happen(event, owner_of(notes, effect)) if count > 0 else None
    if happening is not None:
        happening.x = count
        happening.detail = by_effect_of(notes.seat)


def is_pried(effect: Effect) -> bool:
    """Whether one player picks from the other's hand, which must then be shown."""
    is_anothers = effect.by != Player.CHANCE and effect.by != effect.player
    return effect.source == Source.HAND and is_anothers


def in_source(table: Table, notes: Notes, effect: Effect) -> list[int]:
    """The cards that an effect picks among. How many there are is never a secret."""
    deck, source = deck_of(table, notes, effect), effect.source
    if source == Source.HAND:
        return (deck.held if is_pried(effect) else deck.hand).to_list()
    if source == Source.DECK:
        return deck.stock.to_list()
    if source == Source.TOP:
        first: i64 = notes.done if effect.verb == Verb.ARRANGE else 0
        glimpses = deck.top[first : max(first, first + notes.x - notes.done)]
        return [one.card for one in glimpses if one.seen >> notes.seat & 1]
    discards = deck.discard.to_list()
    if source == Source.NOTED:
        return [notes.card] if notes.done == 0 and deck.discard.holds(notes.card) else []
    if source == Source.MILLED:
        return discards[max(0, len(discards) - max(0, int(notes.x - notes.done))) :]
    return discards


def can_take(table: Table, notes: Notes, effect: Effect, card: Card) -> bool:
    if not selecting.card_fits(table, notes, effect.cards, card):
        return False
    seat = table.seats[notes.seat]
    if effect.verb == Verb.DEPLOY:
        has_room = muster.place_in_battle(table, notes.seat) != NO_UNIT
        return card.is_unit() and has_room and not muster.is_in_play(seat, card)
    if effect.verb == Verb.EQUIP:
        unit = table.find(selecting.named(table, notes, effect.to))
        if unit is None or unit.seat != notes.seat or card.is_unit():
            return False
        return muster.can_carry(table, unit, card) and not muster.is_in_play(seat, card)
    return True


def take(table: Table, notes: Notes, effect: Effect, card: Card) -> None:
    """Do an effect to one card of its source."""
    verb, seat, deck = effect.verb, owner_of(notes, effect), deck_of(table, notes, effect)
    if verb == Verb.STACK and effect.source == Source.HAND:
        _stack(table, seat, card)
        return
    if verb == Verb.ARRANGE:
        _arrange(deck, notes, card)
        return
    notes.card = card.number
    _lift(deck, effect.source, card)
    if verb == Verb.DISCARD_CARDS:
        deck.discard.put_on_top(card.number)
        if table.narrating:
            narration.turned_up(table, "discard", seat, card)
    elif verb == Verb.BANISH_CARDS:
        _banish(table, seat, card)
    elif verb == Verb.RECOVER:
        _recover(table, seat, card)
    elif verb == Verb.STACK:
        deck.stock.sort_in(card.number)
        deck.returned.sort_in(card.number)
        deck.top = [Glimpse(card.number, bit(0) | bit(1)), *deck.top]
        if table.narrating:
            narration.of_card(table, "restack", seat, card)
    elif verb == Verb.DEPLOY:
        unit = muster.enlist(table, muster.place_in_battle(table, seat), card, False)
        notes.picked = unit.id
        _enter(table, "muster", card, unit)
    else:
        unit = table.unit(selecting.named(table, notes, effect.to))
        table.seats[seat].outfit(unit, unit.kit.plus(card))
        _enter(table, "attach", card, unit)


def mill(table: Table, notes: Notes, effect: Effect, count: i64) -> None:
    """An empty deck is not reshuffled yet, since the next effect may want these cards."""
    owner, deck = owner_of(notes, effect), deck_of(table, notes, effect)
    notes.x = deck.settle_top(count, table.rng.of(owner))
    for _ in range(notes.x):
        notes.card = table.flip(owner, deck)
        if table.narrating:
            narration.turned_up(table, "discard", owner, table.card(notes.card))


def peek(table: Table, notes: Notes, effect: Effect, count: i64) -> None:
    owner, deck = owner_of(notes, effect), deck_of(table, notes, effect)
    notes.x = deck.settle_top(count, table.rng.of(owner))
    if owner != notes.seat:
        for at in range(notes.x):
            deck.suppose_top(at, table.shown(owner, deck.top[at].card, int(notes.seat)))
    seen = [Glimpse(one.card, one.seen | bit(notes.seat)) for one in deck.top[: notes.x]]
    deck.top = seen + deck.top[notes.x :]
    if table.narrating:
        for place, glimpse in enumerate(seen):
            card = table.card(glimpse.card)
            narration.peeked(table, notes.seat, owner, place + 1, card)


def hide_order(deck: Deck, notes: Notes) -> None:
    """The other player no longer knows the cards that are about to be arranged."""
    count = max(0, int(notes.x))
    hidden = [Glimpse(one.card, one.seen & bit(notes.seat)) for one in deck.top[:count]]
    deck.top = hidden + deck.top[count:]


def reveal(table: Table, seat: i64) -> None:
    deck = table.seats[seat].actions
    table.show_hand(seat, deck)
    known = deck.held.copy()
    for number in deck.hand.to_list():
        if not known.remove(number):
            deck.learn_held(number)
        if table.narrating:
            narration.turned_up(table, "reveal", seat, table.card(number))


def discard_all(table: Table, notes: Notes, effect: Effect) -> None:
    seat = owner_of(notes, effect)
    deck = table.seats[seat].actions
    # Which cards are left would tell of them in any case.
    if effect.cards is not None and deck.held.count < deck.hand.count:
        reveal(table, seat)
    table.show_hand(seat, deck)
    cards = [table.card(number) for number in deck.hand.to_list()]
    fitting = [card for card in cards if selecting.card_fits(table, notes, effect.cards, card)]
    notes.x = len(fitting)
    for card in fitting:
        notes.card = card.number
        deck.throw_away(card.number)
        if table.narrating:
            narration.turned_up(table, "discard", seat, card)
    announce(table, notes, effect, Event.DISCARDS, notes.x)


def repeal(table: Table, seat: i64, card: Card) -> None:
    _lift_strategy(table, seat, card)
    table.seats[seat].actions.discard.put_on_top(card.number)
    if table.narrating:
        narration.of_card(table, "repeal", seat, card)


def is_borne(table: Table, notes: Notes) -> bool:
    """Whether the card whose ability this is still lies on the table."""
    card, unit = table.card(notes.ability.card), table.find(notes.bearer)
    if notes.ability.from_hand:
        return False
    if unit is None:
        return card in table.seats[notes.seat].strategies
    return card in unit.kit.attachments or card in unit.kit.charms


def move_this(table: Table, notes: Notes, verb: i64) -> None:
    """Do one of the effects that act on the ability's own card."""
    card, unit = table.card(notes.ability.card), table.find(notes.bearer)
    seat = notes.seat if unit is None or notes.ability.from_hand else unit.seat
    player, is_on_table = table.seats[seat], is_borne(table, notes)
    if verb == Verb.DESTROY_THIS:
        if is_on_table and unit is not None:
            harm.disarm(table, unit, card)
        elif is_on_table:
            repeal(table, seat, card)
        return
    if verb == Verb.ENACT_THIS and muster.is_in_play(player, card):
        return
    if is_on_table and unit is not None:
        table.strip(unit, card)
    elif is_on_table:
        _lift_strategy(table, seat, card)
    elif not (
        player.played.remove(card.number)
        or player.deck(card.is_army()).discard.remove_last(card.number)
    ):
        return
    if verb == Verb.BANISH_THIS:
        _banish(table, seat, card)
    elif verb == Verb.RETURN_THIS:
        _recover(table, seat, card)
    else:
        player.enact([*player.strategies, card])


def _lift(deck: Deck, source: i64, card: Card) -> None:
    """Take a card out of a Source, face-up."""
    if source == Source.HAND:
        deck.show(card.number)
    elif source in (Source.TOP, Source.DECK):
        deck.stock.give_up(card.number)
        deck.returned.remove(card.number)
        place = _place_of(deck, card, 0) if source == Source.TOP else 0
        # A deck that has been searched is shuffled (115).
        deck.top = deck.top[:place] + deck.top[place + 1 :] if source == Source.TOP else []
    else:
        deck.discard.remove_last(card.number)


def _lift_strategy(table: Table, seat: i64, card: Card) -> None:
    table.seats[seat].enact(without(table.seats[seat].strategies, card))
    table.refund_use(strategy_bearer(seat), card)


def _place_of(deck: Deck, card: Card, first: i64) -> i64:
    place = first
    while deck.top[place].card != card.number:
        place += 1
    return place


def _arrange(deck: Deck, notes: Notes, card: Card) -> None:
    top = deck.top[:]
    top.insert(notes.done, top.pop(_place_of(deck, card, notes.done)))
    deck.top = top


def _stack(table: Table, seat: i64, card: Card) -> None:
    """Any card that was known to be in the hand may now be in the deck."""
    deck = table.seats[seat].actions
    deck.hand.give_up(card.number)
    deck.returned.sort_in_all(deck.held)
    deck.held.clear()
    deck.stock.sort_in(card.number)
    deck.top = [Glimpse(card.number, bit(seat)), *deck.top]
    if table.narrating:
        narration.of_seat(table, "stack", seat)


def _banish(table: Table, seat: i64, card: Card) -> None:
    table.seats[seat].banished = [*table.seats[seat].banished, card]
    if table.narrating:
        narration.turned_up(table, "banish", seat, card)


def _recover(table: Table, seat: i64, card: Card) -> None:
    deck = table.seats[seat].deck(card.is_army())
    deck.hand.sort_in(card.number)
    deck.held.sort_in(card.number)
    if table.narrating:
        narration.turned_up(table, "recover", seat, card)


def _enter(table: Table, kind: str, card: Card, unit: Unit) -> None:
    if table.narrating:
        narration.card_and_unit(table, kind, card, unit)
    muster.displace(table, 1 - unit.seat, card)
