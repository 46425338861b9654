"""One profile's service. Each call is one transaction, committed before it answers."""

from pathlib import Path

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.play import careers, cpu, match_store, requests
from gunbai.play.database import Database
from gunbai.play.match import Match
from gunbai.play.match_store import Remote
from gunbai.play.methods import METHODS
from gunbai.play.methods.matches import screen_of
from gunbai.wargames import GAME_IDS


class Service:
    def __init__(self, folder: Path, largest_bytes: int | None = None) -> None:
        self._database = Database(folder, largest_bytes)

    def call(self, method: str, params: Json) -> Json:
        """Answer a request from the page, or raise a `Refusal` having changed nothing."""
        shape, handler = schema.look_up(METHODS, method, "method")
        request = schema.read(params, shape)
        try:
            with self._database.transaction() as connection:
                result = handler(connection, request)
                careers.settle(connection)
                return result
        except Refusal as refusal:
            if isinstance(request, requests.OfGame) and request.game in GAME_IDS:
                refusal.game = request.game
            raise

    def cpu_job(self, params: Json) -> JsonObject | None:
        """The thinking that a match is waiting for, to be done by `cpu.think` somewhere else."""
        request = schema.read(params, requests.OfMatch)
        with self._database.transaction() as connection:
            stored = match_store.load(connection, request.id)
            script = careers.script(connection, stored)
        job = cpu.job_for(stored.match)
        return None if job is None else {**job, **script, "revision": stored.revision}

    def cpu_done(self, params: Json, job: JsonObject, action: str) -> JsonObject:
        """Play a CPU's answer, unless the match has moved on while it thought."""
        request = schema.read(params, requests.OfMatch)
        with self._database.transaction() as connection:
            stored = match_store.load(connection, request.id)
            if stored.revision == job["revision"]:
                stored.match.act(job["position"]["to_act"], action)
                match_store.save(connection, stored)
                careers.settle(connection)
            return screen_of(stored, request.seat)

    def keep(self, match: Match, remote: Remote) -> str:
        """Add a match that was played elsewhere, unless it is here already, and give its id."""
        with self._database.transaction() as connection:
            kept = match_store.find_remote(connection, remote.key)
            return (kept or match_store.add(connection, match, remote)).id

    def close(self) -> None:
        self._database.close()
