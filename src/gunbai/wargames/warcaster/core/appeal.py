"""Judgements at a glance, which order the CPU's search and play out its turns.

A worth is roughly in points of deployment cost.
"""

import math
from typing import Final

from gunbai.geometry.core.body import Body, distance, within
from gunbai.wargames.warcaster.core import attacks, dice, eligibility, scoring
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.dice import Pools
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Lasts, Rule, Whom
from gunbai.wargames.warcaster.core.stakes import Stakes
from gunbai.wargames.warcaster.core.tasks import Cause, Decision, Task

_FAR: Final = 60.0 * INCH
_CONTACT: Final = 16 * INCH


def of_gain(gain: float) -> float:
    """A gain as a positive weight. Doing nothing has 1."""
    return 1.0 + 4.0 * gain if gain > 0.0 else 1.0 / (1.0 - 8.0 * gain)


def model_worth(field: Field, model: Model) -> float:
    if model.profile.kind == Kind.GATE:
        return field.setting.tastes.gate_arc * float(field.units[model.unit].arc)
    worth = float(model.profile.cost) / float(model.profile.size)
    return worth * (
        0.4 if model.profile.kind == Kind.MANTLET else 1.5 if model.profile.hero else 1.0
    )


def harm_share(field: Field, pools: Pools, target: Model) -> float:
    """How much of a model's worth an attack should take, with a premium for finishing it."""
    left = field.health(target)
    each = 0.7 / float(max(left, target.profile.health))
    share, finishes = 0.0, 1.0
    for damage, chance in enumerate(dice.damage_chances(pools)):
        if damage == left:
            break
        share += chance * each * float(damage)
        finishes -= chance
    return share + max(0.0, finishes) * (each * float(left) + 0.5)


def frailty(field: Field, model: Model, is_covered: bool) -> float:
    """The `harm_share` of an ordinary attack."""
    defence, armour = field.stat(model, Stat.DEF), field.stat(model, Stat.ARM)
    cover = attacks.COVER_DICE if is_covered else 0
    return harm_share(field, Pools(4, 1, defence, cover, 4, armour), model)


def shot_worth(shot: Shot, target: Model, is_covered: bool) -> float:
    field = shot.field
    worth = model_worth(field, target)
    for objective in field.setting.mission.objectives:
        if target.profile.is_unit() and within(objective, target.body, INCH):
            worth += field.setting.tastes.occupier
    price = field.setting.tastes.spike if shot.weapon.is_spiked else 0.0
    return worth * harm_share(field, shot.pools_given(target, is_covered), target) - price


def nearest_enemy(field: Field, seat: int, body: Body) -> Model | None:
    found: Model | None = None
    least = _FAR
    for model in field.models:
        if model.present and model.seat != seat and model.profile.is_unit():
            apart = distance(body, model.body)
            if apart < least:
                found, least = model, apart
    return found


def closest(places: list[Body], body: Body) -> Body:
    best, least = places[0], math.inf
    for place in places:
        apart = distance(place, body)
        if apart < least:
            best, least = place, apart
    return best


def way_to_go(goals: list[Body], body: Body) -> float:
    return distance(closest(goals, body), body)


def is_sheltered(field: Field, model: Model, body: Body) -> bool:
    """Whether a model, standing as `body`, has cover from a nearest enemy that is within reach."""
    enemy = nearest_enemy(field, model.seat, body)
    if enemy is None or distance(enemy.body, body) >= float(_CONTACT):
        return False
    return attacks.has_cover(field, enemy.body, model, body)


def is_engaged(field: Field, unit: Unit) -> bool:
    body = field.foremost(unit).body
    return any(
        other.present
        and other.seat != unit.seat
        and other.profile.is_unit()
        and within(other.body, body, _CONTACT)
        for other in field.models
    )


def activation_worth(field: Field, stakes: Stakes, unit: Unit) -> float:
    tastes, speed = field.setting.tastes, field.stat(field.foremost(unit), Stat.SPD)
    might = float(unit.profile.cost + unit.arc) if is_engaged(field, unit) else 0.0
    return 0.2 + tastes.fight * might + _errand_worth(field, stakes, unit, speed)


def _errand_worth(field: Field, stakes: Stakes, unit: Unit, inches: int) -> float:
    tastes = field.setting.tastes
    gain = tastes.errand * stakes.gain(unit, inches * INCH)
    return gain if stakes.is_posted(unit) else max(gain, tastes.wander * float(inches) / 6.0)


