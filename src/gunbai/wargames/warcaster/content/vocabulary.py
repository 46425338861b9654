"""The words in which abilities, weapons and cyphers are written. Lengths are in inches.

A clause says *when* it applies, what it *needs*, what it *costs*, and what *deed* is done *to*
whom. `docs/games/warcaster-vocabulary.md` explains each word.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from gunbai.engine.looks import Look
from gunbai.engine.schema import Between

Kind: TypeAlias = Literal["squad", "solo", "warjack", "vehicle", "attachment", "mantlet", "gate"]
Condition: TypeAlias = Literal["corrosion", "fire", "lock_down", "system_failure", "tune_up"]
School: TypeAlias = Literal["fury", "geometric", "overdrive", "harmonic"]
Damage: TypeAlias = Literal[
    "ballistic", "beam", "blast", "cold", "corrosion", "energy", "explosion", "fire", "force",
    "kinetic",
]  # fmt: skip
Stat: TypeAlias = Literal[
    "spd", "mat", "rat", "def", "arm", "foc", "str", "pow", "rng", "dice", "relay", "reach",
    "action_dice", "guard", "pierce", "reroll", "evade", "exposed", "extra_melee",
    "extra_ranged", "hand", "toll", "manoeuvres", "pace", "adept", "cover", "stealth", "flight",
    "pathfinder", "keen", "marksman", "arsenal", "flurry", "focused", "indirect", "blast",
    "spray", "sweep", "harmless", "barred", "sheltered", "compound", "unharmed", "sealed",
    "immune", "surefall", "anchored", "phasing", "trample", "rooted", "disarmed", "tireless",
    "arcless", "gatekeeper", "fleeting",
]  # fmt: skip
# "charged" is "always" with the need of a charge, and "spike" is an "action" that costs one.
When: TypeAlias = Literal[
    "charged", "spike", "always", "action", "manoeuvre", "declaring", "deploying", "turn_start",
    "activation_start", "activation_end", "advanced", "moved", "deployed", "spiked",
    "discarded", "targeted", "expiring", "destroyed", "damaged", "attacking", "rolled_attack",
    "rolled_defence", "threatened", "hitting", "rolled_damage", "destroying", "after_cypher",
    "after_attacking", "after_hitting", "after_damaging", "after_destroying", "after_attacked",
    "after_hit", "after_missed", "after_slain",
]  # fmt: skip
Need: TypeAlias = Literal[
    "charged", "uncharged", "flying", "securing", "in_rough", "deep_in_rough", "active",
    "fresh", "unattacked", "volleying", "own_cypher", "enemy_cypher", "weapon", "melee",
    "ranged", "fury", "first_shot", "unchained", "aimed",
]  # fmt: skip
Deed: TypeAlias = Literal[
    "boost", "ready", "stun", "charge", "drain", "dispel", "recall", "fill", "vent", "realign",
    "revive", "shift", "reposition", "repair", "cleanse", "tune_up", "afflict", "wound",
    "damage", "slam", "pull", "destroy", "become", "replace", "attack", "gate", "rearm",
    "escort", "reroll", "intercept", "evade", "absorb", "spare", "counter", "regain", "draw",
    "peek", "rob", "retrieve", "channel", "shed",
]  # fmt: skip
LONGEST_NAME = 80
Name = Annotated[str, Between(0, LONGEST_NAME)]
Stats = dict[Stat, Annotated[int, Between(-20, 20)]]
Points = Annotated[int, Between(0, 9)]
Ids = Annotated[list[Name], Between(0, 12)]
Damages = Annotated[list[Damage], Between(0, 10)]


@dataclass(frozen=True)
class Select:
    """Some models, as a rule's bearer sees them. The side "unit" is its own unit."""

    side: Literal["friend", "enemy", "any", "unit"] = "friend"
    # Of the model that it is `around`; 0 takes in the whole table.
    within: Annotated[int, Between(0, 48)] = 0
    around: Literal["self", "actor", "other"] = "self"
    # Kinds, tags and such words as "warrior" or "flying", all of which must fit.
    sorts: Ids = field(default_factory=list)
    # Whether the bearer's own unit is left out.
    others: bool = False


