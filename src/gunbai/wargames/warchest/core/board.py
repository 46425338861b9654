"""The hexes. A hex is its index on the board, and a set of hexes is a bit set."""

from typing import Final

from gunbai.engine.core.bits import bit, has
from gunbai.engine.native import i64, vec

# Past the last hex of any board, so it is in no set of hexes.
NOWHERE: Final = 60
DIRECTIONS: Final = 6
FAR: Final = 3
_OFFSETS: Final = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))

Axial = tuple[int, int]


class Board:
    """Axial coordinates, with tables for the questions that the rules ask most."""

    def __init__(
        self, half_width: int, home: list[Axial], neutral: list[Axial], locations_to_win: i64
    ) -> None:
        """`home` and `neutral` are side 0's half of the locations; side 1's are opposite."""
        self.locations_to_win = locations_to_win
        self.hexes: list[Axial] = [
            (q, r)
            for q in range(half_width, -half_width - 1, -1)
            for r in range(-3, 4)
            if abs(q + r) <= 3
        ]
        self.size: i64 = len(self.hexes)
        # Lettered and numbered from side 0's left and home, as on a chessboard.
        self.names = [f"{chr(ord('a') + half_width - q)}{r + 4}" for q, r in self.hexes]
        self.homes = [self._set_of(home), self._set_of(_opposite(home))]
        self.locations = self._set_of(home + neutral + _opposite(home + neutral))
        self._adjacent: Final = self._rings(1)
        self._two_away: Final = self._rings(2)
        self._distances: Final = vec[i64]([_distance(a, b) for a in self.hexes for b in self.hexes])
        self._next: Final = vec[i64](
            [self.find((q + dq, r + dr)) for q, r in self.hexes for dq, dr in _OFFSETS]
        )

    def find(self, axial: Axial) -> i64:
        return self.hexes.index(axial) if axial in self.hexes else NOWHERE

    def adjacent(self, at: i64) -> i64:
        return self._adjacent[at]

    def two_away(self, at: i64) -> i64:
        return self._two_away[at]

    def within_two(self, at: i64) -> i64:
        """The hexes one or two away, without `at` itself."""
        return self._adjacent[at] | self._two_away[at]

    def distance(self, start: i64, end: i64) -> i64:
        return self._distances[start * self.size + end]

    def nearness(self, at: i64, hexes: i64) -> i64:
        """The distance to the nearest of `hexes`, counting all from FAR on as FAR."""
        if has(hexes, at):
            return 0
        if hexes & self._adjacent[at]:
            return 1
        return 2 if hexes & self._two_away[at] else FAR

    def next_to(self, at: i64, direction: i64) -> i64:
        """The neighbour in one direction, or NOWHERE past the edge."""
        return self._next[at * DIRECTIONS + direction]

    def _set_of(self, hexes: list[Axial]) -> i64:
        found: i64 = 0
        for axial in hexes:
            found |= bit(self.find(axial))
        return found

    def _rings(self, radius: int) -> vec[i64]:
        return vec[i64](
            [
                self._set_of([other for other in self.hexes if _distance(centre, other) == radius])
                for centre in self.hexes
            ]
        )


def _opposite(hexes: list[Axial]) -> list[Axial]:
    return [(-q, -r) for q, r in hexes]


def _distance(a: Axial, b: Axial) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


DUEL_BOARD: Final = Board(3, [(-1, -2), (2, -3)], [(-2, 0), (1, -1), (3, -2)], 6)
TEAM_BOARD: Final = Board(5, [(-1, -2), (2, -3), (-4, 1)], [(-2, 0), (1, -1), (3, -2), (-5, 3)], 8)
# By the number of players.
BOARDS: Final = {2: DUEL_BOARD, 4: TEAM_BOARD}
