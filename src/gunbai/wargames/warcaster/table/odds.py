"""The exact odds of one attack, for the calculator and for previews."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Required, TypedDict

from gunbai.engine import bounded
from gunbai.engine.errors import invalid, quote
from gunbai.engine.percentages import as_float
from gunbai.engine.schema import Between
from gunbai.wargames.warcaster.core import dice
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.dice import Pools
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.forced import Push
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import Kind, Stat
from gunbai.wargames.warcaster.core.rules import Deed
from gunbai.wargames.warcaster.table import shoves

MOST_DICE = 20


@dataclass(frozen=True)
class Question:
    """The chance to hit and, given POW and ARM, of each amount of damage and of a kill."""

    attack: Annotated[str, "Action dice plus power dice, such as 3+1."]
    defence: Annotated[str, "The same; cover adds two power dice."]
    pow: Annotated[int | None, Between(0, MOST_DICE), "The weapon's POW."] = None
    arm: Annotated[int | None, Between(1, 20), "The target's ARM."] = None
    health: Annotated[int, Between(1, 20), "The health that the target has left."] = 1
    blast: Annotated[bool, "Roll damage after a miss too."] = False


class Chances(TypedDict, total=False):
    hit: Required[float]
    hit_exact: Required[str]
    damage: list[float]
    mean_damage: float
    kill: float
    kill_exact: str


def answer(asked: Question) -> Chances:
    if (asked.pow is None) != (asked.arm is None):
        raise invalid("arm" if asked.arm is None else "pow", "pow-and-arm")
    attack, defence = _pool(asked.attack, "attack"), _pool(asked.defence, "defence")
    pools = Pools(*attack, *defence, asked.pow or 0, asked.arm or 1)
    pools.blast = asked.blast
    hit = hit_chance(pools)
    found: Chances = {"hit": as_float(hit), "hit_exact": str(hit)}
    if asked.pow is not None:
        weights = dice.damage_weights(pools)
        chances = [Fraction(weight, sum(weights)) for weight in weights]
        kill = sum(chances[asked.health :], Fraction(0))
        found |= {
            "damage": [as_float(chance) for chance in chances],
            "mean_damage": float(sum(points * chance for points, chance in enumerate(chances))),
            "kill": as_float(kill),
            "kill_exact": str(kill),
        }
    return found


def hit_chance(pools: Pools) -> Fraction:
    margins = dice.margin_weights(pools)
    return 1 - Fraction(margins[0], sum(margins))


def kill_chance(shot: Shot, target: Model) -> Fraction:
    """With all that a hit is sure to bring, and with no spike that either side might choose."""
    pools, health = shot.pools(target), shot.field.health(target)
    misses, *hits = dice.margin_weights(pools)
    kills = Fraction(0)
    if pools.blast and not pools.harmless:
        # A miss leaves the target's ARM as it is.
        kills += misses * _at_least(health * shot.armour(target), pools.power, 0)
    if target.profile.kind == Kind.GATE:
        health -= sum(rule.deed == Deed.DRAIN for rule in shot.certain(target))
    for chance, push in pushes(shot, target):
        kills += chance * _kills_after(*_moved(shot, target, push), hits, health, push)
    return kills / (misses + sum(hits))


def _moved(shot: Shot, target: Model, push: Push | None) -> tuple[Shot, Model]:
    """As things stand for the damage roll: a slam may carry its victim into an aura, or out."""
    if push is None or push.end is None:
        return shot, target
    after = shot.field.copy()
    assert isinstance(after, Field)
    after.models[target.index].body = push.end
    moved = Shot(after, after.models[shot.model.index], shot.weapon, shot.origin)
    return moved, after.models[target.index]


def pushes(shot: Shot, target: Model) -> shoves.Outcomes:
    """Each slam or winch that a hit may bring, with its chance."""
    each = (shoves.outcomes(shot.field, rule, shot.model, target) for rule in shot.certain(target))
    return next(filter(None, each), [(Fraction(1), None)])


def _kills_after(
    shot: Shot, target: Model, hits: list[int], health: int, push: Push | None
) -> Fraction:
    """The ways to hit and destroy: over the table's edge, by a fall, or with a collision's die."""
    pools = shot.pools(target)
    falls = push is not None and shot.field.stat(target, Stat.SUREFALL) == 0
    fall = dice.strike_weights(push.falling_dice() if push and falls else 0, 0)
    impact, kills = int(push.collides) if push else 0, Fraction(0)
    # The weapon's own rules have no part in a fall.
    bare = max(1, pools.armour + shot.field.stat(target, Stat.ARM) - shot.armour(target))
    for strikes, ways in enumerate(fall):
        left = 0 if push and push.end is None else health - dice.wounds(strikes, bare)
        if left <= 0 or not pools.harmless:
            kills += Fraction(ways, sum(fall)) * sum(
                weight * _at_least(left * pools.armour, pools.power, margin + impact)
                for margin, weight in enumerate(hits, 1)
            )
    return kills


def _at_least(strikes: int, action: int, power: int) -> Fraction:
    weights = dice.strike_weights(action, power)
    return Fraction(sum(weights[max(0, strikes) :]), sum(weights))


def _pool(text: str, place: str) -> tuple[int, int]:
    found = re.fullmatch(
        r"\s*([0-9]{1,2})\s*(?:\+\s*([0-9]{1,2})\s*)?", bounded.normalize("NFKC", text)
    )
    if found is None or max(int(found[1]), int(found[2] or 0)) > MOST_DICE:
        raise invalid(place, "pool", value=quote(text), most=MOST_DICE)
    return int(found[1]), int(found[2] or 0)
