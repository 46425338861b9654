"""One profile's service. Each call is one transaction, committed before it answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gunbai.engine import marks, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.play import careers, cpu, match_store, requests
from gunbai.play.database import Connection, Database
from gunbai.play.database.file import DatabaseFile
from gunbai.play.match import Match
from gunbai.play.match_store import Remote
from gunbai.play.methods import METHODS
from gunbai.play.methods.matches import screen_of
from gunbai.play.replies import Screen
from gunbai.wargames import GAME_IDS


class Service:
    def __init__(self, place: Path | Database) -> None:
        self._database = DatabaseFile(place) if isinstance(place, Path) else place

    def call(self, method: str, params: Json) -> Json:
        """Answer a request from the page, or raise a `Refusal` having changed nothing."""
        handler = schema.look_up(METHODS, method, "method")
        request = schema.read(params, marks.signature(handler)[0])
        try:
            with self._transaction() as connection:
                result = handler(connection, request)
                careers.settle(connection)
                return schema.write(result)
        except Refusal as refusal:
            if isinstance(request, requests.OfGame) and request.game in GAME_IDS:
                refusal.game = request.game
            raise

    def cpu_job(self, params: Json) -> JsonObject | None:
        """The thinking that a match is waiting for, to be done by `cpu.think` somewhere else."""
        request = schema.read(params, requests.OfMatch)
        with self._transaction() as connection:
            stored = match_store.load(connection, request.id)
            script = careers.script(connection, stored)
        job = cpu.job_for(stored.match)
        return None if job is None else {**job, **script, "revision": stored.revision}

    def cpu_done(self, params: Json, job: JsonObject, action: str) -> Screen:
        """Play a CPU's answer, unless the match has moved on while it thought."""
        request = schema.read(params, requests.OfMatch)
        with self._transaction() as connection:
            stored = match_store.load(connection, request.id)
            if stored.revision == job["revision"]:
                stored.match.act(job["position"]["to_act"], action)
                match_store.save(connection, stored)
                careers.settle(connection)
            return screen_of(stored, request)

    def keep(self, match: Match, remote: Remote) -> str:
        """Add a match that was played elsewhere, unless it is here already, and give its id."""
        with self._transaction() as connection:
            kept = match_store.find_remote(connection, remote.key)
            return (kept or match_store.add(connection, match, remote)).id

    def renew_room_key(self, remote: Remote) -> None:
        """If the room's match has been kept, it leads back there by this key from now on."""
        with self._transaction() as connection:
            kept = match_store.find_remote(connection, remote.key)
            if kept is not None and kept.remote is not None and kept.remote.here == remote.here:
                kept.remote = remote
                match_store.save(connection, kept)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._database.transaction() as connection:
                yield connection
        except BaseException as failure:
            # A rule refuses before it changes anything. A fault of ours may stop half-way.
            if not isinstance(failure, Refusal):
                match_store.forget_recent()
            raise
