"""Sets of squares, as the bits of two integers, since 81 do not fit in one.

Hot code walks a region with `first` and `rest`, which go up the board from a1.
"""

from typing import Final, TypeAlias

from gunbai.engine.core.bits import filled
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import squares as sq

Region: TypeAlias = tuple[i64, i64]
# Many regions, numbered from 0.
Atlas: TypeAlias = "vec[i64]"

_SPLIT: Final = 41
_HALF: Final = (1 << _SPLIT) - 1
# Every distance that there is on the board.
_RADII: Final = 17
# The powers of two in one half of a region all leave different remainders by this.
_MODULUS: Final = 53
_PLACES: Final = {(1 << place) % _MODULUS: place for place in range(_SPLIT)}
_PLACE_BY_REMAINDER: Final = vec[i64]([_PLACES.get(left, 0) for left in range(_MODULUS)])


def everywhere() -> Region:
    return (i64(1) << _SPLIT) - 1, (i64(1) << (sq.SQUARES - _SPLIT)) - 1


def nowhere() -> Region:
    return i64(0), i64(0)


def only(at: i64) -> Region:
    is_high = i64(at >= _SPLIT)
    place = at - _SPLIT * is_high
    return (1 - is_high) << place, is_high << place


def has_any(region: Region) -> bool:
    return region[0] | region[1] != 0


def holds(region: Region, at: i64) -> bool:
    return meet(region, only(at))


def meet(one: Region, other: Region) -> bool:
    return one[0] & other[0] | one[1] & other[1] != 0


def either(one: Region, other: Region) -> Region:
    return one[0] | other[0], one[1] | other[1]


def both(one: Region, other: Region) -> Region:
    return one[0] & other[0], one[1] & other[1]


def minus(one: Region, other: Region) -> Region:
    return one[0] & ~other[0], one[1] & ~other[1]


def first(region: Region) -> i64:
    """The lowest square of a region that is not empty."""
    is_high = i64(region[0] == 0)
    half = region[0] | region[1] & -is_high
    # The mask tells the compiler that there is no sign to allow for.
    return _PLACE_BY_REMAINDER[(half & -half & _HALF) % _MODULUS] + _SPLIT * is_high


def rest(region: Region) -> Region:
    """The region without its lowest square."""
    low, high = region
    return low & (low - 1), high & (high - i64(low == 0))


def ahead(region: Region, seat: i64) -> Region:
    """The region, moved one rank forward for a seat."""
    low, high = region
    if seat:
        carried = (high & (1 << sq.WIDTH) - 1) << (_SPLIT - sq.WIDTH)
        return low >> sq.WIDTH | carried, high >> sq.WIDTH
    return both((low << sq.WIDTH, high << sq.WIDTH | low >> (_SPLIT - sq.WIDTH)), everywhere())


def size(region: Region) -> i64:
    """It adds up the bits in ever wider groups."""
    fours = _in_fours(region[0]) + _in_fours(region[1])
    total = (fours & 0x0F0F0F0F0F0F) + (fours >> 4 & 0x0F0F0F0F0F0F)
    total += total >> 24
    return (total + (total >> 8) + (total >> 16)) & 0xFF


def _in_fours(bits: i64) -> i64:
    twos = bits - (bits >> 1 & 0x555555555555)
    return (twos & 0x333333333333) + (twos >> 2 & 0x333333333333)


def listed(region: Region) -> list[int]:
    return [at for at in range(sq.SQUARES) if holds(region, at)]


def blank_atlas(length: i64) -> Atlas:
    return filled(2 * length, 0)


def look_up(atlas: Atlas, number: i64) -> Region:
    return atlas[2 * number], atlas[2 * number + 1]


def widen(atlas: Atlas, number: i64, more: Region) -> None:
    atlas[2 * number] |= more[0]
    atlas[2 * number + 1] |= more[1]


def _discs(is_in_paces: bool) -> Atlas:
    """For each square and then each radius, the region so near to it."""
    discs = blank_atlas(sq.SQUARES * _RADII)
    for centre in range(i64(sq.SQUARES)):
        smallest = centre * _RADII
        for at in range(i64(sq.SQUARES)):
            away = sq.paces(centre, at) if is_in_paces else sq.rings(centre, at)
            widen(discs, smallest + away, only(at))
        for disc in range(smallest + 1, smallest + _RADII):
            widen(discs, disc, look_up(discs, disc - 1))
    return discs


def _bands() -> Atlas:
    bands = blank_atlas(2 * (sq.WIDTH + 1))
    for seat in range(i64(2)):
        for at in range(i64(sq.SQUARES)):
            for count in range(sq.depth(at, seat) + 1, sq.WIDTH + 1):
                widen(bands, 2 * count + seat, only(at))
    return bands


def _landmarks() -> Atlas:
    landmarks = blank_atlas(2)
    for number, squares in enumerate([list(sq.FORTS), list(sq.STRONGHOLDS)]):
        for at in squares:
            widen(landmarks, number, only(at))
    return landmarks


_WITHIN: Final = _discs(True)
_AROUND: Final = _discs(False)
_BANDS: Final = _bands()
_LANDMARKS: Final = _landmarks()


def forts() -> Region:
    return look_up(_LANDMARKS, 0)


def strongholds() -> Region:
    return look_up(_LANDMARKS, 1)


def within(centre: i64, paces: i64) -> Region:
    return look_up(_WITHIN, centre * _RADII + min(paces, i64(_RADII - 1)))


def around(centre: i64, rings: i64) -> Region:
    return look_up(_AROUND, centre * _RADII + min(rings, i64(_RADII - 1)))


def nearest_ranks(seat: i64, count: i64) -> Region:
    """So many ranks, from a seat's back row up."""
    return look_up(_BANDS, 2 * count + seat)
