"""The parts of the number by which the CPU's search knows a position that it has met before."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.side import Side

# Each part is folded below this prime and multiplied by a 32-bit salt, so the sum fits 63 bits.
_PRIME: Final = 8_388_593
_SIDES: Final = sq.SQUARES
_TURN: Final = sq.SQUARES + 2
_SALTING: Final = Rng(0x452821E6, 0x38D01377, 0xBE5466CF, 1)
_SALTS: Final = vec[i64]([_SALTING.word() for _ in range(_TURN + 1)])


def of_change(at: i64, before: i64, after: i64) -> i64:
    """What a change to one square adds."""
    return (after % _PRIME - before % _PRIME) * _SALTS[at]


def of_turn(round_number: i64, seat: i64, actions_left: i64, second_move_left: bool) -> i64:
    turn = (2 * actions_left + i64(second_move_left)) * 1021 + 2 * round_number + seat
    return turn * _SALTS[_TURN]


def of_side(side: Side, seat: i64) -> i64:
    """What of it can bear on turns that draw no cards."""
    folded = side.streak
    for card in side.hand:
        folded = (folded * 1021 + card + 3) % _PRIME
    for trap in side.traps:
        folded = (folded * 1021 + 64 * trap.turns + trap.card) % _PRIME
    return folded * _SALTS[_SIDES + seat]
