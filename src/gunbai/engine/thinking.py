"""What a game tells the CPU about how to play it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gunbai.engine import schema


@dataclass(frozen=True)
class Level:
    """One CPU level: a budget of work, never of time, so that a seed repeats."""

    work: int
    # The chance of playing a plausible move in place of the best that was found.
    carelessness: float = 0.0


@dataclass(frozen=True)
class Thinking:
    """The name of the search in `gunbai.bots` that suits a game, its levels and its weights."""

    search: str
    levels: Mapping[str, Level]
    # By feature, in the order that `Machine.appraise` numbers them.
    weights: Mapping[str, float]
    # The wall-clock cap on one decision while a person waits.
    patience_seconds: float = 2.5
    # The least work of a search for a hint or a review, where less would overlook moves.
    least_advice: int = 0
    # Given the machine: the move, where it is known without a search, as in a draft; or None.
    book: Callable[[Any], int | None] | None = None


def packaged_weights(package: str | None, features: Sequence[str]) -> dict[str, float]:
    """A game's weights.toml. A feature that has not been fitted yet weighs nothing."""
    fitted = schema.read_packaged(package, "mind/weights.toml", dict[str, float])
    return {feature: fitted.get(feature, 0.0) for feature in features}
