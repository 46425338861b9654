"""What models, weapons and cyphers are. None of it changes during a game."""

from typing import Final

from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.tabletop.core import keys
from gunbai.wargames.warcaster.core.rules import WHENS, Rule, Weapon

INCH: Final = 100


class Kind:
    SQUAD: Final = 0
    SOLO: Final = 1
    WARJACK: Final = 2
    VEHICLE: Final = 3
    ATTACHMENT: Final = 4
    MANTLET: Final = 5
    GATE: Final = 6


class Stat:
    """Everything that a profile has and an effect can raise. An advantage is had above zero."""

    SPD: Final = 0
    MAT: Final = 1
    RAT: Final = 2
    DEF: Final = 3
    ARM: Final = 4
    FOC: Final = 5
    STR: Final = 6
    POW: Final = 7
    RNG: Final = 8
    DICE: Final = 9
    RELAY: Final = 10
    REACH: Final = 11
    ACTION_DICE: Final = 12
    GUARD: Final = 13
    PIERCE: Final = 14
    REROLL: Final = 15
    EVADE: Final = 16
    EXPOSED: Final = 17
    EXTRA_MELEE: Final = 18
    EXTRA_RANGED: Final = 19
    HAND: Final = 20
    TOLL: Final = 21
    MANOEUVRES: Final = 22
    PACE: Final = 23
    ADEPT: Final = 24
    # Advantages.
    COVER: Final = 25
    STEALTH: Final = 26
    FLIGHT: Final = 27
    PATHFINDER: Final = 28
    KEEN: Final = 29
    MARKSMAN: Final = 30
    ARSENAL: Final = 31
    FLURRY: Final = 32
    FOCUSED: Final = 33
    INDIRECT: Final = 34
    BLAST: Final = 35
    SPRAY: Final = 36
    SWEEP: Final = 37
    HARMLESS: Final = 38
    BARRED: Final = 39
    SHELTERED: Final = 40
    COMPOUND: Final = 41
    UNHARMED: Final = 42
    SEALED: Final = 43
    IMMUNE: Final = 44
    SUREFALL: Final = 45
    ANCHORED: Final = 46
    PHASING: Final = 47
    TRAMPLE: Final = 48
    ROOTED: Final = 49
    DISARMED: Final = 50
    TIRELESS: Final = 51
    ARCLESS: Final = 52
    GATEKEEPER: Final = 53
    FLEETING: Final = 54


class Condition:
    """Continuous effects, as bits."""

    CORROSION: Final = 1
    FIRE: Final = 2
    LOCK_DOWN: Final = 4
    SYSTEM_FAILURE: Final = 8
    TUNE_UP: Final = 16


class School:
    FURY: Final = 0
    GEOMETRIC: Final = 1
    OVERDRIVE: Final = 2
    HARMONIC: Final = 3


KINDS: Final = names_of(Kind)
STATS: Final = names_of(Stat)
CONDITIONS: Final = names_of(Condition)
SCHOOLS: Final = names_of(School)
DAMAGE_TYPES: Final = [
    "ballistic", "beam", "blast", "cold", "corrosion",
    "energy", "explosion", "fire", "force", "kinetic",
]  # fmt: skip
NO_BONUS: Final = [0 for _ in STATS]

# The `name` of something from an imported roster is its owner's text, and its id is this.
CUSTOM: Final = "custom"
HUGE_RADIUS: Final = 157


class Cypher:
    """A Fury has a weapon; every other school has an effect on a friend of the `target` sorts."""

    def __init__(self, school: int, effect: Rule, target: list[str], is_once: bool) -> None:
        self.id: Final = effect.id
        self.key: Final = keys.of_name(effect.id)
        self.school: Final = school
        self.effect: Final = effect
        self.weapon: Final = effect.weapon if school == School.FURY else None
        self.target: Final = target
        # Whether it leaves the game when it is played.
        self.is_once: Final = is_once


class Profile:
    """One unit of a force, with its cortex and weapons fitted. `size` counts its models."""

    def __init__(self, id_: str, name: str, kind: int, cost: int, volume: Body) -> None:
        self.id: Final = id_
        self.name: Final = name
        self.kind: Final = kind
        self.cost: Final = cost
        self.volume: Final = volume
        self.hero = False
        self.size = 1
        self.health = 1
        self.stats = NO_BONUS
        # Added to the stats while the unit has Arc.
        self.charged = NO_BONUS
        self.weapons: list[Weapon] = []
        # Its id in the content, even if its owner has renamed it; empty for an own profile.
        self.listed_as = ""
        # The words that a rule may know it by.
        self.sorts: set[str] = set()
        # The ids of those that may join it; any may, if none is named.
        self.attachments: list[str] = []
        # Every rule that it has or may lead to; then those that it has, sorted for a quick look.
        self.rules: list[Rule] = []
        self.actions: list[Rule] = []
        self.auras: list[Rule] = []
        self.by_stat: list[list[Rule]] = [[] for _ in STATS]
        self.by_when: list[list[Rule]] = [[] for _ in WHENS]

    def is_unit(self) -> bool:
        return self.kind < Kind.MANTLET

    def is_warrior(self) -> bool:
        return self.kind in (Kind.SQUAD, Kind.SOLO, Kind.ATTACHMENT)

    def arc_limit(self) -> int:
        if self.kind == Kind.GATE:
            return 5
        if self.stats[Stat.ARCLESS] > 0:
            return 0
        return 3 if self.kind == Kind.WARJACK else 1 if self.is_unit() else 0
