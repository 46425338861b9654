"""Runs of games, whose results go to disk as they come so that a run can be resumed."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, Final, Protocol

from gunbai.engine.documents import Json
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.lab import cluster, workers
from gunbai.lab.workers import Job, Result

FILE_NAME: Final = "games.sqlite3"
VERSION: Final = 1
_TABLE: Final = """CREATE TABLE IF NOT EXISTS pairs (
    plan TEXT NOT NULL, number INTEGER NOT NULL, games TEXT NOT NULL, PRIMARY KEY (plan, number)
)"""
_SOURCES: Final = (".py", ".toml", ".json")


class Plan(Protocol):
    """A dataclass of JSON values that decide an endless series of pairs of games."""

    @property
    def game(self) -> str: ...

    def play_pair(self, number: int) -> Json: ...


@dataclass(frozen=True)
class Machines:
    """Where games are played: on a Dask `scheduler` if there is one, or else here."""

    workers: int | None = None
    scheduler: str | None = None

    def run_all(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        if self.scheduler is None:
            return workers.run_all(work, jobs, self.workers)
        return cluster.run_all(work, jobs, self.scheduler)


class Journal:
    """Results are filed under a digest of all that decides them, so none is ever stale."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def played(self, plan: Plan) -> int:
        """How many of a plan's pairs are here. They are always the first ones."""
        query = "SELECT count(*) FROM pairs WHERE plan = ?"
        return int(self._connection.execute(query, (key_of(plan),)).fetchone()[0])

    def play(self, plans: Sequence[Plan], pairs: int, machines: Machines) -> Iterator[None]:
        """Play whatever is missing of each plan's first `pairs`, yielding as each is kept."""
        distinct = {key_of(plan): plan for plan in plans}
        missing = {key: range(self.played(plan), pairs) for key, plan in distinct.items()}
        if not any(missing.values()):
            return
        jobs = ((key, number, distinct[key]) for key in missing for number in missing[key])
        for row in machines.run_all(partial(_play, edition(plans[0].game)), jobs):
            self._connection.execute("INSERT OR IGNORE INTO pairs VALUES (?, ?, ?)", row)
            yield

    def pairs(self, plan: Plan, count: int) -> Iterator[Json]:
        query = "SELECT games FROM pairs WHERE plan = ? AND number < ? ORDER BY number"
        return (
            json.loads(row[0]) for row in self._connection.execute(query, (key_of(plan), count))
        )


@contextmanager
def opened(folder: Path) -> Iterator[Journal]:
    path = folder / FILE_NAME
    with storing_in(path):
        folder.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as connection:
            if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise Refusal(say("error-newer-database", path=str(path)))
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -256;"
                f"{_TABLE}; PRAGMA user_version = {VERSION};"
            )
            yield Journal(connection)


@contextmanager
def storing_in(path: Path) -> Iterator[None]:
    """Says in plain words why something could not be kept there."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        where = getattr(error, "filename", None) or path
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal(say("error-lab-storage", path=str(where), cause=cause)) from None


@cache
def edition(game: str) -> str:
    """A digest of the code and content that decide how a game is played and counted."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256()
    for folder in ("engine", "geometry", "bots", "lab", f"wargames/{game}"):
        files = (file for file in (package / folder).rglob("*") if file.suffix in _SOURCES)
        for file in sorted(files, key=Path.as_posix):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def key_of(plan: Any) -> str:
    text = json.dumps([type(plan).__name__, edition(plan.game), asdict(plan)])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _play(expected_edition: str, job: tuple[str, int, Plan]) -> tuple[str, int, str]:
    key, number, plan = job
    if edition(plan.game) != expected_edition:
        raise Refusal(say("error-other-edition"))
    return key, number, json.dumps(plan.play_pair(number), separators=(",", ":"))
