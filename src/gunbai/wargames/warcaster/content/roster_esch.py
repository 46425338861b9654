"""Reads a force saved by Eschatonic Well, which names everything by an id."""

from typing import Annotated, Any, Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.wargames.warcaster.content import published_names
from gunbai.wargames.warcaster.content.matching import Fitter, Imported, Muster, Part
from gunbai.wargames.warcaster.content.roster_file import ESCH_MARK
from gunbai.wargames.warcaster.content.roster_parts import clean
from gunbai.wargames.warcaster.content.vocabulary import LONGEST_NAME

_FACTIONS: Final = {
    "isa": "iron_star_alliance",
    "mw": "marcher_worlds",
    "ac": "aeternus_continuum",
    "emp": "empyreans",
}
_ROWS: Final[Any] = Annotated[list[JsonObject], Between(0, 100)]
_OPTIONS: Final[Any] = Annotated[list[Any], Between(0, 8)]


def read_esch(saved: JsonObject) -> Imported:
    muster = Muster()
    for index, model in enumerate(schema.read(saved[ESCH_MARK], _ROWS, ESCH_MARK)):
        _read_model(model, f"{ESCH_MARK}[{index}]", muster)
    rows = schema.read(saved.get("forceCyphersData") or [], _ROWS, "forceCyphersData")
    for index, row in enumerate(rows):
        name = _text(row.get("cypherId"), f"forceCyphersData[{index}].cypherId")
        if known := published_names.cypher(name):
            muster.rack.append(known)
        else:
            muster.notes.append(say("import-unknown", name=name))
    faction = _FACTIONS.get(_text(saved.get("factionId") or "", "factionId"))
    return muster.finish(_text(saved.get("forceName") or "", "forceName"), faction)


def _read_model(model: JsonObject, place: str, muster: Muster) -> None:
    name = _text(model.get("modelId"), f"{place}.modelId")
    unit = published_names.unit(name)
    if unit is None:
        muster.notes.append(say("import-unknown", name=name))
        return
    place += ".hardPointOptions"
    chosen = [
        _text(each.get("option") if isinstance(each, dict) else each, f"{place}[{index}]")
        for index, each in enumerate(
            schema.read(model.get("hardPointOptions") or [], _OPTIONS, place)
        )
    ]
    fitter = Fitter(unit, [Part([option]) for option in chosen if option not in ("empty", "")])
    muster.enlist(fitter.entry())
    muster.notes += [say("import-not-on-card", unit=unit, name=it) for it in fitter.unknown]


def _text(value: Json, place: str) -> str:
    return clean(schema.read(value, str, place)[:LONGEST_NAME])
