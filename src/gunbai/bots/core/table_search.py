"""The search for a measured table: a race between first moves, each of which grows a tree.

Dice would drown the small differences between moves, so moves are compared only after equally
many visits, in which they had the same luck. That is successive halving. Rung n of a ladder holds
the moves that have had 2**n visits, and those that do well on one rung climb to the next. New
ideas join at the foot: the listed moves, and then other placements near the best ones.
"""

import math
from typing import Any, Final

from gunbai.bots.core.deadline import NEVER, has_passed
from gunbai.bots.core.table_tree import SCATTER, UNKNOWN, Edge, TableTree, slope_at
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.odds import log_odds
from gunbai.engine.core.rng import Rng
from gunbai.tabletop.core.machine import Tabletop
from gunbai.tabletop.core.orders import DONE

# A move with this share of the greatest prior may be the first to come to mind.
_SENSIBLE: Final = 0.25
# So many listed moves get a first look for each visit that a better-known move gets.
_LOOKS_A_VISIT: Final = 4.0
_PLACEMENTS_VARIED: Final = 3
# A search with no more than this budget keeps to the listed moves.
_SHORT: Final = 200.0
# The square of the number of first moves is at most so many times the looks that the budget buys.
_BREADTH: Final = 6.0
_STANDARD_ERRORS: Final = 1.7
# The rest are in log-odds. The head start of the greatest prior settles near ties, and that which
# it has over playouts fades as they are repeated.
_TRUST: Final = 0.015
_TRUST_OVER_PLAYOUTS: Final = 0.25
# How far out a first look may be, dice aside.
_UNSEEN: Final = 0.06
# A gain is worth looking for if it is this, over the root of the budget.
_NOTICEABLE: Final = 0.7


class Runner:
    """A first move. Its `family` is the key of the listed move that it is, or is a variation of."""

    def __init__(self, edge: Edge, family: int) -> None:
        self.edge: Final = edge
        self.family: Final = family
        # For each rung that it has reached.
        self.scores: Final[list[float]] = []
        self.doubts: Final[list[float]] = []

    def note_score(self) -> None:
        edge = self.edge
        trust = _TRUST
        if edge.forecast == UNKNOWN:
            trust += _TRUST_OVER_PLAYOUTS / float(edge.visits)
        self.scores.append(edge.value + trust * edge.share * slope_at(edge.value))
        self.doubts.append(edge.doubt)

    def could_gain(self, leader: "Runner", rung: int) -> float:
        """By how much it might yet be better, in log-odds, judging by how their gap has moved."""
        gap, visits = self._gap(leader, rung), float(1 << rung)
        error = _UNSEEN / math.sqrt(visits)
        error += SCATTER * math.sqrt(self.doubts[rung] + leader.doubts[rung]) / visits
        if rung > 0:
            error += abs(gap - self._gap(leader, rung - 1))
        return _STANDARD_ERRORS * error - gap

    def _gap(self, leader: "Runner", rung: int) -> float:
        ours, theirs = self.scores[rung], leader.scores[rung]
        return (theirs - ours) / slope_at((theirs + ours) / 2.0)


