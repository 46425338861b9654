"""The names and numbers of the features of a position."""

from typing import Final

from gunbai.engine.numbering import names_of


class Feature:
    FORCE: Final = 0
    SHIELDS: Final = 1
    LOADED: Final = 2
    CLINCH: Final = 3
    VOLLEY: Final = 4
    NEXT_VOLLEY: Final = 5
    LATER_VOLLEY: Final = 6
    EXPOSURE: Final = 7
    TEMPO: Final = 8
    CLOCK: Final = 9
    DEFENDING: Final = 10
    HOLDING_OUT: Final = 11
    RIVALS: Final = 12
    ELIMINATED: Final = 13
    ACTING: Final = 14
    UNMOVED: Final = 15
    LATENESS: Final = 16
    FIREPOWER: Final = 17
    TOUGHNESS: Final = 18
    ATS: Final = 19
    FRAIL: Final = 20
    ARMOUR: Final = 21
    SPEED: Final = 22
    UNLOADED: Final = 23
    LAST_ROUND: Final = 24
    SPARE_BLADE: Final = 25
    SPARE_GUN: Final = 26
    SMOKE: Final = 27
    SHIELDED: Final = 28


class Salvo:
    """Of a side's volley: in this turn, as the next to act, or later."""

    WORTH: Final = 0
    SCATTERED: Final = 1
    RISK: Final = 2
    ATTACKERS: Final = 3
    KILL: Final = 4


class Hand:
    """What an AT has ready: a gun that can or cannot counter, a blade, both, or neither."""

    FISTS: Final = 0
    GUN: Final = 1
    HEAVY: Final = 2
    BLADE: Final = 3
    COMBINED: Final = 4


class Stance:
    """How an AT stands. Each is counted for what it has in hand."""

    ANYWHERE: Final = 0
    IN_MELEE: Final = 1
    OUTNUMBERED: Final = 2
    WITHIN_A_WALK: Final = 3
    WITHIN_A_DASH: Final = 4
    CAN_CHARGE: Final = 5
    HAS_A_SHOT: Final = 6
    HAS_A_GOOD_SHOT: Final = 7
    NEARNESS: Final = 8


class Footing:
    """Where an AT that has moved stands: before the enemy's phases, or perhaps before its own."""

    IN_THE_OPEN: Final = 0
    IN_COVER: Final = 1
    UNSEEN: Final = 2
    OUT_OF_RANGE: Final = 3
    OUTRANGED: Final = 4
    DASHED: Final = 5
    KNEELING: Final = 6
    PRONE: Final = 7
    ALOFT: Final = 8
    BY_A_SCREEN: Final = 9
    BY_THE_EDGE: Final = 10
    BUNCHED: Final = 11
    ALONE: Final = 12
    FOREMOST: Final = 13


NOW: Final = 0
NEXT: Final = 1
LATER: Final = 2

_TIMES: Final = ["now", "next", "later"]
SALVO_SIZE: Final = len(names_of(Salvo))
STANCE_SIZE: Final = len(names_of(Stance))
FOOTING_SIZE: Final = len(names_of(Footing))
FIRST_SALVO: Final = len(names_of(Feature))
FIRST_STANCE: Final = FIRST_SALVO + len(_TIMES) * SALVO_SIZE
FIRST_FOOTING: Final = FIRST_STANCE + len(names_of(Hand)) * STANCE_SIZE

FEATURES: Final = [
    *names_of(Feature),
    *[f"{name}_{time}" for time in _TIMES for name in names_of(Salvo)],
    *[f"{hand}_{name}" for hand in names_of(Hand) for name in names_of(Stance)],
    *[f"{name}_{time}" for time in ["attacked_next", "acting_next"] for name in names_of(Footing)],
]
