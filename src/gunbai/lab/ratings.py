"""Elo ratings from a round robin, by the Bradley–Terry model."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from gunbai.lab.scores import Z_95, Scores

_ELO_FOR_A_LOG_ODD: Final = 400 / math.log(10)
_MOST_NEWTON_STEPS: Final = 50
_SETTLED: Final = 1e-9


@dataclass(frozen=True)
class Rating:
    """Against a field whose mean is 0, with a 95% interval."""

    elo: float
    interval: tuple[float, float]


def rate(results: Mapping[tuple[int, int], Scores], players: int) -> list[Rating]:
    """`results[a, b]` holds a's scores against b.

    Each pairing is given one more game, drawn, so that a clean sweep has a finite rating.
    """
    # Imported late, since every command loads this module. NumPy would be a far larger install.
    from mpmath import fp

    strengths = [0.0] * players
    for _ in range(_MOST_NEWTON_STEPS):
        # The constant ties the mean to 0. It adds 1 / players to each cell of the inverse.
        slope, curvature = fp.zeros(players, 1), fp.ones(players) / players
        for (a, b), scores in results.items():
            games, points = scores.worth() + 1, scores.worth() * scores.mean() + 0.5
            expected = 1 / (1 + math.exp(strengths[b] - strengths[a]))
            for one, other, sign in ((a, b, 1), (b, a, -1)):
                slope[one] += sign * (points - games * expected)
                curvature[one, one] += games * expected * (1 - expected)
                curvature[one, other] -= games * expected * (1 - expected)
        inverse = fp.inverse(curvature)
        steps = inverse * slope
        strengths = [at + max(-1.0, min(1.0, by)) for at, by in zip(strengths, steps, strict=True)]
        if fp.norm(steps) < _SETTLED:
            break
    ratings = []
    for player, strength in enumerate(strengths):
        elo = strength * _ELO_FOR_A_LOG_ODD
        reach = Z_95 * math.sqrt(inverse[player, player] - 1 / players) * _ELO_FOR_A_LOG_ODD
        ratings.append(Rating(round(elo, 1), (round(elo - reach, 1), round(elo + reach, 1))))
    return ratings