class TableSearch:
    """One seat's search from one position. Work that could change nothing is left undone."""

    def __init__(self, root: Machine, evaluator: Evaluator, rng: Rng) -> None:
        assert isinstance(root, Tabletop)
        self._root: Final[Tabletop[Any]] = root
        self._rng: Final = rng
        self._tree: Final = TableTree(root, evaluator, rng)
        # The listed moves that have not come to mind yet, the most promising last.
        self._ideas = self._tree.edges_of(root)
        self._sensible = _least_sensible(self._ideas)
        # Each rung has the best first.
        self._ladder: Final[list[list[Runner]]] = [[]]
        self._climber: Runner | None = None
        self._is_confined = False
        self._budget = 0.0
        self._spent_on_first_looks = 0.0
        self._failed_variations = 0

    def confine(self, move: int) -> None:
        self._ideas, self._is_confined = [Edge(self._root.order_for(move), 1.0)], True

    def run(self, work: int, deadline: float = NEVER) -> None:
        self._budget += float(work)
        while self._tree.spent < self._budget:
            runner = self._climber or self._next_climber()
            if runner is None:
                return
            self._visit(runner)
            if has_passed(deadline):
                return

    def work_done(self) -> float:
        return self._tree.spent

    def best(self) -> int:
        return self._move_of(self._standings()[0].edge)

    def ranked(self) -> list[int]:
        """Of a move and its variations, only the best."""
        leaders: dict[int, Edge] = {}
        for runner in self._standings():
            leaders.setdefault(runner.family, runner.edge)
        return [self._move_of(edge) for edge in [*leaders.values(), *self._ideas[::-1]]]

    def value(self) -> float:
        return log_odds(self._standings()[0].edge.value)

    def findings(self) -> list[tuple[int, float, float]]:
        """Moves that have had different numbers of visits cannot be compared."""
        return [(self.best(), 1.0, self._standings()[0].edge.value)]

    def _move_of(self, edge: Edge) -> int:
        """A variation is not listed, so the root is told of it."""
        return self._root.write(edge.order)

    def _standings(self) -> list[Runner]:
        """A rung says nothing until two have reached it."""
        found: dict[int, Runner] = {}
        for rung in self._ladder[::-1]:
            if len(rung) > 1 or rung is self._ladder[0]:
                for runner in rung:
                    found.setdefault(runner.edge.order.key, runner)
        return list(found.values())

    def _visit(self, runner: Runner) -> None:
        rung, before = len(runner.scores), self._tree.spent
        self._tree.visit(runner.edge)
        if rung == 0:
            self._spent_on_first_looks += self._tree.spent - before
        if runner.edge.visits < 1 << rung:
            self._climber = runner
            return
        self._climber = None
        runner.note_score()
        if rung == len(self._ladder):
            self._ladder.append([])
        place = len([it for it in self._ladder[rung] if it.scores[rung] >= runner.scores[rung]])
        self._ladder[rung].insert(place, runner)

    def _next_climber(self) -> Runner | None:
        """The nth on a rung climbs when it is due n times its visits, so each rung gets as much."""
        entered = self._ladder[0]
        if entered and not self._ideas and (self._is_confined or self._is_forced()):
            return entered[0]
        best: Runner | None = None
        soonest = math.inf
        for rung, runners in enumerate(self._ladder):
            place = self._place_to_climb(rung)
            due = float(max(2, place + 1) * (2 << rung))
            if place >= 0 and due < soonest:
                best, soonest = runners[place], due
        if self._ideas and float(len(entered)) <= soonest * _LOOKS_A_VISIT:
            edge = self._ideas.pop(self._idea_that_comes_to_mind())
            return Runner(edge, edge.order.key)
        if not self._ideas and self._budget > _SHORT and float(len(entered)) <= soonest:
            return self._variation() or best
        return best

    def _is_forced(self) -> bool:
        """Then its value is what is wanted."""
        return len(self._root.listed()) == 1

    def _place_to_climb(self, rung: int) -> int:
        """That of the best runner that has gone no higher, if it is still in a race; or -1."""
        runners, noticeable = self._ladder[rung], _NOTICEABLE / math.sqrt(self._budget)
        for place, runner in enumerate(runners):
            if len(runner.scores) == rung + 1 and len(runners) > 1:
                rival = runners[max(1, place)]
                is_open = len(rival.scores) > rung + 1
                return place if is_open or rival.could_gain(runners[0], rung) > noticeable else -1
        return -1

    def _idea_that_comes_to_mind(self) -> int:
        """Sensible moves come first, in a random order. So a short search may miss the best."""
        chosen, total = len(self._ideas) - 1, 0.0
        for place, edge in enumerate(self._ideas):
            if edge.share > self._sensible:
                total += edge.share
                if self._rng.fraction() * total < edge.share:
                    chosen = place
        return chosen

    def _variation(self) -> Runner | None:
        """A new placement near one of the best. Their number grows as the root of the budget."""
        entered = self._ladder[0]
        if float(len(entered)) * self._spent_on_first_looks > _BREADTH * self._budget:
            return None
        leaders = self._standings()[:_PLACEMENTS_VARIED]
        while self._failed_variations < len(entered) and self._tree.spent < self._budget:
            near = leaders[self._rng.below(len(leaders))]
            order = self._root.vary(near.edge.order, self._rng)
            if order is not None:
                self._tree.charge(1.0)
                key = self._root.key_of(order)
                if all(runner.edge.order.key != key for runner in entered):
                    return Runner(Edge(order, near.edge.share), near.family)
            self._failed_variations += 1
        return None


def _least_sensible(edges: list[Edge]) -> float:
    """The share that a sensible move exceeds. It is never worse than doing nothing."""
    return max([_SENSIBLE] + [edge.share for edge in edges if edge.order.verb == DONE])
