"""A move, packed into one integer: a verb, a unit, the coin paid, up to three hexes, a topic."""

from typing import Final

from gunbai.engine.core.bits import lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core.board import NOWHERE

DEPLOY: Final = 0
BOLSTER: Final = 1
MOVE: Final = 2
ATTACK: Final = 3
CONTROL: Final = 4
TACTIC: Final = 5
# A coin that pays for one of these three goes face-down.
RECRUIT: Final = 6
INITIATIVE: Final = 7
PASS: Final = 8
PROCLAIM: Final = 9
CURE: Final = 10
RETURN: Final = 11
# These answer a follow-up or a decree.
SKIP: Final = 12
LOSE_FROM_STACK: Final = 13
LOSE_FROM_SUPPLY: Final = 14
PUSH: Final = 15
BUILD: Final = 16
SHIELD: Final = 17
REDEPLOY: Final = 18
REINFORCE: Final = 19
SPY: Final = 20
DISCARD: Final = 21
CULL: Final = 22
DECEIVE: Final = 23
FIRST: Final = 24
# These belong to the draft.
PICK: Final = 25
BAN: Final = 26

# Above the numbers of all units: the coins that are of no unit, and no coin or unit at all.
ROYAL: Final = 60
INFILTRATORS_DECOY: Final = 61
SKIRMISHERS_DECOY: Final = 62
NONE: Final = 63

_FIELD_MASK: Final = 63
_UNIT_SHIFT: Final = 6
_COIN_SHIFT: Final = 12
_ORIGIN_SHIFT: Final = 18
_TARGET_SHIFT: Final = 24
_VIA_SHIFT: Final = 30
_TOPIC_SHIFT: Final = 36


def pack(
    verb: i64,
    unit: i64,
    coin: i64,
    origin: i64 = NOWHERE,
    target: i64 = NOWHERE,
    via: i64 = NOWHERE,
) -> i64:
    """`origin` is where the unit stands. `via` is where it strikes from, or whom it directs."""
    hexes = origin << _ORIGIN_SHIFT | target << _TARGET_SHIFT | via << _VIA_SHIFT
    return verb | unit << _UNIT_SHIFT | coin << _COIN_SHIFT | hexes


def pack_topic(verb: i64, coin: i64, topic: i64, unit: i64 = NONE) -> i64:
    """A move that names no hex: `topic` is a decree or other decision, or else a seat."""
    return pack(verb, unit, coin) | topic << _TOPIC_SHIFT


def through(move: i64, via: i64) -> i64:
    return move & ~(_FIELD_MASK << _VIA_SHIFT) | via << _VIA_SHIFT


def add_each_target(moves: Moves, move: i64, targets: i64) -> None:
    """Add `move` once for each hex in a set, with that hex as its target."""
    untargeted = move & ~(_FIELD_MASK << _TARGET_SHIFT)
    while targets:
        moves.add(untargeted | lowest(targets) << _TARGET_SHIFT)
        targets = rest(targets)


def verb_of(move: i64) -> i64:
    return move & _FIELD_MASK


def unit_of(move: i64) -> i64:
    return move >> _UNIT_SHIFT & _FIELD_MASK


def coin_of(move: i64) -> i64:
    return move >> _COIN_SHIFT & _FIELD_MASK


def origin_of(move: i64) -> i64:
    return move >> _ORIGIN_SHIFT & _FIELD_MASK


def target_of(move: i64) -> i64:
    return move >> _TARGET_SHIFT & _FIELD_MASK


def via_of(move: i64) -> i64:
    return move >> _VIA_SHIFT & _FIELD_MASK


def topic_of(move: i64) -> i64:
    return move >> _TOPIC_SHIFT


def is_face_down(move: i64) -> bool:
    return RECRUIT <= verb_of(move) <= PASS and coin_of(move) != NONE


SKIPPING: Final = pack(SKIP, NONE, NONE)
