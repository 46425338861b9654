"""A move, packed into one integer: a verb, a unit, a target, and a card or ability."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warcry.core.unit import NO_UNIT

PASS: Final = 0
PASS_COMBAT: Final = 1
PASS_ALWAYS: Final = 2
KEEP_ALL: Final = 3
KEEP_IN_BATTLE_LINE: Final = 4
KEEP_IN_RESERVE: Final = 5
DISMISS: Final = 6
MOVE: Final = 7
ATTACK: Final = 8
SHOOT: Final = 9
BLOCK: Final = 10
FOLLOW_UP: Final = 11
OFFER: Final = 12
CHAMPION: Final = 13
ACCEPT: Final = 14
PICK_UNIT: Final = 15
NUMBER: Final = 16
# These name a card.
MUSTER_IN_BATTLE_LINE: Final = 17
MUSTER_IN_RESERVE: Final = 18
ATTACH: Final = 19
DETACH: Final = 20
PICK_CARD: Final = 21
PICK_THEIRS: Final = 22
# These name an ability: of a card in the hand, and of one on the table.
PLAY: Final = 23
USE: Final = 24
FORBID: Final = 25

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
    return verb_of(move) <= PASS_ALWAYS


def unit_of(move: i64) -> i64:
    return move >> _UNIT_SHIFT & _UNIT_MASK


def target_of(move: i64) -> i64:
    return move >> _TARGET_SHIFT & _UNIT_MASK


def what_of(move: i64) -> i64:
    return move >> _WHAT_SHIFT
