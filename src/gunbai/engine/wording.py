"""Turns messages into sentences, from the same Fluent files that the page uses.

Besides Fluent's own functions, messages may call `NAME($id)`, which gives the message
`name-ID` (a list of ids gives a list of names), and `SEAT($seat)`, which gives `seat-N`.
An id such as `~Old_Red` is a player's own name, which needs no message. Nor does the id of an
entry in a pack, where its `Names` are given.
`WHO($label)` gives what a piece is called (see `cast`). A second argument is the name that it had.
`OR($text, other)` gives the other in place of an empty text.
`CAPITAL($text)` gives a phrase the capital letter that begins a sentence.
"""

import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import Message

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# By id: what an entry calls itself, under "name" and "name_ja". It may have neither.
Names: TypeAlias = Mapping[str, Mapping[str, str]]

LANGUAGES: Final = ("en", "ja")
OWN_NAME: Final = "~"
_BREAKS: Final = re.compile(r"[\t\n\r\u2028\u2029]+")
# Controls, and the marks that reorder text.
_CONTROLS: Final = re.compile(r"[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Fluent gives its functions nothing but their arguments.
_names: Final[ContextVar[Names]] = ContextVar("names")
_cast: Final[ContextVar[JsonObject]] = ContextVar("cast")


class MissingWords(LookupError):
    """A message has no wording in a language, or was not given an argument that it needs."""


def sources(language: str, game: str | None = None) -> list[str]:
    """The Fluent files in force: the common ones, then the game's, which may override them."""
    folders = [files("gunbai") / "words"]
    if game is not None:
        folders.append(files("gunbai") / "wargames" / game / "words")
    return [
        file.read_text(encoding="utf-8")
        for folder in folders
        if folder.is_dir()
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(f"{language}.ftl")
    ]


def names_in(content: Json) -> dict[str, dict[str, str]]:
    """The names of the entries in a pack or in a position's "content", however deep they lie."""
    found: dict[str, dict[str, str]] = {}
    for key, entry in content.items() if isinstance(content, dict) else ():
        if isinstance(entry, dict):
            own = {it: entry[it] for it in ("name", "name_ja") if isinstance(entry.get(it), str)}
            for inner, names in [*names_in(entry).items(), (key, own)]:
                found.setdefault(inner, {}).update(names)
    return found


def render(
    message: Message,
    language: str,
    game: str | None = None,
    names: Names | None = None,
    cast: JsonObject | None = None,
) -> str:
    """The message as a sentence. `cast` is that of the game's scenery."""
    named, casting = _names.set(names or {}), _cast.set(cast or {})
    try:
        return _render(message, language, game)
    finally:
        _names.reset(named)
        _cast.reset(casting)


def _render(message: Message, language: str, game: str | None) -> str:
    if message.id.startswith(own := f"name-{OWN_NAME}"):
        return inert(message.id.removeprefix(own).replace("_", " "))
    bundle = _bundle(language, game)
    pattern = bundle.get_message(message.id).value if bundle.has_message(message.id) else None
    entry = message.id.removeprefix("name-")
    if entry != message.id and (named := _names.get().get(entry)) is not None:
        chosen = (language == "ja" and named.get("name_ja")) or named.get("name")
        if chosen or pattern is None:
            return inert(chosen or named.get("name_ja") or _spelt_out(entry))
    if pattern is None:
        raise MissingWords(f"{message.id} has no {language} wording")
    args = {
        name: _argument(value, language, game)
        for name, value in message.args.items()
        if isinstance(value, str | int | float | list | tuple) or _is_message(value)
    }
    text, errors = bundle.format_pattern(pattern, args)
    if errors:
        raise MissingWords(f"{message.id} in {language}: {errors[0]}")
    return str(text)


def inert(text: str) -> str:
    """A user's text as one line that can give a terminal no orders."""
    return _CONTROLS.sub("?", _BREAKS.sub(" ", text))


def _spelt_out(entry: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in entry.split("_"))


def _is_message(value: Json) -> bool:
    return isinstance(value, dict) and value.keys() == {"id", "args"}


def _argument(value: Json, language: str, game: str | None) -> Json:
    if _is_message(value):
        return _render(Message(**value), language, game)
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else value
    return inert(text) if isinstance(text, str) else text


@cache
def _bundle(language: str, game: str | None) -> "FluentBundle":
    # Imported late: it brings Babel, which neither the server nor the browser needs.
    from fluent.runtime import FluentBundle, FluentResource

    def names(prefix: str, ids: object) -> Any:
        separator = _render(Message("list-separator"), language, None)
        each = [Message(f"{prefix}-{one}") for one in str(ids).split(",") if one]
        return separator.join(_render(name, language, game) for name in each)

    def who(labels: object, name: str | None = None) -> Any:
        def called(label: re.Match[str]) -> str:
            if (figure := _cast.get().get(label[0].lower())) is None:
                return name or label[0]
            own = {"name": name or figure["name"], "side": figure["side"] or "none"}
            return _render(Message("figure", figure | own), language, game)

        each = [re.sub(r"[\w.]+", called, one.strip()) for one in str(labels).split(",")]
        return _render(Message("list-separator"), language, None).join(each)

    functions: dict[str, Callable[..., Any]] = {
        "NAME": lambda ids: names("name", ids),
        "SEAT": lambda ids: names("seat", ids),
        "WHO": who,
        "OR": lambda text, other: text.strip() or other,
        "CAPITAL": lambda text: text[:1].upper() + text[1:],
    }
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    for source in sources(language, game):
        bundle.add_resource(FluentResource(source), allow_overrides=True)
    return bundle
