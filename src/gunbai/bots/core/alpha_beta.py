"""Alpha-beta over turns of one main move each, in a world whose secrets have all been dealt.

It is a principal variation search with the usual economies of a chess program: a memory of
positions, passing to prove that a position is good enough, and less depth for late quiet moves.
"""

from typing import Final

from gunbai.bots.core.exchanges import DECIDED, LONGEST_EXCHANGE, WIN, Exchanges, result
from gunbai.bots.core.move_order import History, Ply
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.tactical import NO_MOVE, SHARP, Tactical
from gunbai.engine.native import i64, mypyc_attr, vec

# The width of a window that asks only which side of it a value lies on.
HAIR: Final = 1e-6
_FURTHEST_ESCAPE: Final = 30
# With this many turns left or fewer, a quiet turn is trusted to change the value by at most _DRIFT.
_SHALLOW: Final = 4
_DRIFT: Final = 0.2
# A rash move is not tried with this many turns left or fewer.
_RASH_TURNS: Final = 2
# In hundredths of a turn.
_LEAST_REDUCTION: Final = 70
_MOST_FINDINGS: Final = 200_000
# Tenths of the natural logarithm of each number from 0.
_LOGS: Final = vec[i64](
    [0, 0, 7, 11, 14, 16, 18, 19, 21, 22, 23, 24, 25, 26, 26, 27, 28, 28, 29, 30]
)


@mypyc_attr(acyclic=True)
class Finding:
    """What is known of a position: its value at a glance, and what the deepest search found."""

    def __init__(self, standing: float) -> None:
        self.standing: Final = standing
        self.move: i64 = NO_MOVE
        self.turns: i64 = -1
        self.least = -WIN
        self.most = WIN

    def note(self, value: float, turns: i64, alpha: float, beta: float) -> None:
        if turns >= self.turns:
            self.turns = turns
            self.least = value if value > alpha else -WIN
            self.most = value if value < beta else WIN


