"""What the page shows of units, weapons and cyphers. Their text is made from their data."""

from functools import lru_cache
from typing import Annotated, TypedDict

from gunbai.engine import marks, schema, seeding
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content import fitting_out
from gunbai.wargames.warcaster.content.built_in import (
    Content,
    Entry,
    MissionSheet,
)
from gunbai.wargames.warcaster.content.forces import cyphers_of
from gunbai.wargames.warcaster.content.legality import sheet_of
from gunbai.wargames.warcaster.content.sizes import SIZES, Limits
from gunbai.wargames.warcaster.content.vocabulary import (
    AbilitySheet,
    CypherSheet,
    EffectSheet,
    OwnCypher,
    School,
    Stats,
    WeaponSheet,
)
from gunbai.wargames.warcaster.core import profiles, scoring
from gunbai.wargames.warcaster.core.pieces import NONE
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.position import set_up
from gunbai.wargames.warcaster.position.shape import Terms
from gunbai.wargames.warcaster.table import notation, recruiting

_Text = Annotated[list[JsonObject], Like(list[Message])]


class Rule(TypedDict):
    id: str
    text: _Text


class Weapon(Rule):
    name: str
    points: int


class Cypher(TypedDict):
    school: School
    is_attack: bool
    text: _Text


class Profile(TypedDict):
    id: str
    name: str
    kind: str
    hero: bool
    cost: int
    size: int
    health: int
    radius: int
    weapon_points: int
    hardpoints: int
    stats: dict[str, int]
    weapons: list[Weapon]
    abilities: list[Rule]
    unenforced: list[str]


class Listed(Profile):
    seat: int
    models: list[str]
    weapon_names: list[str]


class Objective(TypedDict):
    x: int
    y: int
    radius: int
    holder: int | None


class _Cards(TypedDict):
    units: dict[str, Listed]
    racks: list[list[str]]
    cyphers: dict[str, Cypher]


class Scenery(_Cards):
    width: int
    turns_in_round: int
    objectives: list[Objective]
    mission: Annotated[JsonObject, Like(MissionSheet)]


class Catalogue(TypedDict):
    units: dict[str, Profile]
    weapons: dict[str, Weapon]
    abilities: dict[str, Rule]
    cyphers: dict[str, Cypher]
    factions: dict[str, recruiting.FactionCard]
    sizes: Annotated[JsonObject, Like(dict[str, Limits])]
    missions: Annotated[JsonObject, Like(dict[str, MissionSheet])]
    tables: list[str]


def scenery(view: JsonObject) -> Scenery:
    blueprint = set_up.blueprint(marks.picked(Terms, view))
    setting = blueprint.setting
    holders = _holders(blueprint, view)
    return {
        "width": setting.terrain.width,
        "turns_in_round": setting.turns_in_round(),
        "objectives": [
            {"x": each.x, "y": each.y, "radius": each.radius, "holder": holder}
            for each, holder in zip(setting.mission.objectives, holders, strict=True)
        ],
        "mission": schema.write(blueprint.mission),
        **_cards(blueprint, view.get("seat")),
    }


@lru_cache(maxsize=32)
def _cards(blueprint: set_up.Blueprint, viewer: int | None) -> _Cards:
    content = blueprint.content
    units: dict[str, Listed] = {}
    for unit, entry in zip(blueprint.units, blueprint.entries, strict=True):
        units[unit.label] = {
            **unit_card(entry, content),
            "seat": unit.seat,
            "models": [blueprint.models[index].label for index in unit.members],
            "weapon_names": notation.weapon_names(blueprint.models[unit.members[0]]),
        }
    return {
        "units": units,
        "racks": [list(force.rack) for force in blueprint.forces],
        "cyphers": {
            name: cypher_card(cyphers_of(force, content)[name])
            # The viewer's come last, in case both forces have an own cypher of one name.
            for force in blueprint.forces[:: -1 if viewer == 0 else 1]
            for name in force.rack
        },
    }


