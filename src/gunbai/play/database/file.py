"""A database in a SQLite file: opening it, its version, and transactions that survive a crash."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from gunbai.engine.message import say
from gunbai.play.database import Connection, StorageFailure
from gunbai.play.database.migrations import MIGRATIONS

FILE_NAME: Final = "gunbai.sqlite3"
_APPLICATION_ID: Final = 0x47554E42  # "GUNB"


class _Connection(sqlite3.Connection):
    era = 0

    def announce(self, room_id: str) -> None:
        """One process serves a file's rooms, so there is nobody to tell."""


class DatabaseFile:
    """Several processes may open it. All their transactions take turns, whatever their lock."""

    is_shared = False

    def __init__(self, folder: Path, largest_bytes: int | None = None, busy: bool = False) -> None:
        """A `busy` file keeps a write-ahead log beside it, which makes each commit cheaper."""
        self._path = folder / FILE_NAME
        # Changes when anyone else writes to the file, who need not be a Gunbai.
        self._data_version = 0
        with reporting(self._path):
            make_private(folder)
            self._connection = sqlite3.connect(
                self._path,
                isolation_level=None,
                check_same_thread=False,
                timeout=10,
                factory=_Connection,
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
    def transaction(self, lock: str = "") -> Iterator[Connection]:
        connection = self._connection
        with reporting(self._path):
            connection.execute("BEGIN IMMEDIATE")
            changes = connection.total_changes
            (data_version,) = connection.execute("PRAGMA data_version").fetchone()
            if data_version != self._data_version:
                self._data_version = data_version
                connection.era += 1
            try:
                with connection:
                    yield connection
                    # SQLite refuses to commit once it has met a damaged page, even for a reader.
                    if connection.total_changes == changes:
                        connection.rollback()
            except BaseException:
                if connection.total_changes != changes:
                    connection.era += 1
                raise

    def close(self) -> None:
        self._connection.close()

    def _migrate(self, connection: sqlite3.Connection) -> None:
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        is_blank = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
        if owner != _APPLICATION_ID and not is_blank:
            raise StorageFailure(say("error-foreign-database", path=str(self._path)))
        if version > len(MIGRATIONS):
            raise StorageFailure(say("error-newer-database", path=str(self._path)))
        for number in range(version, len(MIGRATIONS)):
            for statement in MIGRATIONS[number]:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number + 1}")


def make_private(folder: Path) -> None:
    """A new folder is closed to the machine's other users, since it will hold secrets and keys."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    # SQLite quotes a damaged file in its message, which may then not be text.
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise StorageFailure(say("error-storage", path=str(path), cause=str(error))) from error
