"""Reading and writing forces, and the ready-made ones."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated, Final

from gunbai.engine import packs, schema
from gunbai.engine.action import tidy
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, inside, invalid, quote
from gunbai.engine.marks import Like
from gunbai.engine.schema import look_up
from gunbai.wargames.warcaster.content import checking, legality
from gunbai.wargames.warcaster.content.built_in import (
    Content,
    Entry,
    Faction,
    Force,
    OwnForce,
    own_id,
)
from gunbai.wargames.warcaster.content.legality import sheet_of
from gunbai.wargames.warcaster.content.sizes import SIZES, Size
from gunbai.wargames.warcaster.content.vocabulary import CypherSheet, OwnCypher

Document = Annotated[JsonObject, Like(Force)]
FORCE_VERSION: Final = 1
# The keys of an own unit and of its weapons that are written even when they hold their defaults.
_OF_A_UNIT: Final = "health models hero abilities weapons weapon_points hardpoints name unenforced"
_OF_AN_EFFECT: Final = "deed amount boosts lasts"
_OF_A_WEAPON: Final = "range pow name melee blast spray drain push inflicts points boosts"


def read_force(data: Json, size: Size, content: Content, place: str) -> Force:
    """A faction's ready-made force by the faction's id, or a legal force from its document."""
    if isinstance(data, str):
        return ready_made(look_up(content.factions, data, place), size, content)
    force = read_document(data, place)
    for fault in faults(force, size, content):
        raise fault.inside(place)
    return force


def ready_made(faction: Faction, size: Size, content: Content) -> Force:
    """At a size for which it has none, a smaller one grows by the next one's units that fit."""
    if size in ("skirmish", "full"):
        return faction.full if size == "full" else faction.skirmish
    if SIZES[size].units > SIZES["skirmish"].units:
        force, larger = faction.skirmish, faction.full
    else:
        force, larger = faction.starter or replace(faction.skirmish, units=[]), faction.skirmish
    if size == "starter" and faction.starter:
        return force
    spare = list(force.units)
    for entry in larger.units:
        grown = replace(force, units=[*force.units, entry])
        if entry in spare:
            spare.remove(entry)
        elif not any(legality.unit_faults(grown, size, content)):
            force = grown
    return force


def read_document(data: Json, place: str = "") -> OwnForce:
    return schema.read_versioned(data, OwnForce, FORCE_VERSION, place)


def document(force: Force) -> Document:
    """A force as it is kept, without the keys that a unit leaves empty."""
    written: JsonObject = schema.write(force)
    written["units"] = [
        {key: value for key, value in unit.items() if value} for unit in written["units"]
    ]
    for entry, unit in zip(force.units, written["units"], strict=True):
        if entry.own is not None:
            arms = [_abridged(arm, _OF_A_WEAPON) for arm in entry.own.arms]
            unit["own"] = {**_abridged(entry.own, _OF_A_UNIT), "arms": arms}
            if entry.own.rules:
                unit["own"]["rules"] = {
                    name: _abridged(rule, f"when {_OF_AN_EFFECT}")
                    for name, rule in entry.own.rules.items()
                }
    written["cyphers"] = {
        name: _abridged(cypher, f"school attack enforced {_OF_AN_EFFECT}")
        for name, cypher in own_cyphers(force).items()
    }
    if not written.get("cyphers"):
        written.pop("cyphers", None)
    return written


def _abridged(sheet: object, always: str) -> JsonObject:
    kept = {*packs.written(sheet), *always.split()}
    return {key: value for key, value in schema.write(sheet).items() if key in kept}


def mantlet_of(force: Force, content: Content) -> str:
    faction = content.factions.get(force.faction)
    return "mantlet" if faction is None else faction.mantlet


def own_cyphers(force: Force) -> Mapping[str, OwnCypher]:
    return force.cyphers if isinstance(force, OwnForce) else {}


def cyphers_of(force: Force, content: Content) -> dict[str, CypherSheet]:
    """All that its rack may hold."""
    return {**content.cyphers, **own_cyphers(force)}


def filled_rack(force: Force, content: Content) -> list[str]:
    """Its rack, with as many of a ready-made one as each type lacks."""
    cyphers, rack = cyphers_of(force, content), list(force.rack)
    schools = Counter(cyphers[name].school for name in rack)
    faction = content.factions.get(force.faction) or next(iter(content.factions.values()))
    for name in faction.skirmish.rack:
        school = cyphers[name].school
        if name not in rack and schools[school] < legality.FEWEST_OF_A_SCHOOL:
            rack.append(name)
            schools[school] += 1
    return rack


def faults(force: Force, size: Size, content: Content) -> list[InvalidData]:
    """All that is wrong with a force; or only the first name in it that means nothing."""
    try:
        check_names(force, content)
    except InvalidData as fault:
        return [fault]
    return [
        *legality.unit_faults(force, size, content),
        *legality.rack_faults(force, cyphers_of(force, content), content),
    ]


def check_names(force: Force, content: Content) -> None:
    for index, entry in enumerate(force.units):
        place = f"units[{index}]"
        if entry.own is not None:
            _check_own(entry, content, place)
            continue
        look_up(content.factions, force.faction, "faction")
        look_up(content.units, entry.unit, f"{place}.unit")
        schema.all_known(filter(None, [entry.cortex]), content.abilities, f"{place}.cortex")
        schema.all_known(entry.weapons, content.weapons, f"{place}.weapons")
    _check_own_ids(own_cyphers(force), "cyphers")
    for name, cypher in own_cyphers(force).items():
        with inside(f"cyphers.{quote(name)}"):
            checking.check(cypher, content)
        if not checking.is_armed_rightly(cypher) and (cypher.attack or cypher.enforced):
            raise invalid(f"cyphers.{quote(name)}.attack", "fury-attack")
    cyphers = cyphers_of(force, content)
    for index, name in enumerate(force.rack):
        look_up(cyphers, name, f"rack[{index}]")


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
    schema.all_known(own.manoeuvres, content.abilities, f"{place}.own.manoeuvres")
    for index, arm in enumerate(entry.own.arms if entry.own else ()):
        with inside(f"{place}.own.arms[{index}]"):
            checking.check(arm, content)
    for name, rule in entry.own.rules.items() if entry.own else ():
        with inside(f"{place}.own.rules.{quote(name)}"):
            checking.check(rule, content)
    _check_own_ids(entry.own.rules if entry.own else (), f"{place}.own.rules")
