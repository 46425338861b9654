"""What can befall a piece: blows, wounds, a change of square and promotion."""

from typing import Final

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import narration
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.core.table import Table

# A guarding piece shrugs off an attack of this much or less.
FEEBLE: Final = 2
_FORT_WOUND: Final = 1


def hit(table: Table, at: i64, amount: i64) -> bool:
    """Strike the piece on a square, and say whether it fell. One-hit rules ignore `amount`."""
    piece = table.board[at]
    if pc.count(piece, pc.WARD):
        narration.of_piece(table, "warded", at)
        table.put(at, pc.with_count(piece, pc.WARD, 0))
        return False
    if table.book.one_hit:
        fall(table, at)
        return True
    return wound(table, at, amount)


def wound(table: Table, at: i64, amount: i64) -> bool:
    """Wound a piece under the HP rules, and say whether it fell."""
    piece = table.board[at]
    amount = _lightened(table, at, amount)
    if amount == 0:
        narration.of_piece(table, "unhurt", at)
    absorbed = min(amount, pc.count(piece, pc.SHIELD))
    if absorbed:
        narration.of_piece(table, "absorbed", at, absorbed)
        piece = pc.with_count(piece, pc.SHIELD, pc.count(piece, pc.SHIELD) - absorbed)
        amount -= absorbed
    if amount:
        narration.of_piece(table, "wounded", at, amount)
    if amount >= pc.hp_of(piece):
        fall(table, at)
        return True
    table.put(at, pc.with_hp(piece, pc.hp_of(piece) - amount))
    return False


def force_of_attack(table: Table, start: i64, end: i64) -> i64:
    """The wound that an attack sets out to give."""
    if table.book.one_hit:
        return 1
    attack = table.attack_of(start)
    return i64(0) if attack <= FEEBLE and table.board[end] & pc.GUARDING else attack


def hp_lost(table: Table, at: i64, amount: i64) -> i64:
    """What `hit` would cost the piece on a square, which may be more than it has."""
    piece = table.board[at]
    if pc.count(piece, pc.WARD):
        return 0
    if table.book.one_hit:
        return pc.hp_of(piece)
    return max(_lightened(table, at, amount) - pc.count(piece, pc.SHIELD), i64(0))


def fall(table: Table, at: i64) -> None:
    piece = table.board[at]
    narration.of_piece(table, "taken", at)
    table.put(at, pc.EMPTY)
    if pc.kind_of(piece) == pc.KING and table.to_act != NOBODY:
        table.win(1 - pc.seat_of(piece), "king")


def shift(table: Table, start: i64, end: i64) -> None:
    """Carry a piece to an open square, by whatever means."""
    narration.of_journey(table, "move", start, end)
    table.put(end, table.board[start])
    table.put(start, pc.EMPTY)
    arrive(table, start, end)


def arrive(table: Table, start: i64, end: i64) -> None:
    """The piece now on `end` has come from `start`. It meets the enemy's fort, and promotes."""
    if not table.book.one_hit and table.to_act != NOBODY:
        fort = table.covering_fort(end, 1 - pc.seat_of(table.board[end]))
        if fort != sq.NOWHERE and sq.rings(fort, start) > 1:
            narration.of_piece(table, "fort", end)
            if wound(table, end, _FORT_WOUND):
                return
    promote_if_due(table, end)


def promote_if_due(table: Table, at: i64) -> None:
    piece = table.board[at]
    if sq.depth(at, pc.seat_of(piece)) == sq.WIDTH - 1 and table.kind(piece).promotes_to:
        promote(table, at, table.kind(piece).promotes_to)


def promote(table: Table, at: i64, kind: i64) -> None:
    """It keeps its upgrades, and is healed in full."""
    narration.of_use(table, "promote", at, table.book.kind(kind).name)
    piece = pc.with_kind(table.board[at], kind)
    table.put(at, pc.with_hp(piece, table.full_hp(piece)))


def _lightened(table: Table, at: i64, amount: i64) -> i64:
    if table.board[at] & pc.GUARDING and amount > 0:
        amount -= 1
    if table.land.ground[at] == Ground.FOREST and amount > 1:
        amount -= 1
    return amount
