"""What can be struck at once, in a world whose secrets have all been dealt.

This answers two questions about a turn. What is left of it once blows have been traded? And what
can the enemy do with its extras, which is how a card makes a threat?
"""

from typing import Final

from gunbai.bots.core.deadline import NEVER, has_passed
from gunbai.bots.core.move_order import Ply
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.tactical import Tactical
from gunbai.engine.native import i64

# Values are log-odds for the seat to act. A win is worth this, less the moves that lead to it.
WIN: Final = 1000.0
DECIDED: Final = 900.0
LONGEST_EXCHANGE: Final = 6
# The most that a blow is trusted to gain, for each point of its appeal.
_GAIN: Final = 0.075
# The work after which each question is answered from what has been seen, whatever the position.
_WORK_TO_SETTLE: Final = 48
_WORK_TO_BRACE: Final = 300
# Listing so many moves, as a pack may offer, counts as making one position.
_MOVES_A_NODE: Final = 64
_NODES_A_CLOCK_READING: Final = 64


class Exchanges:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator: Final = evaluator
        self._plies: Final[list[Ply]] = []
        # Positions made so far, which is the unit of work.
        self.nodes: i64 = 0
        self._stop_at: i64 = 0
        self._read_clock_at: i64 = _NODES_A_CLOCK_READING
        # Once it has passed, any question raises `TimeoutError`.
        self.deadline: float = NEVER

    def after(self, machine: Tactical, move: i64) -> Tactical:
        child = _copy(machine)
        child.play(move)
        self._count(1)
        return child

    def settle(self, machine: Tactical, seat: i64) -> float:
        """The value to `seat` of ending its turn here, once blows have been traded."""
        machine, self._stop_at = self._closed(machine, seat), self.nodes + _WORK_TO_SETTLE
        return self._hand_over(machine, seat, LONGEST_EXCHANGE, 0, -WIN, WIN)

    def brace(self, machine: Tactical, seat: i64, extras: i64) -> float:
        """The value to `seat` of ending its turn here, if the enemy may strike with `extras`."""
        machine, self._stop_at = self._closed(machine, seat), self.nodes + _WORK_TO_BRACE
        if machine.to_act == NOBODY:
            return result(machine, seat, 0)
        machine.stop_dealing()
        return -self._sally(machine, extras, 1, self._appraise(machine))

    def _closed(self, machine: Tactical, seat: i64) -> Tactical:
        """A copy in which the turn of `seat` is over. It lasts until the next question."""
        child = self._ply(machine, 0).child
        child.become(machine)
        if child.to_act == seat:
            child.take_turn(child.closing_move())
        return child

    def _exchange(
        self, machine: Tactical, best: float, blows: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to the seat to act, when each seat may only strike or stand on `best`."""
        if best >= beta or blows == 0:
            return best
        ply, seat, standing = self._ranked_blows(machine, distance), machine.to_act, best
        for _place in range(ply.moves.count):
            move = ply.take_best()
            if ply.appeal < 0.0:
                break
            hope = standing + _GAIN * ply.appeal
            if hope <= alpha < DECIDED:
                return max(best, hope)
            child = self._take_turn(ply, machine, move)
            value = self._hand_over(child, seat, blows - 1, distance, max(alpha, best), beta)
            best = max(best, value)
            if best >= beta or best > DECIDED or self.nodes > self._stop_at:
                break
        return best

    def _hand_over(
        self, child: Tactical, seat: i64, blows: i64, distance: i64, alpha: float, beta: float
    ) -> float:
        """The value to `seat` of ending its turn, before the enemy's blows. It changes `child`."""
        if child.to_act == seat:
            child.take_turn(child.closing_move())
        if child.to_act == NOBODY:
            return result(child, seat, distance)
        return -self._exchange(child, self._appraise(child), blows, distance + 1, -beta, -alpha)

    def _sally(self, machine: Tactical, extras: i64, distance: i64, alpha: float) -> float:
        """The value to the seat to act of extras and then blows, or `alpha` if that is more."""
        seat, best = machine.to_act, self._blows(machine, distance, alpha)
        ply = self._ply(machine, distance)
        if extras > 0:
            machine.list_threats(ply.moves)
        for index in range(ply.moves.count):
            if best > DECIDED or self.nodes > self._stop_at:
                break
            child = self._play(ply, machine, ply.moves.at(index))
            if child.to_act == seat:
                best = self._sally(
                    child, extras - 1, distance + 1, max(best, self._appraise(child))
                )
            else:
                best = max(
                    best, self._hand_over(child, seat, LONGEST_EXCHANGE, distance, best, WIN)
                )
        return best

    def _blows(self, machine: Tactical, distance: i64, alpha: float) -> float:
        """The value to the seat to act of one blow or several, or `alpha` if that is more."""
        ply, seat, best = self._ranked_blows(machine, distance), machine.to_act, alpha
        for _place in range(ply.moves.count):
            if best > DECIDED or self.nodes > self._stop_at:
                break
            child = self._play(ply, machine, ply.take_best())
            if child.to_act == seat:
                best = self._blows(child, distance + 1, best)
                best = self._withdrawal(child, distance + 1, best)
            best = max(best, self._hand_over(child, seat, LONGEST_EXCHANGE, distance, best, WIN))
        return best

    def _withdrawal(self, machine: Tactical, distance: i64, alpha: float) -> float:
        """The same, of the likeliest main move that is left after a blow."""
        ply = self._ply(machine, distance)
        machine.list_main(ply.moves)
        if ply.moves.count == 0:
            return alpha
        ply.rank(machine)
        seat, child = machine.to_act, self._take_turn(ply, machine, ply.take_best())
        return max(alpha, self._hand_over(child, seat, LONGEST_EXCHANGE, distance, alpha, WIN))

    def _ranked_blows(self, machine: Tactical, distance: i64) -> Ply:
        ply = self._ply(machine, distance)
        machine.list_blows(ply.moves)
        ply.rank(machine)
        self._count_listing(ply)
        return ply

    def _play(self, ply: Ply, machine: Tactical, move: i64) -> Tactical:
        ply.child.become(machine)
        ply.child.play(move)
        self._count(1)
        return ply.child

    def _take_turn(self, ply: Ply, machine: Tactical, move: i64) -> Tactical:
        ply.child.become(machine)
        ply.child.take_turn(move)
        self._count(1)
        return ply.child

    def _count_listing(self, ply: Ply) -> None:
        self._count(ply.moves.count // _MOVES_A_NODE)

    def _count(self, nodes: i64) -> None:
        self.nodes += nodes
        if self.nodes >= self._read_clock_at:
            self._read_clock_at = self.nodes + _NODES_A_CLOCK_READING
            if has_passed(self.deadline):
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


def result(machine: Tactical, seat: i64, distance: i64) -> float:
    outcome = machine.outcome
    assert outcome is not None
    return (2.0 * outcome.score(seat) - 1.0) * (WIN - float(distance))


def _copy(machine: Tactical) -> Tactical:
    other = machine.copy()
    assert isinstance(other, Tactical)
    return other