def _holders(blueprint: set_up.Blueprint, view: JsonObject) -> list[int | None]:
    """Who secures each objective. Nothing is checked, so that any record can be drawn."""
    battle = blueprint.battle(seeding.seeded(0, "scenery"))
    for label, state in view["models"].items():
        model = battle.models[blueprint.model_index[label]]
        model.body = battle.setting.terrain.put(model.profile.volume, *state["at"])
        model.present = True
    for label, state in view["units"].items():
        for attachment in state["attachments"]:
            battle.models[blueprint.model_index[attachment]].unit = blueprint.unit_index[label]
    seats = [scoring.holder(battle, each) for each in battle.setting.mission.objectives]
    return [None if seat == NONE else seat for seat in seats]


def catalogue(content: Content) -> Catalogue:
    return {
        "units": {name: unit_card(Entry(name), content) for name in content.units},
        "weapons": {name: _weapon(name, sheet) for name, sheet in content.weapons.items()},
        "abilities": {name: _ability(name, sheet) for name, sheet in content.abilities.items()},
        "cyphers": {name: cypher_card(sheet) for name, sheet in content.cyphers.items()},
        "factions": recruiting.factions(content),
        "sizes": schema.write(SIZES),
        "missions": schema.write(content.missions),
        "tables": list(content.tables),
    }


def unit_card(entry: Entry, content: Content) -> Profile:
    sheet, profile = sheet_of(entry, content), fitting_out.profile(entry, content)
    return {
        "id": entry.unit or profile.id,
        "name": profile.name,
        "kind": sheet.kind,
        "hero": sheet.hero,
        "cost": sheet.cost,
        "size": sheet.models,
        "health": sheet.health,
        "radius": profile.volume.radius,
        "weapon_points": sheet.weapon_points,
        "hardpoints": sheet.hardpoints,
        "stats": dict(zip(profiles.STATS, profile.stats, strict=True)),
        "weapons": [_weapon(*each) for each in fitting_out.weapon_sheets(entry, content)],
        "abilities": [
            _ability(*each) for each in fitting_out.ability_sheets(entry, content).items()
        ],
        "unenforced": [] if entry.own is None else list(entry.own.unenforced),
    }


def _weapon(id_: str, sheet: WeaponSheet) -> Weapon:
    reach = say("card-melee" if sheet.melee else "card-ranged", range=sheet.range, pow=sheet.pow)
    return {
        "id": id_,
        "name": sheet.name,
        "points": sheet.points,
        "text": _json([reach, *_traits(sheet)]),
    }


def _ability(id_: str, sheet: AbilitySheet) -> Rule:
    if sheet.when == "spike":
        return {"id": id_, "text": _json([say("card-spike"), *_effect(sheet)])}
    return {
        "id": id_,
        "text": _json([say("card-charged")] * (sheet.when == "charged") + _boosts(sheet.boosts)),
    }


def cypher_card(sheet: CypherSheet) -> Cypher:
    attack = sheet.attack
    text = (
        _effect(sheet) if attack is None else [say("card-fury", pow=attack.pow), *_traits(attack)]
    )
    if isinstance(sheet, OwnCypher) and not sheet.enforced:
        is_idle = attack is None and sheet.deed == "boost" and not sheet.boosts
        text = [say("card-idle")] if is_idle else [*text, say("card-partly")]
    return {"school": sheet.school, "is_attack": attack is not None, "text": _json(text)}


def _traits(sheet: WeaponSheet) -> list[Message]:
    flags = {"blast": sheet.blast, "spray": sheet.spray, "drain": sheet.drain}
    text = [say(f"card-{name}") for name, is_set in flags.items() if is_set]
    if sheet.push:
        text.append(say("card-slam" if sheet.push > 0 else "card-winch", amount=abs(sheet.push)))
    return (
        text
        + [say("card-inflicts", condition=name) for name in sheet.inflicts]
        + _boosts(sheet.boosts)
    )


def _effect(sheet: EffectSheet) -> list[Message]:
    if sheet.deed == "boost":
        return [*_boosts(sheet.boosts), say(f"card-lasts-{sheet.lasts}")]
    return [say(f"card-{sheet.deed}", amount=sheet.amount)]


def _boosts(boosts: Stats) -> list[Message]:
    return [
        say(
            "card-boost" if profiles.STATS.index(stat) < Stat.COVER else "card-has",
            stat=stat,
            amount=amount,
        )
        for stat, amount in boosts.items()
    ]


def _json(text: list[Message]) -> list[JsonObject]:
    return [message.to_json() for message in text]
