"""Armies, decks and packs in a backup. One that differs from its namesake is kept beside it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Final

from gunbai.engine import packs, schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.play import library, shelf
from gunbai.play.backup.part import Fate, Part, free_name, stem
from gunbai.play.database import Connection, read_cell
from gunbai.play.library import Kept, Library
from gunbai.play.requests import LONGEST_NAME, Name
from gunbai.wargames import find_game


@dataclass
class Shelved:
    """A pack is one too: its kind is `library.KIND`, and its name is its key."""

    game: Name
    kind: Name
    name: Name
    document: JsonObject


def _rows(connection: Connection, of_packs: bool) -> list[Any]:
    query = "SELECT game, kind, name, document FROM shelf ORDER BY game, kind, name"
    rows = connection.execute(query).fetchall()
    return [row for row in rows if (row[1] == library.KIND) == of_packs]


def _take(connection: Connection, game: str, kind: str, name: str, text: str) -> Shelved:
    return Shelved(game, kind, name, read_cell(text, JsonObject, "stored-shelved"))


def _merge(connection: Connection, item: Shelved) -> Fate:
    game = find_game(item.game)
    if item.kind == library.KIND:
        return _merge_pack(Library(connection, game), item)
    schema.look_up(game.shelves, item.kind, "kind")
    query = "SELECT name, document FROM shelf WHERE game = ? AND kind = ?"
    here = dict(connection.execute(query, (item.game, item.kind)).fetchall())
    name, document = item.name, item.document
    if name in here:
        for other, text in here.items():
            if stem(other, LONGEST_NAME) == stem(name, LONGEST_NAME) and _holds(text, document):
                return "present"
        name = free_name(name, here, LONGEST_NAME)
        if document.get("name") == item.name:
            document = {**document, "name": name}
    # As it is: the shelf shows one that today's rules refuse, with the reason.
    shelf.put_unjudged(connection, game, item.kind, name, document)
    return "added" if name == item.name else "both"


def _holds(text: str, document: JsonObject) -> bool:
    with suppress(InvalidData):
        kept = read_cell(text, JsonObject, "stored-shelved")
        return {**kept, "name": None} == {**document, "name": None}
    return False


def _merge_pack(held: Library, item: Shelved) -> Fate:
    pack = schema.read_versioned(item.document, Kept, library.VERSION, "document")
    longest = packs.LONGEST_NAME
    for key, other in held.packs.items():
        is_akin = key == item.name or stem(other.name, longest) == stem(pack.name, longest)
        if is_akin and other.sections == pack.sections:
            return "present"
    names = [other.name for other in held.packs.values()]
    if item.name not in {*held.packs, *held.damaged} and pack.name not in names:
        held.store(pack, item.name)
        return "added"
    name = free_name(pack.name, names, longest) if pack.name in names else pack.name
    # It is off, so that two versions of a pack are not played at once.
    held.store(replace(pack, name=name, turn=0))
    return "both"


PACKS: Final = Part("packs", Shelved, lambda it: _rows(it, of_packs=True), _take, _merge)
SHELF: Final = Part("shelf", Shelved, lambda it: _rows(it, of_packs=False), _take, _merge)
