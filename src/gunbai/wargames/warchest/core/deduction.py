"""What the table can deduce about a seat's hidden coins, and deals that respect it.

Counting gives the hidden pile (hand, bag and face-down discards together), and as a rule
any split of it is possible. The exception is a refill of the bag while coins are in hand:
those *carried* coins cannot be ones that lay face-up, and what they can be depends in turn
on the refill before. So a seat records every hand that it may have carried, the coins that
it has `shown` from that hand since, and how many coins in its hand and face-down discards
are *suspects*: those that may be the carried ones.

These few counts are quick to keep, but they are the same for every observer. So once a Spy
has looked, `insight` takes over for that seat, until a refill finds its hand empty.
"""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import append, i64, vec
from gunbai.wargames.warchest.core import insight, piles
from gunbai.wargames.warchest.core.seat import Guess, Seat


def note_refill(seat: Seat) -> None:
    """Call just before the discards go back into the bag."""
    if seat.insights is not None:
        insight.note_refill(seat)
        return
    hidden = seat.hidden()
    carried = vec[i64]()
    if seat.hand:
        unseen = _unseen(seat)
        for hand in piles.parts(hidden, piles.size(seat.hand)):
            if _could_hold(seat, hand, unseen):
                carried = append(carried, hand)
    seat.carried = carried
    seat.shown = 0
    seat.suspects_in_hand = piles.size(seat.hand)
    seat.suspects_face_down = 0


def note_hand_filled(seat: Seat) -> None:
    """Call after a round's draw. If it carried coins over, they now look like the new ones."""
    if seat.suspects_in_hand:
        seat.suspects_in_hand = piles.size(seat.hand)


def note_spent(seat: Seat, coin: i64, face_down: bool, witness: i64 = NOBODY) -> None:
    """Call just before a coin leaves the hand. `witness` is a spy who chose it."""
    if seat.insights is not None:
        insight.note_spent(seat, coin, face_down, witness)
    elif seat.suspects_in_hand:
        seat.suspects_in_hand -= 1
        if face_down:
            seat.suspects_face_down += 1
        else:
            seat.shown += coin


def note_look(seat: Seat, spy: i64) -> None:
    """Call when a spy sees the hand."""
    if seat.insights is None:
        seat.insights = {NOBODY: _as_guesses(seat)}
        seat.carried = vec[i64]()
        seat.shown = 0
        seat.suspects_in_hand = 0
        seat.suspects_face_down = 0
    insight.note_look(seat, spy)


def redeal(seat: Seat, viewer: i64, rng: Rng) -> None:
    """Split the hidden pile afresh, in a way that agrees with all that the viewer has seen."""
    left = seat.hidden()
    hand: i64 = 0
    face_down: i64 = 0
    unseen = _unseen(seat)
    if seat.insights is not None:
        hand, face_down = insight.pick_guess(seat, viewer, rng)
        insight.forget_other_spies(seat, viewer)
        left -= hand + face_down
    elif len(unseen):
        suspects = _pick_by_likelihood(unseen, left, rng)
        missing = seat.suspects_in_hand + seat.suspects_face_down - piles.size(suspects)
        suspects += piles.pick_several(left - suspects, missing, rng)
        hand = piles.pick_several(suspects, seat.suspects_in_hand, rng)
        face_down = suspects - hand
        left -= suspects
    seat.hand = hand + piles.pick_several(left, piles.size(seat.hand) - piles.size(hand), rng)
    left -= seat.hand - hand
    seat.drawn = piles.pick_several(left, piles.size(seat.drawn), rng)
    left -= seat.drawn
    seat.bag = piles.pick_several(left, piles.size(seat.bag), rng)
    seat.face_down = face_down + left - seat.bag


def _unseen(seat: Seat) -> vec[i64]:
    """For each hand that may still have been carried, those of its coins not yet shown."""
    found = vec[i64]()
    room = seat.suspects_in_hand + seat.suspects_face_down
    for hand in seat.carried:
        unseen = piles.less(hand, seat.shown)
        if piles.size(unseen) <= room and piles.holds(seat.hidden(), unseen):
            found = append(found, unseen)
    return found


def _could_hold(seat: Seat, hand: i64, unseen: vec[i64]) -> bool:
    """Whether `hand` leaves room for the coins that were carried last time."""
    others = seat.hidden() - hand
    for coins in unseen:
        must_be_in_hand = piles.size(piles.less(coins, others))
        must_be_face_down = piles.size(piles.less(coins, hand))
        if (
            must_be_in_hand <= seat.suspects_in_hand
            and must_be_face_down <= seat.suspects_face_down
        ):
            return True
    return len(unseen) == 0


def _as_guesses(seat: Seat) -> list[Guess]:
    """Each way in which the carried coins that are still unseen could lie."""
    found: set[Guess] = set()
    for coins in _unseen(seat):
        for in_hand in range(seat.suspects_in_hand + 1):
            if piles.size(coins) - in_hand <= seat.suspects_face_down:
                for hand in piles.parts(coins, in_hand):
                    found.add((hand, coins - hand))
    return sorted(found) or [insight.NO_IDEA]


def _pick_by_likelihood(candidates: vec[i64], hidden: i64, rng: Rng) -> i64:
    """One candidate, favouring the kinds of coin that are plentiful. An estimate, not exact."""
    chosen: i64 = 0
    total = 0.0
    for coins in candidates:
        weight = piles.likelihood(coins, hidden)
        total += weight
        if rng.fraction() * total < weight:
            chosen = coins
    return chosen
