"""Questions from outside a game: the force builder, the importer and `gunbai check`."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, NotRequired, TypedDict

from gunbai.engine import text_files
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Fault, InvalidData, invalid
from gunbai.engine.file_report import FileReport
from gunbai.engine.game import Handlers
from gunbai.engine.marks import Like
from gunbai.engine.message import Message
from gunbai.engine.schema import Between
from gunbai.wargames.warcaster.content import forces, legality, roster_file
from gunbai.wargames.warcaster.content.built_in import CONTENT, Content, Force, OwnForce
from gunbai.wargames.warcaster.content.matching import Imported
from gunbai.wargames.warcaster.content.rematching import rematch
from gunbai.wargames.warcaster.content.roster import read_roster
from gunbai.wargames.warcaster.content.sizes import Size
from gunbai.wargames.warcaster.table import force_report, mission_workshop, odds, scenery


@dataclass(frozen=True)
class _DraftForce:
    force: Annotated[Any, Like(Force)]
    size: Size = "skirmish"


class _Found(TypedDict):
    force: forces.Document
    notes: Annotated[list[JsonObject], Like(list[Message])]


class _Review(TypedDict):
    # The smallest that holds it.
    size: Size
    # Those used: the ordinary ones, and those for hero solos.
    slots: NotRequired[tuple[int, int]]
    faults: list[Annotated[JsonObject, Like(Fault)]]
    profiles: list[scenery.Profile]
    cyphers: dict[str, scenery.Cypher]
    # What it would be if its own profiles were matched to published units.
    matched: NotRequired[_Found]


@dataclass(frozen=True)
class _Upload:
    # The file, in Base64.
    data: Annotated[str, Between(0, 4 * roster_file.LARGEST)]


class _Finds(TypedDict):
    forces: list[_Found]


class Workshop:
    """The questions and shelves, under a pack's content or the built-in one."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.questions: Handlers = {
            "odds": odds.answer,
            "review": self._review,
            "import": import_file,
            **mission_workshop.QUESTIONS,
        }
        self.shelves: Handlers = {"force": self._shelve, "mission": mission_workshop.shelve}

    def _review(self, draft: _DraftForce) -> _Review:
        """All that keeps a force from being legal at a size, its smallest size, and its cards."""
        content = self._content
        try:
            force = forces.read_document(draft.force)
            forces.check_names(force, content)
        except InvalidData as fault:
            return {"faults": [fault.to_json()], "profiles": [], "cyphers": {}, "size": draft.size}
        found: _Review = {
            "size": legality.smallest_size(force, content),
            "slots": legality.slots_used(force, draft.size, content),
            "faults": [fault.to_json() for fault in forces.faults(force, draft.size, content)],
            "profiles": scenery.unit_cards(force.units, content),
            "cyphers": {
                name: scenery.cypher_card(it, content) for name, it in force.cyphers.items()
            },
        }
        if (matched := rematch(force)) is not None:
            found["matched"] = _found(matched)
        return found

    def _shelve(self, force: JsonObject) -> forces.Document:
        """Any force that is legal at full size is kept; a smaller game checks it again."""
        return forces.document(forces.read_force(force, "full", self._content, ""))


def _found(imported: Imported) -> _Found:
    notes = [note.to_json() for note in imported.notes]
    return {"force": forces.document(imported.force), "notes": notes}


def import_file(upload: _Upload) -> _Finds:
    """The forces of a roster, or a force that the builder exported."""
    data = text_files.from_base64(upload.data, "data")
    force = _exported_force(data)
    found = read_roster(data) if force is None else [Imported(force)]
    return {"forces": list(map(_found, found))}


def check_file(name: str, data: bytes) -> FileReport | None:
    if (report := mission_workshop.check_file(data)) is not None:
        return report
    if (force := _exported_force(data)) is not None:
        return force_report.report([Imported(force)])
    return force_report.report(read_roster(data)) if roster_file.is_roster(name, data) else None


def _exported_force(data: bytes) -> OwnForce | None:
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
