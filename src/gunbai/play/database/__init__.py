"""What the rest of play/ knows of a database: transactions, and SQL with `?` for its values.

A `Database` holds one profile, or one server's rooms. It is a SQLite file (`file.py`), or a share
of a PostgreSQL server (`server/postgresql/`). So write only SQL that both understand, and name
the columns that you select and insert.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, Final, Protocol, TypeVar

from gunbai.engine import schema
from gunbai.engine.errors import Refusal, invalid

T = TypeVar("T")
# Part of a file is lost, and the rest may still be read.
DamagedPage: Final = sqlite3.DatabaseError


class StorageFailure(Refusal):
    """The database could not be read or written. What it held before is untouched."""


class Unreachable(StorageFailure):
    """The connection to it is lost. If that happened during a commit, the change may stand."""


class Busy(StorageFailure):
    """Another process held the lock. Nothing was done, so it is safe to try again."""


def is_by_rule(failure: Exception) -> bool:
    """A rule refuses before it changes anything. Any other failure may stop half-way."""
    return isinstance(failure, Refusal) and not isinstance(failure, StorageFailure)


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...
    def __iter__(self) -> Iterator[Any]: ...


class Connection(Protocol):
    # Rises whenever what was read or written may no longer hold, as after a rollback.
    era: int

    def execute(self, query: str, values: Sequence[Any] = (), /) -> Rows: ...

    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> object: ...

    def announce(self, room_id: str) -> None:
        """Once this transaction has committed, tell the other processes that a room changed."""


class Database(Protocol):
    """For one thread at a time."""

    # Whether other processes serve the same rooms.
    is_shared: bool

    def transaction(self, lock: str = "") -> AbstractContextManager[Connection]:
        """All or nothing, and on the disk by the time the block ends.

        Transactions that name the same lock take turns, in whichever process they are.
        """

    def close(self) -> None: ...


def read_cell(text: str, shape: type[T], cause: str) -> T:
    """Stored JSON as a `shape`. Damage is refused with the message `invalid-CAUSE`."""
    try:
        return schema.read(json.loads(text), shape)
    except (ValueError, TypeError, RecursionError):
        raise invalid("", cause) from None


def select(connection: Connection, query: str, values: Sequence[Any], cause: str) -> list[Any]:
    """Rows from a file that may have a damaged page. If that is the index's, the table is read.

    The query has `{}` after its table. Damage is refused with the message `invalid-CAUSE`.
    """
    for way in ("", "NOT INDEXED"):
        with suppress(DamagedPage):
            return connection.execute(query.format(way), values).fetchall()
    raise invalid("", cause)


def put(connection: Connection, table: str, key: dict[str, Any], /, **values: Any) -> None:
    """Add the row with this primary key. If it is there already, set the other `values` in it."""
    row = key | values
    changes = ", ".join(f"{name} = excluded.{name}" for name in values)
    connection.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
        f"ON CONFLICT ({', '.join(key)}) DO {f'UPDATE SET {changes}' if values else 'NOTHING'}",
        list(row.values()),
    )
