"""A move, packed into one integer: a verb, up to two squares and a card."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.saihai.core.squares import NOWHERE

# The first five spend an action.
MOVE: Final = 0
ATTACK: Final = 1
SHOOT: Final = 2
GUARD: Final = 3
CAST: Final = 4
TRAIT: Final = 5
PLAY: Final = 6
END: Final = 7

_VERB_MASK: Final = 7
_SQUARE_MASK: Final = 127
_ORIGIN_SHIFT: Final = 3
_TARGET_SHIFT: Final = 10
_CARD_SHIFT: Final = 17


def pack(verb: i64, origin: i64 = NOWHERE, target: i64 = NOWHERE, card: i64 = 0) -> i64:
    """`origin` is the piece that acts, or the one that a card carries to `target`."""
    return verb | origin << _ORIGIN_SHIFT | target << _TARGET_SHIFT | card << _CARD_SHIFT


def verb_of(move: i64) -> i64:
    return move & _VERB_MASK


def origin_of(move: i64) -> i64:
    return move >> _ORIGIN_SHIFT & _SQUARE_MASK


def target_of(move: i64) -> i64:
    return move >> _TARGET_SHIFT & _SQUARE_MASK


def card_of(move: i64) -> i64:
    return move >> _CARD_SHIFT
