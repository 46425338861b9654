"""The games. Each is a package whose `game` module holds a `GAME`, loaded on first use."""

from importlib import import_module
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.game import AnyGame

GAME_IDS: Final = (
    "warchest",
    "saihai",
    "warcaster",
    "kijo",
    "warcry",
)


def find_game(game_id: object) -> AnyGame:
    if game_id not in GAME_IDS:
        raise schema.unknown("game", game_id, GAME_IDS)
    game: AnyGame = import_module(f"gunbai.wargames.{game_id}.game").GAME
    return game


def game_of_position(position: Json) -> AnyGame:
    if "game" not in schema.read(position, JsonObject):
        raise invalid("game", "missing")
    return find_game(position["game"])
