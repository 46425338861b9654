"""Log-odds and chances."""

import math
from typing import Final

from gunbai.engine.native import i64

_FURTHEST: Final = 30.0


def odds_of(log_odds: float) -> float:
    """e to a power. `math.exp` differs between machines in its last bit, and a seed must repeat."""
    small = max(-_FURTHEST, min(_FURTHEST, log_odds)) * (1.0 / 64.0)
    power = 1.0 + small * (1.0 + small * (0.5 + small * (1.0 / 6.0 + small * (1.0 / 24.0))))
    for _ in range(i64(6)):
        power *= power
    return power


def chance_of(log_odds: float) -> float:
    return 1.0 / (1.0 + odds_of(-log_odds))


def steady_log_odds(chance: float) -> float:
    """The inverse of `chance_of`, by square roots, which are the same on every machine."""
    root = max(1e-12, chance) / max(1e-12, 1.0 - chance)
    for _ in range(i64(8)):
        root = math.sqrt(root)
    return 512.0 * (root - 1.0) / (root + 1.0)


def log_odds(chance: float) -> float:
    """For reports. Its last bit differs between machines, so no choice may hang on it."""
    chance = max(1e-9, min(1.0 - 1e-9, chance))
    return math.log(chance / (1.0 - chance))