def charge_worth(field: Field, unit: Unit) -> float:
    spare = float(field.sides[unit.seat].well) - field.setting.tastes.spare
    if unit.profile.kind == Kind.GATE:
        return 0.3 if reserve_cost(field, unit.seat) > unit.arc else -0.2
    if unit.token or not is_engaged(field, unit):
        return 0.02 * spare - 0.04
    return 0.1 * float(unit.profile.cost) + 0.08 * spare


def reserve_cost(field: Field, seat: int) -> int:
    total = 0
    for unit in field.units:
        if unit.seat == seat and unit.profile.is_unit() and field.in_reserve(unit):
            total += unit.profile.cost
    return total


def party_worth(field: Field, party: list[Model], solos: int) -> float:
    """Of bringing these models onto the table together, where a side has so many solos."""
    tastes, unit = field.setting.tastes, field.units[party[0].home]
    worth = tastes.arrival if unit.profile.is_unit() else 0.0
    for model in party:
        share = tastes.attachment if model.profile.kind == Kind.ATTACHMENT else 1.0
        worth += 0.3 * share * model_worth(field, model)
    if unit.profile.kind == Kind.SOLO:
        worth += tastes.solo / float(1 + solos)
    return worth * 1.6 if field.setting.full_size and scoring.can_secure(field, unit) else worth


def solos_in_play(field: Field, seat: int) -> int:
    return len([unit for unit in field.units_of(seat) if unit.profile.kind == Kind.SOLO])


def gate_worth(field: Field, arc: int, useful: int, away: float) -> float:
    """Of a gate so far from an objective, when the reserve can use so much Arc."""
    well, nearness = field.sides[field.seat()].well, 1.0 / (1.0 + away / (8.0 * INCH))
    drain = 1.0 / float(1 + well - arc) - 1.0 / float(1 + well)
    worth = 0.4 * nearness * float(min(arc, useful)) - 0.2 * float(max(0, arc - useful))
    return worth - field.setting.tastes.well * drain


def action_worth(field: Field, stakes: Stakes, rule: Rule, model: Model) -> float:
    price = field.setting.tastes.spike if rule.cost == Cost.SPIKE else 0.0
    return effect_worth(field, stakes, rule, model) - price


def answer_worth(field: Field, task: Task, order: Order) -> float:
    """Of taking up a rule that has something to do."""
    rule, tastes = task.cause.rule, field.setting.tastes
    if order.verb == Verb.PICK:
        worth = 0.1 * model_worth(field, field.models[order.model])
        is_loss = task.kind == Decision.PICK and rule.deed in (
            Deed.DESTROY,
            Deed.INTERCEPT,
            Deed.REPLACE,
        )
        return -worth if is_loss else worth
    if order.verb == Verb.CLEAR or rule.deed in (Deed.SHED, Deed.RECALL):
        return -0.1
    return 2.0 * tastes.spike if rule.cost == Cost.SPIKE else 0.1


def effect_worth(field: Field, stakes: Stakes, effect: Rule, model: Model) -> float:
    deed, tastes, unit = effect.deed, field.setting.tastes, field.units[model.unit]
    size = tastes.boost * float(unit.profile.cost)
    if not eligibility.subjects(field, Cause(effect, model.index, model.index)):
        return -0.1
    if deed == Deed.REVIVE:
        return tastes.revive
    if deed in (Deed.REPAIR, Deed.CLEANSE):
        return _mending_worth(field, effect, unit) - 0.1 if effect.to == Whom.UNIT else 0.3
    if deed == Deed.READY:
        return tastes.ready + size
    if deed == Deed.RECALL:
        return -2.0
    if deed == Deed.SHIFT:
        return _errand_worth(field, stakes, unit, effect.amount) - 0.05
    is_about_to_act = field.phase == Phase.FIRST_CYPHER and not unit.token
    if unit.index == field.active:
        is_about_to_act = not field.has(Mark.ATTACKED) and (
            field.has(Mark.MOVED) or effect.boosts[Stat.SPD] > 0
        )
    is_of_use = is_about_to_act or effect.lasts >= Lasts.ROUND or deed != Deed.BOOST
    return size if is_of_use and is_engaged(field, unit) else -0.05


def _mending_worth(field: Field, effect: Rule, unit: Unit) -> float:
    worth = 0.0
    for model in field.living(unit):
        if effect.deed == Deed.REPAIR:
            worth += 0.4 * float(min(model.damage, effect.amount))
        elif model.conditions & ~Condition.TUNE_UP:
            worth += 0.3
    return worth
