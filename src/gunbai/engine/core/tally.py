"""The features of a position or of a move, as a game counts them for a network."""

from itertools import product
from typing import Final

from gunbai.engine.core.bits import filled
from gunbai.engine.native import append, i64, mypyc_attr, vec

# An amount of 1, in a tally's whole numbers.
ONE: Final = 1024
_ROOM = filled(256, 0)


@mypyc_attr(acyclic=True)
class Tally:
    """A sparse input layer, filled again and again without allocating.

    Feature n is input 2n when it is ours, and 2n + 1 when it is the enemy's.
    """

    def __init__(self) -> None:
        self.inputs: vec[i64] = _ROOM[:]
        self.amounts: vec[i64] = _ROOM[:]
        self.size: i64 = 0
        self.if_lost = 0.0
        self.if_won = 1.0
        self._owner: i64 = 0

    def clear(self) -> None:
        self.size = 0
        self._owner = 0
        self.stake(0.0, 1.0)

    def stake(self, if_lost: float, if_won: float) -> None:
        """Say that the features judge one stage, such as a battle, and give the chances after."""
        self.if_lost = if_lost
        self.if_won = if_won

    def count_for(self, ours: bool, first: i64 = 0) -> None:
        """Say whose the features that follow are, and from which feature they are numbered."""
        self._owner = 2 * first + i64(not ours)

    def add(self, feature: i64, amount: float) -> None:
        self._enter(feature, int(amount * float(ONE)))

    def mark(self, feature: i64) -> None:
        """Add an amount of 1."""
        self._enter(feature, ONE)

    def count(self, feature: i64, times: i64) -> None:
        """Add a whole amount."""
        self._enter(feature, times * ONE)

    def add_each(self, first: i64, offsets: vec[i64], amount: float) -> None:
        """Add one amount of several features, numbered from `first`."""
        whole: i64 = int(amount * float(ONE))
        for offset in offsets:
            self._enter(first + offset, whole)

    def _enter(self, feature: i64, amount: i64) -> None:
        if amount == 0:
            return
        at = self.size
        if at == len(self.inputs):
            self.inputs = append(self.inputs, 0)
            self.amounts = append(self.amounts, 0)
        self.inputs[at] = 2 * feature + self._owner
        self.amounts[at] = amount
        self.size = at + 1


class Features:
    """Numbers a game's features as they are named."""

    def __init__(self) -> None:
        self.names: Final[list[str]] = []

    def one(self, name: str) -> i64:
        self.names.append(name)
        return len(self.names) - 1

    def each(self, name: str, *choices: list[str] | int) -> i64:
        """One for each way to fill the name's `{}`s, the last one changing fastest.

        A number of choices stands for counting from 0. It gives the first feature's number.
        """
        first = len(self.names)
        words = [range(choice) if isinstance(choice, int) else choice for choice in choices]
        self.names.extend([name.format(*filling) for filling in product(*words)])
        return first
