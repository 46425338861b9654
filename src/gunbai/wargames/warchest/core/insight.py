"""What each observer knows of the hidden coins of a seat that has been spied on.

An observer's knowledge is a list of *guesses*, of which at least one is right. A guess names
some coins in the hand and some in the face-down discards, and leaves the other hidden coins
free to lie anywhere. Each spy has its own list, and all other observers share that of NOBODY.
A look can tell for longer than a round: coins that were seen and never played face-up cannot
be in the bag, which in turn narrows down what is carried through the next refill.
"""

from typing import Final

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import piles
from gunbai.wargames.warchest.core.seat import Guess, Seat

NO_IDEA: Final[Guess] = (0, 0)


def guesses_of(seat: Seat, observer: int) -> list[Guess]:
    """An observer's guesses that still fit what everyone can count."""
    insights = seat.insights or {}
    fitting = [
        (hand, face_down)
        for hand, face_down in insights.get(observer, insights.get(NOBODY, []))
        if piles.size(hand) <= piles.size(seat.hand)
        and piles.size(face_down) <= piles.size(seat.face_down)
        and piles.holds(seat.hidden(), hand + face_down)
    ]
    # Only a position that was edited can leave none.
    return fitting or [NO_IDEA]


def surely_in_hand(seat: Seat, observer: int) -> i64:
    sure = seat.hand
    for hand, _ in guesses_of(seat, observer):
        sure -= piles.less(sure, hand)
    return sure


def note_look(seat: Seat, spy: int) -> None:
    elsewhere = seat.hidden() - seat.hand
    seen: set[Guess] = {
        (seat.hand, face_down)
        for hand, face_down in guesses_of(seat, spy)
        if piles.holds(seat.hand, hand) and piles.holds(elsewhere, face_down)
    }
    seat.insights = {**(seat.insights or {}), spy: sorted(seen) or [(seat.hand, 0)]}


def note_spent(seat: Seat, coin: i64, face_down: bool, witness: int) -> None:
    """Call just before a coin leaves the hand. `witness` sees it even if it goes face-down."""
    after: dict[int, list[Guess]] = {}
    for observer in seat.insights or {}:
        is_seen = not face_down or (observer == witness and witness != NOBODY)
        found: set[Guess] = set()
        for hand, discards in guesses_of(seat, observer):
            if is_seen:
                _add_seen(found, seat, hand, discards, coin, face_down)
            else:
                _add_unseen(found, seat, hand, discards)
        after[observer] = sorted(found)
    seat.insights = after


def note_refill(seat: Seat) -> None:
    """Call just before the discards go back into the bag. Only the hand is left to guess at."""
    after: dict[int, list[Guess]] = {}
    for observer in seat.insights or {}:
        found: set[Guess] = set()
        for hand, face_down in guesses_of(seat, observer):
            free = seat.hidden() - hand - face_down
            for others in piles.parts(free, piles.size(seat.hand) - piles.size(hand)):
                found.add((hand + others, 0))
        after[observer] = sorted(found)
    seat.insights = after if seat.hand else None


def pick_guess(seat: Seat, viewer: int, rng: Rng) -> Guess:
    """One of the viewer's guesses, favouring those that name plentiful coins."""
    chosen = NO_IDEA
    total = 0.0
    for hand, face_down in guesses_of(seat, viewer):
        weight = piles.likelihood(hand + face_down, seat.hidden())
        total += weight
        if rng.fraction() * total < weight:
            chosen = (hand, face_down)
    return chosen


def forget_other_spies(seat: Seat, viewer: int) -> None:
    """What another spy knows is itself a secret."""
    seat.insights = {
        observer: guesses
        for observer, guesses in (seat.insights or {}).items()
        if observer in (NOBODY, viewer)
    }


def _add_seen(
    found: set[Guess], seat: Seat, hand: i64, discards: i64, coin: i64, face_down: bool
) -> None:
    discarded = discards + coin if face_down else discards
    if piles.holds(hand, coin):
        found.add((hand - coin, discarded))
    elif piles.size(hand) < piles.size(seat.hand) and piles.holds(
        seat.hidden(), hand + discards + coin
    ):
        found.add((hand, discarded))


def _add_unseen(found: set[Guess], seat: Seat, hand: i64, discards: i64) -> None:
    for coin in piles.parts(hand, 1):
        found.add((hand - coin, discards + coin))
    if piles.size(hand) < piles.size(seat.hand):
        found.add((hand, discards))