@dataclass(frozen=True)
class WeaponSheet(Look):
    pow: Annotated[int, Between(0, 20)] = 0
    # A Fury has none of its own: it takes its relay's.
    range: Annotated[int, Between(1, 48)] = 1
    name: Name = field(default="", kw_only=True)
    melee: bool = False
    # These five are short for the commonest clauses of a weapon.
    blast: bool = False
    spray: bool = False
    drain: bool = False
    push: Annotated[int, Between(-12, 12)] = 0
    inflicts: list[Condition] = field(default_factory=list)
    # What it costs to mount, and what it adds to its bearer's stats.
    points: Points = 0
    boosts: Stats = field(default_factory=dict)
    damage: Damages = field(default_factory=list)
    abilities: Ids = field(default_factory=list)
    # Its other profiles, each a weapon of its own that is mounted with it.
    also: Ids = field(default_factory=list)
    # Equipment: it takes a hardpoint and lends its abilities, but makes no attack.
    gear: bool = False
    # Whether its POW is its bearer's STR.
    strength: bool = False
    # The sorts of model that it may target.
    only: Ids = field(default_factory=list)


@dataclass(frozen=True)
class Effect:
    """A deed, and whom it is done to: the bearer's `unit` or the bearer it`self`; the `actor`
    whom an event befell or the `other` party to it; or `one` or `all` of `whom`.
    """

    deed: Deed = "boost"
    to: Literal["unit", "self", "actor", "other", "one", "all"] = "unit"
    whom: Select = field(default_factory=Select)
    amount: Annotated[int, Between(0, 12)] = 0
    measure: Literal["fixed", "action_dice", "power_dice", "str_dice", "spd"] = "fixed"
    boosts: Stats = field(default_factory=dict)
    lasts: Literal["attack", "activation", "turn", "round", "next_activation"] = "turn"
    inflicts: list[Condition] = field(default_factory=list)
    # The weapon that it strikes with, damages with or, as a boost, lends.
    attack: WeaponSheet | None = None
    using: Literal["any", "melee", "ranged", "this", "unused"] = "any"
    # The models to attack or be placed near: either by their part in the event, or as `near`.
    targets: Literal["any", "actor", "other", "passed"] = "any"
    near: Select | None = None
    # The sorts of model that it brings onto the table, and the unit that one becomes.
    only: Ids = field(default_factory=list)
    unit: Name = ""


@dataclass(frozen=True)
class Steps(Effect):
    """Each later step is done to the same model or unit, unless it names another."""

    then: Annotated[list[Effect], Between(0, 4)] = field(default_factory=list)


@dataclass(frozen=True)
class Clause(Steps):
    when: When = "always"
    # Those whom the event must befall, if not the bearer.
    of: Select | None = None
    needs: Annotated[list[Need], Between(0, 8)] = field(default_factory=list)
    # Of an attack: the other party's sorts, any of its damage types, and its weapon's id.
    against: Ids = field(default_factory=list)
    damage: Damages = field(default_factory=list)
    wielding: Name = ""
    cost: Literal["free", "spike", "special", "attack", "expire"] = "free"
    may: bool = False
    # A spike may be used once in an activation, unless it can be used `again`.
    again: bool = False
    # Whether a friend's attack that hits or misses sets it off, as an enemy's does.
    any_side: bool = False
    # A standing boost may count for each Arc, or for each unit of `whom` up to `amount`.
    per: Literal["once", "arc", "unit"] = "once"


Clauses = Annotated[list[Clause], Between(0, 4)]


@dataclass(frozen=True)
class AbilitySheet(Clause, Look):
    """A clause, and any more that it `also` has.

    It `lends` clauses to the unit that it boosts, or to the attack that it makes.
    """

    also: Clauses = field(default_factory=list)
    lends: Clauses = field(default_factory=list)
    includes: Ids = field(default_factory=list)
    # Whether its plain boosts count for each weapon that has it.
    stacks: bool = False
    # On a weapon: the abilities of which each attack has one.
    modes: Annotated[list[Name], Between(0, 4)] = field(default_factory=list)


@dataclass(frozen=True)
class CypherSheet(Steps, Look):
    school: School = "harmonic"
    lends: Clauses = field(default_factory=list)
    # The sorts of friend that it targets, if not its school's.
    target: Ids = field(default_factory=list)
    # Whether it leaves the game once it is played.
    once: bool = False
    # The factions whose racks may hold it; any, if none is named.
    factions: Ids = field(default_factory=list)


@dataclass(frozen=True)
class OwnCypher(CypherSheet):
    """One that a force brings with it. It may do less than its owner's card says, or nothing."""

    enforced: bool = True
