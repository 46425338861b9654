"""What the page is told besides a view."""

from dataclasses import dataclass
from typing import TypedDict

from gunbai.engine.core.bits import has
from gunbai.engine.documents import JsonObject
from gunbai.wargames.warchest.content.built_in import BOXES, CONTENT, LineUp
from gunbai.wargames.warchest.core import draft
from gunbai.wargames.warchest.core.board import BOARDS, DUEL_BOARD
from gunbai.wargames.warchest.core.table import FORT_COINS
from gunbai.wargames.warchest.position.set_up import ARMY_SIZES


class Facts(TypedDict, total=False):
    seat: int
    victim: int
    round: int
    count: int
    coin: str
    coins: list[str]
    unit: str
    units: list[str]
    target: str
    decree: str
    decrees: list[str]
    at: str
    to: str
    hexes: str


class Hints(TypedDict, total=False):
    attacks: str


class Hex(TypedDict):
    q: int
    r: int
    name: str
    location: bool


class Scenery(TypedDict):
    fort_coins: int
    # Who picks, counted from the seat before the one with the initiative.
    pick_order: list[int]
    locations_to_win: int
    hexes: list[Hex]


@dataclass
class Catalogue:
    coins: dict[str, int]
    line_ups: dict[str, LineUp]
    sets: dict[str, list[str]]
    army_sizes: dict[str, int]


def scenery(view: JsonObject) -> Scenery:
    # A record's earlier positions are shown without being loaded, so nothing is assumed.
    seats = len(view.get("seats", ()))
    board = BOARDS.get(seats, DUEL_BOARD)
    return Scenery(
        fort_coins=FORT_COINS,
        pick_order=draft.PICK_ORDERS.get(seats, []),
        locations_to_win=board.locations_to_win,
        hexes=[
            Hex(q=q, r=r, name=board.names[at], location=has(board.locations, at))
            for at, (q, r) in enumerate(board.hexes)
        ],
    )


def catalogue() -> Catalogue:
    sets = {name: box.units for name, box in BOXES.items()}
    sizes = {str(players): size for players, size in ARMY_SIZES.items()}
    return Catalogue(CONTENT.coins, CONTENT.line_ups, sets, sizes)
