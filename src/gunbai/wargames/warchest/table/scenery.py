"""What the page is told besides a view."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypedDict

from gunbai.engine.core.bits import has
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warchest.content.built_in import BOXES, CONTENT, LineUp
from gunbai.wargames.warchest.content.chest import BUILT_IN, Chest
from gunbai.wargames.warchest.core import draft
from gunbai.wargames.warchest.core.board import BOARDS, DUEL_BOARD, Board
from gunbai.wargames.warchest.core.table import FORT_COINS
from gunbai.wargames.warchest.position import shape
from gunbai.wargames.warchest.position.saving import COUNTER_OF, DECOY_OF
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


class Sentence(TypedDict):
    id: str
    args: JsonObject


class UnitCard(TypedDict):
    coins: int
    text: list[Sentence]
    # What lies beside it while at home.
    counters: list[str]
    decoys: list[str]
    builds: bool


class Scenery(TypedDict):
    # Of the units on the table.
    cards: dict[str, UnitCard]
    fort_coins: int
    # Who picks, counted from the seat before the one with the initiative.
    pick_order: list[int]
    locations_to_win: int
    hexes: list[Hex]


@dataclass
class Catalogue:
    cards: dict[str, UnitCard]
    line_ups: dict[str, LineUp]
    sets: dict[str, list[str]]
    army_sizes: dict[str, int]


def scenery(view: JsonObject) -> Scenery:
    # A record's earlier positions are shown without being loaded, so nothing is assumed.
    seats = len(view.get("seats", ()))
    board = BOARDS.get(seats, DUEL_BOARD)
    units = [unit for seat in view.get("seats", ()) for unit in seat.get("army", ())]
    try:
        chest = shape.chest_in(view)
    except InvalidData:
        chest = BUILT_IN
    return Scenery(
        cards=_cards(chest, [*units, *view.get("offered", ()), *view.get("banned", ())]),
        fort_coins=FORT_COINS,
        pick_order=draft.PICK_ORDERS.get(seats, []),
        locations_to_win=board.locations_to_win,
        hexes=_hexes(board),
    )


def catalogue_of(chest: Chest) -> Catalogue:
    sets = {name: chest.units_in(name) for name in BOXES}
    sizes = {str(players): size for players, size in ARMY_SIZES.items()}
    return Catalogue(_cards(chest, chest.units), CONTENT.line_ups, sets, sizes)


@cache
def _hexes(board: Board) -> list[Hex]:
    return [
        Hex(q=q, r=r, name=board.names[at], location=has(board.locations, at))
        for at, (q, r) in enumerate(board.hexes)
    ]


def _cards(chest: Chest, units: Iterable[object]) -> dict[str, UnitCard]:
    wanted = list(units)
    return {name: _card(chest, name) for name in chest.profiles if name in wanted}


@lru_cache(maxsize=256)
def _card(chest: Chest, name: str) -> UnitCard:
    profile = chest.profiles[name]
    return UnitCard(
        coins=chest.coins[name],
        text=[Sentence(id=line.id, args=line.args) for line in profile.text()],
        counters=[COUNTER_OF[trait] for trait in profile.traits() if trait in COUNTER_OF],
        decoys=[DECOY_OF[trait] for trait in profile.traits() if trait in DECOY_OF],
        builds="builds" in profile.attributes,
    )
