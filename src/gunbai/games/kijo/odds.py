"""The exact odds of one attack, for the calculator and for previews."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.schema import Between
from gunbai.games.kijo.content import Count, Power
from gunbai.games.kijo.core import aiming, attacks, dice
from gunbai.games.kijo.core.field import Field
from gunbai.games.kijo.core.kit import NONE, Weapon
from gunbai.games.kijo.core.orders import Verb
from gunbai.games.kijo.core.unit import Pose, Unit

Penalty = Annotated[int, Between(0, 20)]


@dataclass(frozen=True)
class Question:
    """`penalty` is taken from the roll to hit, and `reaction_penalty` from the reaction check."""

    penalty: Penalty = 0
    reaction_penalty: Penalty = 0
    # False for a counterattack, or a defender who can neither dodge nor raise a shield.
    evades: bool = True
    power: Power = 0
    armour: Count = 0
    hp: Annotated[int, Between(1, 99)] = 12


def answer(query: JsonObject) -> JsonObject:
    return work_out(schema.read(query, Question))


def work_out(asked: Question) -> JsonObject:
    """A hit *lands* if no reaction stops it."""
    need = dice.TO_HIT + asked.penalty
    hit = Fraction(dice.hitting_faces(need), 6)
    unanswered = Fraction(dice.unanswered_pairs(need, asked.reaction_penalty), 36)
    lands = unanswered if asked.evades else hit
    faces = Counter(dice.damage(face, asked.power, asked.armour) for face in dice.FACES)
    damage = [1 - lands] + [lands * faces[points] / 6 for points in range(1, max(faces) + 1)]
    kill = sum(damage[asked.hp :], Fraction(0))
    chances = {"hit": hit, "lands": lands, "kill": kill}
    return {
        "need": min(6, need),
        **{name: float(chance) for name, chance in chances.items()},
        **{f"{name}_exact": str(chance) for name, chance in chances.items()},
        "damage": [float(chance) for chance in damage],
        "mean_damage": float(sum(points * chance for points, chance in enumerate(damage))),
    }


def attacks_declared_on(field: Field, victim: Unit) -> int:
    """Those that cover it count, as well as those aimed at it."""
    aimed = [order for order in field.declared if order.verb != Verb.SMOKE]
    blows = [blow for order in aimed for blow in attacks.blows(field, order)]
    return sum(blow.victim == victim.index for blow in blows)


def against(victim: Unit, weapon: Weapon, need: int, earlier: int | None) -> JsonObject:
    """One roll at an AT after `earlier` more attacks on it; None means a counterattack."""
    can_evade = victim.pose != Pose.PRONE or victim.loadout.shield() != NONE
    asked = Question(
        penalty=need - dice.TO_HIT,
        reaction_penalty=aiming.reaction_penalty(victim) + (earlier or 0),
        evades=can_evade and earlier is not None,
        power=weapon.power,
        armour=victim.loadout.armour,
        hp=victim.hp,
    )
    found = work_out(asked)
    if asked.evades and victim.pose == Pose.PRONE:
        # It cannot dodge, so whatever its shield does not take gets through.
        shield = victim.loadout.gear[victim.loadout.shield()].hp
        through = work_out(replace(asked, hp=victim.hp + shield, evades=False))["kill"]
        found["kill"] += through * (1 - found["lands"] / found["hit"])
    return {"on": victim.label, **{key: found[key] for key in ("need", "hit", "lands", "kill")}}
