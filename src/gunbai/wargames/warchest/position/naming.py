"""What a position's file means by a seat, a hex or a unit; or the fault, at its place."""

from gunbai.engine import schema
from gunbai.engine.core.bits import has
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.position import saving


def seat(battle: Battle, number: int, place: str) -> int:
    if number >= battle.seat_count:
        raise invalid(place, "seat", value=number)
    return number


def hex_at(battle: Battle, key: str, place: str) -> int:
    keys = [saving.key_of(battle.board, at) for at in range(battle.board.size)]
    if key not in keys:
        raise invalid(place, "hex", value=quote(key))
    return keys.index(key)


def location(battle: Battle, key: str, place: str) -> int:
    at = hex_at(battle, key, place)
    if not has(battle.board.locations, at):
        raise invalid(place, "location", value=key)
    return at


def unit_in_play(battle: Battle, name: str, place: str) -> int:
    in_play = {card.name: card.number for army in battle.setting.armies for card in army}
    return schema.look_up(in_play, name, place)
