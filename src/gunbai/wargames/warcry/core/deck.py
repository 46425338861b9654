"""Piles of cards, by their numbers.

A deck has no order: it is kept sorted and each card is taken at random, which plays exactly
as a shuffled deck does. So its owner may see it, and a position holds no future to give away.
Only the cards that someone has looked at, or put there, have a place on top.
"""

from typing import Final

from gunbai.engine.core.bits import filled
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import append, i64, mypyc_attr, vec

NO_CARD: Final = -1
_NOTHING = filled(0, 0)


@mypyc_attr(acyclic=True)
class Pile:
    def __init__(self, cards: vec[i64]) -> None:
        self._cards = cards
        self.count: i64 = len(cards)

    def copy(self) -> "Pile":
        return Pile(self._cards[: self.count])

    def at(self, index: i64) -> i64:
        return self._cards[index]

    def to_list(self) -> list[int]:
        return [self._cards[index] for index in range(self.count)]

    def clear(self) -> None:
        self.count = 0

    def become(self, other: "Pile") -> None:
        """Hold the other's cards instead, in the room that this one already has."""
        self.count = 0
        for index in range(other.count):
            self.put_on_top(other.at(index))

    def put_on_top(self, card: i64) -> None:
        if self.count < len(self._cards):
            self._cards[self.count] = card
        else:
            self._cards = append(self._cards, card)
        self.count += 1

    def sort_in(self, card: i64) -> None:
        self.put_on_top(card)
        cards, index = self._cards, self.count - 1
        while index > 0 and cards[index - 1] > card:
            cards[index] = cards[index - 1]
            index -= 1
        cards[index] = card

    def sort_in_all(self, other: "Pile") -> None:
        for index in range(other.count):
            self.sort_in(other.at(index))

    def take(self, index: i64) -> i64:
        cards = self._cards
        card = cards[index]
        self.count -= 1
        for place in range(index, self.count):
            cards[place] = cards[place + 1]
        return card

    def take_any(self, rng: Rng) -> i64:
        return self.take(rng.below(self.count))

    def remove(self, card: i64) -> bool:
        """Take out one copy, and say whether there was one."""
        for index in range(self.count):
            if self._cards[index] == card:
                self.take(index)
                return True
        return False

    def give_up(self, card: i64) -> None:
        """Take out one copy of a hidden card. By link, any stand-in can go in its place."""
        if not self.remove(card):
            self.take(0)

    def remove_last(self, card: i64) -> bool:
        """Take out the topmost copy, and say whether there was one."""
        index = self.count - 1
        while index >= 0 and self._cards[index] != card:
            index -= 1
        if index >= 0:
            self.take(index)
        return index >= 0

    def holds(self, card: i64) -> bool:
        index: i64 = 0
        while index < self.count and self._cards[index] != card:
            index += 1
        return index < self.count


def empty_pile() -> Pile:
    return Pile(_NOTHING[:])


@mypyc_attr(acyclic=True)
class Glimpse:
    """A card on top of a deck, with a bit for each seat that knows it."""

    def __init__(self, card: i64, seen: i64) -> None:
        self.card: Final = card
        self.seen: Final = seen


_UNORDERED: Final[list[Glimpse]] = []


@mypyc_attr(acyclic=True)
class Deck:
    """One of a player's two decks, with its hand and its discards."""

    def __init__(self, stock: Pile, hand: Pile, discard: Pile, returned: Pile, held: Pile) -> None:
        self.stock: Final = stock
        self.hand: Final = hand
        self.discard: Final = discard
        # What everyone knows of the hidden cards: those shuffled back and not seen since, and
        # those that were still unseen when the stock next ran out, which must be in the hand.
        self.returned: Final = returned
        self.held: Final = held
        # From the top down. They are in the stock too. Replaced, never changed.
        self.top = _UNORDERED

    def copy(self) -> "Deck":
        other = Deck(
            self.stock.copy(),
            self.hand.copy(),
            self.discard.copy(),
            self.returned.copy(),
            self.held.copy(),
        )
        other.top = self.top
        return other

    def reshuffle_if_empty(self) -> bool:
        if self.stock.count > 0 or self.discard.count == 0:
            return False
        self.held.sort_in_all(self.returned)
        self.stock.sort_in_all(self.discard)
        self.returned.become(self.stock)
        self.discard.clear()
        return True

    def show(self, card: i64) -> None:
        """Take a card out of the hand, face-up."""
        self.hand.give_up(card)
        if not self.held.remove(card):
            self.returned.remove(card)

    def throw_away(self, card: i64) -> None:
        self.show(card)
        self.discard.put_on_top(card)

    def throw_away_hand(self) -> None:
        while self.hand.count > 0:
            self.throw_away(self.hand.at(0))

    def take_top(self, rng: Rng) -> i64:
        if not self.top:
            return self.stock.take_any(rng)
        card = self.top[0].card
        self.top = self.top[1:]
        self.stock.give_up(card)
        return card

    def suppose_top(self, place: i64, card: i64) -> None:
        """Have this card lie at a place on top, where by link a stand-in may."""
        top = self.top[:]
        self.stock.give_up(top[place].card)
        self.stock.sort_in(card)
        top[place] = Glimpse(card, top[place].seen)
        self.top = top

    def turn_over(self, card: i64) -> i64:
        """Turn a card from anywhere in the stock onto the discards."""
        self.stock.remove(card)
        is_next = len(self.top) > 0 and self.top[0].card == card
        self.top = self.top[1:] if is_next else _UNORDERED
        return self.turn_up(card)

    def settle_top(self, count: i64, rng: Rng) -> i64:
        """Give so many cards their places, and say how many there were.

        The discards are shuffled in under a stock that is too short (112).
        """
        self._order(min(count, self.stock.count), rng)
        if self.stock.count < count:
            self.stock.sort_in_all(self.discard)
            self.returned.sort_in_all(self.discard)
            self.discard.clear()
            self._order(min(count, self.stock.count), rng)
        return min(count, self.stock.count)

    def learn_held(self, card: i64) -> None:
        """Everyone now knows that one more of these is in the hand."""
        self.returned.remove(card)
        self.held.sort_in(card)

    def _order(self, count: i64, rng: Rng) -> None:
        rest, top = self.stock.copy(), self.top[:]
        for glimpse in top:
            rest.remove(glimpse.card)
        while len(top) < count:
            top.append(Glimpse(rest.take_any(rng), 0))
        self.top = top

    def turn_up(self, card: i64) -> i64:
        self.returned.remove(card)
        self.discard.put_on_top(card)
        return card


def empty_deck() -> Deck:
    return Deck(empty_pile(), empty_pile(), empty_pile(), empty_pile(), empty_pile())
