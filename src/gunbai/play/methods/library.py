"""Keeping packs, switching them on, and editing their entries."""

from dataclasses import dataclass, replace
from typing import Annotated, TypedDict

from gunbai.engine import packs, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.engine.schema import Between
from gunbai.play import library, pack_file, requests, shelf
from gunbai.play.database import Connection
from gunbai.play.library import Clash, Kept, Library
from gunbai.play.methods.registry import method
from gunbai.play.replies import Download, MessageJson, RefusalJson
from gunbai.wargames import find_game

PackName = Annotated[str, Between(1, packs.LONGEST_NAME)]


@dataclass
class NewPack(requests.OfGame):
    name: PackName
    pack: JsonObject
    replaces: requests.Name | None = None


@dataclass
class OfPack(requests.OfGame):
    key: requests.Name


@dataclass
class PackSwitch(OfPack):
    is_on: bool


@dataclass
class PackRenaming(OfPack):
    name: PackName


@dataclass
class PackEntry(OfPack):
    """With no `entry`, the pack is without it."""

    section: requests.Name
    id: requests.Name
    entry: Json = None


class PackLine(TypedDict):
    key: str
    name: str
    is_on: bool
    changes: int
    adds: int
    # Why it cannot be opened at all.
    damage: RefusalJson | None


class PackList(TypedDict):
    packs: list[PackLine]
    # All that are on, as one pack; or the reason why they cannot be played.
    in_force: JsonObject | None
    fault: RefusalJson | None
    clashes: list[Clash]


class OpenedPack(TypedDict):
    name: str
    is_on: bool
    sections: dict[str, JsonObject]
    fault: RefusalJson | None


class TriedEntry(TypedDict):
    """The fault may lie in another entry. If there is none, the rules have read it as `text`."""

    fault: RefusalJson | None
    text: list[MessageJson]


@method
def list_packs(connection: Connection, request: requests.OfGame) -> PackList:
    held = _library(connection, request)
    lines = [_line(held, key, kept) for key, kept in held.packs.items()]
    for key, damage in held.damaged.items():
        lines.append({**_line(held, key, Kept("", {})), "damage": _told(held, damage)})
    if not (layers := held.switched_on()):
        return {"packs": lines, "in_force": None, "fault": None, "clashes": []}
    whole, clashes = library.combined(layers)
    fault = _fault(held, whole)
    in_force = None if fault else held.read(whole).to_json()
    return {"packs": lines, "in_force": in_force, "fault": fault, "clashes": clashes}


@method
def add_pack(connection: Connection, request: NewPack) -> str:
    """It is switched on, and its key is given."""
    held = _library(connection, request)
    changes = packs.written(packs.read(held.packing, request.pack).changes)
    if request.replaces is not None:
        held.find(request.replaces)
    return held.store(Kept(request.name.strip(), changes, held.next_turn()), request.replaces)


@method
def open_pack(connection: Connection, request: OfPack) -> OpenedPack:
    held = _library(connection, request)
    kept = held.find(request.key)
    fault = _fault(held, kept)
    return {"name": kept.name, "is_on": kept.turn > 0, "sections": kept.sections, "fault": fault}


@method
def switch_pack(connection: Connection, request: PackSwitch) -> None:
    held = _library(connection, request)
    turn = held.next_turn() if request.is_on else 0
    held.store(replace(held.find(request.key), turn=turn), request.key)


@method
def rename_pack(connection: Connection, request: PackRenaming) -> None:
    held = _library(connection, request)
    held.store(replace(held.find(request.key), name=request.name.strip()), request.key)


@method
def delete_pack(connection: Connection, request: OfPack) -> None:
    shelf.delete(connection, find_game(request.game), library.KIND, request.key)


@method
def export_own_pack(connection: Connection, request: OfPack) -> Download:
    held = _library(connection, request)
    kept = held.find(request.key)
    text = pack_file.write(held.game, kept.name, kept.sections)
    return {"name": f"{kept.name}.toml", "text": text}


@method
def built_in_entries(connection: Connection, request: requests.OfGame) -> dict[str, JsonObject]:
    return dict(packs.written(packs.built_in(pack_file.packing_of(find_game(request.game)))))


@method
def try_entry(connection: Connection, request: PackEntry) -> TriedEntry:
    held = _library(connection, request)
    kept = _with_entry(held, request)
    if (fault := _fault(held, kept)) is not None or request.entry is None:
        return {"fault": fault, "text": []}
    pack = held.read(kept)
    alone = {request.section: {request.id: pack.content[request.section][request.id]}}
    listed = held.packing.listed(replace(pack, changes=alone))
    return {"fault": None, "text": [line.to_json() for one in listed for line in one.text]}


@method
def put_entry(connection: Connection, request: PackEntry) -> None:
    """The entry must have its section's shape, but need not yet fit with the others."""
    held = _library(connection, request)
    if request.entry is not None:
        section = schema.look_up(held.packing.sections, request.section, "section")
        entry = packs.read_entries(request.section, section, {request.id: request.entry})
        request.entry = packs.written(entry[request.id])
    held.store(_with_entry(held, request), request.key)


def _library(connection: Connection, request: requests.OfGame) -> Library:
    return Library(connection, find_game(request.game))


def _with_entry(held: Library, request: PackEntry) -> Kept:
    schema.look_up(held.packing.sections, request.section, "section")
    kept = held.find(request.key)
    kept.put(request.section, request.id, request.entry)
    return kept


def _line(held: Library, key: str, kept: Kept) -> PackLine:
    usual = packs.built_in(held.packing)
    known = [it in usual.get(name, ()) for name, table in kept.sections.items() for it in table]
    return {
        "key": key,
        "name": kept.name,
        "is_on": kept.turn > 0,
        "changes": known.count(True),
        "adds": known.count(False),
        "damage": None,
    }


def _fault(held: Library, kept: Kept) -> RefusalJson | None:
    try:
        held.read(kept)
    except InvalidData as fault:
        return _told(held, fault)
    return None


def _told(held: Library, fault: InvalidData) -> RefusalJson:
    return {**fault.to_json(), "game": held.game.id}
