"""What the static site's workers call under Pyodide. Text goes in, and text comes out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Final

from gunbai.engine.documents import Json
from gunbai.engine.errors import Refusal
from gunbai.engine.game import AnyGame
from gunbai.engine.thinking import Level, Thinking
from gunbai.play import cpu, json_text, requests
from gunbai.play.coach import jobs
from gunbai.play.service import Service
from gunbai.wargames import find_game

LEVELS_FILE: Final = "mind/browser_levels.toml"
_OPEN: dict[str, Service] = {}


def call(folder: str, method: str, text: str) -> str:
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


def think(text: str) -> str:
    job = requests.parse(text)
    return reply(lambda: cpu.think(job, thinking_of(find_game(job["position"]["game"]))))


def coach(text: str) -> str:
    job = requests.parse(text)
    game = find_game(job.get("game") or job["position"]["game"])
    effort = thinking_of(game).levels["master"].work / game.thinking.levels["master"].work
    return reply(lambda: jobs.work(job, effort))


def thinking_of(game: AnyGame) -> Thinking:
    """A game's levels, cut down to what a browser has time for."""
    levels = {**game.thinking.levels, **game.read_own(LEVELS_FILE, dict[str, Level])}
    return replace(game.thinking, levels=levels)


def reply(answer: Callable[[], Json]) -> str:
    try:
        return json_text.compact({"result": answer()})
    except Refusal as refusal:
        return json_text.compact({"refusal": refusal.to_json()})
