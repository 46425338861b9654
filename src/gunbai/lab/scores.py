"""A mean score and its interval, over games that come in pairs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

Z_95: Final = 1.959964


@dataclass(frozen=True)
class Standing:
    """A mean score, a draw counting half, and its 95% interval."""

    games: int
    score: float
    interval: tuple[float, float]

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.score:.1%} of {self.games} games ({low:.0%} to {high:.0%})"


class Scores:
    """Running sums, so that any number of games takes the same memory."""

    def __init__(self) -> None:
        self.games = 0
        self.points = 0.0
        self._pairs = 0
        self._pair_sum = 0.0
        self._pair_squares = 0.0

    def add(self, pair: Sequence[float]) -> None:
        """The scores in the two games of a pair, or in a game that has no partner."""
        self.games += len(pair)
        self.points += sum(pair)
        if len(pair) == 2:
            self._pairs += 1
            self._pair_sum += sum(pair) / 2
            self._pair_squares += (sum(pair) / 2) ** 2

    def mean(self) -> float:
        return self.points / self.games

    def worth(self) -> float:
        """How many independent games these amount to.

        The two games of a pair share a deal. Where they agree more than chance would have
        it, the games count for fewer; they never count for more.
        """
        if self._pairs < 2:
            return self.games
        spread = (self._pair_squares - self._pair_sum**2 / self._pairs) / (self._pairs - 1)
        if spread <= 0:
            return self.games
        return min(self.games, self.mean() * (1 - self.mean()) * self._pairs / spread)

    def standing(self, z: float = Z_95) -> Standing:
        """Wilson's interval, which stays honest near 0 and 1."""
        mean, pull = self.mean(), z**2 / self.worth()
        centre = (mean + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
        low, high = max(0.0, centre - reach), min(1.0, centre + reach)
        return Standing(self.games, mean, (min(low, mean), max(high, mean)))
