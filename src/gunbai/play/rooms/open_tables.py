"""The server's list of rooms that anyone may join. Each has a row, so listing them opens none."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from gunbai.engine import schema
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.play import database
from gunbai.play.database import Connection, read_cell
from gunbai.play.record import Player
from gunbai.play.rooms.clock import Pace
from gunbai.play.rooms.room import Room
from gunbai.play.rooms.store import Keys

MOST_OF_ONE_PROFILE: Final = 3
MOST_SHOWN: Final = 100


@dataclass
class OpenSeat:
    seat: int
    key: str


@dataclass
class OpenTable:
    game: str
    host: str
    players: list[Player]
    pace: Pace | None
    has_pack: bool
    seats: list[OpenSeat]
    # The host's key, for the host alone.
    own_key: str | None = None


@dataclass
class _Entry:
    table: OpenTable
    barred: list[str]


def is_listed(keys: Keys) -> bool:
    return any(role == "listing" for role, _ in keys)


def check_room_for(connection: Connection, profile: str) -> None:
    if len(_hosted_by(connection, profile)) >= MOST_OF_ONE_PROFILE:
        raise Refusal(say("error-too-many-listed", rooms=MOST_OF_ONE_PROFILE))


def note(connection: Connection, room: Room, keys: Keys) -> None:
    """Bring the list up to date with a room that has yet to begin."""
    host = keys["seat", room.host].text
    if not (is_listed(keys) and room.vacant()):
        connection.execute("DELETE FROM open_tables WHERE key = ?", (host,))
        return
    table = OpenTable(
        game=room.game,
        host=room.name_of(room.host),
        players=room.players,
        pace=room.pace,
        has_pack=bool(room.options.get("pack")),
        seats=[OpenSeat(seat, keys["listing", seat].text) for seat in room.vacant()],
    )
    entry = json.dumps(schema.write(_Entry(table, room.barred)))
    database.put(connection, "open_tables", {"key": host}, updated=time.time(), entry=entry)


def shown_to(connection: Connection, profile: str) -> list[OpenTable]:
    """The latest come first. A room is left out once its host has left it."""
    query = """SELECT key, entry FROM open_tables
               WHERE key IN (SELECT key FROM room_members) ORDER BY updated DESC LIMIT ?"""
    own, tables = _hosted_by(connection, profile), []
    for key, text in connection.execute(query, (MOST_SHOWN,)).fetchall():
        with suppress(InvalidData):
            entry = read_cell(text, _Entry, "stored-match")
            entry.table.own_key = key if key in own else None
            if profile not in entry.barred:
                tables.append(entry.table)
    return tables


def _hosted_by(connection: Connection, profile: str) -> set[str]:
    query = "SELECT key FROM open_tables JOIN room_members USING (key) WHERE profile = ?"
    return {key for (key,) in connection.execute(query, (profile,))}
