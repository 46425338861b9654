"""A list of moves that is filled again and again without allocating."""

from gunbai.engine.core.bits import filled
from gunbai.engine.native import append, i64, mypyc_attr, vec

_ROOM = filled(48, 0)


@mypyc_attr(acyclic=True)
class Moves:
    """Inside the core a move is an integer whose meaning is the game's own."""

    def __init__(self) -> None:
        self._items: vec[i64] = _ROOM[:]
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def add(self, move: i64) -> None:
        if self.count < len(self._items):
            self._items[self.count] = move
        else:
            self._items = append(self._items, move)
        self.count += 1

    def at(self, index: i64) -> i64:
        return self._items[index]

    def find(self, move: i64, first: i64) -> i64:
        """The index of a move, or -1. It looks from `first` to the end, and then from the start."""
        items = self._items
        for index in range(first, self.count):
            if items[index] == move:
                return index
        for index in range(first):
            if items[index] == move:
                return index
        return -1

    def to_list(self) -> list[int]:
        return [self._items[index] for index in range(self.count)]
