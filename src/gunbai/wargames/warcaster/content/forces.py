"""Which forces and racks are legal."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Final

from gunbai.engine import schema
from gunbai.engine.action import tidy
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid, quote
from gunbai.engine.marks import Like
from gunbai.engine.schema import look_up
from gunbai.wargames.warcaster.content.built_in import (
    Content,
    Entry,
    Force,
    OwnForce,
    Size,
    UnitSheet,
    own_id,
)
from gunbai.wargames.warcaster.content.vocabulary import CypherSheet, OwnCypher
from gunbai.wargames.warcaster.core.profiles import SCHOOLS

Document = Annotated[JsonObject, Like(Force)]
FORCE_VERSION: Final = 1
# Units, and the hero solos that may come on top.
SLOTS: Final = {"skirmish": (8, 1), "full": (15, 3)}
_MOST_COPIES: Final = 4
_RACK_SIZES: Final = range(12, 16)
_FEWEST_OF_A_SCHOOL: Final = 3


def read_force(data: Json, size: Size, content: Content, place: str) -> Force:
    """A faction's ready-made force by the faction's id, or a legal force from its document."""
    if isinstance(data, str):
        faction = look_up(content.factions, data, place)
        return faction.full if size == "full" else faction.skirmish
    force = read_document(data, place)
    for fault in faults(force, size, content):
        raise fault.inside(place)
    return force


def read_document(data: Json, place: str = "") -> OwnForce:
    return schema.read_versioned(data, OwnForce, FORCE_VERSION, place)


def document(force: Force) -> Document:
    """A force as it is kept, without the keys that a unit leaves empty."""
    written: JsonObject = schema.write(force)
    written["units"] = [
        {key: value for key, value in unit.items() if value} for unit in written["units"]
    ]
    for unit in written["units"]:
        _drop_if_empty(unit.get("own", {}), "rules")
    _drop_if_empty(written, "cyphers")
    return written


def _drop_if_empty(table: JsonObject, key: str) -> None:
    if not table.get(key):
        table.pop(key, None)


def sheet_of(entry: Entry, content: Content) -> UnitSheet:
    return entry.own or content.units[entry.unit]


def own_cyphers(force: Force) -> Mapping[str, OwnCypher]:
    return force.cyphers if isinstance(force, OwnForce) else {}


def cyphers_of(force: Force, content: Content) -> dict[str, CypherSheet]:
    """All that its rack may hold."""
    return {**content.cyphers, **own_cyphers(force)}


def filled_rack(own: Mapping[str, OwnCypher], content: Content) -> list[str]:
    """These, with as many of a ready-made rack as each type lacks."""
    rack, schools = list(own), Counter(cypher.school for cypher in own.values())
    for name in next(iter(content.factions.values())).skirmish.rack:
        school = content.cyphers[name].school
        if schools[school] < _FEWEST_OF_A_SCHOOL:
            rack.append(name)
            schools[school] += 1
    return rack


def slots_used(force: Force, size: Size, content: Content) -> int:
    sheets = [sheet_of(entry, content) for entry in force.units]
    heroes = sum(sheet.hero and sheet.kind == "solo" for sheet in sheets)
    return sum(sheet.kind != "attachment" for sheet in sheets) - min(heroes, SLOTS[size][1])


def smallest_size(force: Force, content: Content) -> Size:
    return "skirmish" if slots_used(force, "skirmish", content) <= SLOTS["skirmish"][0] else "full"


def faults(force: Force, size: Size, content: Content) -> list[InvalidData]:
    """All that is wrong with a force; or only the first name in it that means nothing."""
    try:
        check_names(force, content)
    except InvalidData as fault:
        return [fault]
    cyphers = cyphers_of(force, content)
    return [*_unit_faults(force, size, content), *_rack_faults(force.rack, cyphers)]


def check_names(force: Force, content: Content) -> None:
    for index, entry in enumerate(force.units):
        place = f"units[{index}]"
        if entry.own is not None:
            _check_own(entry, content, place)
            continue
        faction = look_up(content.factions, force.faction, "faction")
        schema.all_known([entry.unit], faction.units, f"{place}.unit")
        schema.all_known(filter(None, [entry.cortex]), faction.cortexes, f"{place}.cortex")
        schema.all_known(entry.weapons, faction.armoury, f"{place}.weapons")
    _check_own_ids(own_cyphers(force), "cyphers")
    for name, cypher in own_cyphers(force).items():
        is_fury, attacks = cypher.school == "fury", cypher.attack is not None
        if is_fury != attacks and (attacks or cypher.enforced):
            raise invalid(f"cyphers.{quote(name)}.attack", "fury-attack")
    for index, name in enumerate(force.rack):
        look_up(cyphers_of(force, content), name, f"rack[{index}]")


def _check_own_ids(ids: Collection[str], place: str) -> None:
    spelt = Counter(map(tidy, ids))
    for name in ids:
        if name != own_id(name[1:]) or spelt[tidy(name)] > 1:
            raise invalid(f"{place}.{quote(name)}", "own-id")


def _check_own(entry: Entry, content: Content, place: str) -> None:
    own = sheet_of(entry, content)
    is_fitted = bool(entry.unit or entry.cortex or entry.weapons or own.weapons)
    is_misshapen = own.hero if own.kind == "squad" else own.models > 1
    if is_fitted or is_misshapen or own.kind in ("gate", "mantlet"):
        raise invalid(place, "own-unit")
    schema.all_known(own.abilities, content.abilities, f"{place}.own.abilities")
    _check_own_ids(entry.own.rules if entry.own else (), f"{place}.own.rules")


def _unit_faults(force: Force, size: Size, content: Content) -> Iterator[InvalidData]:
    copies: Counter[str] = Counter()
    for index, entry in enumerate(force.units):
        sheet, place = sheet_of(entry, content), f"units[{index}]"
        name = entry.unit if entry.own is None else entry.own.name
        copies[name] += 1
        most = 1 if sheet.hero else _MOST_COPIES
        if copies[name] == most + 1:
            yield invalid(place, "copies", most=most)
        if entry.own is None and (sheet.kind == "warjack") != bool(entry.cortex):
            yield invalid(f"{place}.cortex", "cortex")
        points = sum(content.weapons[weapon].points for weapon in entry.weapons)
        if points > sheet.weapon_points:
            yield invalid(
                f"{place}.weapons", "weapon-points", found=points, most=sheet.weapon_points
            )
        if len(entry.weapons) > sheet.hardpoints:
            yield invalid(
                f"{place}.weapons", "hardpoints", found=len(entry.weapons), most=sheet.hardpoints
            )
    used, most = slots_used(force, size, content), SLOTS[size][0]
    if used > most:
        yield invalid("units", "slots", found=used, most=most)
    if all(sheet_of(entry, content).kind == "attachment" for entry in force.units):
        yield invalid("units", "only-attachments")


def _rack_faults(rack: list[str], cyphers: dict[str, CypherSheet]) -> Iterator[InvalidData]:
    if len(set(rack)) < len(rack):
        yield invalid("rack", "rack-repeats")
    if len(rack) not in _RACK_SIZES:
        yield invalid("rack", "rack-size", found=len(rack))
    schools: Counter[str] = Counter(cyphers[name].school for name in rack)
    for school in SCHOOLS:
        if schools[school] < _FEWEST_OF_A_SCHOOL:
            yield invalid("rack", "rack-school", school=school, found=schools[school])
