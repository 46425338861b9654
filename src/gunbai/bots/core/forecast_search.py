"""A search for games whose dice would drown out any rollouts that there is time for.

No die is rolled: the game forecasts each move. They are taken in order of appeal, so a small
budget weighs only the obvious ones.
"""

from typing import Final

from gunbai.bots.core.deadline import NEVER, has_passed
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.odds import chance_of
from gunbai.engine.core.playout import by_appeal
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import mypyc_attr

# In log-odds: the head start of the most appealing move, which settles near ties.
_TRUST: Final = 0.015
# A move with less than this share of the greatest appeal is passed over.
_FAINTEST: Final = 0.005


@mypyc_attr(acyclic=True)
class Idea:
    def __init__(self, move: int, head_start: float) -> None:
        self.move: Final = move
        self.head_start: Final = head_start
        self.value = 0.0


class ForecastSearch:
    """The unit of work is one move forecast. Any that is left once all have been is saved."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        self._seer = root.seer()
        self._network = evaluator.of_positions
        self._tally = Tally()
        self._ideas = [
            Idea(move, _TRUST * share) for move, share in by_appeal(root) if share >= _FAINTEST
        ]
        self._work = 0
        # The first so many ideas have been forecast.
        self._weighed = 0

    def confine(self, move: int) -> None:
        self._ideas = [Idea(move, 0.0)]

    def run(self, work: int, deadline: float = NEVER) -> None:
        self._work += work
        # One forecast would have nothing to be compared with, so it waits until it is wanted.
        if self._work > 1:
            self._weigh(self._work, deadline)

    def best(self) -> int:
        return self._best_first()[0].move

    def ranked(self) -> list[int]:
        return [idea.move for idea in self._best_first()]

    def value(self) -> float:
        self._weigh(1, NEVER)
        return self._best_first()[0].value

    def findings(self) -> list[tuple[int, float, float]]:
        return [(self.best(), 1.0, chance_of(self.value()))]

    def _best_first(self) -> list[Idea]:
        weighed = self._ideas[: self._weighed]
        weighed.sort(key=lambda idea: -idea.value - idea.head_start)
        return weighed + self._ideas[self._weighed :]

    def _weigh(self, count: int, deadline: float) -> None:
        while self._weighed < min(count, len(self._ideas)):
            idea = self._ideas[self._weighed]
            self._tally.clear()
            self._seer.appraise_after(idea.move, self._tally)
            idea.value = self._network.run(self._tally)
            self._weighed += 1
            if has_passed(deadline):
                break
