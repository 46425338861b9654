"""The checks, and their exact chances. Every check is one d6."""

from itertools import product
from typing import Final

FACES: Final = [1, 2, 3, 4, 5, 6]
TO_HIT: Final = 3
TO_BREAK_AWAY: Final = 4

_INITIATIVE: Final[dict[tuple[int, ...], list[int]]] = {}


def face_weights(low: int, high: int) -> list[int]:
    """By face, with those beyond `low` and `high` counted as the nearer of the two."""
    weights = [0] * 7
    for face in FACES:
        weights[max(1, min(6, max(low, min(high, face))))] += 1
    return weights


def initiative_weights(modifiers: list[int]) -> list[int]:
    """By standings: digit n, in the base of the number of sides, counts those that side n beats.

    A roll in which all of them tie is left out, as it is only made again.
    """
    key, count = tuple(modifiers), len(modifiers)
    if key in _INITIATIVE:
        return _INITIATIVE[key]
    weights = [0] * int(count**count)
    for faces in product(FACES, repeat=count):
        totals, standings = [faces[at] + modifiers[at] for at in range(count)], 0
        for total in totals[::-1]:
            standings = standings * count + len([other for other in totals if other < total])
        weights[standings] += int(standings > 0)
    _INITIATIVE[key] = weights
    return weights


def hits(face: int, need: int) -> bool:
    return face == 6 or (face != 1 and face >= need)


def reacts(face: int, attack_face: int, penalty: int) -> bool:
    return face - penalty >= attack_face


def damage(face: int, power: int, armour: int) -> int:
    return max(1, face + power - armour)


def hitting_faces(need: int) -> int:
    """Out of 6."""
    return 7 - max(2, min(6, need))


def reacting_pairs(penalty: int) -> int:
    """Out of 36 pairs of faces: those in which the reaction check is passed."""
    most = max(0, 6 - penalty)
    return most * (most + 1) // 2


def unanswered_pairs(need: int, penalty: int) -> int:
    """Out of 36 pairs of faces: those in which the attack hits and the reaction fails."""
    faces = hitting_faces(need)
    return 6 * faces - reacting_pairs(penalty + 6 - faces)


def mean_damage(power: int, armour: int) -> float:
    # The faces that would do less than the least damage.
    feeble = max(0, armour - power)
    if feeble >= 6:
        return 1.0
    return 3.5 + float(power - armour) + float(feeble * (feeble + 1) // 2) / 6.0
