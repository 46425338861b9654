"""Dice for a search: the same for every move that it compares, and spread evenly over its rounds.

Each roll has a place in a line of play, and each round gives that place a number from 0 to 1. The
result is the one that lies so far through the roll's ways. So in one round the first attack of
every line is equally lucky, whatever its dice.
"""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64, mypyc_attr
from gunbai.tabletop.core import keys
from gunbai.tabletop.core.script import Script

_ROLLS_A_MOVE: Final = 1024


@mypyc_attr(acyclic=True)
class Fortune:
    """For each place, the first 2, 4, 8... rounds have one number in each half, quarter, eighth."""

    def __init__(self, rng: Rng) -> None:
        self._rng: Final = rng
        self._numbers: Final[dict[int, list[float]]] = {}

    def number(self, place: i64, round_: i64) -> float:
        numbers = self._numbers.get(place)
        if numbers is None:
            numbers = self._numbers[place] = [self._rng.fraction()]
        while len(numbers) <= round_:
            numbers.extend(self._between(numbers))
        return numbers[round_]

    def _between(self, numbers: list[float]) -> list[float]:
        """One in each part that is still empty once there are twice as many, in random order."""
        parts, rng = float(2 * len(numbers)), self._rng
        found = [(float(int(each * parts) ^ 1) + rng.fraction()) / parts for each in numbers]
        for last in range(1, len(found)):
            other = rng.below(last + 1)
            found[last], found[other] = found[other], found[last]
        return found


class Throw(Script):
    """The rolls of one move, which follows so many moves with dice in its line of play."""

    def __init__(self, fortune: Fortune, round_: i64, earlier: i64) -> None:
        self._fortune: Final = fortune
        self._round: Final = round_
        self._first: Final[i64] = earlier * _ROLLS_A_MOVE
        self.rolls: i64 = 0
        # The results so far, and their exact chance.
        self.key: i64 = 0
        self.chance = 1.0

    def settle(self, weights: list[int]) -> int:
        total = 0.0
        for weight in weights:
            total += float(weight)
        left = total * self._fortune.number(self._first + self.rolls, self._round)
        result = 0
        for each, weight in enumerate(weights):
            if weight > 0 and left >= 0.0:
                result, left = each, left - float(weight)
        self.rolls += 1
        self.key = keys.folded(self.key, result + 1)
        self.chance *= float(weights[result]) / total
        return result
