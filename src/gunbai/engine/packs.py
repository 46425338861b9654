"""Packs: a player's changes to a game's content. They are data, and can run no code."""

import difflib
import json
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass, replace
from typing import Annotated, Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from gunbai.engine import bounded, looks, schema
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, Refusal, invalid, newer, quote
from gunbai.engine.events import Event
from gunbai.engine.file_report import Listed
from gunbai.engine.looks import Look
from gunbai.engine.message import say
from gunbai.engine.remembering import remembered
from gunbai.engine.schema import Between

M = TypeVar("M", bound=Machine)
C = TypeVar("C", bound=Any)
# By section, then by id: entries, each in its section's shape.
Tables: TypeAlias = Mapping[str, Mapping[str, Any]]

VERSION: Final = 1
MOST_ENTRIES: Final = 3_000
LONGEST_NAME: Final = 80
_ID: Final = re.compile(r"\w{1,60}")
# What a player can type in an action's text, which is tidied to lower case.
_SPOKEN_ID: Final = re.compile(r"[a-z][a-z0-9_]{0,59}")


@dataclass(frozen=True)
class Section:
    """One kind of content. A pack may replace its entries, and add to them if it `is_open`."""

    shape: Any
    built_in: Mapping[str, Any]
    is_open: bool = False

    @property
    def is_named(self) -> bool:
        """Whether its entries may bring a name and a picture."""
        return isinstance(self.shape, type) and issubclass(self.shape, Look)


class Packing(ABC, Generic[M]):
    """How one game plays with content other than its own."""

    game: str
    sections: ClassVar[Mapping[str, Section]]
    # The ids of things outside the sections that have a `name-ID`, such as terrain.
    other_names: ClassVar[Collection[str]] = ()

    @abstractmethod
    def check(self, content: Tables) -> None:
        """Raise `InvalidData` if the rules could not play this whole set of content."""

    @abstractmethod
    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[M, list[Event]]:
        """As `Game.start`, from options that are not yet checked. Positions keep the changes."""

    def from_table(self, data: bytes) -> tuple[JsonObject, list[InvalidData]] | None:
        """The sections that a spreadsheet holds and its bad rows, if the game reads such a one."""
        return None

    def listed(self, pack: "Pack") -> list[Listed]:
        """What a pack changes and adds. A game may give generated text in place of the values."""
        return [
            Listed(key, [say("pack-values", values=json.dumps(entry, ensure_ascii=False))])
            for table in written(pack.changes).values()
            for key, entry in table.items()
        ]


@dataclass(frozen=True)
class Pack:
    """`changes` are the entries that differ from the built-in ones; `content` is the whole."""

    game: str
    name: str
    changes: Tables
    content: Tables
    # The rows that were left out, if it came from a spreadsheet.
    refused: tuple[InvalidData, ...] = ()

    def to_json(self) -> JsonObject:
        head = {"game": self.game, "version": VERSION, "name": self.name}
        return {**head, **written(self.changes)}

    def size(self) -> int:
        return sum(map(len, self.changes.values()))


@dataclass
class _Head:
    version: Annotated[int, Between(1, 1_000_000)]
    game: str | None = None
    name: Annotated[str, Between(0, LONGEST_NAME)] = ""


def built_in(packing: Packing[Any]) -> Tables:
    return {name: section.built_in for name, section in packing.sections.items()}


