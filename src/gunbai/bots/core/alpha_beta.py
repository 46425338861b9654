"""Alpha-beta over whole turns, in a world whose secrets have all been dealt.

It answers two questions. What comes of some turns of one main move each? And what can the enemy
do at once with its extras, which is how a card makes a threat? Either way, blows are then traded
until the position is quiet.

The first is a principal variation search with the usual economies of a chess program: a memory
of positions, passing to prove that a position is good enough, and less depth for late quiet moves.
"""

from typing import Final

from gunbai.bots.core.deadline import NEVER, has_passed
from gunbai.bots.core.move_order import History, Ply
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.tactical import NO_MOVE, SHARP, Tactical
from gunbai.engine.native import i64, mypyc_attr

# Values are log-odds for the seat to act. A win is worth this, less the moves that lead to it.
WIN: Final = 1000.0
DECIDED: Final = 900.0
_LONGEST_EXCHANGE: Final = 4
_FURTHEST_ESCAPE: Final = 30
# The width of a window that asks only which side of it a value lies on.
_HAIR: Final = 1e-6
# With this many turns left or fewer, a quiet turn is trusted to change the value by at most _DRIFT.
_SHALLOW: Final = 3
_DRIFT: Final = 0.25
# How many positions one look ahead may make before it is cut short, for the budget to be read.
_STINT: Final = 5_000
_NODES_A_CLOCK_READING: Final = 64
# Of more blows than this, as a pack may offer, only the best are tried, and none is answered.
_MOST_BLOWS: Final = 32


@mypyc_attr(acyclic=True)
class Finding:
    """What a search of `turns` turns found: the best move, and bounds on the value."""

    def __init__(self, move: i64, turns: i64, least: float, most: float) -> None:
        self.move: Final = move
        self.turns: Final = turns
        self.least: Final = least
        self.most: Final = most


