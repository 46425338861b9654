"""Rooms in the database, and the keys that open them.

Times are the hall's uptime, except a room's `updated`, which is only shown.
"""

import json
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import match_store
from gunbai.play.database import Connection, StorageFailure, read_cell
from gunbai.play.record import PERSON
from gunbai.play.rooms.room import Room

MOST_ROOMS: Final = 10_000
_KEYS: Final = "SELECT key, room_id, role, seat FROM room_keys"
# One damaged room must not fail a query about them all.
_MATCH_ID: Final = "CASE WHEN json_valid(document) THEN json_extract(document, '$.match_id') END"
# An invitation is exchanged for its seat's key once, so the host never holds a guest's key.
Role = Literal["invitation", "seat", "watch"]


@dataclass(frozen=True)
class Key:
    text: str
    room_id: str
    role: Role
    seat: int | None

    def viewer(self) -> int | None:
        return self.seat if self.role == "seat" else None


Keys: TypeAlias = dict[tuple[Role, int | None], Key]


def add(connection: Connection, room: Room, now: float) -> str:
    if connection.execute("SELECT count(*) FROM rooms").fetchone()[0] >= MOST_ROOMS:
        raise StorageFailure(say("error-server-full"))
    room_id = secrets.token_hex(8)
    connection.execute("INSERT INTO rooms (id, updated, document) VALUES (?, 0, '')", (room_id,))
    save(connection, room_id, room, now)
    keys: list[tuple[Role, int | None]] = [("watch", None)]
    keys += [("seat", seat) for seat in room.people()]
    keys += [("invitation", seat) for seat in room.vacant()]
    connection.executemany(
        "INSERT INTO room_keys (key, room_id, role, seat) VALUES (?, ?, ?, ?)",
        [(secrets.token_hex(16), room_id, role, seat) for role, seat in keys],
    )
    return room_id


def save(connection: Connection, room_id: str, room: Room, now: float) -> None:
    document = json.dumps(schema.write(room))
    query = "UPDATE rooms SET updated = ?, changed = ?, document = ? WHERE id = ?"
    connection.execute(query, (time.time(), now, document, room_id))
    note_uptime(connection, now)


def uptime(connection: Connection) -> float:
    return float(connection.execute("SELECT seconds FROM uptime").fetchone()[0])


def note_uptime(connection: Connection, now: float) -> None:
    connection.execute("UPDATE uptime SET seconds = max(seconds, ?)", (now,))


def set_deadline(connection: Connection, room_id: str, deadline: float | None) -> None:
    connection.execute("UPDATE rooms SET deadline = ? WHERE id = ?", (deadline, room_id))


def soonest_deadlines(connection: Connection, most: int) -> dict[str, float]:
    query = "SELECT id, deadline FROM rooms WHERE deadline IS NOT NULL ORDER BY deadline LIMIT ?"
    return dict(connection.execute(query, (most,)).fetchall())


def load(connection: Connection, room_id: str) -> Room:
    row = connection.execute("SELECT document FROM rooms WHERE id = ?", (room_id,)).fetchone()
    if row is None:
        raise Refusal(say("error-no-such-room"))
    return read_cell(row[0], Room, "stored-match")


def updated(connection: Connection, room_id: str) -> float:
    query = "SELECT updated FROM rooms WHERE id = ?"
    return float(connection.execute(query, (room_id,)).fetchone()[0])


def unchanged_since(connection: Connection, then: float) -> list[str]:
    rows = connection.execute("SELECT id FROM rooms WHERE changed < ?", (then,))
    return [room_id for (room_id,) in rows]


def delete(connection: Connection, room_id: str) -> None:
    query = f"SELECT {_MATCH_ID} FROM rooms WHERE id = ?"
    match_store.delete(connection, connection.execute(query, (room_id,)).fetchone()[0])
    connection.execute("DELETE FROM rooms WHERE id = ?", (room_id,))


def waiting_for_cpu(connection: Connection) -> list[str]:
    query = f"SELECT rooms.id, matches.id FROM rooms JOIN matches ON matches.id = {_MATCH_ID}"
    waiting = []
    for room_id, match_id in connection.execute(query).fetchall():
        with suppress(Refusal):
            line = match_store.summary(connection, match_id)
            seat = line.to_act if line else None
            if line and seat is not None and line.players[seat : seat + 1] != [PERSON]:
                waiting.append(room_id)
    return waiting


def find_key(connection: Connection, text: str) -> Key:
    row = connection.execute(f"{_KEYS} WHERE key = ?", (text,)).fetchone()
    if row is None:
        raise Refusal(say("error-no-such-room"))
    return Key(*row)


def keys_of_room(connection: Connection, room_id: str) -> Keys:
    rows = connection.execute(f"{_KEYS} WHERE room_id = ?", (room_id,))
    return {(key.role, key.seat): key for key in (Key(*row) for row in rows)}
