"""Rooms in the database, and the keys that open them.

Times are the hall's uptime, except a room's `updated`, which is only shown.
"""

import json
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final, Literal, TypeAlias

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.play import database, match_store
from gunbai.play.database import Connection, StorageFailure, read_cell
from gunbai.play.rooms.room import Room

MOST_ROOMS: Final = 10_000
_KEYS: Final = "SELECT key, room_id, role, seat FROM room_keys"
# An invitation is exchanged for its seat's key once, so the host never holds a guest's key.
# So is a listing, which is an invitation for anyone who sees the list of open tables.
Role = Literal["invitation", "listing", "seat", "watch"]


@dataclass(frozen=True)
class Key:
    text: str
    room_id: str
    role: Role
    seat: int | None

    def viewer(self) -> int | None:
        return self.seat if self.role == "seat" else None

    def offers_seat(self) -> bool:
        return self.role in ("invitation", "listing")


Keys: TypeAlias = dict[tuple[Role, int | None], Key]
# A room's edition and its match's revision. Whatever changes in a room raises one of them.
Version: TypeAlias = tuple[int, int | None]


def add(connection: Connection, room: Room) -> str:
    if connection.execute("SELECT count(*) FROM rooms").fetchone()[0] >= MOST_ROOMS:
        raise StorageFailure(say("error-server-full"))
    room_id = secrets.token_hex(8)
    query = "INSERT INTO rooms (id, updated, document) VALUES (?, 0, ?)"
    connection.execute(query, (room_id, json.dumps(schema.write(room))))
    keys: list[tuple[Role, int | None]] = [("watch", None)]
    keys += [("seat", seat) for seat in room.people()]
    keys += [("invitation", seat) for seat in room.vacant()]
    connection.executemany(
        "INSERT INTO room_keys (key, room_id, role, seat) VALUES (?, ?, ?, ?)",
        [(secrets.token_hex(16), room_id, role, seat) for role, seat in keys],
    )
    return room_id


def save(
    connection: Connection,
    room_id: str,
    room: Room,
    now: float,
    deadline: float | None,
    is_cpu_turn: bool,
) -> None:
    """As a new edition."""
    thinker = "coalesce(thinker, '')" if is_cpu_turn else "NULL"
    connection.execute(
        f"""UPDATE rooms SET updated = ?, changed = ?, document = ?, deadline = ?,
            thinker = {thinker}, edition = edition + 1 WHERE id = ?""",
        (time.time(), now, json.dumps(schema.write(room)), deadline, room_id),
    )
    connection.announce(room_id)


def raise_edition(connection: Connection, room_id: str) -> None:
    connection.execute("UPDATE rooms SET edition = edition + 1 WHERE id = ?", (room_id,))
    connection.announce(room_id)


def version(connection: Connection, room_id: str, match_id: str | None) -> tuple[Version, float]:
    """With the latest uptime that concerns the room, since one query costs less than two."""
    query = """SELECT edition, (SELECT revision FROM matches WHERE id = ?),
               changed, (SELECT seconds FROM uptime) FROM rooms WHERE id = ?"""
    edition, revision, changed, noted = _row(connection, query, match_id, room_id)
    return (edition, revision), max(changed, noted)


def uptime(connection: Connection) -> float:
    return float(connection.execute("SELECT seconds FROM uptime").fetchone()[0])


def latest_uptime(connection: Connection) -> float:
    """A room's change does not note the uptime, or all rooms would queue for that one row."""
    if connection.execute("SELECT 1 FROM uptime").fetchone() is None:
        connection.execute("INSERT INTO uptime (seconds) VALUES (0)")
    (changed,) = connection.execute("SELECT max(changed) FROM rooms").fetchone()
    return max(uptime(connection), changed or 0.0)


def note_uptime(connection: Connection, now: float) -> None:
    connection.execute("UPDATE uptime SET seconds = ? WHERE seconds < ?", (now, now))


def move_deadline(connection: Connection, room_id: str, old: float, new: float | None) -> None:
    query = "UPDATE rooms SET deadline = ? WHERE id = ? AND deadline = ?"
    connection.execute(query, (new, room_id, old))


def soonest_deadlines(connection: Connection, most: int) -> dict[str, float]:
    query = "SELECT id, deadline FROM rooms WHERE deadline IS NOT NULL ORDER BY deadline LIMIT ?"
    return dict(connection.execute(query, (most,)).fetchall())


def load(connection: Connection, room_id: str) -> Room:
    return load_with_edition(connection, room_id)[0]


def load_with_edition(connection: Connection, room_id: str) -> tuple[Room, int]:
    text, edition = _row(connection, "SELECT document, edition FROM rooms WHERE id = ?", room_id)
    return read_cell(text, Room, "stored-match"), edition


def updated(connection: Connection, room_id: str) -> float:
    query = "SELECT updated FROM rooms WHERE id = ?"
    return float(_row(connection, query, room_id)[0])


def unchanged_since(connection: Connection, then: float) -> list[str]:
    rows = connection.execute("SELECT id FROM rooms WHERE changed < ?", (then,))
    return [room_id for (room_id,) in rows]


def is_unchanged_since(connection: Connection, room_id: str, then: float) -> bool:
    return bool(_row(connection, "SELECT changed FROM rooms WHERE id = ?", room_id)[0] < then)


def delete(connection: Connection, room_id: str) -> None:
    (text,) = _row(connection, "SELECT document FROM rooms WHERE id = ?", room_id)
    # Even a room that is damaged may still name its match.
    with suppress(InvalidData):
        match_store.delete(
            connection, str(read_cell(text, JsonObject, "stored-match").get("match_id"))
        )
    connection.execute("DELETE FROM rooms WHERE id = ?", (room_id,))


def find_key(connection: Connection, text: str) -> Key:
    return Key(*_row(connection, f"{_KEYS} WHERE key = ?", text))


def keys_of_room(connection: Connection, room_id: str) -> Keys:
    rows = connection.execute(f"{_KEYS} WHERE room_id = ?", (room_id,))
    return {(key.role, key.seat): key for key in (Key(*row) for row in rows)}


def renew_key(connection: Connection, keys: Keys, room_id: str, role: Role, seat: int) -> None:
    """Here and in `keys`. The one that there was, if any, then opens nothing."""
    query = "DELETE FROM room_keys WHERE room_id = ? AND role = ? AND seat = ?"
    connection.execute(query, (room_id, role, seat))
    keys[role, seat] = key = Key(secrets.token_hex(16), room_id, role, seat)
    database.put(connection, "room_keys", {"key": key.text}, room_id=room_id, role=role, seat=seat)


def drop_keys(connection: Connection, keys: Keys, role: Role) -> None:
    for key in [key for key in keys.values() if key.role == role]:
        connection.execute("DELETE FROM room_keys WHERE key = ?", (key.text,))
        del keys[role, key.seat]


def _row(connection: Connection, query: str, *values: str | None) -> Any:
    row = connection.execute(query, values).fetchone()
    if row is None:
        raise Refusal(say("error-no-such-room"))
    return row
