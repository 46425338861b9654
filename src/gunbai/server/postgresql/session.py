"""One connection to PostgreSQL, which is made again whenever it has been lost."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

import psycopg

from gunbai.engine.message import say
from gunbai.play.database import Busy, StorageFailure, Unreachable
from gunbai.server.postgresql import tables
from gunbai.server.postgresql.address import Address

# After a failure to connect, whatever has queued up meanwhile is turned away without trying.
_REST_SECONDS: Final = 0.25
_SETTINGS: Final = """
    SET search_path = gunbai;
    SET default_transaction_isolation = 'read committed';
    SET lock_timeout = '{waits}s';
    SET idle_in_transaction_session_timeout = '{holds}s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""
_BEGIN: Final = f"BEGIN; SELECT pg_advisory_xact_lock_shared({tables.UPGRADE_LOCK})"
_log = logging.getLogger(__name__)


class Session:
    def __init__(self, address: Address, waits: float, holds: float) -> None:
        """The most seconds that it `waits` for a lock, and `holds` one if this process freezes."""
        self._address, self._settings = address, _SETTINGS.format(waits=waits, holds=holds)
        self._connection: psycopg.Connection[Any] | None = None
        self._turn = threading.Lock()
        self._rests_until = 0.0
        self._complaint = ""
        self.connections_made = 0

    def connect(self) -> psycopg.Connection[Any]:
        if self._connection is None or self._connection.closed:
            self._connection = self._address.connect()
            self._connection.execute(self._settings, prepare=False)
            self.connections_made += 1
        return self._connection

    @contextmanager
    def transaction(self, opening: str = "") -> Iterator[psycopg.Cursor[Any]]:
        """`opening` is sent with BEGIN, to save a round trip. The block ends with `commit`."""
        with self._turn, self._reporting():
            try:
                cursor = self._begin(opening)
                if cursor.fetchall() != [(tables.VERSION,)]:
                    # Two releases never write side by side: the older could misread the newer.
                    raise self._unreachable("a newer Gunbai has taken over")
                self._complaint = ""
                yield cursor
            finally:
                # After a commit it does nothing.
                if self._connection is not None:
                    with suppress(psycopg.Error):
                        self._connection.rollback()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()

    def _begin(self, opening: str) -> psycopg.Cursor[Any]:
        def begin() -> psycopg.Cursor[Any]:
            statements = f"{_BEGIN}; {opening}; SELECT number FROM version"
            return self.connect().execute(statements, prepare=False).set_result(-1)

        if time.monotonic() < self._rests_until:
            raise Unreachable(say("error-database-away"))
        was_open = not self._is_lost()
        try:
            return begin()
        except psycopg.Error:
            if was_open and self._is_lost():
                # It was lost while idle, and nothing has been done that would be done twice.
                return begin()
            raise

    def _is_lost(self) -> bool:
        return self._connection is None or self._connection.closed

    def _unreachable(self, cause: str) -> Unreachable:
        """The cause is for the log alone, since it names hosts and users."""
        if cause != self._complaint:
            _log.warning("%s cannot be used: %s", self._address, cause)
        self._complaint, self._rests_until = cause, time.monotonic() + _REST_SECONDS
        return Unreachable(say("error-database-away"))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            if self._is_lost():
                raise self._unreachable(cause_of(error)) from error
            kind = Busy if isinstance(error, psycopg.errors.LockNotAvailable) else StorageFailure
            raise kind(say("error-storage", path="PostgreSQL", cause=cause_of(error))) from error


def commit(cursor: psycopg.Cursor[Any], closing: str = "") -> None:
    if cursor.connection.info.transaction_status == psycopg.pq.TransactionStatus.INERROR:
        # COMMIT would roll it back, and report no error.
        raise psycopg.errors.InFailedSqlTransaction("an earlier statement failed")
    cursor.execute(f"{closing}; COMMIT", prepare=False)


def cause_of(error: psycopg.Error) -> str:
    return error.diag.message_primary or str(error).partition("\n")[0]
