"""What models, weapons and cyphers are. None of it changes during a game."""

from typing import Final

from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.tabletop.core import keys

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
    COVER: Final = 11
    STEALTH: Final = 12
    FLIGHT: Final = 13
    PATHFINDER: Final = 14
    KEEN: Final = 15
    MARKSMAN: Final = 16
    ARSENAL: Final = 17


class Condition:
    """Continuous effects, as bits."""

    CORROSION: Final = 1
    FIRE: Final = 2
    LOCK_DOWN: Final = 4
    SYSTEM_FAILURE: Final = 8
    TUNE_UP: Final = 16


class Deed:
    BOOST: Final = 0
    READY: Final = 1
    SHIFT: Final = 2
    REPAIR: Final = 3
    REVIVE: Final = 4
    CLEANSE: Final = 5
    TUNE_UP: Final = 6
    CHARGE: Final = 7


class School:
    FURY: Final = 0
    GEOMETRIC: Final = 1
    OVERDRIVE: Final = 2
    HARMONIC: Final = 3


KINDS: Final = names_of(Kind)
STATS: Final = names_of(Stat)
CONDITIONS: Final = names_of(Condition)
DEEDS: Final = names_of(Deed)
SCHOOLS: Final = names_of(School)
NO_BONUS: Final = [0 for _ in STATS]

# The `name` of something from an imported roster is its owner's text, and its id is this.
CUSTOM: Final = "custom"
HUGE_RADIUS: Final = 157


class Weapon:
    """`push` slams the target away, or winches it in if negative. `drain` strips its Arc."""

    def __init__(self, id_: str, name: str, melee: bool, reach: int, power: int) -> None:
        self.id: Final = id_
        self.name: Final = name
        self.melee: Final = melee
        self.reach: Final = reach
        self.power: Final = power
        self.blast = False
        self.spray = False
        self.drain = False
        self.push = 0
        self.inflicts = 0


class Effect:
    """What a spike or a cypher does to a unit. A boost lasts the turn, or else the round."""

    def __init__(self, id_: str, deed: int, amount: int, boosts: list[int], lasting: bool) -> None:
        self.id: Final = id_
        self.deed: Final = deed
        self.amount: Final = amount
        self.boosts: Final = boosts
        self.lasting: Final = lasting


class Cypher:
    """A Fury has a weapon; every other school has an effect."""

    def __init__(self, school: int, effect: Effect, weapon: Weapon | None) -> None:
        self.id: Final = effect.id
        self.key: Final = keys.of_name(effect.id)
        self.school: Final = school
        self.effect: Final = effect
        self.weapon: Final = weapon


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
        self.spikes: list[Effect] = []

    def is_unit(self) -> bool:
        return self.kind < Kind.MANTLET

    def is_warrior(self) -> bool:
        return self.kind in (Kind.SQUAD, Kind.SOLO, Kind.ATTACHMENT)

    def arc_limit(self) -> int:
        if self.kind == Kind.GATE:
            return 5
        return 3 if self.kind == Kind.WARJACK else 1 if self.is_unit() else 0
