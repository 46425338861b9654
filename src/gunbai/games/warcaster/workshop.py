"""Questions from outside a game: the force builder, the importer and `gunbai check`."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from gunbai.engine import schema, text_files
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.engine.file_report import FileReport, Listed
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.games.warcaster import cards, forces, roster_file
from gunbai.games.warcaster.content import CONTENT, Force, Size
from gunbai.games.warcaster.roster import Imported, read_roster
from gunbai.games.warcaster.set_up import document


@dataclass(frozen=True)
class _Draft:
    force: Any
    size: Size = "skirmish"


@dataclass(frozen=True)
class _Upload:
    # The file, in Base64.
    data: Annotated[str, Between(0, 4 * roster_file.LARGEST)]


def review(query: JsonObject) -> JsonObject:
    """All that keeps a force from being legal at a size, its smallest size, and its cards."""
    draft = schema.read(query, _Draft)
    try:
        force = forces.read_document(draft.force)
        forces.check_names(force, CONTENT)
    except InvalidData as fault:
        return {"faults": [fault.to_json()], "profiles": [], "size": draft.size}
    return {
        "size": forces.smallest_size(force, CONTENT),
        "slots": [forces.slots_used(force, draft.size, CONTENT), forces.SLOTS[draft.size][0]],
        "faults": [fault.to_json() for fault in forces.faults(force, draft.size, CONTENT)],
        "profiles": [cards.unit_card(entry, CONTENT) for entry in force.units],
    }


def import_file(query: JsonObject) -> JsonObject:
    """A BattleScribe roster, or a force that the builder exported."""
    upload = schema.read(query, _Upload)
    data = text_files.from_base64(upload.data, "data")
    force = _exported_force(data)
    imported = read_roster(data) if force is None else Imported(force, [], [])
    return {
        "force": document(imported.force),
        "size": forces.smallest_size(imported.force, CONTENT),
        "assumed": [note.to_json() for note in imported.assumed],
        "unenforced": [note.to_json() for note in imported.unenforced],
    }


def shelve(force: JsonObject) -> JsonObject:
    """Any force that is legal at full size is kept; a smaller game checks it again."""
    return document(forces.read_force(schema.read(force, JsonObject), "full", CONTENT, ""))


def check_file(name: str, data: bytes) -> FileReport | None:
    if name.lower().endswith((".ros", ".rosz")):
        imported = read_roster(data)
        return _report(imported)
    force = _exported_force(data)
    return None if force is None else _report(Imported(force, [], []))


def _exported_force(data: bytes) -> Force | None:
    """None if the file is of some other kind."""
    if len(data) > roster_file.LARGEST:
        return None
    try:
        text = text_files.decode(data).lstrip()
    except InvalidData:
        return None
    if not text.startswith("{") or '"rack"' not in text:
        return None
    try:
        parsed = json.loads(text)
    except json.JSONDecodeError as error:
        raise invalid("", "broken-json", line=str(error.lineno), column=str(error.colno)) from None
    except (ValueError, RecursionError):
        return None
    if "rack" not in parsed:
        return None
    force = forces.read_document(parsed)
    forces.check_names(force, CONTENT)
    return force


def _report(imported: Imported) -> FileReport:
    force = imported.force
    size = forces.smallest_size(force, CONTENT)
    summary = say("import-summary", name=force.name, units=len(force.units), size=size)
    units = [
        Listed(
            entry.own.name if entry.own else say(f"name-{entry.unit}"),
            [],
            enforced=not (entry.own and entry.own.unenforced),
        )
        for entry in force.units
    ]
    notes = [summary, *imported.assumed, *imported.unenforced]
    return FileReport(notes, units, forces.faults(force, size, CONTENT))
