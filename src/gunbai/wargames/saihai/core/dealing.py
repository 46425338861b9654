"""Drawing cards, and imagining the ones that a seat cannot see.

A seat knows what is in its own deck. Of the enemy's it knows only the cards that have been
face up, so the rest are imagined from all that the copy limits still allow.
"""

from gunbai.engine.core.rng import Rng
from gunbai.engine.native import append, i64, vec
from gunbai.wargames.saihai.core import narration
from gunbai.wargames.saihai.core import side as piles
from gunbai.wargames.saihai.core.rulebook import Rulebook
from gunbai.wargames.saihai.core.side import HAND_LIMIT, NO_CARDS, Side, Trap
from gunbai.wargames.saihai.core.table import Table


def can_draw(table: Table, seat: i64) -> bool:
    side = table.side(seat)
    return len(side.hand) < HAND_LIMIT and len(side.deck) + len(side.discard) > 0


def draw(table: Table, seat: i64, count: i64) -> None:
    """A draw into a full hand, or from nothing, is skipped."""
    side = table.side(seat)
    for _card in range(count):
        if not can_draw(table, seat):
            return
        if len(side.deck) == 0:
            narration.of_seat(table, "reshuffle", seat)
            side.known = piles.joined(side.known, side.discard)
            side.deck = side.discard
            side.discard = NO_CARDS
        card = side.deck[table.rng.of(seat).below(len(side.deck))]
        narration.of_hidden_card(table, "draw", seat, card, "chance")
        side.deck = piles.without(side.deck, card)
        side.hand = piles.with_card(side.hand, card)


def imagine(book: Rulebook, side: Side, rng: Rng) -> None:
    """Replace a side's hand, deck and traps, using nothing but their sizes and public facts."""
    known = _shuffled(side.known[:], rng)
    unseen = _shuffled(_unseen(book, side), rng)
    room = len(side.deck) + len(side.hand)
    traps: list[Trap] = []
    for trap in side.traps:
        # A known card lies face down only if there is no room for it anywhere else.
        sources = [known] if len(known) > room else [unseen, known, list(range(len(book.cards)))]
        traps.append(Trap(_take_trap(book, sources, trap.passed), trap.turns, trap.passed))
    # The known cards went back into the deck, so that is where they go first.
    cards = known + unseen
    side.traps = tuple(traps)
    side.hand = piles.pile(cards[len(side.deck) : room])
    side.deck = piles.pile(cards[: len(side.deck)])


def _unseen(book: Rulebook, side: Side) -> vec[i64]:
    copies = vec[i64]([it.limit for it in book.cards])
    for seen in piles.joined(side.known, piles.joined(side.discard, side.played)):
        copies[seen] -= 1
    cards = vec[i64]()
    for card in range(i64(len(copies))):
        for _copy in range(copies[card]):
            cards = append(cards, card)
    # A composed position may hold more cards than the limits allow.
    while len(cards) < len(side.deck) + len(side.hand) + len(side.traps):
        cards = append(cards, len(cards) % len(copies))
    return cards


def _shuffled(cards: vec[i64], rng: Rng) -> list[int]:
    rng.shuffle(cards)
    return piles.listed(cards)


def _take_trap(book: Rulebook, sources: list[list[int]], passed: i64) -> int:
    """The first trap that would not have sprung by now, or failing that the first of any."""
    for ruled_out in (passed, 0):
        for cards in sources:
            for index, card in enumerate(cards):
                if book.is_trap(card) and not book.cards[card].effect.trigger & ruled_out:
                    return cards.pop(index)
    raise AssertionError("a trap is set, so the content has one")
