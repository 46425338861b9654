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
# These answer a follow-up or a decree.
SKIP: Final = 10
LOSE_FROM_STACK: Final = 11
LOSE_FROM_SUPPLY: Final = 12
PUSH: Final = 13
BUILD: Final = 14
SHIELD: Final = 15
REDEPLOY: Final = 16
REINFORCE: Final = 17
SPY: Final = 18
DISCARD: Final = 19
# These belong to the draft.
PICK: Final = 20
BAN: Final = 21

# In place of a unit's number: the Royal Coin, and no coin or unit at all.
ROYAL: Final = 30
NONE: Final = 31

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


def pack_topic(verb: i64, coin: i64, topic: i64) -> i64:
    """A move that concerns no unit: `topic` is the decree proclaimed, or the seat spied on."""
    return pack(verb, NONE, coin) | topic << _TOPIC_SHIFT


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