class AlphaBeta(Exchanges):
    def __init__(self, evaluator: Evaluator) -> None:
        super().__init__(evaluator)
        self._history: Final = History()
        self._findings: Final[dict[int, Finding]] = {}
        # How many nodes there may be when a look ahead is cut short.
        self.allowance: i64 = 1 << 60
        # Whether the last look ahead gave no answer. Asked again, it carries on from its findings.
        self.is_cut_short = False

    def look_ahead(
        self, machine: Tactical, seat: i64, turns: i64, floor: float = -WIN, ceiling: float = WIN
    ) -> float:
        """The value to `seat` of ending its turn here, when `turns` turns without extras follow.

        A value at or beyond `floor` or `ceiling` says only on which side the true one lies.
        """
        self._stop_at, self.is_cut_short = self.allowance, False
        if len(self._findings) > _MOST_FINDINGS:
            self._findings.clear()
        self._count(1)
        return self._reply(self._closed(machine, seat), seat, turns, 0, floor, ceiling)

    def _reply(
        self, child: Tactical, seat: i64, turns: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to `seat` of a position in which its turn is over."""
        if child.to_act == NOBODY:
            return result(child, seat, distance)
        return -self._turn(child, turns, distance + 1, -beta, -alpha)

    def _turn(
        self, machine: Tactical, turns: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to the seat to act."""
        is_threatened = distance < _FURTHEST_ESCAPE and machine.is_threatened(machine.to_act)
        turns = max(turns, i64(0))
        if is_threatened:
            turns += 1
        found = self._finding(machine)
        if found.turns >= turns:
            if found.least >= beta or found.least == found.most:
                return found.least
            if found.most <= alpha:
                return found.most
        if turns == 0:
            value = self._exchange(machine, found.standing, LONGEST_EXCHANGE, distance, alpha, beta)
        else:
            value = self._search(machine, found, turns, distance, alpha, beta, is_threatened)
        self.is_cut_short = self.nodes > self._stop_at
        if not self.is_cut_short:
            found.note(value, turns, alpha, beta)
        return value

    def _finding(self, machine: Tactical) -> Finding:
        key = machine.key()
        found = self._findings.get(key)
        if found is None:
            found = self._findings[key] = Finding(self._appraise(machine))
        return found

    def _search(
        self,
        machine: Tactical,
        found: Finding,
        turns: i64,
        distance: i64,
        alpha: float,
        beta: float,
        is_threatened: bool,
    ) -> float:
        ply = self._ply(machine, distance)
        standing = max(found.least, min(found.most, found.standing))
        # An escape and the main line are searched in full.
        may_prune = not is_threatened and beta - alpha < 2.0 * HAIR and -DECIDED < beta < DECIDED
        if may_prune and standing >= beta:
            if turns <= _SHALLOW and standing - _DRIFT * float(turns) >= beta:
                return standing if standing < DECIDED else beta
            child = self._take_turn(ply, machine, machine.closing_move())
            left = turns - 3 - turns // 4
            if self._reply(child, machine.to_act, left, distance, beta - HAIR, beta) >= beta:
                return beta
        if is_threatened:
            machine.list_escapes(ply.moves)
        else:
            machine.list_main(ply.moves)
        if ply.moves.count == 0:
            ply.moves.add(machine.closing_move())
        self._count_listing(ply)
        patience = ply.moves.count
        if may_prune:
            patience = 2 + turns * turns
            if turns <= _SHALLOW and alpha - found.standing > _DRIFT * float(turns):
                patience = 0
        return self._best_move(
            machine, found, turns, distance, alpha, beta, patience, is_threatened
        )

    def _best_move(
        self,
        machine: Tactical,
        found: Finding,
        turns: i64,
        distance: i64,
        alpha: float,
        beta: float,
        patience: i64,
        is_threatened: bool,
    ) -> float:
        """Search the ply's moves: the sharp ones, and `patience` of the quiet ones."""
        ply, seat, known = self._plies[distance], machine.to_act, found.move
        best = float(distance + 1) - WIN
        ply.failures.clear()
        # The move that was best before mostly is again, which saves ranking the rest.
        if known != NO_MOVE and ply.moves.find(known, 0) >= 0:
            child = self._take_turn(ply, machine, known)
            best = self._reply(child, seat, turns - 1, distance, alpha, beta)
            if best >= beta or self.is_cut_short:
                return best
        ply.rank_by_experience(machine, self._history)
        for place in range(ply.moves.count):
            move, floor = ply.take_best(), max(alpha, best)
            if ply.is_quiet and ply.failures.count >= patience:
                return floor
            if move == known or (ply.appeal < 0.0 and turns <= _RASH_TURNS and best > -DECIDED):
                continue
            child = self._take_turn(ply, machine, move)
            if is_threatened and child.to_act != NOBODY and child.is_threatened(seat):
                continue
            skipped = i64(0) if is_threatened else self._reduction(ply, turns, place, beta - alpha)
            if best < -DECIDED:
                value = self._reply(child, seat, turns - 1, distance, floor, beta)
            else:
                value = self._rival(child, seat, turns - 1, skipped, distance, floor, beta)
            if self.is_cut_short:
                break
            if value > floor:
                found.move = move
            best = max(best, value)
            if best >= beta:
                self._learn(ply, move, turns)
                break
            if ply.is_quiet:
                ply.failures.add(move)
        return best

    def _rival(
        self,
        child: Tactical,
        seat: i64,
        turns: i64,
        skipped: i64,
        distance: i64,
        alpha: float,
        beta: float,
    ) -> float:
        """`_reply` for a move that is likely to fail, so it is given cheaper tests first."""
        value = self._reply(child, seat, turns - skipped, distance, alpha, alpha + HAIR)
        if value > alpha and skipped:
            value = self._reply(child, seat, turns, distance, alpha, alpha + HAIR)
        if value > alpha and beta - alpha > 2.0 * HAIR:
            value = self._reply(child, seat, turns, distance, alpha, beta)
        return value

    def _reduction(self, ply: Ply, turns: i64, place: i64, width: float) -> i64:
        """How many turns less a quiet move is given at first, for coming so late in the order."""
        if not ply.is_quiet or place == 0:
            return 0
        last: i64 = len(_LOGS) - 1
        hundredths = _LEAST_REDUCTION + _LOGS[min(turns, last)] * _LOGS[min(place + 1, last)] // 2
        skipped = hundredths // 100 + i64(ply.appeal < 0.0) - i64(width > 2.0 * HAIR)
        return max(min(skipped, turns - 2), i64(0))

    def _learn(self, ply: Ply, refutation: i64, turns: i64) -> None:
        if ply.appeal < SHARP:
            ply.note_killer(refutation)
            self._history.note(refutation, turns, True)
            for index in range(ply.failures.count):
                self._history.note(ply.failures.at(index), turns, False)
