"""The profiles that hold each seat's key, and whether they have been given the game's record."""

from sqlite3 import Connection

from gunbai.play.rooms.store import Key


def keys_of(connection: Connection, profile: str) -> dict[Key, bool]:
    """The keys that may still concern a profile, and whether it has each room's record."""
    query = """SELECT has_record, room_keys.* FROM room_members JOIN room_keys USING (key)
               JOIN rooms ON id = room_id
               WHERE profile = ? AND (NOT has_record OR instr(document, '"rematch"'))"""
    return {Key(*row[1:]): bool(row[0]) for row in connection.execute(query, (profile,))}


def holds(connection: Connection, key: Key, profile: str) -> bool:
    query = "SELECT 1 FROM room_members WHERE key = ? AND profile = ?"
    return connection.execute(query, (key.text, profile)).fetchone() is not None


def without_record(connection: Connection, room_id: str) -> list[str]:
    query = """SELECT profile FROM room_members JOIN room_keys USING (key)
               WHERE room_id = ? AND NOT has_record"""
    return [profile for (profile,) in connection.execute(query, (room_id,))]


def add(connection: Connection, key: Key, profile: str) -> None:
    connection.execute("INSERT OR IGNORE INTO room_members VALUES (?, ?, 0)", (key.text, profile))


def hand_on(connection: Connection, old: Key, new: Key) -> None:
    query = "INSERT INTO room_members SELECT ?, profile, 0 FROM room_members WHERE key = ?"
    connection.execute(query, (new.text, old.text))


def note_record(connection: Connection, key: Key, profile: str) -> None:
    connection.execute("REPLACE INTO room_members VALUES (?, ?, 1)", (key.text, profile))


def remove(connection: Connection, key: Key, profile: str) -> None:
    query = "DELETE FROM room_members WHERE key = ? AND profile = ?"
    connection.execute(query, (key.text, profile))
