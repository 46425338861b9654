"""Even match: the strength of CPU against which a player wins half of their games.

A strength runs from 1, a novice, to 4, a master. It is worked out from tallies alone, in whatever
order their games were played, so it needs no state of its own.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from gunbai.play.record import FIRST_STRENGTH, STRONGEST, WEAKEST

STRENGTHS: Final = [tenths / 10 for tenths in range(10 * WEAKEST, 10 * STRONGEST + 1)]
# What each win of a lead adds.
_STEP: Final = 0.1
# How far from the first strength a newcomer is likely to be, as a standard deviation.
_SPREAD: Final = 1.25
# What a lead of one level is worth. The games' own gaps run from about 0.5 to above 4.
_LOG_ODDS_A_LEVEL: Final = 2.0
# Games against the fixed levels may be old, or a career's uneven battles. They give only a start.
_MOST_FIXED_GAMES: Final = 4


@dataclass(frozen=True)
class Series:
    """A player's games against one strength."""

    strength: float
    won: float = 0
    drawn: float = 0
    lost: float = 0

    def games(self) -> float:
        return self.won + self.drawn + self.lost

    def log_likelihood(self, player: float) -> float:
        """Of these results, for a player of some strength, in Elo's logistic model."""
        chance = 1 / (1 + math.exp(_LOG_ODDS_A_LEVEL * (self.strength - player)))
        half = self.drawn / 2
        return (self.won + half) * math.log(chance) + (self.lost + half) * math.log(1 - chance)


def next_strength(even: list[Series], fixed: list[Series]) -> float:
    """From the results of even matches, and of games against the fixed levels.

    The rating finds a newcomer in a few games, but hardens as they mount up. The staircase never
    does: it follows a player who improves, and keeps wins and losses level where the model errs.
    """
    wanted = _rating(even, fixed) + _STEP * _lead(even)
    return min(STRENGTHS, key=lambda strength: abs(strength - wanted))


def _rating(even: list[Series], fixed: list[Series]) -> float:
    """The player's likeliest strength."""
    weight = _MOST_FIXED_GAMES / max(_MOST_FIXED_GAMES, sum(map(Series.games, fixed)))

    def evidence(results: Iterable[Series], player: float) -> float:
        return sum(series.log_likelihood(player) for series in results)

    def log_posterior(player: float) -> float:
        prior = -(((player - FIRST_STRENGTH) / _SPREAD) ** 2) / 2
        return prior + evidence(even, player) + weight * evidence(fixed, player)

    return max(STRENGTHS, key=log_posterior)


def _lead(even: list[Series]) -> float:
    """Wins less losses, but for those that would run on past either end of the scale."""
    wins = sum(series.won for series in even if series.strength < STRONGEST)
    return wins - sum(series.lost for series in even if series.strength > WEAKEST)
