"""The number by which the CPU's search knows a position that it has met before."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.side import Side
from gunbai.wargames.saihai.core.table import Table

# Each part is folded below this prime and multiplied by a 32-bit salt, so the sum fits 63 bits.
_PRIME: Final = 8_388_593
_SIDES: Final = sq.SQUARES
_TURN: Final = sq.SQUARES + 2
_SALTING: Final = Rng(0x452821E6, 0x38D01377, 0xBE5466CF, 1)
_SALTS: Final = vec[i64]([_SALTING.word() for _ in range(_TURN + 1)])


def key_of(table: Table) -> i64:
    board = table.board
    key: i64 = (2 * table.round + table.to_act) * _SALTS[_TURN]
    for at in range(i64(sq.SQUARES)):
        if board[at]:
            key += board[at] % _PRIME * _SALTS[at]
    return key + _folded(table.first) * _SALTS[_SIDES] + _folded(table.second) * _SALTS[_SIDES + 1]


def _folded(side: Side) -> i64:
    """What of a side can bear on turns that play no cards."""
    folded = side.streak
    for card in side.hand:
        folded = (folded * 1021 + card + 3) % _PRIME
    for trap in side.traps:
        folded = (folded * 1021 + 64 * trap.turns + trap.card) % _PRIME
    return folded
