"""The names and numbers of the features of a position as a turn starts.

The side that has that turn is the *mover*, and the other the *waiter*.
"""

from typing import Final

from gunbai.engine.numbering import names_of


class Feature:
    POINTS: Final = 0
    INITIATIVE: Final = 1
    FIRST_TURN: Final = 2
    HELD: Final = 3
    HELD_SAFE: Final = 4
    HELD_AHEAD: Final = 5
    IN_REACH: Final = 6
    FOOTHOLD: Final = 7
    GARRISON: Final = 8
    APPROACH: Final = 9
    MATERIAL: Final = 10
    ADVANCE: Final = 11
    CHARGE: Final = 12
    READY: Final = 13
    BOONS: Final = 14
    AFFLICTIONS: Final = 15
    EXPOSURE: Final = 16
    COVER: Final = 17
    GATE_ARC: Final = 18
    GATE_ADVANCE: Final = 19
    LATE_POINTS: Final = 20
    LATE_INITIATIVE: Final = 21
    OPENS_ROUND: Final = 22
    CLOSES_ROUND: Final = 23
    LAST_WORD: Final = 24


class Asset:
    """Each is one feature for the mover, and another for the waiter."""

    # Units.
    SQUADS: Final = 0
    SOLOS: Final = 1
    MACHINES: Final = 2
    HEROES: Final = 3
    HEROES_LOST: Final = 4
    HEALTH: Final = 5
    TOUGHNESS: Final = 6
    SPEED: Final = 7
    ALOFT: Final = 8
    POSTED: Final = 9
    HEADWAY: Final = 10
    READY_HEADWAY: Final = 11
    READY_UNIT: Final = 12
    READY_SOLO: Final = 13
    READY_WORTH: Final = 14
    READY_ARC: Final = 15
    NEARLY_RESTED: Final = 16
    # Attacks.
    STRIKE: Final = 17
    FIRE: Final = 18
    FIRE_LATER: Final = 19
    PERIL: Final = 20
    BOUNTY: Final = 21
    # Arc and gates.
    WELL: Final = 22
    WELL_LOW: Final = 23
    WELL_DRY: Final = 24
    FURY: Final = 25
    RESERVE: Final = 26
    GATES: Final = 27
    IDLE_ARC: Final = 28
    ARRIVAL: Final = 29
    ARRIVAL_HEADWAY: Final = 30
    GATE_PERIL: Final = 31
    # Objectives.
    DENIES: Final = 32
    DENIES_FREELY: Final = 33
    TAKES: Final = 34
    TAKES_FREELY: Final = 35
    LOSES_HOLD: Final = 36
    LOSES_CONTEST: Final = 37
    LOSES_FOOTHOLD: Final = 38
    LOSES_FOOTHOLD_LATER: Final = 39
    DOUBLED: Final = 40


class Reach:
    """How near a side is to an objective."""

    AT: Final = 0
    # A ready unit that holds no other could get there.
    FREE: Final = 1
    # One could, if it left another objective or had no token.
    BUSY: Final = 2
    COMING: Final = 3
    FAR: Final = 4


class Tussle:
    """What is counted for each pair of the waiter's and the mover's reach at an objective."""

    WAITERS_POINTS: Final = 0
    MOVERS_POINTS: Final = 1
    GROUND: Final = 2


ASSETS: Final = len(names_of(Asset))
REACHES: Final = len(names_of(Reach))
TUSSLES: Final = len(names_of(Tussle))
FIRST_ASSET: Final = len(names_of(Feature))
FIRST_TUSSLE: Final = FIRST_ASSET + 2 * ASSETS

FEATURES: Final = [
    *names_of(Feature),
    *[f"{role}_{name}" for role in ["mover", "waiter"] for name in names_of(Asset)],
    *[
        f"{waiter}_against_{mover}_{name}"
        for waiter in names_of(Reach)
        for mover in names_of(Reach)
        for name in names_of(Tussle)
    ],
]
