"""The words in which abilities, weapons and cyphers are written. Lengths are in inches."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from gunbai.engine.schema import Between

Kind: TypeAlias = Literal["squad", "solo", "warjack", "vehicle", "attachment", "mantlet", "gate"]
Condition: TypeAlias = Literal["corrosion", "fire", "lock_down", "system_failure", "tune_up"]
Stat: TypeAlias = Literal[
    "spd", "mat", "rat", "def", "arm", "foc", "str", "pow", "rng", "dice", "relay",
    "cover", "stealth", "flight", "pathfinder", "keen", "marksman", "arsenal",
]  # fmt: skip
Deed: TypeAlias = Literal[
    "boost", "ready", "shift", "repair", "revive", "cleanse", "tune_up", "charge"
]
School: TypeAlias = Literal["fury", "geometric", "overdrive", "harmonic"]
LONGEST_NAME = 80
Name = Annotated[str, Between(0, LONGEST_NAME)]
Stats = dict[Stat, Annotated[int, Between(-20, 20)]]
Points = Annotated[int, Between(0, 9)]
Ids = Annotated[list[str], Between(0, 12)]
Damage: TypeAlias = Literal[
    "ballistic",
    "beam",
    "blast",
    "cold",
    "corrosion",
    "energy",
    "explosion",
    "fire",
    "force",
    "kinetic",
]


@dataclass(frozen=True)
class WeaponSheet:
    pow: Annotated[int, Between(0, 20)] = 0
    # A Fury has none of its own: it takes its relay's.
    range: Annotated[int, Between(1, 48)] = 1
    name: Name = ""
    melee: bool = False
    blast: bool = False
    spray: bool = False
    drain: bool = False
    push: Annotated[int, Between(-12, 12)] = 0
    inflicts: list[Condition] = field(default_factory=list)
    # What it costs to mount, and what it adds to its bearer's stats.
    points: Points = 0
    boosts: Stats = field(default_factory=dict)
    damage: Annotated[list[Damage], Between(0, 10)] = field(default_factory=list)
    abilities: Ids = field(default_factory=list)
    # Its other profiles, each a weapon of its own that is mounted with it.
    also: Ids = field(default_factory=list)
    # Equipment: it takes a hardpoint and lends its abilities, but makes no attack.
    gear: bool = False


@dataclass(frozen=True)
class EffectSheet:
    deed: Deed = "boost"
    amount: Points = 0
    boosts: Stats = field(default_factory=dict)
    lasts: Literal["turn", "round"] = "turn"


@dataclass(frozen=True)
class AbilitySheet(EffectSheet):
    when: Literal["always", "charged", "spike"] = "always"
    includes: Ids = field(default_factory=list)


@dataclass(frozen=True)
class CypherSheet(EffectSheet):
    school: School = "harmonic"
    attack: WeaponSheet | None = None
    # The factions whose racks may hold it; any, if none is named.
    factions: Ids = field(default_factory=list)


@dataclass(frozen=True)
class OwnCypher(CypherSheet):
    """One that a force brings with it. It may do less than its owner's card says, or nothing."""

    enforced: bool = True
