"""Which forces and racks are legal."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from gunbai.engine.errors import InvalidData, invalid
from gunbai.wargames.warcaster.content.built_in import (
    Content,
    Entry,
    Faction,
    Force,
    Mount,
    Place,
    UnitSheet,
)
from gunbai.wargames.warcaster.content.sizes import SIZES, Size
from gunbai.wargames.warcaster.content.vocabulary import CypherSheet
from gunbai.wargames.warcaster.core.profiles import SCHOOLS

FEWEST_OF_A_SCHOOL: Final = 3
_MOST_COPIES: Final = 4
_RACK_SIZES: Final = range(12, 16)


def sheet_of(entry: Entry, content: Content) -> UnitSheet:
    return entry.own or content.units[entry.unit]


def mounts_of(sheet: UnitSheet, faction: Faction) -> dict[Place, Mount]:
    """A unit that only counts its hardpoints may fill them from its faction's armoury."""
    return {"hull": Mount(faction.armoury, sheet.hardpoints)} if sheet.hardpoints else sheet.mounts


def cortexes_of(sheet: UnitSheet, faction: Faction) -> list[str]:
    return sheet.cortexes or faction.cortexes * (sheet.kind == "warjack")


def may_join(attachment: Entry, squad: Entry, content: Content) -> bool:
    allowed = sheet_of(squad, content).attachments
    return not allowed or attachment.own is not None or attachment.unit in allowed


def squads_taking(attachment: str, faction: Faction, content: Content) -> list[str]:
    """Those that name it."""
    return [name for name in faction.units if attachment in content.units[name].attachments]


def open_cyphers(faction: str, content: Content) -> list[str]:
    """Those that its rack may hold. A force is bound only if some cypher names its faction."""
    is_bound = any(faction in cypher.factions for cypher in content.cyphers.values())
    return [
        name
        for name, cypher in content.cyphers.items()
        if not (is_bound and cypher.factions) or faction in cypher.factions
    ]


def slots_used(force: Force, size: Size, content: Content) -> tuple[int, int]:
    """The ordinary slots, and those kept for hero solos."""
    sheets = [sheet_of(entry, content) for entry in force.units]
    counted = [it for it in sheets if it.kind != "attachment" and "champion" not in it.tags]
    heroes = min(sum(it.hero and it.kind == "solo" for it in counted), SIZES[size].heroes)
    return len(counted) - heroes, heroes


def smallest_size(force: Force, content: Content) -> Size:
    fitting = (size for size in SIZES if slots_used(force, size, content)[0] <= SIZES[size].units)
    return next(fitting, "full")


def unit_faults(force: Force, size: Size, content: Content) -> Iterator[InvalidData]:
    copies: Counter[str] = Counter()
    for index, entry in enumerate(force.units):
        sheet, place = sheet_of(entry, content), f"units[{index}]"
        name = entry.unit if entry.own is None else entry.own.name
        copies[name] += 1
        most = 1 if sheet.hero else _MOST_COPIES
        if copies[name] == most + 1:
            yield invalid(place, "copies", most=most)
        if entry.own is None:
            found = _recruiting_faults(entry, copies[name], force, content)
            yield from (fault.inside(place) for fault in found)
    used, most = slots_used(force, size, content)[0], SIZES[size].units
    if used > most:
        yield invalid("units", "slots", found=used, most=most)
    if all(sheet_of(entry, content).kind == "attachment" for entry in force.units):
        yield invalid("units", "only-attachments")


def _recruiting_faults(
    entry: Entry, copy: int, force: Force, content: Content
) -> Iterator[InvalidData]:
    faction, sheet = content.factions[force.faction], content.units[entry.unit]
    if entry.unit not in faction.units:
        yield invalid("unit", "other-faction", faction=force.faction)
        return
    yield from _fitting_faults(entry, faction, content)
    counts = Counter(each.unit for each in force.units)
    for name, cadre in faction.cadres.items():
        lacking = [unit for unit in cadre.units if counts[unit] < copy]
        if entry.unit == cadre.champion and lacking:
            yield invalid("unit", "cadre", cadre=name, units=",".join(lacking))
    # An attachment that any squad may take is legal without one.
    takers = squads_taking(entry.unit, faction, content)
    squads = [each for each in force.units if sheet_of(each, content).kind == "squad"]
    is_alone = not any(may_join(entry, squad, content) for squad in squads)
    if sheet.kind == "attachment" and takers and is_alone:
        yield invalid("unit", "no-squad", units=",".join(takers))


def _fitting_faults(entry: Entry, faction: Faction, content: Content) -> Iterator[InvalidData]:
    sheet = content.units[entry.unit]
    cortexes, mounts = cortexes_of(sheet, faction), mounts_of(sheet, faction)
    if entry.cortex and entry.cortex not in cortexes:
        yield invalid("cortex", "misfit", fitting=entry.cortex)
    elif cortexes and not entry.cortex:
        yield invalid("cortex", "cortex")
    filled: Counter[Place] = Counter()
    fits = {it: [at for at, mount in mounts.items() if it in mount.weapons] for it in entry.weapons}
    # One that fits in several places takes what the others leave.
    for weapon in sorted(entry.weapons, key=lambda it: len(fits[it])):
        if places := fits[weapon]:
            filled[max(places, key=lambda place: mounts[place].count - filled[place])] += 1
        else:
            yield invalid("weapons", "misfit", fitting=weapon)
    for place, found in filled.items():
        if found > mounts[place].count:
            yield invalid(
                "weapons", "hardpoints", found=found, most=mounts[place].count, mount=place
            )
    points = sum(content.weapons[weapon].points for weapon in entry.weapons)
    if points > sheet.weapon_points:
        yield invalid("weapons", "weapon-points", found=points, most=sheet.weapon_points)


def rack_faults(
    force: Force, cyphers: dict[str, CypherSheet], content: Content
) -> Iterator[InvalidData]:
    rack, allowed = force.rack, open_cyphers(force.faction, content)
    if len(set(rack)) < len(rack):
        yield invalid("rack", "rack-repeats")
    if len(rack) not in _RACK_SIZES:
        yield invalid("rack", "rack-size", found=len(rack))
    if foreign := [name for name in rack if name in content.cyphers and name not in allowed]:
        yield invalid("rack", "rack-faction", cyphers=",".join(foreign), faction=force.faction)
    schools: Counter[str] = Counter(cyphers[name].school for name in rack)
    for school in SCHOOLS:
        if schools[school] < FEWEST_OF_A_SCHOOL:
            yield invalid("rack", "rack-school", school=school, found=schools[school])
