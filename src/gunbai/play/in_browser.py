"""What the static site's workers call under Pyodide. Text goes in, and text comes out."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from gunbai.bots.pooling import pooled_choice
from gunbai.engine.documents import Json
from gunbai.engine.errors import Refusal
from gunbai.play import cpu, json_text, requests
from gunbai.wargames import find_game

if TYPE_CHECKING:
    from gunbai.play.service import Service

_OPEN: dict[str, "Service"] = {}


def call(folder: str, method: str, text: str) -> str:
    # Imported late, since a worker that only thinks starts sooner without it.
    from gunbai.play.service import Service

    def answer() -> Json:
        params = requests.parse(text)
        service = _OPEN[folder] = _OPEN.get(folder) or Service(Path(folder))
        if method == "cpu_job":
            return service.cpu_job(params)
        if method == "cpu_done":
            return service.cpu_done(params["params"], params["job"], params["action"])
        return service.call(method, params)

    return reply(answer)


def close(folder: str) -> None:
    """Before the file is replaced, as it is when another tab has written."""
    if folder in _OPEN:
        _OPEN.pop(folder).close()


def prepare(game: str) -> None:
    """Imports a game and reads its content, while nobody is waiting."""
    find_game(game)


def think(text: str) -> str:
    return reply(lambda: cpu.think(requests.parse(text)))


def ponder(text: str) -> str:
    return reply(lambda: cpu.ponder(requests.parse(text)))


def pool(text: str) -> str:
    return reply(lambda: pooled_choice(requests.parse(text)))


def coach(text: str) -> str:
    from gunbai.play.coach import jobs

    return reply(lambda: jobs.work(requests.parse(text)))


def reply(answer: Callable[[], Json]) -> str:
    try:
        return json_text.compact({"result": answer()})
    except Refusal as refusal:
        return json_text.compact({"refusal": refusal.to_json()})
