"""The SQLite file: opening it, its version, and transactions that survive a crash."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final, TypeVar

from gunbai.engine import schema
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say

T = TypeVar("T")
FILE_NAME: Final = "gunbai.sqlite3"
_APPLICATION_ID: Final = 0x47554E42  # "GUNB"

# Entry n brings a file from version n to n + 1. Add to the end, and never edit an entry.
_MIGRATIONS: Final = (
    (
        """CREATE TABLE matches (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL, updated TEXT NOT NULL,
            summary TEXT NOT NULL, head TEXT NOT NULL)""",
        """CREATE TABLE steps (
            match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
            number INTEGER NOT NULL, step TEXT NOT NULL, PRIMARY KEY (match_id, number))""",
        """CREATE TABLE shelf (
            game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, document TEXT NOT NULL,
            PRIMARY KEY (game, kind, name))""",
    ),
    (
        """CREATE TABLE careers (
            game TEXT PRIMARY KEY, revision INTEGER NOT NULL,
            document TEXT NOT NULL, links TEXT NOT NULL)""",
        """CREATE TABLE career_copies (
            number INTEGER PRIMARY KEY, game TEXT NOT NULL, kept TEXT NOT NULL,
            backup TEXT NOT NULL)""",
    ),
    (
        """CREATE TABLE remote_matches (
            match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            key TEXT NOT NULL UNIQUE, document TEXT NOT NULL)""",
        "CREATE TABLE rooms (id TEXT PRIMARY KEY, updated REAL NOT NULL, document TEXT NOT NULL)",
        """CREATE TABLE room_keys (
            key TEXT PRIMARY KEY, room_id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            role TEXT NOT NULL, seat INTEGER)""",
        "CREATE INDEX keys_by_room ON room_keys (room_id)",
        """CREATE TABLE room_members (
            key TEXT NOT NULL REFERENCES room_keys ON DELETE CASCADE, profile TEXT NOT NULL,
            PRIMARY KEY (key, profile))""",
        "CREATE INDEX members_by_profile ON room_members (profile)",
    ),
    (
        """CREATE TABLE results (
            match_id TEXT PRIMARY KEY, game TEXT NOT NULL, opponent TEXT NOT NULL,
            score REAL NOT NULL)""",
        """CREATE TABLE lessons_done (
            game TEXT NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (game, lesson))""",
    ),
    (
        # Rooms were timed by the calendar. Their uptime goes on from its last reading.
        "CREATE TABLE uptime (seconds REAL NOT NULL)",
        "INSERT INTO uptime SELECT coalesce(max(updated), 0) FROM rooms",
        "ALTER TABLE rooms ADD COLUMN changed REAL NOT NULL DEFAULT 0",
        "ALTER TABLE rooms ADD COLUMN deadline REAL",
        "UPDATE rooms SET changed = updated",
        "UPDATE rooms SET deadline = 0 WHERE instr(document, 'since')",
        "CREATE INDEX rooms_by_deadline ON rooms (deadline)",
        "ALTER TABLE room_members ADD COLUMN has_record INTEGER NOT NULL DEFAULT 0",
        """UPDATE OR REPLACE results SET match_id = coalesce(
            (SELECT key FROM remote_matches WHERE match_id = results.match_id), match_id)""",
    ),
)


class StorageFailure(Refusal):
    """The file could not be read or written. What it held before is untouched."""


def read_cell(text: str, shape: type[T], cause: str) -> T:
    """Stored JSON as a `shape`. Damage is refused with the message `invalid-CAUSE`."""
    try:
        return schema.read(json.loads(text), shape)
    except (ValueError, TypeError, RecursionError):
        raise invalid("", cause) from None


def select(
    connection: sqlite3.Connection, query: str, values: tuple[str, ...], cause: str
) -> list[Any]:
    """Rows from a file that may have a damaged page. If that is the index's, the table is read.

    The query has `{}` after its table. Damage is refused with the message `invalid-CAUSE`.
    """
    for way in ("", "NOT INDEXED"):
        with suppress(sqlite3.DatabaseError):
            return connection.execute(query.format(way), values).fetchall()
    raise invalid("", cause)


class Database:
    """One connection, for one thread at a time. Several processes may share the file."""

    def __init__(self, folder: Path, largest_bytes: int | None = None, busy: bool = False) -> None:
        """A `busy` file keeps a write-ahead log beside it, which makes each commit cheaper."""
        self._path = folder / FILE_NAME
        with self._reporting():
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self._path, isolation_level=None, check_same_thread=False, timeout=10
            )
            self._connection.execute("PRAGMA foreign_keys = ON")
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                self._migrate(self._connection)
            if busy:
                self._connection.execute("PRAGMA journal_mode = WAL")
            if largest_bytes is not None:
                (page_size,) = self._connection.execute("PRAGMA page_size").fetchone()
                self._connection.execute(f"PRAGMA max_page_count = {largest_bytes // page_size}")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time the block ends."""
        with self._reporting():
            self._connection.execute("BEGIN IMMEDIATE")
            changes = self._connection.total_changes
            with self._connection:
                yield self._connection
                # SQLite refuses to commit once it has met a damaged page, even for a reader.
                if self._connection.total_changes == changes:
                    self._connection.rollback()

    def close(self) -> None:
        self._connection.close()

    def _migrate(self, connection: sqlite3.Connection) -> None:
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        is_blank = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
        if owner != _APPLICATION_ID and not is_blank:
            raise StorageFailure(say("error-foreign-database", path=str(self._path)))
        if version > len(_MIGRATIONS):
            raise StorageFailure(say("error-newer-database", path=str(self._path)))
        for number in range(version, len(_MIGRATIONS)):
            for statement in _MIGRATIONS[number]:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number + 1}")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        # SQLite quotes a damaged file in its message, which may then not be text.
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            message = say("error-storage", path=str(self._path), cause=str(error))
            raise StorageFailure(message) from error
