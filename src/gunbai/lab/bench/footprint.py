"""How much memory an idle server holds."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import psutil

from gunbai.lab.local_server import LocalServer


@dataclass(frozen=True)
class Footprint:
    """Resident megabytes, the server's child processes included."""

    fresh: int
    after_thinking: int


def of_idle_server(game: str) -> Footprint:
    with tempfile.TemporaryDirectory() as data, LocalServer(Path(data)) as server:
        server.call("about")
        fresh = _megabytes(server.process.pid)
        match = server.call("new_match", game=game, players=["master", "master"])
        for _ in range(3):
            server.call("think", id=match["id"])
        return Footprint(fresh, _megabytes(server.process.pid))


def _megabytes(pid: int) -> int:
    server = psutil.Process(pid)
    family = [server, *server.children(recursive=True)]
    return round(sum(process.memory_info().rss for process in family) / 1e6)
