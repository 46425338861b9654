"""The lines of play that a search of a measured table has followed, and what they are worth.

A visit follows one line until it comes to a new position that the evaluator can judge. It keeps
every position on the way, so a playout is a branch of the tree. A later visit to the same end
goes on from there, through the opponent's reply.

Every value is the searching side's chance. A *doubt* is the variance that dice leave in a value,
where one move with dice that has been tried once adds about 1.
"""

import math
from typing import Any, Final

from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64
from gunbai.tabletop.core.luck import Fortune, Throw
from gunbai.tabletop.core.machine import Tabletop
from gunbai.tabletop.core.orders import BaseOrder

UNKNOWN: Final = -1.0
_LONGEST_LINE: Final = 120
# A move with less than this share of the greatest prior is never tried.
_FAINTEST: Final = 0.005
# Listing so many moves is as much work as playing one.
_CROWD: Final = 16.0
# The first so much work is charged only this share of a large table's bulk. Otherwise the levels
# that weigh a few ideas would all weigh one.
_FIRST_WORK: Final = 8.0
_FIRST_SHARE: Final = 0.1
# A position's next move is tried after so many visits for each that has been forecast; or, where
# moves are played out, after so many times the square of their number.
_VISITS_A_FORECAST: Final = 2.0
_VISITS_A_PLAYOUT: Final = 4.0
# A doubt of 1 is so many times the variance between the true values of two moves.
_NOISE: Final = 3.0
# The evaluator's word counts for so many visits.
_GLANCE_VISITS: Final = 2.0
# In log-odds: the pull of a move that has had few visits, and the spread of a doubt of 1.
_EXPLORATION: Final = 0.1
SCATTER: Final = 0.3


class Edge:
    """A move, and the positions to which it has led."""

    def __init__(self, order: BaseOrder, share: float) -> None:
        self.order: Final = order
        # Its prior, as a share of the greatest.
        self.share: Final = share
        self.visits: i64 = 0
        self.value = 0.0
        self.doubt = 0.0
        # What the game expects of it without rolling, if it can say.
        self.forecast = UNKNOWN
        self.outcomes: Final[list[Node]] = []
        self.has_dice = True
        # The keys of the throws that have come up.
        self.thrown: Final[list[int]] = []

    def back_up(self) -> None:
        """Throws that have come up count by their exact chances, and the rest like a sample."""
        known = tries = 0.0
        for node in self.outcomes:
            known, tries = known + node.chance, tries + float(node.visits)
        unknown, value, glance = max(0.0, 1.0 - known), 0.0, 0.0
        self.doubt = unknown / tries
        for node in self.outcomes:
            weight = node.chance + unknown * float(node.visits) / tries
            value, glance = value + weight * node.value, glance + weight * node.glance
            self.doubt += weight * weight * node.doubt
        if self.forecast != UNKNOWN:
            # Until nearly every throw is known, how far the glances stray from it is mere luck.
            square = known * known
            value -= (glance - self.forecast) * (1.0 - square * square * square * square)
            self.doubt = 0.0
        self.value = max(0.0, min(1.0, value))


class Node:
    """A position. Throws that leave the same position share one."""

    def __init__(self, table: Tabletop[Any], fingerprint: i64) -> None:
        self.table: Final = table
        self.fingerprint: Final = fingerprint
        # Of the throws that are known to lead here.
        self.chance = 0.0
        self.visits: i64 = 0
        self.value = 0.0
        self.doubt = 0.0
        # The evaluator's word, if the position is one that it can judge.
        self.glance = UNKNOWN
        # The first is the move made on impulse, which needs no listing.
        self.edges: Final[list[Edge]] = []
        # The others, once they are listed, the most promising last.
        self.untried: list[Edge] | None = None

    def back_up(self, sign: float) -> None:
        """A move displaces the impulse, and a search the glance, as far as dice leave no doubt."""
        first = self.edges[0]
        gain, self.doubt = 0.0, first.doubt
        for edge in self.edges:
            lead = sign * (edge.value - first.value) / (1.0 + _NOISE * (edge.doubt + first.doubt))
            gain = max(gain, lead)
        self.value = first.value + sign * gain
        if self.glance != UNKNOWN:
            trust = 1.0 / (1.0 + _GLANCE_VISITS / float(self.visits) + _NOISE * self.doubt)
            self.value = self.glance + trust * (self.value - self.glance)
            self.doubt *= trust * trust


def slope_at(chance: float) -> float:
    """What a unit of log-odds is worth there."""
    return max(0.002, chance * (1.0 - chance))


