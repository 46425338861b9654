"""The shapes of Warcaster's content, and the built-in content. Lengths are in inches."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from gunbai.engine import bounded, packaged, schema
from gunbai.engine.looks import Look
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.engine.wording import OWN_NAME
from gunbai.tabletop.laying_out import Turn
from gunbai.wargames.warcaster.content.sizes import Size
from gunbai.wargames.warcaster.content.vocabulary import (
    LONGEST_NAME,
    AbilitySheet,
    CypherSheet,
    Ids,
    Kind,
    Name,
    OwnCypher,
    Points,
    Stats,
    WeaponSheet,
)

Place: TypeAlias = Literal["arm", "shoulder", "back", "chest", "hull"]
# The largest published force has 31 entries: 18 in slots, 9 attachments and 4 champions.
MOST_UNITS = 40
_FILES = (
    "armies",
    "cyphers",
    "battlefields",
    "special_rules",
    "weapon_rules",
    "manoeuvres",
    "published_cyphers",
    "factions/iron_star_alliance",
    "factions/marcher_worlds",
    "factions/aeternus_continuum",
    "factions/empyreans",
    "factions/wild_cards",
)
# In hundredths of an inch.
Point = Annotated[list[Annotated[int, Between(0, 4800)]], Between(2, 2)]


@dataclass(frozen=True)
class Mount:
    """A unit's hardpoints of one sort, and the weapons that fit them."""

    weapons: Annotated[list[str], Between(0, 40)]
    count: Points = 1


@dataclass(frozen=True)
class UnitSheet(Look):
    kind: Kind
    cost: Annotated[int, Between(0, 5)]
    base: Literal[30, 40, 50, 80]
    stats: Stats
    health: Annotated[int, Between(1, 20)] = 1
    models: Annotated[int, Between(1, 6)] = 1
    hero: bool = False
    abilities: Ids = field(default_factory=list)
    weapons: Annotated[list[str], Between(0, 8)] = field(default_factory=list)
    weapon_points: Points = 0
    # It has either so many hardpoints for its faction's armoury, or `mounts` of its own.
    hardpoints: Points = 0
    mounts: dict[Place, Mount] = field(default_factory=dict)
    # Those that a warjack chooses among, if not its faction's.
    cortexes: Ids = field(default_factory=list)
    # Those that may join a squad; any, if none is named.
    attachments: Ids = field(default_factory=list)
    # What abilities know it by, such as "aeon" or "paladin".
    tags: Ids = field(default_factory=list)
    manoeuvres: Ids = field(default_factory=list)
    # Those that a pack's new unit fights for, without each having to list it.
    factions: Ids = field(default_factory=list)


@dataclass(frozen=True)
class OwnUnit(UnitSheet):
    """A unit that a force brings with it, such as one from an imported roster."""

    name: Name = field(default="", kw_only=True)
    arms: Annotated[list[WeaponSheet], Between(0, 8)] = field(default_factory=list)
    rules: Annotated[dict[str, AbilitySheet], Between(0, 20)] = field(default_factory=dict)
    # Special rules that the players must remember for themselves.
    unenforced: Annotated[list[Name], Between(0, 40)] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """One unit of a force: a built-in `unit` with its fittings, or the force's `own`."""

    unit: str = ""
    cortex: str = ""
    weapons: Annotated[list[str], Between(0, 8)] = field(default_factory=list)
    own: OwnUnit | None = None
    # What its owner calls a built-in unit.
    name: Name = ""


@dataclass(frozen=True)
class Force:
    units: Annotated[list[Entry], Between(1, MOST_UNITS), Like(list[Entry], is_abridged=True)]
    rack: Annotated[list[str], Between(0, 40)]
    version: Annotated[int, Between(1, 1_000_000)] = 1
    name: Name = ""
    faction: str = ""
    mantlets: Annotated[int, Between(0, 4)] = 0


@dataclass(frozen=True)
class OwnForce(Force):
    """A player's force, whose rack may name `cyphers` of its own."""

    cyphers: Annotated[dict[str, OwnCypher], Between(0, 40)] = field(default_factory=dict)


@dataclass(frozen=True)
class Cadre:
    """Each whole set of its units lets a force take its champion."""

    units: Ids
    champion: str


@dataclass(frozen=True)
class Faction:
    units: list[str]
    skirmish: Force
    full: Force
    starter: Force | None = None
    armoury: list[str] = field(default_factory=list)
    cortexes: list[str] = field(default_factory=list)
    cadres: dict[str, Cadre] = field(default_factory=dict)
    mantlet: str = "mantlet"
    # Rosters are matched to published factions only.
    published: bool = False


PieceKind: TypeAlias = Literal["block", "rough", "ladder", "lift"]
MOST_PIECES = 100
MOST_OBJECTIVES = 9
ZONES = Between(4, 12)
_FromMiddle = Annotated[float, Between(-100, 100)]


@dataclass(frozen=True)
class Feature:
    """A box from the middle of the table, with a twin opposite. A ladder is its one point."""

    kind: PieceKind
    at: Annotated[list[_FromMiddle], Between(2, 4)]
    height: Annotated[float, Between(0, 12)] = 0.0
    twin: bool = True
    turn: Turn = 0


@dataclass(frozen=True)
class MissionSheet(Look):
    """Ours, a player's or a pack's. Places are given from the middle of the table."""

    objectives: Annotated[
        list[Annotated[list[_FromMiddle], Between(2, 2)]], Between(1, MOST_OBJECTIVES)
    ]
    turn: Points = 0
    round: Points = 0
    far: Points = 0
    kill: Points = 0
    # How far from its edge a side deploys.
    zone: Annotated[int, ZONES] = 5
    # Without one, objectives are given for a skirmish table, and spread out on a larger one.
    size: Size | None = None
    # Without any, it is played on whichever table is chosen.
    terrain: Annotated[list[Feature] | None, Between(0, MOST_PIECES)] = None
    version: Literal[1] = 1


@dataclass(frozen=True)
class PieceSheet:
    """Terrain as a position holds it, in hundredths of an inch. A ladder has one corner."""

    kind: PieceKind
    corners: Annotated[list[Point], Between(1, 12)]
    height: Annotated[int, Between(0, 1200)] = 0


@dataclass(frozen=True)
class Content:
    units: dict[str, UnitSheet]
    weapons: dict[str, WeaponSheet]
    abilities: dict[str, AbilitySheet]
    cyphers: dict[str, CypherSheet]
    factions: dict[str, Faction]
    missions: dict[str, MissionSheet]
    tables: dict[str, list[Feature]]


def own_id(name: str) -> str:
    """The id of a force's own cypher or rule. It is one word of an action, and holds the name."""
    word = re.sub(r"[^\w'&.!()・-]+", "_", bounded.normalize("NFKC", name[:LONGEST_NAME]))
    return OWN_NAME + word[:LONGEST_NAME]


def _built_in() -> Content:
    merged: dict[str, dict[str, object]] = {}
    for name in _FILES:
        for section, entries in packaged.toml(__package__, f"data/{name}.toml").items():
            merged.setdefault(section, {}).update(entries)
    return schema.read(merged, Content, "content")


CONTENT = _built_in()
