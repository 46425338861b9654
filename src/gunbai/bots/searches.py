"""The kinds of search that a game can ask for by name."""

import time
from collections.abc import Callable, Mapping
from typing import Protocol

from gunbai.bots.core.deadline import NEVER
from gunbai.bots.core.table_search import TableSearch
from gunbai.bots.core.tree_search import TreeSearch
from gunbai.bots.core.turn_search import TurnSearch
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.thinking import Thinking


class Search(Protocol):
    """Thinks about one decision."""

    def confine(self, move: int, /) -> None:
        """Consider only this move, which need not be a listed one. Call it before `run`."""

    def run(self, work: int, deadline: float = NEVER, /) -> None:
        """Do this much more work, in the search's own unit, or a little if time is short."""

    def best(self) -> int:
        """The best move found so far. `run` has been called at least once."""

    def ranked(self) -> list[int]:
        """The moves that are still in the running, the best first."""

    def value(self) -> float:
        """What the best move is worth to its maker, in log-odds."""

    def findings(self) -> list[tuple[int, float, float]]:
        """Moves, each with its tries and its maker's mean chance, to pool with other searches'.

        A search whose values for its other moves are only bounds gives its best, as one try.
        """


# Each is given the acting seat's masked machine, whose position it must not change.
SEARCHES: Mapping[str, Callable[[Machine, Evaluator, Rng], Search]] = {
    "tree": TreeSearch,
    "turns": TurnSearch,
    "table": TableSearch,
}


def search(
    machine: Machine,
    thinking: Thinking,
    work: float,
    rng: Rng,
    timed: bool = False,
    only: int | None = None,
) -> Search:
    """A search that has done its work, or if `timed`, as much as the game's patience allows."""
    deadline = time.monotonic() + thinking.patience_seconds if timed else NEVER
    running = SEARCHES[thinking.search](machine, thinking.evaluator(), rng)
    if only is not None:
        running.confine(only)
    running.run(max(1, round(work)), deadline)
    return running
