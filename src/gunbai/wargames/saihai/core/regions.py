"""Sets of squares, as the bits of two integers, since 81 do not fit in one."""

from typing import Final, TypeAlias

from gunbai.engine.core.bits import bit, filled, has
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import squares as sq

Region: TypeAlias = tuple[i64, i64]

_SPLIT: Final = 41
# Every distance that there is on the board.
_RADII: Final = 17


def everywhere() -> Region:
    return bit(_SPLIT) - 1, bit(_SPLIT) - 1


def nowhere() -> Region:
    return i64(0), i64(0)


def only(at: i64) -> Region:
    return (bit(at), i64(0)) if at < _SPLIT else (i64(0), bit(at - _SPLIT))


def holds(region: Region, at: i64) -> bool:
    return has(region[0], at) if at < _SPLIT else has(region[1], at - _SPLIT)


def either(one: Region, other: Region) -> Region:
    return one[0] | other[0], one[1] | other[1]


def without(region: Region, at: i64) -> Region:
    low, high = only(at)
    return region[0] & ~low, region[1] & ~high


def _discs(is_in_paces: bool) -> vec[i64]:
    """For each square and then each radius, both halves of the region so near to it."""
    discs = filled(2 * sq.SQUARES * _RADII, 0)
    for centre in range(i64(sq.SQUARES)):
        first = 2 * centre * _RADII
        for at in range(i64(sq.SQUARES)):
            away = sq.paces(centre, at) if is_in_paces else sq.rings(centre, at)
            discs[first + 2 * away + at // _SPLIT] |= bit(at % _SPLIT)
        for index in range(first + 2, first + 2 * _RADII):
            discs[index] |= discs[index - 2]
    return discs


_WITHIN: Final = _discs(True)
_AROUND: Final = _discs(False)


def within(centre: i64, paces: i64) -> Region:
    index = 2 * (centre * _RADII + min(paces, i64(_RADII - 1)))
    return _WITHIN[index], _WITHIN[index + 1]


def around(centre: i64, rings: i64) -> Region:
    index = 2 * (centre * _RADII + min(rings, i64(_RADII - 1)))
    return _AROUND[index], _AROUND[index + 1]
