"""Missions outside a game: the editor's palette and live check, files, and `gunbai check`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Final, TypedDict

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Fault, InvalidData, invalid
from gunbai.engine.file_report import FileReport
from gunbai.engine.game import Handlers
from gunbai.engine.marks import Like
from gunbai.engine.message import say
from gunbai.tabletop import laying_out
from gunbai.wargames.warcaster.content import battlefields, missions
from gunbai.wargames.warcaster.content.built_in import (
    CONTENT,
    MOST_OBJECTIVES,
    MOST_PIECES,
    ZONES,
    MissionSheet,
)
from gunbai.wargames.warcaster.content.sizes import Size
from gunbai.wargames.warcaster.core.profiles import INCH
from gunbai.wargames.warcaster.position import set_up
from gunbai.wargames.warcaster.position.shape import Terms

_Faults = list[Annotated[JsonObject, Like(Fault)]]


@dataclass(frozen=True)
class _Nothing:
    pass


class _Example(TypedDict):
    # The ids of its mission and table.
    names: list[str]
    mission: Annotated[JsonObject, Like(MissionSheet)]


class _Mat(TypedDict):
    width: int
    # Those that are played on it.
    sizes: list[Size]
    examples: list[_Example]


class _MissionKit(TypedDict):
    mats: list[_Mat]
    most_pieces: int
    most_objectives: int
    objective_radius: int
    thinnest: int
    zones: tuple[int, int]


@dataclass(frozen=True)
class _DraftMission:
    mission: Annotated[Any, Like(MissionSheet)]


class _MissionReview(TypedDict):
    faults: _Faults
    cautions: _Faults


def kit(_: _Nothing) -> _MissionKit:
    """The editor's tables and limits."""
    return {
        "mats": [_mat(width) for width in sorted(set(battlefields.WIDTHS.values()))],
        "most_pieces": MOST_PIECES,
        "most_objectives": MOST_OBJECTIVES,
        "objective_radius": battlefields.OBJECTIVE.radius,
        "thinnest": missions.THINNEST,
        "zones": (ZONES.low, ZONES.high),
    }


def _mat(width: int) -> _Mat:
    """With each of our missions on one of our tables, to start from."""
    sizes = [size for size, its in battlefields.WIDTHS.items() if its == width]
    pairs = zip(CONTENT.missions.items(), CONTENT.tables.items(), strict=True)
    examples: list[_Example] = [
        {
            "names": [mission, table],
            "mission": schema.write(missions.spelt_out(sheet, sizes[-1], features)),
        }
        for (mission, sheet), (table, features) in pairs
    ]
    return {"width": width, "sizes": sizes, "examples": examples}


def review(draft: _DraftMission) -> _MissionReview:
    try:
        faults, cautions = _judged(missions.read_document(draft.mission))
    except InvalidData as fault:
        faults, cautions = [fault], []
    return {"faults": _json(faults), "cautions": _json(cautions)}


def _judged(sheet: MissionSheet) -> tuple[list[InvalidData], list[InvalidData]]:
    """Its faults; or else, from a trial set-up, any want of room and its cautions."""
    if faults := list(missions.faults(sheet)):
        return faults, []
    try:
        trial = set_up.Blueprint(Terms(size=_size_of(sheet), mission=schema.write(sheet)))
    except InvalidData as fault:
        return [InvalidData(fault.message)], []
    return [], list(missions.cautions(sheet, trial.setting.terrain))


def import_file(upload: laying_out.Upload) -> MissionSheet:
    """A piece in the wrong place is let in, since the editor is where it can be mended."""
    document = upload.parsed()
    if not _is_mission(document):
        raise invalid("", "not-mission")
    sheet = missions.read_document(document)
    missions.check_shapes(sheet)
    return missions.spelt_out(sheet, _size_of(sheet), CONTENT.tables[Terms.table])


def shelve(document: JsonObject) -> MissionSheet:
    sheet = missions.read_document(document)
    for fault in _judged(sheet)[0]:
        raise fault
    return sheet


def check_file(data: bytes) -> FileReport | None:
    """None if the file is of some other kind."""
    try:
        document = laying_out.parse(data)
    except InvalidData:
        return None
    if not _is_mission(document):
        return None
    sheet = missions.read_document(document)
    faults, cautions = _judged(sheet)
    summary = say(
        "checked-mission",
        name=sheet.name or sheet.name_ja or "",
        inches=battlefields.WIDTHS[_size_of(sheet)] // INCH,
        objectives=len(sheet.objectives),
        pieces=sum(1 + feature.twin for feature in sheet.terrain or []),
        zone=sheet.zone,
    )
    notes = [summary, say("mission-text", turn=sheet.turn, round=sheet.round)]
    notes += [say("mission-far", far=sheet.far)] * bool(sheet.far)
    notes += [say("mission-kill", kill=sheet.kill)] * bool(sheet.kill)
    notes += [say("checked-caution", place=it.place, cause=it.message.to_json()) for it in cautions]
    return FileReport(notes, refused=faults)


def _is_mission(document: Json) -> bool:
    return isinstance(document, dict) and "objectives" in document and "game" not in document


def _size_of(sheet: MissionSheet) -> Size:
    return sheet.size or "skirmish"


def _json(faults: Iterable[InvalidData]) -> list[JsonObject]:
    return [fault.to_json() for fault in faults]


QUESTIONS: Final[Handlers] = {
    "mission_kit": kit,
    "review_mission": review,
    "import_mission": import_file,
}
