"""Drawing coins."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import deduction, narration, piles
from gunbai.wargames.warchest.core.table import Table

HAND_SIZE: Final = 3


def draw_one(table: Table, seat_number: i64) -> i64:
    """Take a coin from the bag, refilling it only if it is empty. Gives 0 if there is none."""
    seat = table.seats[seat_number]
    if seat.bag == 0:
        if seat.face_up + seat.face_down == 0:
            return 0
        if table.narrating:
            narration.refilled(table, seat_number)
        deduction.note_refill(seat)
        seat.bag = seat.face_up + seat.face_down
        seat.face_up = 0
        seat.face_down = 0
    coin = piles.one(piles.pick(seat.bag, table.rng.of(seat_number)))
    seat.bag -= coin
    return coin


def draw_hand(table: Table, seat_number: i64) -> None:
    seat = table.seats[seat_number]
    for _draw in range(i64(HAND_SIZE)):
        coin = draw_one(table, seat_number)
        seat.hand += coin
    deduction.note_hand_filled(seat)
    if table.narrating and seat.hand:
        narration.drew(table, "draw", seat_number, seat.hand)
