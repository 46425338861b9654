"""One seat's coins off the board."""

from gunbai.engine.native import i64, mypyc_attr, vec
from gunbai.wargames.warchest.core import piles

_NO_HANDS = vec[i64]()

# Some coins that are in the hand, and some that are in the face-down discards; see `insight`.
Guess = tuple[int, int]


@mypyc_attr(acyclic=True)
class Seat:
    """Each zone is a pile (see `piles`)."""

    def __init__(self, carried: vec[i64]) -> None:
        self.hand: i64 = 0
        self.bag: i64 = 0
        self.face_up: i64 = 0
        self.face_down: i64 = 0
        self.supply: i64 = 0
        self.removed: i64 = 0
        # The coin that a Warrior Priest has drawn and must spend.
        self.drawn: i64 = 0

        # What everyone can deduce about the hidden zones; see `deduction`.
        self.carried = carried
        self.shown: i64 = 0
        self.suspects_in_hand: i64 = 0
        self.suspects_face_down: i64 = 0
        # In its place once a Spy has looked: what each observer can deduce. Never changed in
        # place, so copies share it.
        self.insights: dict[int, list[Guess]] | None = None

    def hidden(self) -> i64:
        """Anyone can work out this pile, but not how it is split."""
        return self.hand + self.bag + self.face_down + self.drawn

    def suppose(self, hand: i64, drawn: i64) -> None:
        """Split the hidden pile so that it has this hand and this drawn coin, if it does not."""
        if hand != self.hand or drawn != self.drawn:
            rest = self.hidden() - hand - drawn
            self.hand = hand
            self.drawn = drawn
            self.bag = piles.some(rest, piles.size(self.bag))
            self.face_down = rest - self.bag

    def circulating(self) -> i64:
        return self.hidden() + self.face_up

    def copy(self) -> "Seat":
        other = Seat(self.carried)
        other.hand = self.hand
        other.bag = self.bag
        other.face_up = self.face_up
        other.face_down = self.face_down
        other.supply = self.supply
        other.removed = self.removed
        other.drawn = self.drawn
        other.shown = self.shown
        other.suspects_in_hand = self.suspects_in_hand
        other.suspects_face_down = self.suspects_face_down
        other.insights = self.insights
        return other


def empty_seat() -> Seat:
    return Seat(_NO_HANDS)
