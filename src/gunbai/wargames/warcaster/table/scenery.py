"""What the page shows of units, weapons and cyphers. Their text is made from their data."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, TypedDict
from weakref import WeakKeyDictionary

from gunbai.engine import marks, schema, seeding
from gunbai.engine.cast import Figure, told_apart
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.tabletop.stats import Stat
from gunbai.wargames.warcaster.content import cards, fitting_out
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
    School,
    WeaponSheet,
)
from gunbai.wargames.warcaster.core import profiles, scoring
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.position import pending, set_up
from gunbai.wargames.warcaster.position.shape import Terms
from gunbai.wargames.warcaster.table import initials, notation, recruiting, stats

_Text = Annotated[list[JsonObject], Like(list[Message])]


class Rule(TypedDict):
    id: str
    text: _Text


class Weapon(Rule):
    name: str
    points: int
    brief: _Text


class Cypher(TypedDict):
    school: School
    is_attack: bool
    text: _Text


class Profile(TypedDict):
    id: str
    name: str
    # Borne in place of a picture, by a unit that has none.
    initials: str
    kind: str
    hero: bool
    cost: int
    size: int
    health: int
    radius: int
    height: int
    weapon_points: int
    hardpoints: int
    stats: dict[str, int]
    weapons: list[Weapon]
    abilities: list[Rule]
    unenforced: list[str]


class Arm(TypedDict):
    """One way to use the weapon at `slot`, and its name in an order."""

    tool: str
    slot: int
    mode: str
    is_spiked: bool


class Listed(Profile):
    seat: int
    models: list[str]
    arms: list[Arm]


class Objective(TypedDict):
    x: int
    y: int
    radius: int
    holder: int | None


class _Cards(TypedDict):
    cast: Annotated[JsonObject, Like(dict[str, Figure])]
    units: dict[str, Listed]
    racks: list[list[str]]
    rules: dict[str, _Text]
    cyphers: dict[str, Cypher]


class _Public(TypedDict):
    width: int
    turns_in_round: int
    objectives: list[Objective]
    mission: Annotated[JsonObject, Like(MissionSheet)]
    # By model, those that now differ from its card.
    stats: dict[str, dict[str, Stat]]


class Scenery(_Cards, _Public):
    pass


class Catalogue(TypedDict):
    units: dict[str, Profile]
    weapons: dict[str, Weapon]
    abilities: dict[str, Rule]
    cyphers: dict[str, Cypher]
    factions: dict[str, recruiting.FactionCard]
    sizes: Annotated[JsonObject, Like(dict[str, Limits])]
    missions: Annotated[JsonObject, Like(dict[str, MissionSheet])]
    tables: list[str]


_CARDS: WeakKeyDictionary[set_up.Blueprint, dict[int | None, _Cards]] = WeakKeyDictionary()


def scenery(view: JsonObject) -> Scenery:
    battle = _standing(_blueprint_in(view), view)
    return {**public_scenery(battle, view), **own_scenery(battle, view)}


def public_scenery(battle: Battle, view: JsonObject) -> _Public:
    blueprint, setting = set_up.blueprint_of(battle), battle.setting
    holders = [scoring.holder(battle, each) for each in setting.mission.objectives]
    return {
        "width": setting.terrain.width,
        "turns_in_round": setting.turns_in_round(),
        "objectives": [
            {"x": it.x, "y": it.y, "radius": it.radius, "holder": None if seat == NONE else seat}
            for it, seat in zip(setting.mission.objectives, holders, strict=True)
        ],
        "mission": schema.write(blueprint.mission),
        "stats": stats.changed(battle),
    }


def own_scenery(battle: Battle, view: JsonObject) -> _Cards:
    """Kept for as long as any game has these forces."""
    by_viewer = _CARDS.setdefault(set_up.blueprint_of(battle), {})
    if (viewer := view.get("seat")) not in by_viewer:
        # A record's copy of the content has its keys sorted, and would word a card in that order.
        by_viewer[viewer] = _cards(_blueprint_in(view), viewer)
    return by_viewer[viewer]


def _blueprint_in(view: JsonObject) -> set_up.Blueprint:
    return set_up.blueprint(marks.picked(Terms, view))


def _cards(blueprint: set_up.Blueprint, viewer: int | None) -> _Cards:
    content = blueprint.content
    units: dict[str, Listed] = {}
    for unit, card in zip(blueprint.units, unit_cards(blueprint.entries, content), strict=True):
        units[unit.label] = {
            **card,
            "seat": unit.seat,
            "models": [blueprint.models[index].label for index in unit.members],
            "arms": _arms(blueprint.models[unit.members[0]]),
        }
    return {
        "cast": schema.write(_cast(blueprint)),
        "units": units,
        "rules": _rules(blueprint),
        "racks": [list(force.rack) for force in blueprint.forces],
        "cyphers": {
            name: cypher_card(cyphers_of(force, content)[name], content)
            # The viewer's come last, in case both forces have an own cypher of one name.
            for force in blueprint.forces[:: -1 if viewer == 0 else 1]
            for name in force.rack
        },
    }


def _cast(blueprint: set_up.Blueprint) -> dict[str, Figure]:
    """Every unit, and each model of a squad."""
    figures: dict[str, Figure] = {}
    counted: Counter[tuple[int, str, str]] = Counter()
    for unit in blueprint.units:
        profile = unit.profile
        counted[kind := (unit.seat, profile.id, profile.name)] += 1
        name = say("actor-name", actor_id=profile.id, actor_name=profile.name)
        figures[unit.label] = Figure(name, say(f"seat-{unit.seat}"), counted[kind])
    units = told_apart(figures)
    return {
        blueprint.models[index].label: replace(units[unit.label], member=place)
        for unit in blueprint.units
        for place, index in enumerate(unit.members, 1)
    } | units


def _standing(blueprint: set_up.Blueprint, view: JsonObject) -> Battle:
    """The models, and all that bears on them. Nothing is checked, so that any record is drawn."""
    battle = blueprint.battle(seeding.seeded(0, "scenery"))
    for label, state in view["models"].items():
        model = battle.models[blueprint.model_index[label]]
        model.body = battle.setting.terrain.put(model.profile.volume, *state["at"])
        model.conditions = sum(1 << profiles.CONDITIONS.index(it) for it in state["conditions"])
        model.present = True
    for label, state in view["units"].items():
        unit = battle.units[blueprint.unit_index[label]]
        unit.present, unit.arc = True, state["arc"]
        for attachment in state["attachments"]:
            index = blueprint.model_index[attachment]
            battle.models[index].unit, unit.members = unit.index, [*unit.members, index]
        if state["boons"]:
            known = pending.boons_for(battle, unit)
            battle.set_boons(unit, [known[name] for name in state["boons"] if name in known])
    active = (view.get("pending") or {}).get("active")
    battle.active = blueprint.unit_index.get(active or "", NONE)
    return battle


def catalogue(content: Content) -> Catalogue:
    return {
        "units": {name: unit_card(Entry(name), content) for name in content.units},
        "weapons": {name: _weapon(name, sheet, content) for name, sheet in content.weapons.items()},
        "abilities": {
            name: _ability(name, sheet, content) for name, sheet in content.abilities.items()
        },
        "cyphers": {name: cypher_card(sheet, content) for name, sheet in content.cyphers.items()},
        "factions": recruiting.factions(content),
        "sizes": schema.write(SIZES),
        "missions": schema.write(content.missions),
        "tables": list(content.tables),
    }


def unit_cards(entries: Iterable[Entry], content: Content) -> list[Profile]:
    """Of units that are seen together, and so must be told apart."""
    found = [unit_card(entry, content) for entry in entries]
    names = [card["name"] if card["id"] == profiles.CUSTOM else "" for card in found]
    for card, letters in zip(found, initials.distinct(names), strict=True):
        card["initials"] = letters
    return found


def unit_card(entry: Entry, content: Content) -> Profile:
    sheet, profile = sheet_of(entry, content), fitting_out.profile(entry, content)
    return {
        "id": entry.unit or profile.id,
        "name": profile.name,
        "initials": "",
        "kind": sheet.kind,
        "hero": sheet.hero,
        "cost": sheet.cost,
        "size": sheet.models,
        "health": sheet.health,
        "radius": profile.volume.radius,
        "height": profile.volume.height,
        "weapon_points": sheet.weapon_points,
        "hardpoints": sheet.hardpoints,
        "stats": dict(zip(profiles.STATS, profile.stats, strict=True)),
        "weapons": [_weapon(*each, content) for each in fitting_out.weapon_sheets(entry, content)],
        "abilities": [
            _ability(*each, content) for each in fitting_out.ability_sheets(entry, content).items()
        ],
        "unenforced": [] if entry.own is None else list(entry.own.unenforced),
    }


def _weapon(id_: str, sheet: WeaponSheet, content: Content) -> Weapon:
    text = [cards.weapon_text(sheet, content.abilities).to_json()]
    brief = [part.to_json() for part in cards.weapon_brief(sheet)]
    name = sheet.name if id_ == profiles.CUSTOM else ""
    return {"id": id_, "name": name, "points": sheet.points, "text": text, "brief": brief}


def _ability(id_: str, sheet: AbilitySheet, content: Content) -> Rule:
    return {"id": id_, "text": [cards.ability_text(sheet, content.abilities).to_json()]}


def cypher_card(sheet: CypherSheet, content: Content) -> Cypher:
    is_attack = sheet.school == "fury" and sheet.attack is not None
    text = [cards.cypher_text(sheet, content.abilities).to_json()]
    return {"school": sheet.school, "is_attack": is_attack, "text": text}


def _arms(model: Model) -> list[Arm]:
    names = notation.weapon_names(model.profile.weapons)
    ways = [
        Arm(tool=name, slot=weapon.slot, mode=weapon.mode, is_spiked=weapon.is_spiked)
        for name, weapon in zip(names, model.profile.weapons, strict=True)
    ]
    return sorted(ways, key=lambda way: way["slot"])


def _rules(blueprint: set_up.Blueprint) -> dict[str, _Text]:
    """Those that a decision, a boon or a weapon's mode may name, wherever they come from."""
    content = blueprint.content
    known = content.abilities | {
        name: sheet for it in blueprint.entries if it.own for name, sheet in it.own.rules.items()
    }
    ids = {rule.id for unit in blueprint.units for rule in unit.profile.rules}
    ids |= {weapon.mode for unit in blueprint.units for weapon in unit.profile.weapons}
    return {id_: _ability(id_, known[id_], content)["text"] for id_ in sorted(ids & known.keys())}
