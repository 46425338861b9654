"""A move, packed into one integer: a verb, a unit, a target, and a card or ability."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core.unit import NO_UNIT

PASS: Final = 0
PASS_COMBAT: Final = 1
KEEP_ALL: Final = 2
KEEP_IN_BATTLE_LINE: Final = 3
KEEP_IN_RESERVE: Final = 4
DISMISS: Final = 5
MOVE: Final = 6
ATTACK: Final = 7
SHOOT: Final = 8
BLOCK: Final = 9
FOLLOW_UP: Final = 10
OFFER: Final = 11
CHAMPION: Final = 12
# These name a card.
MUSTER_IN_BATTLE_LINE: Final = 13
MUSTER_IN_RESERVE: Final = 14
ATTACH: Final = 15
DETACH: Final = 16
# These name an ability: of a card in the hand, and of one on the table.
PLAY: Final = 17
USE: Final = 18

_VERB_MASK: Final = 31
_UNIT_MASK: Final = 127
_UNIT_SHIFT: Final = 5
_TARGET_SHIFT: Final = 12
_WHAT_SHIFT: Final = 19


def pack(verb: i64, unit: i64 = NO_UNIT, target: i64 = NO_UNIT, what: i64 = 0) -> i64:
    return verb | unit << _UNIT_SHIFT | target << _TARGET_SHIFT | what << _WHAT_SHIFT


def verb_of(move: i64) -> i64:
    return move & _VERB_MASK


def is_pass(move: i64) -> bool:
    return verb_of(move) == PASS or verb_of(move) == PASS_COMBAT


def unit_of(move: i64) -> i64:
    return move >> _UNIT_SHIFT & _UNIT_MASK


def target_of(move: i64) -> i64:
    return move >> _TARGET_SHIFT & _UNIT_MASK


def what_of(move: i64) -> i64:
    return move >> _WHAT_SHIFT
