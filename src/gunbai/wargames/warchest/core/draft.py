"""The draft, which is round 0.

It needs no frames, because the cards say how far it has come. The seat that picks second
holds the initiative throughout, and there is a spare card for each ban still to be made.
"""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core import narration
from gunbai.wargames.warchest.core.table import Table

BANS: Final = 2
# By the number of players: who picks, counted round the table from the first to do so.
PICK_ORDERS: Final = {2: [0, 1, 1, 0, 0, 1, 1, 0], 4: [0, 1, 2, 3, 3, 2, 1, 0, 1, 2, 3, 0]}
_COINS_IN_BAG: Final = 2


def pickers(seat_count: int, initiative: int) -> list[int]:
    """The seat that makes each pick."""
    return [(initiative - 1 + offset) % seat_count for offset in PICK_ORDERS[seat_count]]


def picks_left(table: Table) -> list[int]:
    picked = sum(len(army) for army in table.setting.armies)
    return pickers(table.seat_count, table.initiative)[picked:]


def bans_left(table: Table) -> list[int]:
    """The seats that have yet to ban. The first two to pick ban for their sides."""
    spare = len(table.setting.offered) - len(picks_left(table))
    return pickers(table.seat_count, table.initiative)[BANS - spare : BANS]


def seat_to_choose(table: Table) -> int:
    return (bans_left(table) or picks_left(table))[0]


def list_moves(table: Table, moves: Moves) -> None:
    verb = mv.BAN if bans_left(table) else mv.PICK
    for unit in table.setting.offered:
        moves.add(mv.pack(verb, unit.number, mv.NONE))


def choose(table: Table, move: i64) -> None:
    unit = table.setting.card(mv.unit_of(move))
    is_ban = mv.verb_of(move) == mv.BAN
    if table.narrating:
        narration.about_card(table, "ban" if is_ban else "pick", table.to_act, unit.number)
    if is_ban:
        table.setting = table.setting.after_ban(unit)
    else:
        table.setting = table.setting.after_pick(table.to_act, unit)
        issue_coins(table, unit.number)


def issue_coins(table: Table, unit: i64) -> None:
    """Share a unit's coins between its owner's bag and supply."""
    seat = table.seats[table.setting.owner(unit)]
    in_box = table.setting.coins[table.setting.coin_name(unit)]
    seat.bag += table.coin(unit) * _COINS_IN_BAG
    seat.supply += table.coin(unit) * (in_box - _COINS_IN_BAG)