class AlphaBeta:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator: Final = evaluator
        self._plies: Final[list[Ply]] = []
        self._history: Final = History()
        self._findings: Final[dict[int, Finding]] = {}
        self._stint: i64 = _STINT
        self._stop_at: i64 = 0
        # Positions made so far, which is the unit of work.
        self.nodes: i64 = 0
        # Whether the last look ahead gave no answer. Asked again, it carries on from its findings.
        self.is_cut_short = False
        # Once it has passed, any question raises `TimeoutError`.
        self.deadline: float = NEVER

    def after(self, machine: Tactical, move: i64) -> Tactical:
        child = _copy(machine)
        child.play(move)
        self._count_node()
        return child

    def settle(self, machine: Tactical, seat: i64) -> float:
        """The value to `seat` of ending its turn here, once blows have been traded."""
        machine = self._closed(machine, seat)
        if machine.to_act == NOBODY:
            return _result(machine, seat, 0)
        return -self._exchange(machine, _LONGEST_EXCHANGE, 1, -WIN, WIN)

    def look_ahead(self, machine: Tactical, seat: i64, turns: i64, floor: float) -> float:
        """The value to `seat` of ending its turn here, when `turns` turns without extras follow.

        A value at or below `floor` says only that the true one is no higher.
        """
        self._stint = self._stint + _STINT // 4 if self.is_cut_short else _STINT
        self._stop_at, self.is_cut_short = self.nodes + self._stint, False
        machine = self._closed(machine, seat)
        if machine.to_act == NOBODY:
            return _result(machine, seat, 0)
        if floor > -WIN:
            value = -self._turn(machine, turns, 1, -floor - _HAIR, -floor)
            if value <= floor:
                return value
        return -self._turn(machine, turns, 1, -WIN, -floor)

    def brace(self, machine: Tactical, seat: i64, extras: i64) -> float:
        """The value to `seat` of ending its turn here, if the enemy may strike with `extras`."""
        machine = self._closed(machine, seat)
        if machine.to_act == NOBODY:
            return _result(machine, seat, 0)
        machine.stop_dealing()
        return -self._sally(machine, extras, 1, -WIN)

    def _closed(self, machine: Tactical, seat: i64) -> Tactical:
        """A copy in which the turn of `seat` is over. It lasts until the next question."""
        child = self._ply(machine, 0).child
        child.become(machine)
        if child.to_act == seat:
            child.take_turn(child.closing_move())
            self._count_node()
        return child

    def _turn(
        self, machine: Tactical, turns: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to the seat to act."""
        is_threatened = distance < _FURTHEST_ESCAPE and machine.is_threatened(machine.to_act)
        if is_threatened:
            turns += 1
        if turns <= 0:
            return self._exchange(machine, _LONGEST_EXCHANGE, distance, alpha, beta)
        if self.nodes > self._stop_at:
            self.is_cut_short = True
            return alpha
        key = machine.key()
        found = self._findings.get(key)
        if found is not None and found.turns >= turns:
            if found.least >= beta or found.least == found.most:
                return found.least
            if found.most <= alpha:
                return found.most
        ply = self._ply(machine, distance)
        # The enemy's first reply, an escape and the main line are searched in full.
        may_prune = distance > 1 and not is_threatened and beta - alpha < 2.0 * _HAIR
        standing = self._appraise(machine) if may_prune else WIN
        if may_prune and standing >= beta > -DECIDED:
            if turns <= _SHALLOW and standing - _DRIFT * float(turns) >= beta:
                return standing
            child = self._take_turn(ply, machine, machine.closing_move())
            left = max(turns - 3 - turns // 4, i64(0))
            if self._reply(child, machine.to_act, left, distance, beta - _HAIR, beta) >= beta:
                return beta
        machine.list_main(ply.moves)
        if ply.moves.count == 0:
            ply.moves.add(machine.closing_move())
        best_before = i64(NO_MOVE) if found is None else found.move
        ply.rank_by_experience(machine, self._history, best_before)
        patience = _patience(turns, alpha - standing) if may_prune else ply.moves.count
        latest = self._best_move(machine, turns, distance, alpha, beta, patience, is_threatened)
        if not self.is_cut_short and (found is None or found.turns <= turns):
            self._findings[key] = latest
        return latest.least if latest.least > -WIN else latest.most

    def _best_move(
        self,
        machine: Tactical,
        turns: i64,
        distance: i64,
        alpha: float,
        beta: float,
        patience: i64,
        is_threatened: bool,
    ) -> Finding:
        """Search the ply's ranked moves: the sharp ones, and `patience` of the quiet ones."""
        ply, seat = self._plies[distance], machine.to_act
        best, best_move = float(distance + 1) - WIN, i64(NO_MOVE)
        for place in range(ply.moves.count):
            move = ply.take_best()
            if ply.is_quiet and ply.failures.count >= patience:
                best = max(best, alpha)
                break
            child = self._take_turn(ply, machine, move)
            if is_threatened and child.to_act != NOBODY and child.is_threatened(seat):
                continue
            floor = max(alpha, best)
            skipped = _reduction(turns, place) if ply.is_quiet and not is_threatened else i64(0)
            value = WIN
            if skipped:
                left = turns - 1 - skipped
                value = self._reply(child, seat, left, distance, floor, floor + _HAIR)
            if value > floor and place > 0 and beta - floor > 2.0 * _HAIR:
                value = self._reply(child, seat, turns - 1, distance, floor, floor + _HAIR)
            if value > floor:
                value = self._reply(child, seat, turns - 1, distance, floor, beta)
            if self.is_cut_short:
                break
            if value >= beta:
                self._learn(ply, machine, move, turns)
                return Finding(move, turns, value, WIN)
            if value > best:
                best, best_move = value, move
            if ply.is_quiet:
                ply.failures.add(move)
        return Finding(best_move, turns, best if best > alpha else -WIN, best)

    def _learn(self, ply: Ply, machine: Tactical, refutation: i64, turns: i64) -> None:
        if machine.appeal(refutation) < SHARP:
            ply.killer = refutation
            self._history.note(refutation, turns, True)
            for index in range(ply.failures.count):
                self._history.note(ply.failures.at(index), turns, False)

    def _reply(
        self, child: Tactical, seat: i64, turns: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to `seat` of a position in which its turn is over."""
        if child.to_act == NOBODY:
            return _result(child, seat, distance)
        return -self._turn(child, turns, distance + 1, -beta, -alpha)

    def _exchange(
        self, machine: Tactical, blows: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to the seat to act, when each seat in turn may only strike or stand."""
        best = self._appraise(machine)
        if best >= beta or blows == 0:
            return best
        ply, seat = self._ply(machine, distance), machine.to_act
        machine.list_blows(ply.moves)
        ply.rank(machine)
        if ply.moves.count > _MOST_BLOWS:
            blows = 1
        for _place in range(min(ply.moves.count, i64(_MOST_BLOWS))):
            child = self._take_turn(ply, machine, ply.take_best())
            best = max(best, self._hand_over(child, seat, blows, distance, max(alpha, best), beta))
            if best >= beta or best > DECIDED:
                break
        return best

    def _hand_over(
        self, child: Tactical, seat: i64, blows: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to `seat` of ending its turn after a blow. It may change `child`."""
        if child.to_act == seat:
            child.take_turn(child.closing_move())
        if child.to_act == NOBODY:
            return _result(child, seat, distance)
        return -self._exchange(child, blows - 1, distance + 1, -beta, -alpha)

    def _sally(self, machine: Tactical, extras: i64, distance: i64, alpha: float) -> float:
        """The value to the seat to act of extras and then blows, or `alpha` if that is more."""
        seat = machine.to_act
        best = self._blows(machine, distance, max(alpha, self._appraise(machine)))
        ply = self._ply(machine, distance)
        if extras > 0 and best < DECIDED:
            machine.list_extras(ply.moves)
        for index in range(ply.moves.count):
            child = self._play(ply, machine, ply.moves.at(index))
            if child.to_act == seat:
                best = self._sally(child, extras - 1, distance + 1, best)
            else:
                best = max(
                    best, self._hand_over(child, seat, _LONGEST_EXCHANGE, distance, best, WIN)
                )
        return best

    def _blows(self, machine: Tactical, distance: i64, alpha: float) -> float:
        """The value to the seat to act of one blow or several, or `alpha` if that is more."""
        ply, seat, best = self._ply(machine, distance), machine.to_act, alpha
        machine.list_blows(ply.moves)
        ply.rank(machine)
        for _place in range(min(ply.moves.count, i64(_MOST_BLOWS))):
            if best > DECIDED:
                break
            child = self._play(ply, machine, ply.take_best())
            if child.to_act == seat:
                best = self._blows(child, distance + 1, best)
            best = max(best, self._hand_over(child, seat, _LONGEST_EXCHANGE, distance, best, WIN))
        return best

    def _play(self, ply: Ply, machine: Tactical, move: i64) -> Tactical:
        ply.child.become(machine)
        ply.child.play(move)
        self._count_node()
        return ply.child

    def _take_turn(self, ply: Ply, machine: Tactical, move: i64) -> Tactical:
        ply.child.become(machine)
        ply.child.take_turn(move)
        self._count_node()
        return ply.child

    def _count_node(self) -> None:
        self.nodes += 1
        if self.nodes % _NODES_A_CLOCK_READING == 0 and has_passed(self.deadline):
            raise TimeoutError

    def _appraise(self, machine: Tactical) -> float:
        return self._evaluator.value(machine, machine.to_act)

    def _ply(self, machine: Tactical, distance: i64) -> Ply:
        """The ply at this distance, emptied."""
        while len(self._plies) <= distance:
            self._plies.append(Ply(_copy(machine)))
        ply = self._plies[distance]
        ply.moves.clear()
        return ply


def _patience(turns: i64, deficit: float) -> i64:
    """How many quiet moves are worth trying, for a seat that is this far short."""
    if turns <= _SHALLOW and deficit > _DRIFT * float(turns):
        return 0
    return 2 + 2 * turns * turns


def _reduction(turns: i64, place: i64) -> i64:
    """How many turns less a quiet move is given at first, for coming so late in the order."""
    if place < 2:
        return 0
    return min(1 + place // 8 + turns // 6, max(turns - 2, i64(0)))


def _copy(machine: Tactical) -> Tactical:
    other = machine.copy()
    assert isinstance(other, Tactical)
    return other


def _result(machine: Tactical, seat: i64, distance: i64) -> float:
    outcome = machine.outcome
    assert outcome is not None
    return (2.0 * outcome.score(seat) - 1.0) * (WIN - float(distance))
