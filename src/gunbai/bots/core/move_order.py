"""The order in which alpha-beta tries moves. The sooner it meets the best, the less it searches."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tactical import NO_MOVE, SHARP, Tactical
from gunbai.engine.native import append, i64, mypyc_attr, vec

_SLOTS: Final = 4093
_NO_HISTORY: Final = vec[float]([0.0 for _ in range(_SLOTS)])
# A record runs from minus this to this.
_BEST_RECORD: Final = 2.0
_SLOWNESS: Final = 48.0
# These ranks lie above any that a quiet move can earn.
_KILLER: Final = 4.5
_ABOVE_QUIET: Final = 1.0
_TAKEN: Final = -1000.0


@mypyc_attr(acyclic=True)
class History:
    """How often each quiet move has lately refuted something, anywhere in the search."""

    def __init__(self) -> None:
        self._records = _NO_HISTORY[:]

    def of(self, move: i64) -> float:
        return self._records[move % _SLOTS]

    def note(self, move: i64, turns: i64, has_refuted: bool) -> None:
        pull = min(float(turns * turns + 1) / _SLOWNESS, 0.5)
        goal = _BEST_RECORD if has_refuted else -_BEST_RECORD
        self._records[move % _SLOTS] += pull * (goal - self.of(move))


class Ply:
    """The moves at one distance from the root, handed out from the most promising down."""

    def __init__(self, machine: Tactical) -> None:
        # Where each of them is played in turn.
        self.child: Final = machine
        self.moves: Final = Moves()
        # The quiet moves that have been searched, and have refuted nothing.
        self.failures: Final = Moves()
        # The appeal of the move last handed out, and whether it is neither sharp nor a killer.
        self.appeal = 0.0
        self.is_quiet = False
        # The last two quiet moves that refuted something here, and may well do so again.
        self._killer: i64 = NO_MOVE
        self._older_killer: i64 = NO_MOVE
        self._appeals = vec[float]()
        self._ranks = vec[float]()

    def rank(self, machine: Tactical) -> None:
        while len(self._appeals) < self.moves.count:
            self._appeals, self._ranks = append(self._appeals, 0.0), append(self._ranks, 0.0)
        machine.weigh(self.moves, self._appeals)
        for index in range(self.moves.count):
            self._ranks[index] = self._appeals[index]

    def rank_by_experience(self, machine: Tactical, history: History) -> None:
        self.rank(machine)
        ranks = self._ranks
        for index in range(self.moves.count):
            move = self.moves.at(index)
            if ranks[index] >= SHARP:
                ranks[index] += _ABOVE_QUIET
            elif move == self._killer or move == self._older_killer:
                ranks[index] = _KILLER + 0.1 * float(move == self._killer)
            else:
                ranks[index] = ranks[index] / 2.0 + history.of(move)

    def take_best(self) -> i64:
        ranks = self._ranks
        best: i64 = 0
        most = ranks[0]
        for index in range(i64(1), self.moves.count):
            if ranks[index] > most:
                best, most = index, ranks[index]
        ranks[best] = _TAKEN
        self.appeal, self.is_quiet = self._appeals[best], most < _KILLER
        return self.moves.at(best)

    def note_killer(self, move: i64) -> None:
        if move != self._killer:
            self._killer, self._older_killer = move, self._killer
