"""What the page needs in order to draw: the catalogue, and each AT's present numbers."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, TypedDict

from gunbai.engine import schema
from gunbai.engine.cast import Figure, told_apart
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.tabletop.stats import Stat, stat
from gunbai.wargames.kijo.content.battlefields import DESKS, MOST_PIECES, Desk, Point
from gunbai.wargames.kijo.content.built_in import CONTENT, Content, Design, Item, Profile
from gunbai.wargames.kijo.content.designs import MOST_ITEMS, stock
from gunbai.wargames.kijo.core import aiming, profiles, turns
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.pieces import HEIGHTS, POSES, RADIUS, Unit
from gunbai.wargames.kijo.core.profiles import Loadout
from gunbai.wargames.kijo.position import loading, shape


class Most(TypedDict):
    sides: int
    players: int
    ats: int
    items: int
    pieces: int


@dataclass(frozen=True)
class Catalogue:
    profiles: dict[str, Profile]
    items: dict[str, Item]
    designs: dict[str, Design]
    fields: dict[str, Desk]
    most: Most


class Numbers(TypedDict):
    hp: int
    armour: int
    walk: int
    dash: int
    zone: int
    reach: int
    fists: int
    burdened: bool


class Sheet(Numbers):
    seat: int
    side: int
    design: Annotated[JsonObject, Like(Design)]
    level: int
    stats: dict[str, Stat]


class Scenery(TypedDict):
    # The line of each declared attack, by its maker.
    lines: dict[str, Annotated[Json, Like(list[Point])]]
    next_modifiers: list[int]
    radius: int
    # Of an AT, by its pose.
    heights: dict[str, int]
    smoke: int
    items: Annotated[JsonObject, Like(dict[str, Item])]
    strips: list[Annotated[list[int], Like(tuple[int, int, int, int])]]
    sheets: dict[str, Sheet]
    cast: Annotated[JsonObject, Like(dict[str, Figure])]


def catalogue(content: Content = CONTENT) -> Catalogue:
    most = Most(
        sides=shape.MOST_SIDES,
        players=shape.MOST_PLAYERS,
        ats=shape.MOST_ATS_A_SIDE,
        items=MOST_ITEMS,
        pieces=MOST_PIECES,
    )
    return Catalogue(content.profiles, content.items, stock(content), DESKS, most)


def numbers(loadout: Loadout) -> Numbers:
    return {
        "hp": loadout.profile.hp,
        "armour": loadout.armour,
        "walk": loadout.walk,
        "dash": loadout.dash,
        "zone": loadout.profile.zone,
        "reach": loadout.reach,
        "fists": loadout.profile.fists.power,
        "burdened": loadout.burdened,
    }


def _stats(unit: Unit) -> dict[str, Stat]:
    """Its numbers with what its items add, and the penalties to its rolls while it has any."""
    loadout = unit.loadout
    working = [gear.item for gear in loadout.gear if not gear.idle]

    def added(number: Callable[[profiles.Item], int]) -> dict[str, int]:
        return {item.id: number(item) * working.count(item) for item in working}

    found = {
        "armour": stat(loadout.armour, added(lambda item: item.armour)),
        "walk": stat(loadout.walk, added(lambda item: item.walk)),
        "dash": stat(loadout.dash, added(lambda item: item.dash)),
        "zone": stat(loadout.profile.zone, {}),
    }
    if unit.dashed:
        found["shooting"] = found["exposure"] = stat(-1, {"dashed": -1})
    if penalty := aiming.reaction_penalty(unit):
        causes = {"overloaded": -loadout.burdened, "attacked": -unit.attacked}
        found["reaction"] = stat(-penalty, causes)
    return found


def scenery(view: JsonObject) -> Scenery:
    return public_scenery(loading.at_rest(view), view)


def public_scenery(battle: Battle, view: JsonObject) -> Scenery:
    units = {unit.label: unit for unit in battle.units}
    pending = view["pending"] or {}
    declared = filter(None, [*pending.get("declared", []), pending.get("attack")])
    return {
        "lines": {
            order["by"]: aiming.line_of_fire(battle, units[order["by"]], units[order["target"]])
            for order in declared
            if order["target"]
        },
        "next_modifiers": [turns.next_modifier(battle, n) for n in range(len(battle.tallies))],
        "radius": RADIUS,
        "heights": dict(zip(POSES, HEIGHTS, strict=True)),
        "smoke": aiming.SMOKE_RADIUS,
        "items": _items(battle.setting.content),
        "strips": [[s.left, s.near, s.right, s.far] for s in battle.setting.strips],
        "sheets": {
            unit.label: {
                "seat": unit.seat,
                "side": unit.side,
                "design": design,
                "level": unit.body.z,
                "stats": _stats(unit),
                **numbers(unit.loadout),
            }
            for unit, design in zip(battle.units, _designs(view), strict=True)
        },
        "cast": _cast(
            battle.setting.terms, tuple((unit.label, unit.side) for unit in battle.units)
        ),
    }


@lru_cache(maxsize=32)
def _cast(terms: str, sides: tuple[tuple[str, int], ...]) -> Json:
    """Every side draws on the same ATs, so each keeps its side's name."""
    figures = {
        label: Figure(_name(design), say(f"name-side_{side}"), int(label[1:]))
        for (label, side), design in zip(sides, _designs(json.loads(terms)), strict=True)
    }
    cast = {it: replace(one, side=figures[it].side) for it, one in told_apart(figures).items()}
    return schema.write(cast)


def _designs(terms: JsonObject) -> list[JsonObject]:
    return [design for player in terms["players"] for design in player["ats"]]


def _name(design: JsonObject) -> Message:
    if design.get("name"):
        return say("verbatim", text=design["name"])
    return say(f"name-{design.get('model') or design['profile']}")


@lru_cache(maxsize=32)
def _items(content: str) -> Json:
    return json.loads(content)["items"]
