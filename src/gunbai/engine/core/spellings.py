"""The texts of moves, kept by games in which one move always has one text."""

from typing import Final

from gunbai.engine.action import Action
from gunbai.engine.core.bits import filled
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64, vec

_FIRST_SLOTS: Final = 1024
# No move is this far below zero.
_FREE: Final = -(2**62)
BLANK: Final = Action()


class Spellings:
    """A hash table from move to action. Unlike a dict, it needs no move to be boxed."""

    def __init__(self) -> None:
        self._moves = filled(_FIRST_SLOTS, _FREE)
        self._actions = [BLANK] * _FIRST_SLOTS
        self._count: i64 = 0

    def recall(self, moves: Moves, first: i64, actions: list[Action]) -> i64:
        """Write the texts of moves from `first` on. Gives the index at which it knew no more."""
        known, texts = self._moves, self._actions
        for index in range(first, moves.count):
            slot = _slot_of(known, moves.at(index))
            if known[slot] == _FREE:
                return index
            actions[index] = texts[slot]
        return moves.count

    def keep(self, move: i64, action: Action) -> None:
        slot = _slot_of(self._moves, move)
        self._moves[slot], self._actions[slot] = move, action
        self._count += 1
        if 3 * self._count > len(self._moves):
            self._grow()

    def _grow(self) -> None:
        moves, actions = self._moves, self._actions
        self._moves, self._actions = filled(2 * len(moves), _FREE), [BLANK] * (2 * len(moves))
        self._count = 0
        for slot in range(len(moves)):
            if moves[slot] != _FREE:
                self.keep(moves[slot], actions[slot])


def _slot_of(known: vec[i64], move: i64) -> i64:
    """Where a move is, or else the free slot where it belongs."""
    last: i64 = len(known) - 1
    # Every field of a packed move has a say, and the product stays within 63 bits.
    slot = ((((move ^ (move >> 31)) & 0xFFFFFFFF) * 0x61C88647) >> 30) & last
    while known[slot] != move and known[slot] != _FREE:
        slot = (slot + 1) & last
    return slot
