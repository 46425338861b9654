"""A rollout search that spends its work only on the moves that are still hard to tell apart.

Each candidate is played out to the turn's end, on the same deals and dice as its rivals, once a
round. It drops out as soon as the evidence says that it is not noticeably better than the leader.
So a decision without dice takes a few rounds, and a close one with dice takes all the work.
"""

import math
from typing import Final

from gunbai.bots.core.deadline import NEVER, has_passed
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.odds import chance_of, log_odds
from gunbai.engine.core.playout import by_appeal
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import mypyc_attr

_MOST_RUNNERS: Final = 14
_LONGEST_TURN: Final = 60
# The rest are in log-odds.
_CERTAIN: Final = 8.0
# The head start of the most appealing move. Being a sum's, it fades as rounds are run.
_TRUST: Final = 0.25
# Added to the scatter that was seen, since a few rounds may happen to agree.
_UNSEEN_SCATTER: Final = 0.2
_NOTICEABLE: Final = 0.02
_STANDARD_ERRORS: Final = 1.7


@mypyc_attr(acyclic=True)
class Runner:
    def __init__(self, move: int, head_start: float) -> None:
        self.move: Final = move
        self.results: Final[list[float]] = []
        # Of the finished rounds only.
        self.total = head_start

    def could_pass(self, leader: "Runner") -> bool:
        rounds, total, squares = float(len(self.results)), 0.0, 0.0
        for index, result in enumerate(self.results):
            gap = result - leader.results[index]
            total, squares = total + gap, squares + gap * gap
        scatter = squares - total * total / rounds + _UNSEEN_SCATTER * _UNSEEN_SCATTER
        at_best = self.total - leader.total + _STANDARD_ERRORS * math.sqrt(scatter)
        return at_best > _NOTICEABLE * rounds


class RacingSearch:
    """The unit of work is one move played."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        self._root = root
        self._seat = root.to_act
        self._evaluator = evaluator
        self._rng = rng
        self._deal = rng.fork()
        self._moves = Moves()
        self._credit = 0
        self._next = 0
        runners = [Runner(move, _TRUST * share) for move, share in by_appeal(root)[:_MOST_RUNNERS]]
        self._runners = [runner for runner in runners if runner.total > 0.0]
        # The best first. A move with no appeal at all is out from the start.
        self._dropped = runners[len(self._runners) :]

    def confine(self, move: int) -> None:
        self._runners, self._dropped = [Runner(move, 0.0)], []

    def run(self, work: int, deadline: float = NEVER) -> None:
        self._credit += work
        while self._credit > 0 and not self._is_decided():
            runner = self._runners[self._next]
            runner.results.append(self._play_out(runner.move))
            self._next += 1
            if self._next == len(self._runners):
                self._close_round()
            if has_passed(deadline):
                break

    def best(self) -> int:
        return self._runners[0].move

    def ranked(self) -> list[int]:
        return [runner.move for runner in self._runners + self._dropped]

    def value(self) -> float:
        """Chances are averaged, since log-odds cannot be."""
        results = self._runners[0].results
        return log_odds(sum([chance_of(result) for result in results]) / len(results))

    def findings(self) -> list[tuple[int, float, float]]:
        return [(self.best(), 1.0, chance_of(self.value()))]

    def _is_decided(self) -> bool:
        """A move that never had a rival runs on, since its value is what is wanted."""
        is_alone = len(self._runners) == 1 and len(self._dropped) > 0
        return is_alone and len(self._runners[0].results) > 0

    def _close_round(self) -> None:
        for runner in self._runners:
            runner.total += runner.results[-1]
        self._runners.sort(key=lambda runner: -runner.total)
        kept, beaten = self._runners[:1], self._runners[:0]
        for runner in self._runners[1:]:
            (kept if runner.could_pass(kept[0]) else beaten).append(runner)
        self._runners, self._dropped = kept, beaten + self._dropped
        self._next = 0
        self._deal = self._rng.fork()

    def _play_out(self, move: int) -> float:
        machine = self._root.sample(self._seat, self._deal.copy())
        side = machine.side_of(self._seat)
        machine.play(move)
        played = 1
        while (
            played < _LONGEST_TURN
            and machine.to_act != NOBODY
            and (machine.side_of(machine.to_act) == side or machine.is_unsettled())
        ):
            machine.play_impulse(self._moves)
            played += 1
        self._credit -= played
        outcome = machine.outcome
        if outcome is not None:
            return _CERTAIN * (2.0 * outcome.score(self._seat) - 1.0)
        return max(-_CERTAIN, min(_CERTAIN, self._evaluator.value(machine, self._seat)))
