"""Dealing an opponent's hidden cards from what has been seen. Deck lists are secret too."""

from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64, vec
from gunbai.wargames.warcry.core.card import MOST_COPIES, CardSet
from gunbai.wargames.warcry.core.deck import Deck, Glimpse, Pile
from gunbai.wargames.warcry.core.seat import Seat


def redeal(cards: CardSet, seat: Seat, viewer: i64, rng: Rng) -> None:
    """`viewer` has the bit of the seat for whom this is done, or none for a spectator."""
    copies = copies_seen(cards, seat)
    _redeal_deck(seat.army, seat.pool.army_numbers, copies, viewer, rng)
    _redeal_deck(seat.actions, seat.pool.action_numbers, copies, viewer, rng)


def redeal_top(deck: Deck, viewer: i64, rng: Rng) -> None:
    """Take afresh from the stock those cards on top that the viewer has not seen."""
    if not deck.top:
        return
    rest = deck.stock.copy()
    for glimpse in deck.top:
        if glimpse.seen & viewer:
            rest.remove(glimpse.card)
    deck.top = [
        one if one.seen & viewer else Glimpse(rest.take_any(rng), one.seen) for one in deck.top
    ]


def copies_seen(cards: CardSet, seat: Seat) -> vec[i64]:
    """By card: how many everyone knows the seat to own."""
    copies = cards.no_copies[:]
    _count_known(seat.army, copies)
    _count_known(seat.actions, copies)
    _count(seat.played, copies)
    for strategy in seat.strategies:
        copies[strategy.number] += 1
    for card in seat.banished:
        copies[card.number] += 1
    for unit in seat.units:
        copies[unit.kit.card.number] += 1
        for attachment in unit.kit.attachments:
            copies[attachment.number] += 1
        for charm in unit.kit.charms:
            copies[charm.number] += 1
    return copies


def _count_known(deck: Deck, copies: vec[i64]) -> None:
    _count(deck.discard, copies)
    _count(deck.returned, copies)
    _count(deck.held, copies)


def _count(pile: Pile, copies: vec[i64]) -> None:
    for index in range(pile.count):
        copies[pile.at(index)] += 1


def _redeal_deck(deck: Deck, pool: vec[i64], copies: vec[i64], viewer: i64, rng: Rng) -> None:
    in_hand = deck.hand.count
    unseen = in_hand + deck.stock.count - deck.returned.count - deck.held.count
    deck.hand.become(deck.held)
    deck.stock.become(deck.returned)
    for glimpse in deck.top:
        if glimpse.seen & viewer and not deck.stock.remove(glimpse.card):
            copies[glimpse.card] += 1
            unseen -= 1
    # After a reshuffle the stock was all known, so the cards never seen are in the hand.
    while unseen > 0 and deck.hand.count < in_hand:
        deck.hand.sort_in(_guess(pool, copies, rng))
        unseen -= 1
    if unseen > 0:
        _guess_stock(deck.stock, unseen, pool, copies, rng)
    while deck.hand.count < in_hand:
        deck.hand.sort_in(deck.stock.take_any(rng))
    for glimpse in deck.top:
        if glimpse.seen & viewer:
            deck.stock.sort_in(glimpse.card)
    redeal_top(deck, viewer, rng)


def _guess_stock(stock: Pile, wanted: i64, pool: vec[i64], copies: vec[i64], rng: Rng) -> None:
    """The guesses are counted and then added in the pool's order, which saves sorting them."""
    before = copies[:]
    for _card in range(wanted):
        _guess(pool, copies, rng)
    for card in pool:
        for _copy in range(copies[card] - before[card]):
            stock.sort_in(card)


def _guess(pool: vec[i64], copies: vec[i64], rng: Rng) -> i64:
    """Any card that the deck could still hold."""
    size: i64 = len(pool)
    at = rng.below(size)
    for _look in range(size):
        if copies[pool[at]] < MOST_COPIES:
            break
        at = (at + 1) % size
    card = pool[at]
    copies[card] += 1
    return card
