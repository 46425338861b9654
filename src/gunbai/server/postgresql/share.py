"""One owner's share of PostgreSQL, which play/ uses as it would a SQLite file."""

import hashlib
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Final

import psycopg
from psycopg.sql import quote

from gunbai.engine.message import say
from gunbai.play.database import Connection, Rows, StorageFailure
from gunbai.server.postgresql import tables
from gunbai.server.postgresql.session import Session, commit

CHANNEL: Final = "gunbai"
# The owner of the rooms. Every other is a profile.
ROOMS: Final = ""
_BYTES_A_ROW: Final = 100


class Share:
    """It is a `Database`, and also the `Connection` that its transactions give."""

    is_shared = True

    def __init__(
        self, session: Session, owner: str, speaker: str, largest_bytes: int | None = None
    ) -> None:
        """`speaker` goes with each announcement, so that a process can ignore its own."""
        self._session, self._owner, self._speaker = session, owner, speaker
        self._largest_bytes = largest_bytes
        self._become_owner = f"SELECT set_config('gunbai.owner', {quote(owner)}, true)"
        self._cursor: psycopg.Cursor[Any]
        self._written_bytes = 0
        self._announced: set[str] = set()
        self._connections_known = 0
        self.era = 0

    @contextmanager
    def transaction(self, lock: str = "") -> Iterator[Connection]:
        opening = f"{self._become_owner}, pg_advisory_xact_lock({lock_of(self._owner, lock)})"
        with self._session.transaction(opening) as self._cursor:
            self._written_bytes, self._announced = 0, set()
            if self._connections_known != self._session.connections_made:
                # The database may have been restored from a backup meanwhile.
                self._connections_known = self._session.connections_made
                self.era += 1
            try:
                yield self
                self._check_size()
                notices = (quote(f"{self._speaker} {room_id}") for room_id in self._announced)
                commit(self._cursor, ";".join(f"NOTIFY {CHANNEL}, {it}" for it in notices))
            except BaseException:
                self.era += self._written_bytes > 0
                raise

    def execute(self, query: str, values: Sequence[Any] = (), /) -> Rows:
        statement, is_write = _translated(query)
        if is_write:
            sizes = (len(value) for value in values if isinstance(value, str | bytes))
            self._written_bytes += _BYTES_A_ROW + sum(sizes)
        return self._cursor.connection.execute(statement, [storable(value) for value in values])

    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> None:
        for row in rows:
            self.execute(query, row)

    def announce(self, room_id: str) -> None:
        self._announced.add(room_id)

    def close(self) -> None:
        """Its session is not its own to close."""

    def _check_size(self) -> None:
        """Writes are added up, and the rows are measured only once that sum passes the limit."""
        if self._largest_bytes is None or not self._written_bytes:
            return
        add = "UPDATE owners SET bytes = bytes + $1 WHERE owner = $2 RETURNING bytes"
        ((at_most,),) = self._cursor.execute(add, (self._written_bytes, self._owner)).fetchall()
        if at_most <= self._largest_bytes:
            return
        # One that is over the limit already may still shrink.
        if measure(self._cursor, self._owner) > max(
            self._largest_bytes, at_most - self._written_bytes
        ):
            megabytes = self._largest_bytes // 1_000_000
            raise StorageFailure(say("error-profile-full", megabytes=megabytes))


def measure(cursor: psycopg.Cursor[Any], owner: str) -> int:
    """The bytes of an owner's rows, which are noted for next time."""
    sizes = " + ".join(
        f"(SELECT coalesce(sum(pg_column_size(it)), 0) FROM all_{table.name} it WHERE owner = $1)"
        for table in tables.wanted()
    )
    note = f"UPDATE owners SET bytes = {sizes} WHERE owner = $1 RETURNING bytes"
    return int(cursor.execute(note, (owner,)).fetchall()[0][0])


def lock_of(owner: str, lock: str = "") -> int:
    """The number of an advisory lock."""
    return int.from_bytes(hashlib.blake2b(f"{owner} {lock}".encode(), digest_size=7).digest())


def storable(value: Any) -> Any:
    """PostgreSQL's text cannot hold NUL, and its integers do not take True."""
    if isinstance(value, str):
        return value.replace("\0", "\N{REPLACEMENT CHARACTER}")
    return int(value) if isinstance(value, bool) else value


@lru_cache(1000)
def _translated(query: str) -> tuple[str, bool]:
    """The statement with its values numbered and `owner` in its key, and whether it writes."""
    numbers = itertools.count(1)
    statement = re.sub(
        r"'[^']*'|\?", lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], query
    )
    is_read = query.lstrip().upper().startswith("SELECT")
    return statement.replace("ON CONFLICT (", "ON CONFLICT (owner, "), not is_read
