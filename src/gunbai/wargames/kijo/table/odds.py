"""The exact odds of one attack, for the calculator."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, TypedDict

from gunbai.engine.schema import Between
from gunbai.wargames.kijo.content.built_in import Count, Power
from gunbai.wargames.kijo.core import dice

Penalty = Annotated[int, Between(0, 20)]


@dataclass(frozen=True)
class Question:
    """The chance to hit, to draw no reaction as well, of each amount of damage and of a kill."""

    penalty: Annotated[Penalty, "How many -1s the roll to hit has."] = 0
    reaction_penalty: Annotated[Penalty, "And the reaction check."] = 0
    evades: Annotated[bool, "Whether a reaction can stop the hit."] = True
    power: Annotated[Power, "What the weapon adds to the damage die."] = 0
    armour: Annotated[Count, "The target's armour."] = 0
    hp: Annotated[int, Between(1, 99), "The HP that the target has left."] = 12


class Chances(TypedDict):
    need: int
    hit: float
    lands: float
    kill: float
    hit_exact: str
    lands_exact: str
    kill_exact: str
    damage: list[float]
    mean_damage: float


def answer(asked: Question) -> Chances:
    """A hit *lands* if no reaction stops it."""
    need = dice.TO_HIT + asked.penalty
    hit = Fraction(dice.hitting_faces(need), 6)
    unanswered = Fraction(dice.unanswered_pairs(need, asked.reaction_penalty), 36)
    lands = unanswered if asked.evades else hit
    faces = Counter(dice.damage(face, asked.power, asked.armour) for face in dice.FACES)
    damage = [1 - lands] + [lands * faces[points] / 6 for points in range(1, max(faces) + 1)]
    kill = sum(damage[asked.hp :], Fraction(0))
    return {
        "need": min(6, need),
        "hit": float(hit),
        "lands": float(lands),
        "kill": float(kill),
        "hit_exact": str(hit),
        "lands_exact": str(lands),
        "kill_exact": str(kill),
        "damage": [float(chance) for chance in damage],
        "mean_damage": float(sum(points * chance for points, chance in enumerate(damage))),
    }