def written(value: object) -> Json:
    """Content as JSON, without the keys that have their defaults."""
    if is_dataclass(value):
        kept = (field for field in fields(value) if getattr(value, field.name) != _default(field))
        return {field.name: written(getattr(value, field.name)) for field in kept}
    if isinstance(value, Mapping):
        return {key: written(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [written(item) for item in value]
    return value


def amended(usual: C, changes: Json) -> C:
    """A dataclass of tables, with the entries of a position's "content" laid over its own."""
    names = [field.name for field in fields(usual)]
    given: JsonObject = {name: {} for name in names} | schema.read(changes, JsonObject, "content")
    new = schema.read(given, type(usual), "content")
    result: C = replace(usual, **{n: getattr(usual, n) | getattr(new, n) for n in names})
    return result


def differences(content: C, usual: C) -> JsonObject:
    """The inverse of `amended`."""
    return dict(written(_changes(vars(content), vars(usual))))


@remembered
def read(packing: Packing[Any], document: Json) -> Pack:
    """Check a pack, or raise `InvalidData`."""
    given = dict(schema.read(document, JsonObject))
    head_keys = [field.name for field in fields(_Head)]
    head = schema.read({key: given.pop(key) for key in head_keys if key in given}, _Head)
    if head.version > VERSION:
        raise newer("version", head.version, VERSION)
    if head.game not in (None, packing.game):
        raise invalid("game", "pack-game", found=quote(head.game), wanted=packing.game)
    for key in sorted(given.keys() - packing.sections.keys()):
        raise invalid(quote(key), "key", choices=", ".join([*head_keys, *packing.sections]))
    content = {
        name: {**section.built_in, **read_entries(name, section, given.get(name, {}))}
        for name, section in packing.sections.items()
    }
    _check_namesakes(packing, content)
    with naming(given):
        packing.check(content)
    return Pack(packing.game, head.name, _changes(content, built_in(packing)), content)


def read_entries(name: str, section: Section, table: Json) -> dict[str, Any]:
    limited: Any = Annotated[JsonObject, Between(0, MOST_ENTRIES)]
    entries = {}
    for key, entry in schema.read(table, limited, name).items():
        place = f"{name}.{quote(key)}"
        if key not in section.built_in and not section.is_open:
            raise schema.unknown(place, key, section.built_in)
        if not _ID.fullmatch(key):
            raise invalid(place, "pack-id")
        if key not in section.built_in and section.is_named:
            check_new_id(place, key, entry, section.built_in)
        entries[key] = schema.read(entry, section.shape, place)
    return entries


def _check_namesakes(packing: Packing[Any], content: Tables) -> None:
    """A name is looked up by id alone, so a new entry must not rename another thing."""
    for name, section in packing.sections.items():
        rivals = [content[it] for it, kind in packing.sections.items() if kind.is_named]
        for key, entry in content[name].items() if section.is_named else ():
            has_look = any(getattr(entry, it) for it in looks.KEYS)
            is_shared = key in packing.other_names or sum(key in table for table in rivals) > 1
            if key not in section.built_in and has_look and is_shared:
                raise invalid(f"{name}.{key}", "pack-id-taken")


def check_new_id(place: str, key: str, entry: Json, usual: Mapping[str, object]) -> None:
    """An entry with no name, whose id is all but a built-in one, was meant to change that one."""
    is_named = isinstance(entry, dict) and (entry.get("name") or entry.get("name_ja"))
    for meant in () if is_named else usual:
        if _is_slip(key, meant):
            raise invalid(place, "pack-misspelt", value=quote(key), meant=meant)
    check_spoken(place, key)


def check_spoken(place: str, key: str) -> None:
    if not _SPOKEN_ID.fullmatch(key):
        raise invalid(place, "pack-new-id")


def _is_slip(typed: str, meant: str) -> bool:
    """In case or width, by letters in the wrong order, or by a letter or two."""
    typed = bounded.normalize("NFKC", typed).lower()
    if abs(len(typed) - len(meant)) > 1 or (typed[:-1] == meant and typed[-1].isdigit()):
        return False
    likeness = difflib.SequenceMatcher(None, typed, meant).ratio()
    return likeness >= (0.7 if sorted(typed) == sorted(meant) else 0.8)


@contextmanager
def naming(content: Json) -> Iterator[None]:
    """A refusal raised in the block calls the entries of this content by their names."""
    try:
        yield
    except Refusal as refusal:
        refusal.name_from(content)
        raise


def _changes(content: Tables, usual: Tables) -> Tables:
    changed = {
        name: {key: entry for key, entry in table.items() if usual[name].get(key) != entry}
        for name, table in content.items()
    }
    return {name: table for name, table in changed.items() if table}


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
