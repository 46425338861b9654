"""The profiles that hold each seat's key, and whether they have been given the game's record."""

from gunbai.play import database
from gunbai.play.database import Connection
from gunbai.play.rooms.store import Key


def keys_of(connection: Connection, profile: str) -> dict[Key, bool]:
    """The keys that may still concern a profile, and whether it has each room's record."""
    query = """SELECT has_record, key, room_id, role, seat
               FROM room_members JOIN room_keys USING (key) JOIN rooms ON id = room_id
               WHERE profile = ? AND (has_record = 0 OR document LIKE '%"rematch"%')"""
    return {Key(*row[1:]): bool(row[0]) for row in connection.execute(query, (profile,))}


def all_keys_of(connection: Connection, profile: str) -> list[Key]:
    """The oldest room's comes first."""
    query = """SELECT key, room_id, role, seat
               FROM room_members JOIN room_keys USING (key) JOIN rooms ON id = room_id
               WHERE profile = ? ORDER BY rooms.rowid"""
    return [Key(*row) for row in connection.execute(query, (profile,))]


def has_record(connection: Connection, key: Key, profile: str) -> bool:
    query = "SELECT 1 FROM room_members WHERE key = ? AND profile = ? AND has_record = 1"
    return connection.execute(query, (key.text, profile)).fetchone() is not None


def holds(connection: Connection, key: Key, profile: str) -> bool:
    query = "SELECT 1 FROM room_members WHERE key = ? AND profile = ?"
    return connection.execute(query, (key.text, profile)).fetchone() is not None


def without_record(connection: Connection, room_id: str) -> list[str]:
    query = """SELECT profile FROM room_members JOIN room_keys USING (key)
               WHERE room_id = ? AND has_record = 0"""
    return [profile for (profile,) in connection.execute(query, (room_id,))]


def add(connection: Connection, key: Key, profile: str) -> None:
    database.put(connection, "room_members", {"key": key.text, "profile": profile})


def hand_on(connection: Connection, old: Key, new: Key) -> None:
    query = """INSERT INTO room_members (key, profile)
               SELECT ?, profile FROM room_members WHERE key = ?"""
    connection.execute(query, (new.text, old.text))


def note_record(connection: Connection, key: Key, profile: str) -> None:
    database.put(connection, "room_members", {"key": key.text, "profile": profile}, has_record=1)


def remove(connection: Connection, key: Key, profile: str) -> None:
    query = "DELETE FROM room_members WHERE key = ? AND profile = ?"
    connection.execute(query, (key.text, profile))
