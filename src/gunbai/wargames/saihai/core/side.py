"""What a seat has besides its pieces.

A pile is a sorted vector of card numbers that is replaced, never changed, so copies of a
position share their piles. A deck has no order: each draw is made at random.
"""

from typing import Final

from gunbai.engine.native import append, i64, mypyc_attr, vec

HAND_LIMIT: Final = 6
TRAP_LIMIT: Final = 2
TRAP_TURNS: Final = 3
NO_CARDS: Final = vec[i64]()


@mypyc_attr(acyclic=True)
class Trap:
    """A face-down card, and how many more enemy turns it will last."""

    def __init__(self, card: i64, turns: i64, passed: i64 = 0) -> None:
        self.card: Final = card
        self.turns: Final = turns
        # The triggers that everyone has seen fail to spring it.
        self.passed: Final = passed


@mypyc_attr(acyclic=True)
class Side:
    def __init__(self) -> None:
        self.hand: vec[i64] = NO_CARDS
        self.deck: vec[i64] = NO_CARDS
        self.discard: vec[i64] = NO_CARDS
        # Played this turn. They join the discards when it ends.
        self.played: vec[i64] = NO_CARDS
        # The hidden cards that everyone knows of, having seen them shuffled back.
        self.known: vec[i64] = NO_CARDS
        # The older first.
        self.traps: tuple[Trap, ...] = ()
        # How many of its turns running have begun with all three strongholds.
        self.streak: i64 = 0

    def copy(self) -> "Side":
        other = Side()
        other.become(self)
        return other

    def become(self, other: "Side") -> None:
        self.hand = other.hand
        self.deck = other.deck
        self.discard = other.discard
        self.played = other.played
        self.known = other.known
        self.traps = other.traps
        self.streak = other.streak

    def card_count(self) -> i64:
        hidden: i64 = len(self.hand) + len(self.deck) + len(self.traps)
        return hidden + len(self.discard) + len(self.played)

    def reveal(self, card: i64) -> None:
        """Note that one of the hidden cards has come to light."""
        if card in self.known:
            self.known = without(self.known, card)

    def throw_away(self, card: i64) -> None:
        """Lay a card that was hidden among the discards."""
        self.reveal(card)
        self.discard = with_card(self.discard, card)


def pile(cards: list[int]) -> vec[i64]:
    return vec[i64](sorted(cards))


def listed(cards: vec[i64]) -> list[int]:
    return [cards[index] for index in range(len(cards))]


def with_card(cards: vec[i64], card: i64) -> vec[i64]:
    result = append(cards[:], card)
    index: i64 = len(cards)
    while index > 0 and result[index - 1] > card:
        result[index] = result[index - 1]
        index -= 1
    result[index] = card
    return result


def without(cards: vec[i64], card: i64) -> vec[i64]:
    """The pile less one copy of a card that is in it."""
    result = cards[1:]
    index: i64 = 0
    while cards[index] != card:
        result[index] = cards[index]
        index += 1
    return result


def joined(cards: vec[i64], more: vec[i64]) -> vec[i64]:
    for card in more:
        cards = with_card(cards, card)
    return cards
