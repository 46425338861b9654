"""Linear evaluation: a game counts features, and weights turn them into a chance of winning."""

import math
from typing import Final

from gunbai.engine.native import i64, vec


def chance_of(odds: float) -> float:
    """The chance that some log-odds stand for."""
    return 1.0 / (1.0 + math.exp(-max(-30.0, min(30.0, odds))))


def log_odds(chance: float) -> float:
    chance = max(1e-9, min(1.0 - 1e-9, chance))
    return math.log(chance / (1.0 - chance))


class Tally:
    """The weighted sum of a position's features, in log-odds. One tally serves a whole search."""

    def __init__(self, weights: list[float]) -> None:
        self._weights: Final = vec[float](weights)
        self._sign = 1.0
        self.total = 0.0
        self.if_lost = 0.0
        self.if_won = 1.0

    def clear(self) -> None:
        self._sign = 1.0
        self.total = 0.0
        self.stake(0.0, 1.0)

    def stake(self, if_lost: float, if_won: float) -> None:
        """Say that the features judge one stage, such as a battle, and give the chances after."""
        self.if_lost = if_lost
        self.if_won = if_won

    def count_for(self, ours: bool) -> None:
        """Say whether the features that follow are ours or the enemy's."""
        self._sign = 1.0 if ours else -1.0

    def add(self, feature: i64, amount: float) -> None:
        self.total += self._weights[feature] * amount * self._sign

    def add_each(self, first: i64, offsets: vec[i64], amount: float) -> None:
        """Add one amount of several features, numbered from `first`, for the price of one call."""
        for offset in offsets:
            self.total += self._weights[first + offset] * amount * self._sign

    def chance(self) -> float:
        return self.if_lost + (self.if_won - self.if_lost) * chance_of(self.total)


class ItemisedTally(Tally):
    """Also keeps each feature's amount, for fitting the weights."""

    def __init__(self, weights: list[float]) -> None:
        super().__init__(weights)
        self.amounts = [0.0 for _ in weights]

    def add(self, feature: i64, amount: float) -> None:
        super().add(feature, amount)
        self.amounts[feature] += amount * self._sign

    def add_each(self, first: i64, offsets: vec[i64], amount: float) -> None:
        for offset in offsets:
            self.add(first + offset, amount)
