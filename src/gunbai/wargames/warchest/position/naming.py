"""What a position's file means by a seat, a hex or a unit; or the fault, at its place."""

from functools import cache

from gunbai.engine import schema
from gunbai.engine.core.bits import has
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warchest.core.board import Board
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.position import saving


def seat(battle: Battle, number: int, place: str) -> int:
    if number >= battle.seat_count:
        raise invalid(place, "seat", value=number)
    return number


def hex_at(battle: Battle, key: str, place: str) -> int:
    at = _hexes_by_key(battle.board).get(key)
    if at is None:
        raise invalid(place, "hex", value=quote(key))
    return at


@cache
def _hexes_by_key(board: Board) -> dict[str, int]:
    return {saving.key_of(board, at): at for at in range(board.size)}


def location(battle: Battle, key: str, place: str) -> int:
    at = hex_at(battle, key, place)
    if not has(battle.board.locations, at):
        raise invalid(place, "location", value=key)
    return at


def unit_in_play(battle: Battle, name: str, place: str) -> int:
    in_play = {card.name: card.number for army in battle.setting.armies for card in army}
    return schema.look_up(in_play, name, place)