class TableTree:
    """The unit of work is a move played or a position judged, on a table of the usual size."""

    def __init__(self, root: Tabletop[Any], evaluator: Evaluator, rng: Rng) -> None:
        self.spent = 0.0
        self._root: Final = Node(root, 0)
        self._seat: Final = root.to_act
        self._side: Final = root.side_of(root.to_act)
        self._bulk: Final = root.bulk()
        self._evaluator: Final = evaluator
        self._rng: Final = rng
        self._fortune: Final = Fortune(rng)
        # For each round, the cards that are hidden or have yet to be drawn.
        self._deals: Final[list[Rng]] = []
        self._round: i64 = 0

    def edges_of(self, table: Tabletop[Any]) -> list[Edge]:
        """The listed moves that are worth a thought, the most promising last."""
        orders: list[BaseOrder] = table.listed()
        priors = [self._evaluator.prior(table, table.key_of(order)) for order in orders]
        most = max(priors)
        if most == 0.0:
            return [Edge(orders[0], 1.0)]
        places = [(it / most, -at) for at, it in enumerate(priors) if it >= _FAINTEST * most]
        return [Edge(orders[-at], share) for share, at in sorted(places)]

    def charge(self, work: float) -> None:
        bulk = self._bulk if self.spent > _FIRST_WORK else max(1.0, _FIRST_SHARE * self._bulk)
        self.spent += work * bulk

    def visit(self, edge: Edge) -> None:
        """Follow a first move once more. The nth visits of all first moves have the same luck."""
        self._round = edge.visits
        while len(self._deals) <= self._round:
            self._deals.append(self._rng.fork())
        self._follow(self._root.table, edge, 0, 0)

    def _follow(self, table: Tabletop[Any], edge: Edge, throws: i64, depth: i64) -> None:
        edge.visits += 1
        expected = table.foreseen(edge.order) if edge.visits == 1 else None
        if expected is not None:
            edge.value = edge.forecast = self._judge(expected)
            return
        node = self._play(table, edge, throws) if edge.has_dice else edge.outcomes[0]
        self._enter(node, throws + i64(edge.has_dice), depth + 1)
        edge.back_up()

    def _play(self, table: Tabletop[Any], edge: Edge, throws: i64) -> Node:
        self.charge(1.0)
        # The opponent's moves were chosen for the cards that it was dealt.
        is_ours, deal = table.to_act == self._seat, self._deals[self._round]
        after = table.sample(self._seat, deal.copy()) if is_ours else table.copy()
        assert isinstance(after, Tabletop)
        throw = Throw(self._fortune, self._round, throws)
        after.play_scripted(edge.order, throw)
        edge.has_dice = throw.rolls > 0
        node = _outcome(edge, after)
        if throw.key not in edge.thrown:
            edge.thrown.append(throw.key)
            node.chance += throw.chance
        if not edge.has_dice:
            node.glance = edge.forecast
        return node

    def _enter(self, node: Node, throws: i64, depth: i64) -> None:
        node.visits += 1
        table, is_last = node.table, node.table.outcome is not None or depth >= _LONGEST_LINE
        if is_last or (node.glance == UNKNOWN and not table.is_unsettled()):
            if node.visits == 1:
                node.value = node.glance = self._judge(table)
            else:
                self.charge(1.0)
            return
        sign = 1.0 if table.side_of(table.to_act) == self._side else -1.0
        self._follow(table, self._widened(node) or _selected(node, sign), throws, depth)
        node.back_up(sign)

    def _widened(self, node: Node) -> Edge | None:
        """One more move, if the visits warrant it. A forecast is much cheaper than a playout."""
        table, tried = node.table, float(len(node.edges))
        if not node.edges:
            node.edges.append(Edge(table.impulsive_order(), 1.0))
            return node.edges[0]
        is_forecast = node.edges[0].forecast != UNKNOWN
        each = _VISITS_A_FORECAST if is_forecast else _VISITS_A_PLAYOUT * (tried + 1.0)
        if float(node.visits) < each * tried:
            return None
        untried = node.untried
        if untried is None:
            impulse = table.key_of(node.edges[0].order)
            untried = node.untried = [it for it in self.edges_of(table) if it.order.key != impulse]
            self.charge(1.0 + float(len(table.listed())) / _CROWD)
        if not untried:
            return None
        node.edges.append(untried.pop())
        return node.edges[-1]

    def _judge(self, table: Tabletop[Any]) -> float:
        """Short of certain, so that a win in hand is preferred to any promise of one."""
        self.charge(1.0)
        outcome = table.outcome
        if outcome is not None:
            return outcome.score(self._seat)
        return 0.005 + 0.99 * self._evaluator.chance(table, self._seat)


def _outcome(edge: Edge, table: Tabletop[Any]) -> Node:
    fingerprint = table.fingerprint() if edge.has_dice else i64(0)
    for node in edge.outcomes:
        if node.fingerprint == fingerprint:
            return node
    edge.outcomes.append(Node(table, fingerprint))
    return edge.outcomes[-1]


def _selected(node: Node, sign: float) -> Edge:
    """The move whose value, with what it might yet turn out to be, is best for its maker."""
    best, most = node.edges[0], -math.inf
    slope, root = slope_at(node.value), math.sqrt(float(node.visits))
    for edge in node.edges:
        hope = _EXPLORATION * edge.share * root / float(edge.visits) + SCATTER * math.sqrt(
            edge.doubt
        )
        score = sign * edge.value + slope * hope
        if score > most:
            best, most = edge, score
    return best
