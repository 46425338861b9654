"""The exact odds of one attack, for the calculator and for previews."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from gunbai.engine import bounded, schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.engine.schema import Between
from gunbai.games.warcaster.core import dice
from gunbai.games.warcaster.core.dice import Pools
from gunbai.games.warcaster.core.forced import Push

MOST_DICE = 20


@dataclass(frozen=True)
class Question:
    """A pool is action dice and power dice, such as "3+1". Damage needs `pow` and `arm`."""

    attack: str
    defence: str
    pow: Annotated[int, Between(0, MOST_DICE)] | None = None
    arm: Annotated[int, Between(1, 20)] | None = None
    health: Annotated[int, Between(1, 20)] = 1
    blast: bool = False


def answer(query: JsonObject) -> JsonObject:
    asked = schema.read(query, Question)
    if (asked.pow is None) != (asked.arm is None):
        raise invalid("arm" if asked.arm is None else "pow", "pow-and-arm")
    attack, defence = _pool(asked.attack, "attack"), _pool(asked.defence, "defence")
    pools = Pools(*attack, *defence, asked.pow or 0, asked.arm or 1)
    pools.blast = asked.blast
    hit = hit_chance(pools)
    found: JsonObject = {"hit": float(hit), "hit_exact": str(hit)}
    if asked.pow is not None:
        weights = dice.damage_weights(pools)
        chances = [Fraction(weight, sum(weights)) for weight in weights]
        kill = sum(chances[asked.health :], Fraction(0))
        found |= {
            "damage": [float(chance) for chance in chances],
            "mean_damage": float(sum(points * chance for points, chance in enumerate(chances))),
            "kill": float(kill),
            "kill_exact": str(kill),
        }
    return found


def hit_chance(pools: Pools) -> Fraction:
    margins = dice.margin_weights(pools)
    return 1 - Fraction(margins[0], sum(margins))


def kill_chance(pools: Pools, health: int, push: Push | None) -> float:
    """With what a slam or winch adds: the table's edge, a fall, or a die for a collision."""
    if push is None:
        return sum(dice.damage_chances(pools)[health:])
    margins = dice.margin_weights(pools)
    kills = margins[0] * _at_least(health, _wounds(pools, pools.power, 0)) if pools.blast else 0.0
    fall = _wounds(pools, push.falling_dice(), 0)
    for margin, weight in enumerate(margins[1:], 1):
        blow = _wounds(pools, pools.power, margin + push.collides)
        dies = sum(chance * _at_least(health - lost, blow) for lost, chance in fall)
        kills += weight * (1.0 if push.end is None else dies)
    return kills / sum(margins)


def _wounds(pools: Pools, action: int, power: int) -> list[tuple[int, float]]:
    """Each result of a damage roll, with its chance."""
    weights = dice.strike_weights(action, power)
    total = sum(weights)
    return [(dice.wounds(n, pools.armour), weight / total) for n, weight in enumerate(weights)]


def _at_least(damage: int, results: list[tuple[int, float]]) -> float:
    return sum(chance for lost, chance in results if lost >= damage)


def _pool(text: str, place: str) -> tuple[int, int]:
    found = re.fullmatch(
        r"\s*([0-9]{1,2})\s*(?:\+\s*([0-9]{1,2})\s*)?", bounded.normalize("NFKC", text)
    )
    if found is None or max(int(found[1]), int(found[2] or 0)) > MOST_DICE:
        raise invalid(place, "pool", value=quote(text), most=MOST_DICE)
    return int(found[1]), int(found[2] or 0)
