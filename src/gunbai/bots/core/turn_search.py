"""Follows a planner's course of thought as far as a budget allows."""

from typing import Final

from gunbai.bots.core.deadline import NEVER
from gunbai.bots.core.planner import Planner
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.odds import chance_of
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64

# While every plan loses outright, the search may go on for this much work beyond its budget.
_GRACE: Final = 2_000


class TurnSearch:
    """One seat's search from one position. Its unit of work is a position made."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        self._planner: Final = Planner(root, evaluator, rng)
        # Were the planner to hold this, the two would form a cycle, and be freed late and slowly.
        self._course: Final = self._planner.think()
        self._is_finished = False
        self._budget: i64 = 0

    def confine(self, move: int) -> None:
        self._planner.confine(move)

    def run(self, work: i64, deadline: float = NEVER) -> None:
        self._budget += work
        judge = self._planner.judge
        judge.deadline = deadline
        try:
            while not self._is_finished:
                judge.allowance = self._allowance()
                self._is_finished = not next(self._course, False)
                if judge.nodes >= self._allowance():
                    break
        except TimeoutError:
            self._is_finished = True

    def _allowance(self) -> i64:
        """The main move gets most of a turn's thought. Later decisions get ever less, which
        keeps even a long turn short."""
        planner = self._planner
        share = 1 + planner.moves_made // 4
        if planner.is_choosing_an_extra():
            share = 3 + planner.moves_made
        return self._budget // share + (_GRACE if planner.is_losing() else 0)

    def work_done(self) -> i64:
        return self._planner.judge.nodes

    def best(self) -> int:
        return self._planner.best()

    def ranked(self) -> list[int]:
        return self._planner.ranked()

    def value(self) -> float:
        return self._planner.value()

    def findings(self) -> list[tuple[int, float, float]]:
        return [(self.best(), 1.0, chance_of(self.value()))]
