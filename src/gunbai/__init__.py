"""Gunbai: tabletop wargames on one engine that enforces their rules and plays them.

The names in `__all__` are the library's whole public surface. Modules beneath this one are
internal and may change in any release.
"""

from os import PathLike
from pathlib import Path

from gunbai.bots.levels import Bot, make_cpu
from gunbai.engine import state as _states
from gunbai.engine.action import Action
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import IllegalAction
from gunbai.engine.outcome import Outcome
from gunbai.engine.state import Observation, State
from gunbai.play import pack_file as _pack_file
from gunbai.wargames import GAME_IDS, find_game, game_of_position

__all__ = [
    "Action",
    "Bot",
    "IllegalAction",
    "Observation",
    "Outcome",
    "State",
    "bot",
    "from_position",
    "games",
    "new_game",
    "read_pack",
]


def __dir__() -> list[str]:
    return __all__


def games() -> tuple[str, ...]:
    """The ids of the games."""
    return GAME_IDS


def new_game(game: str, seed: int | None = None, **options: Json) -> State:
    """Start a game. The same seed and actions give the same game; no seed, an unpredictable one.

    Raises ValueError, naming the option and the cause, if an option is wrong.
    """
    state, _ = _states.begin(find_game(game), options, seed)
    return state


def from_position(data: JsonObject, seed: int | None = 0) -> State:
    """The inverse of `State.position`. `seed` stands in for an omitted random generator.

    Raises ValueError, naming the place and the cause, if the position is faulty.
    """
    return _states.restore(game_of_position(data), data, seed)


def read_pack(path: str | PathLike[str]) -> JsonObject:
    """A pack's file, checked, as the option `pack` takes it.

    Raises ValueError, naming the file, the entry and the cause, if the pack is faulty.
    """
    return _pack_file.load(Path(path)).to_json()


def bot(level: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A CPU player for any game: "random", "novice", "veteran", "elite" or "master".

    `effort` scales the level's budget.
    """
    return make_cpu(level, seed, effort)
