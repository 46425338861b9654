"""Bots by name: a built-in level, or a user's own as `module:name`, an object or a factory.

Importing runs code, so a name may come only from the command line or from a user's program.
"""

import copy
import hashlib
import inspect
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Final, TypeAlias

from gunbai.bots.levels import Bot, make_cpu
from gunbai.engine.errors import IllegalAction, Refusal, invalid, quote
from gunbai.engine.message import say
from gunbai.engine.state import Observation

Named: TypeAlias = str | Bot | Callable[..., Bot]

_LONGEST_CAUSE: Final = 300


class Entrant:
    """Plays any of one game's seats.

    A user's bot is made afresh for each, so that it cannot carry one seat's secrets to another.
    """

    def __init__(self, named: Named, seed: int, effort: float = 1.0) -> None:
        self._named, self._seed = named, seed
        self._make = maker(named, effort)
        self._bots: dict[int | None, Bot] = {}

    def play(self, observation: Observation, apply: Callable[[str], object]) -> str:
        """Choose an action and have it applied. What a user's bot does wrong is a `Refusal`."""
        # A level remembers nothing, so one serves every seat.
        seat = observation.seat if is_own(self._named) else None
        with _blaming(self._named):
            if seat not in self._bots:
                self._bots[seat] = self._make(self._seed + len(self._bots))
            action = self._bots[seat].choose(observation)
        try:
            apply(action)
        except IllegalAction as refusal:
            facts = {"bot": _label(self._named), "action": quote(action), "cause": str(refusal)}
            raise Refusal(say("error-bot-illegal", **facts)) from refusal
        return str(action)


def is_own(named: Named) -> bool:
    return not isinstance(named, str) or ":" in named


def maker(named: Named, effort: float = 1.0) -> Callable[[int], Bot]:
    """What makes a fresh bot from a seed. A wrong name is refused here, before any game."""
    if isinstance(named, str) and not is_own(named):
        make_cpu(named, 0, effort)
        return lambda seed: make_cpu(named, seed, effort)
    found: Any = _imported(named)[0] if isinstance(named, str) else named
    if not hasattr(found, "choose") and (isinstance(found, type) or not callable(found)):
        raise invalid(_label(named), "not-a-bot")
    if not isinstance(found, type) and hasattr(found, "choose"):
        return lambda seed: copy.deepcopy(found)
    takes_seed = "seed" in inspect.signature(found).parameters
    return lambda seed: found(seed=seed) if takes_seed else found()


def seed_shared_generators(seed: int) -> None:
    """So that a bot which uses them still repeats itself, off a cluster."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def revision(name: str) -> str:
    """A digest of the file that holds a user's bot, since results are stale once it is edited."""
    return _imported(name)[1] if is_own(name) else ""


@cache
def _imported(name: str) -> tuple[Any, str]:
    module_name, _, attribute = name.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        module = import_module(module_name.removesuffix(".py").replace("/", "."))
        found = getattr(module, attribute)
    except (Exception, SystemExit) as error:
        raise invalid(quote(name), "bot-import", cause=_cause(error)) from None
    file = Path(getattr(module, "__file__", None) or "")
    return found, hashlib.sha256(file.read_bytes() if file.is_file() else b"").hexdigest()[:12]


@contextmanager
def _blaming(named: Named) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        if not is_own(named):
            raise
        frame = inspect.trace(0)[-1]
        place = f"{Path(frame.filename).name}:{frame.lineno}"
        facts = {"bot": _label(named), "place": place, "cause": _cause(error)}
        raise Refusal(say("error-bot-raised", **facts)) from error


def _label(named: Named) -> str:
    name = named if isinstance(named, str) else getattr(named, "__name__", type(named).__name__)
    return quote(name)


def _cause(error: BaseException) -> str:
    text = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
    return "".join(letter if letter.isprintable() else " " for letter in text)
