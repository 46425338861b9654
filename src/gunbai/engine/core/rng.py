"""The random generator: Chris Doty-Humphrey's SFC32, whose sums all fit in 63 bits."""

from typing import Final

from gunbai.engine.native import i64, mypyc_attr, vec
from gunbai.engine.witness import Witness

_WORD: Final = 0xFFFFFFFF


@mypyc_attr(acyclic=True)
class Rng:
    """Gives the same numbers compiled, interpreted and in the browser."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter
        # Set only for a step of a game by link. Copies do without it.
        self.witness: Witness | None = None

    def of(self, seat: i64) -> "Rng":
        """The generator for a draw from a seat's hidden piles. By link it is that seat's own."""
        witness = self.witness
        return self if witness is None else witness.generator(seat)

    def together(self, is_open: bool) -> None:
        """See `Witness.together`."""
        if self.witness is not None:
            self.witness.together(is_open)

    def word(self) -> i64:
        """32 random bits."""
        result = (self.a + self.b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        """A whole number from 0 up to `bound`, which is excluded and less than 2**31."""
        return (self.word() * bound) >> 32

    def fraction(self) -> float:
        """A number from 0 up to 1, which is excluded."""
        return float(self.word()) / 4294967296.0

    def shuffle(self, items: vec[i64]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def copy(self) -> "Rng":
        """A generator that will give the same numbers as this one."""
        return Rng(self.a, self.b, self.c, self.counter)

    def become(self, other: "Rng") -> None:
        self.a, self.b, self.c, self.counter = other.a, other.b, other.c, other.counter

    def fork(self) -> "Rng":
        """A generator that will give other numbers than this one."""
        return Rng(self.word(), self.word(), self.word(), self.word())
