"""Results that a search has picked for the rolls of one move, in place of the generator's."""

from typing import Final


class UnpickedError(Exception):
    """The move has come to a roll that the script does not settle."""


class Script:
    def __init__(self, picked: list[int]) -> None:
        self._picked: Final = picked
        self._taken = 0
        # The weights of the roll at which the move stopped.
        self.wanted: list[int] = []

    def take(self, weights: list[int]) -> int:
        """A roll's result, given the number of ways in which each result from 0 up can come."""
        if weights.count(0) == len(weights) - 1:
            return weights.index(max(weights))
        if self._taken == len(self._picked):
            self.wanted = weights
            raise UnpickedError
        self._taken += 1
        return self._picked[self._taken - 1]
