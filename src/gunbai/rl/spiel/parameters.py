"""A game's options as OpenSpiel's parameters, each of which has one type and a default.

OpenSpiel writes a game as `name(key=value,…)` with no escapes, so texts are kept percent-encoded.
"""

import re
from typing import Final, Literal, TypeAlias, get_args, get_origin
from urllib.parse import quote, unquote

from gunbai.engine import marks
from gunbai.engine.documents import JsonObject
from gunbai.engine.game import AnyGame
from gunbai.play import option_text

Parameters: TypeAlias = dict[str, int | str]

# What stands for an option that is not given.
_NO_NUMBER: Final = -1
_NO_TEXT: Final = ""
_ENCODED: Final = re.compile(r"[A-Za-z0-9_.~%-]*")


def defaults(game: AnyGame) -> Parameters:
    """A number or a switch is a whole number, and any other option is a text."""
    return {name: _NO_TEXT if kind is str else _NO_NUMBER for name, kind in _kinds(game).items()}


def encoded(given: Parameters) -> Parameters:
    return {
        name: quote(it, safe="") if isinstance(it, str) and not _ENCODED.fullmatch(it) else it
        for name, it in given.items()
    }


def options_of(game: AnyGame, parameters: Parameters) -> JsonObject:
    """Of parameters that have been `encoded`."""
    options: JsonObject = {}
    for name, kind in _kinds(game).items():
        if (value := parameters[name]) in (_NO_NUMBER, _NO_TEXT):
            continue
        if isinstance(value, str):
            options[name] = option_text.value_of(unquote(value))
        else:
            options[name] = bool(value) if kind is bool and value in (0, 1) else value
    return options


def _kinds(game: AnyGame) -> dict[str, type]:
    kinds: dict[str, type] = {"pack": str}
    for option in marks.of(game.shapes.options):
        is_choice = get_origin(option.kind) is Literal
        kind = type(get_args(option.kind)[0]) if is_choice else option.kind
        kinds[option.name] = kind if kind in (int, bool) else str
    return kinds
