"""What the page is told besides a view."""

import json
from dataclasses import dataclass
from typing import TypedDict

from gunbai.engine.documents import JsonObject
from gunbai.engine.packs import Tables
from gunbai.wargames.saihai.content import fitting_out, forces
from gunbai.wargames.saihai.content.describing import Reference, reference
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.table import LAST_ROUND
from gunbai.wargames.saihai.position import packing
from gunbai.wargames.saihai.position.shape import SeatNumber
from gunbai.wargames.saihai.table import outlook


class Facts(TypedDict, total=False):
    seat: SeatNumber
    round: int
    amount: int
    piece: str
    target: str
    name: str
    card: str
    at: str
    to: str


class Hints(TypedDict, total=False):
    wound: int
    affects: list[str]


class Scenery(Reference, outlook.Outlooks):
    forts: list[str]
    strongholds: list[str]
    last_round: int


@dataclass
class Catalogue:
    budget: int
    deck_size: int
    recruits: list[str]
    armies: dict[str, forces.Army]
    decks: dict[str, forces.Deck]
    one_hit: Reference
    hp: Reference


def scenery(view: JsonObject) -> Scenery:
    return public_scenery(outlook.board_in(view), view)


def public_scenery(battle: Battle, view: JsonObject) -> Scenery:
    return {
        "forts": [sq.NAMES[at] for at in sq.FORTS],
        "strongholds": [sq.NAMES[at] for at in sq.STRONGHOLDS],
        "last_round": view.get("turn_limit", LAST_ROUND),
        **reference(view["rules"], json.dumps(view.get("content"))),
        **outlook.of_board(battle),
    }


def catalogue(content: Tables) -> Catalogue:
    in_use = packing.content_of(content)
    changes = json.dumps(fitting_out.changes(in_use) or None)
    return Catalogue(
        forces.BUDGET,
        forces.DECK_SIZE,
        forces.recruits(in_use),
        packing.armies_of(content),
        packing.decks_of(content),
        reference("one_hit", changes),
        reference("hp", changes),
    )
