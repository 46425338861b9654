"""Where a host keeps its rooms and profiles: a data folder, or PostgreSQL."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Final, Protocol

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.database import Database
from gunbai.play.database.file import DatabaseFile, make_private, reporting
from gunbai.server.rates import Limit, Rate

if TYPE_CHECKING:
    from gunbai.server.postgresql.storage import PostgreSQL

LARGEST_PROFILE_BYTES: Final = 100_000_000


class Storage(Protocol):
    """It can be pickled, so that another process may open a profile."""

    def rooms(self) -> Database: ...

    def profile(self, name: str) -> Database:
        """Made if it is new. All profiles are for one thread."""

    def has_profile(self, name: str) -> bool: ...

    def count_profiles(self) -> int: ...

    def rate(self, name: str, per_second: float, burst: int) -> Limit:
        """One that all the processes spend from. It may wait, so keep it off the event loop."""

    def hearing(self, hear: Callable[[str | None], None]) -> AbstractContextManager[None]:
        """Meanwhile, some thread passes on each room that another process announces.

        None stands for any number that may have been missed.
        """

    def close(self) -> None: ...


class Folder:
    """A SQLite file for the rooms, and one for each profile. One process serves it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock: sqlite3.Connection | None = None
        self._profiles: set[str] | None = None

    def __str__(self) -> str:
        return str(self._path)

    def __reduce__(self) -> tuple[object, ...]:
        return Folder, (self._path,)

    def rooms(self) -> Database:
        self.claim()
        return DatabaseFile(self._path / "rooms", busy=True)

    def profile(self, name: str) -> Database:
        opened = DatabaseFile(self._path / "profiles" / name, LARGEST_PROFILE_BYTES)
        if self._profiles is not None:
            self._profiles.add(name)
        return opened

    def has_profile(self, name: str) -> bool:
        return (self._path / "profiles" / name).exists()

    def count_profiles(self) -> int:
        if self._profiles is None:
            self._profiles = {path.name for path in self._path.glob("profiles/*")}
        return len(self._profiles)

    def rate(self, name: str, per_second: float, burst: int) -> Limit:
        return Rate(per_second, burst)

    def hearing(self, hear: Callable[[str | None], None]) -> AbstractContextManager[None]:
        return nullcontext()

    def claim(self) -> None:
        """Keep other servers out until it is closed. SQLite's lock works on every system."""
        if self._lock is not None:
            return
        folder = self._path / "rooms"
        with reporting(folder):
            make_private(folder)
            self._lock = sqlite3.connect(folder / "lock", timeout=0, check_same_thread=False)
        try:
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self.close()
            raise Refusal(say("error-already-hosted", path=str(folder))) from None

    def close(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None


def at(url: str) -> "PostgreSQL":
    try:
        from gunbai.server.postgresql.storage import PostgreSQL
    except ImportError:
        raise Refusal(say("error-no-psycopg")) from None
    return PostgreSQL.open(url)
