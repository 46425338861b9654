"""What a game tells the CPU about how to play it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.network import Network
from gunbai.engine.weights import Weights


@dataclass(frozen=True)
class Level:
    """One CPU level: a budget of work, never of time, so that a seed repeats."""

    work: int


@dataclass(frozen=True, eq=False)
class Thinking:
    """The name of the search in `gunbai.bots` that suits a game, its levels and its weights."""

    search: str
    levels: Mapping[str, Level]
    weights: Weights
    # In the order that `Machine.appraise` numbers them, and likewise for `Machine.describe`.
    features: Sequence[str]
    move_features: Sequence[str] = ()
    # The wall-clock cap on one decision while a person waits.
    patience_seconds: float = 2.5
    # The least work of a search for a hint or a review, where less would overlook moves.
    least_advice: int = 0
    # Given the machine: the move, where it is found without a search, as in a draft; or None.
    book: Callable[[Any, Evaluator], int | None] | None = None

    def evaluator(self) -> Evaluator:
        return Evaluator(*_networks(self))

    def by_the_book(self, machine: Machine) -> int | None:
        return self.book(machine, self.evaluator()) if self.book else None

    def value_network(self) -> Network:
        return _networks(self)[0]


# Kept apart from the `Thinking`, which must pickle.
@lru_cache(maxsize=16)
def _networks(thinking: Thinking) -> tuple[Network, Network]:
    weights = thinking.weights
    return weights.value.network(thinking.features), weights.prior.network(thinking.move_features)
