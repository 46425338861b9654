"""PostgreSQL as a host's `Storage`."""

import hashlib
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Final

import psycopg

from gunbai.engine.message import say
from gunbai.play.database import Database, StorageFailure
from gunbai.server import storage
from gunbai.server.postgresql import tables
from gunbai.server.postgresql.address import Address
from gunbai.server.postgresql.session import Session, cause_of, commit
from gunbai.server.postgresql.share import CHANNEL, ROOMS, Share
from gunbai.server.rates import Limit, TooFast

# The advisory lock that every serving process shares.
SERVING_LOCK: Final = tables.UPGRADE_LOCK + 1
_LISTENING_SECONDS: Final = 0.2


class PostgreSQL:
    """It has four connections at most: for rooms, profiles, rates, and listening."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._speaker = secrets.token_hex(4)
        # Long enough for a busy machine to read the longest game.
        self._rooms = Session(address, waits=35, holds=30)
        # Reading a large file holds a profile long, and the others must not queue behind it.
        self._profiles = Session(address, waits=0.1, holds=120)
        self._rates = Session(address, waits=15, holds=10)

    @classmethod
    def open(cls, url: str) -> "PostgreSQL":
        """With its tables made, or brought up to date."""
        address = Address(url)
        try:
            with closing(Session(address, waits=0, holds=60)) as session:
                if tables.version_of(session.connect()) < tables.VERSION:
                    tables.upgrade(session.connect())
                if tables.version_of(session.connect()) > tables.VERSION:
                    raise StorageFailure(say("error-newer-database", path=str(address)))
        except psycopg.Error as error:
            message = say("error-storage", path=str(address), cause=cause_of(error))
            raise StorageFailure(message) from None
        return cls(address)

    def __str__(self) -> str:
        return str(self.address)

    def __reduce__(self) -> tuple[object, ...]:
        return PostgreSQL, (self.address,)

    def rooms(self) -> Database:
        return Share(self._rooms, ROOMS, self._speaker)

    def profile(self, name: str) -> Database:
        if not self.has_profile(name):
            self._ask("INSERT INTO owners VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1", name)
        return Share(self._profiles, name, self._speaker, storage.LARGEST_PROFILE_BYTES)

    def has_profile(self, name: str) -> bool:
        return bool(self._ask("SELECT 1 FROM owners WHERE owner = $1", name))

    def count_profiles(self) -> int:
        return int(self._ask("SELECT count(*) FROM owners WHERE owner != $1", ROOMS)[0][0])

    def rate(self, name: str, per_second: float, burst: int) -> Limit:
        return _SharedRate(self._rates, name, per_second, burst)

    @contextmanager
    def hearing(self, hear: Callable[[str | None], None]) -> Iterator[None]:
        stopping = threading.Event()
        listener = threading.Thread(target=self._listen, args=(hear, stopping), daemon=True)
        listener.start()
        try:
            yield
        finally:
            stopping.set()
            listener.join()

    def close(self) -> None:
        for session in (self._rooms, self._profiles, self._rates):
            session.close()

    def _ask(self, query: str, value: str) -> list[Any]:
        with self._profiles.transaction() as cursor:
            rows = cursor.execute(query, (value,)).fetchall()
            commit(cursor)
        return rows

    def _listen(self, hear: Callable[[str | None], None], stopping: threading.Event) -> None:
        while not stopping.is_set():
            # The rooms' own session logs why the database is away.
            with suppress(psycopg.Error), self.address.connect() as connection:
                connection.execute(f"SELECT pg_try_advisory_lock_shared({SERVING_LOCK})")
                connection.execute(f"LISTEN {CHANNEL}")
                hear(None)
                while not stopping.is_set():
                    for notice in connection.notifies(timeout=_LISTENING_SECONDS):
                        speaker, _, room_id = notice.payload.partition(" ")
                        if speaker != self._speaker:
                            hear(room_id)
            stopping.wait(_LISTENING_SECONDS)


@dataclass
class _SharedRate:
    """A token bucket, kept as the time at which it will be full again. A full one has no row."""

    session: Session
    name: str
    per_second: float
    burst: int

    def spend(self, sender: str = "", cost: float = 1) -> None:
        digest = hashlib.sha256(sender.encode()).hexdigest()[:32]
        spend = """INSERT INTO rates VALUES ($1, $2, now() + $3 * interval '1 s')
            ON CONFLICT (name, sender) DO UPDATE
            SET full_at = greatest(rates.full_at, now()) + $3 * interval '1 s'
            RETURNING full_at <= clock_timestamp() + $4 * interval '1 s'"""
        values = self.name, digest, cost / self.per_second, self.burst / self.per_second
        tidy = """DELETE FROM rates WHERE ctid IN (
            SELECT ctid FROM rates WHERE full_at < now() LIMIT 10 FOR UPDATE SKIP LOCKED)"""
        with self.session.transaction() as cursor:
            if cursor.execute(spend, values).fetchall() != [(True,)]:
                raise TooFast(say("error-too-fast"))
            commit(cursor, tidy)
