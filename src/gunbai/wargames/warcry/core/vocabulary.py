"""The words from which every card is built."""

from typing import Final

from gunbai.engine.numbering import names_of


class Alignment:
    GOOD: Final = 0
    EVIL: Final = 1
    NEUTRAL: Final = 2


class CardType:
    """A unit's type is also its speed."""

    INFANTRY: Final = 0
    CAVALRY: Final = 1
    FLYER: Final = 2
    ATTACHMENT: Final = 3
    ACTION: Final = 4
    STRATEGY: Final = 5


class Timing:
    """When an ability works. A player chooses to use those up to LOSING_ROLL."""

    COMMAND: Final = 0
    TACTIC: Final = 1
    WARCRY: Final = 2
    SUPPORT: Final = 3
    ENEMY_TACTIC: Final = 4
    LOSING_ROLL: Final = 5
    ALWAYS: Final = 6
    BATTLE_START: Final = 7
    WINS: Final = 8
    DESTROYED: Final = 9


class Stat:
    STRENGTH: Final = 0
    TACTICS: Final = 1
    LEADERSHIP: Final = 2
    RANGED: Final = 3
    TERROR: Final = 4
    SCOUT: Final = 5
    VICTORY: Final = 6
    # These are traits, which a unit has while they are above zero.
    GUARD: Final = 7
    ELUSIVE: Final = 8
    HARDY: Final = 9
    LUCKY: Final = 10
    FIERCE: Final = 11


class Verb:
    """What an effect does. The numbers below these change that Stat."""

    DAMAGE: Final = 12
    HALVE: Final = 13
    COMMIT: Final = 14
    READY: Final = 15
    MOVE: Final = 16
    DESTROY: Final = 17
    DISARM: Final = 18
    REROLL: Final = 19
    ATTACK: Final = 20
    SHOOT: Final = 21
    # These act on no unit.
    DRAW: Final = 22
    DISCARD: Final = 23
    CANCEL: Final = 24
    WITHDRAW: Final = 25


class Selector:
    """Whom an effect acts on. ALLY and FOE are in the fight; FRIEND and ENEMY are chosen."""

    SELF: Final = 0
    ALLY: Final = 1
    FOE: Final = 2
    FRIEND: Final = 3
    ENEMY: Final = 4
    FRIENDS: Final = 5
    ENEMIES: Final = 6


class Kind:
    """What a unit can be. The numbers below these are the units' CardTypes."""

    READY: Final = 3
    COMMITTED: Final = 4
    BATTLE_LINE: Final = 5
    RESERVE: Final = 6
    SHOOTER: Final = 7
    EQUIPPED: Final = 8
    ANY: Final = 9


class Condition:
    """Of the whole table, then of the fight. The numbers below are a Kind that the user must be."""

    OUTNUMBERED: Final = 9
    BEHIND: Final = 10
    ATTACKING: Final = 11
    DEFENDING: Final = 12
    BLOCKING: Final = 13
    FOLLOWING_UP: Final = 14
    SHOOTING: Final = 15
    SHOT_AT: Final = 16
    MELEE: Final = 17
    FOE_COSTLIER: Final = 18


class Per:
    """What an amount is multiplied by."""

    ONCE: Final = 0
    ATTACHMENT: Final = 1
    NAMESAKE: Final = 2
    RESERVE: Final = 3
    COMMITTED_ENEMY: Final = 4
    STRATEGY: Final = 5


# The type of a unit with no speed, such as a wall. It is slower than infantry.
NO_SPEED: Final = -1
STAT_COUNT: Final = 12
# FOE_IS plus a Kind is the condition that the opposing unit is of that kind.
FOE_IS: Final = 19

# Each number's name in files.
ALIGNMENTS: Final = names_of(Alignment)
TYPES: Final = names_of(CardType)
TIMINGS: Final = names_of(Timing)
STATS: Final = names_of(Stat)
NUMBERS: Final = STATS[: Stat.GUARD]
TRAITS: Final = STATS[Stat.GUARD :]
VERBS: Final = STATS + names_of(Verb)
SELECTORS: Final = names_of(Selector)
KINDS: Final = TYPES[: Kind.READY] + names_of(Kind)
_NARROW_KINDS: Final = KINDS[: Kind.ANY]
CONDITIONS: Final = _NARROW_KINDS + names_of(Condition) + [f"foe_{it}" for it in _NARROW_KINDS]
COUNTS: Final = names_of(Per)
SLOTS: Final = ["character", "weapon", "armour", "item", "standard"]
# A range's number is how many of the four lines' gaps it can shoot across.
RANGES: Final = ["none", "short", "medium", "long"]
