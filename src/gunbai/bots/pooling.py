"""One decision from several searches, each of which has met its own deals and dice."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

# An action, how often it was tried, and its maker's mean chance of winning in those tries.
Finding: TypeAlias = tuple[str, float, float]


def pooled_choice(findings: Iterable[Finding]) -> str:
    """The action that did best over all its tries, allowing for how few they were."""
    tries: dict[str, float] = defaultdict(float)
    wins: dict[str, float] = defaultdict(float)
    for action, count, chance in findings:
        tries[action] += count
        wins[action] += count * chance
    return max(tries, key=lambda action: _assured(wins[action], tries[action]))


def _assured(wins: float, tries: float) -> float:
    """Wilson's lower bound at one standard error. It rises with the tries and with the chance."""
    return (wins + 0.5 - math.sqrt(wins * (1 - wins / tries) + 0.25)) / (tries + 1)
