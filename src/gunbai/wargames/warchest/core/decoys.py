"""The two decoys. One that is in no seat's zones is at home, so they need no state of their own."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core import narration, piles
from gunbai.wargames.warchest.core.table import Table


def holder(table: Table, decoy: i64) -> i64:
    """The seat that has a decoy, or NOBODY. It is public, though the zone may not be."""
    for seat in range(table.seat_count):
        if piles.copies(table.seats[seat].circulating(), table.setting.slot(decoy)):
            return seat
    return NOBODY


def is_home(table: Table, decoy: i64) -> bool:
    return holder(table, decoy) == NOBODY


def list_deceptions(table: Table, seat: i64, moves: Moves) -> None:
    for other in range(1 - table.side_of(seat), table.seat_count, 2):
        moves.add(mv.pack_topic(mv.DECEIVE, mv.NONE, other))


def deceive(table: Table, at: i64, decoy: i64, victim: i64) -> None:
    """It arrives face-up, as a recruit does, so all that was deduced of the victim still holds."""
    if table.narrating:
        narration.deceived(table, at, decoy, victim)
    table.seats[victim].face_up += table.coin(decoy)
