"""An order's key: the move that names it wherever it is legal, in any copy or sample of a game.

A key is made of just what the order's text says. Its numbers are packed exactly. Names and points
would not fit, so they are folded in as a 60-bit fingerprint.
"""

from typing import Final

from gunbai.engine.native import i64

_NUMBER_BITS: Final = 13
_POINT_BITS: Final = 24
_LANE_BITS: Final = 30
# Sets a fingerprint apart from every exact key.
_FOLDED: Final = 1 << 60
# Each lane has a prime and a multiplier. All are below 2**30, so every sum fits in 63 bits.
_HIGH_PRIME: Final = 1_073_741_789
_HIGH_MULTIPLIER: Final = 663_608_941
_LOW_PRIME: Final = 1_073_741_783
_LOW_MULTIPLIER: Final = 444_758_509


def packed(verb: i64, first: i64, second: i64, third: i64, fourth: i64) -> i64:
    """A verb below 256, and four numbers from -1 to 8,190."""
    key = verb << _NUMBER_BITS | first + 1
    key = key << _NUMBER_BITS | second + 1
    key = key << _NUMBER_BITS | third + 1
    return key << _NUMBER_BITS | fourth + 1


def folded(key: i64, value: i64) -> i64:
    """The key with one more thing said, which may itself be a key."""
    high = (key % _HIGH_PRIME * _HIGH_MULTIPLIER + value) % _HIGH_PRIME
    low = (key % _LOW_PRIME * _LOW_MULTIPLIER + value) % _LOW_PRIME
    return _FOLDED | high << _LANE_BITS | low


def with_point(key: i64, x: i64, y: i64) -> i64:
    return folded(key, (x << _POINT_BITS) + y)


def with_path(key: i64, path: list[tuple[int, int]]) -> i64:
    for x, y in path:
        key = with_point(key, x, y)
    return key


def of_name(name: str) -> i64:
    """For a thing that has no lasting place in a list. Work it out once, and keep it."""
    key: i64 = _FOLDED
    for letter in name:
        key = folded(key, ord(letter))
    return key
