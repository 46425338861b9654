"""The board's geometry. Square 0 is a1, square 8 is i1 and square 80 is i9."""

from typing import Final

from gunbai.engine.native import append, i64, vec
from gunbai.engine.numbering import names_of

WIDTH: Final = 9
SQUARES: Final = 81
NOWHERE: Final = 127
NAMES: Final = [f"{file}{rank}" for rank in "123456789" for file in "abcdefghi"]
BY_NAME: Final = {name: at for at, name in enumerate(NAMES)}


class Ground:
    PLAIN: Final = 0
    RIVER: Final = 1
    SWAMP: Final = 2
    FOREST: Final = 3


TERRAINS: Final = names_of(Ground)

FORTS: Final = vec[i64]([BY_NAME[name] for name in ("b3", "h3", "b7", "h7")])
STRONGHOLDS: Final = vec[i64]([BY_NAME[name] for name in ("b2", "e5", "h8")])
HOME_RANKS: Final = 3
HALF_RANKS: Final = 4

# A way is a step's place in STEPS. A seat's number is also the way that is forward for it.
RIGHT: Final = 2
LEFT: Final = 3
_WAYS: Final = 8
STEPS: Final = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1), (-1, 1), (1, -1)]


def destinations(offsets: list[tuple[int, int]]) -> vec[i64]:
    """For each square in turn, where each offset leads from it, or NOWHERE."""
    table = vec[i64]()
    for at in range(SQUARES):
        for across, up in offsets:
            file, rank = at % WIDTH + across, at // WIDTH + up
            on_board = 0 <= file < WIDTH and 0 <= rank < WIDTH
            table = append(table, rank * WIDTH + file if on_board else NOWHERE)
    return table


_DESTINATIONS: Final = destinations(STEPS)


def toward(at: i64, way: i64) -> i64:
    """The square that lies one `way` from `at`, or NOWHERE."""
    return _DESTINATIONS[at * _WAYS + way]


def depth(at: i64, seat: i64) -> i64:
    """How far up the board a square is for a seat: 0 on its back row, 8 on the enemy's."""
    return WIDTH - 1 - at // WIDTH if seat else at // WIDTH


def from_edge(at: i64) -> i64:
    """How many files lie between a square and the nearer side of the board."""
    return min(at % WIDTH, WIDTH - 1 - at % WIDTH)


def as_seen_by(seat: i64, at: i64) -> i64:
    """The square that is to `seat` what `at` is to seat 0."""
    return SQUARES - 1 - at if seat else at


_GAPS: Final = [
    (abs(start % WIDTH - end % WIDTH), abs(start // WIDTH - end // WIDTH))
    for start in range(SQUARES)
    for end in range(SQUARES)
]
_PACES: Final = vec[i64]([across + up for across, up in _GAPS])
_RINGS: Final = vec[i64]([max(across, up) for across, up in _GAPS])


def paces(start: i64, end: i64) -> i64:
    """The distance that "within" counts: orthogonal steps."""
    return _PACES[start * SQUARES + end]


def rings(start: i64, end: i64) -> i64:
    """The distance that "around" counts: steps in any direction."""
    return _RINGS[start * SQUARES + end]


def _forts_by_square() -> vec[i64]:
    covered = {at: fort for fort in FORTS for at in range(SQUARES) if rings(fort, at) <= 1}
    return vec[i64]([covered.get(at, NOWHERE) for at in range(SQUARES)])


_FORT_NEAR: Final = _forts_by_square()


def fort_near(at: i64) -> i64:
    """The fort that is on or beside a square, or NOWHERE. There are never two."""
    return _FORT_NEAR[at]


def is_stronghold(at: i64) -> bool:
    return at == STRONGHOLDS[0] or at == STRONGHOLDS[1] or at == STRONGHOLDS[2]
