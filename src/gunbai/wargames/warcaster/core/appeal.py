"""Judgements at a glance, which order the CPU's search and play out its turns.

A worth is roughly in points of deployment cost.
"""

import math
from typing import Final

from gunbai.geometry.core.body import Body, distance, within
from gunbai.wargames.warcaster.core import arrivals, attacks, dice, scoring
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.dice import Pools
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, NO_BONUS, Kind, Stat
from gunbai.wargames.warcaster.core.rules import Cost, Lasts, Need
from gunbai.wargames.warcaster.core.stakes import Stakes

NEGLIGIBLE: Final = 0.002
_FAR: Final = 60.0 * INCH
_CONTACT: Final = 16 * INCH


def of_gain(gain: float) -> float:
    """A gain as a positive weight. Doing nothing has 1."""
    return 1.0 + 4.0 * gain if gain > 0.0 else 1.0 / (1.0 - 8.0 * gain)


def of_use(gain: float) -> float:
    """The same for an effect, which is never chosen if it gains nothing."""
    return of_gain(gain) if gain > NEGLIGIBLE else 0.0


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


def wound_share(field: Field, target: Model, damage: int) -> float:
    """The `harm_share` of so much damage."""
    left = field.health(target)
    each = 0.7 / float(max(1, left, target.profile.health))
    return each * float(damage) if damage < left else each * float(left) + 0.5


def frailty(field: Field, model: Model, is_covered: bool) -> float:
    """The `harm_share` of an ordinary attack."""
    defence, armour = field.stat(model, Stat.DEF), field.stat(model, Stat.ARM)
    cover = attacks.COVER_DICE if is_covered else 0
    return harm_share(field, Pools(4, 1, defence, cover, 4, armour), model)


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


def turns_to_come(field: Field, seat: int) -> int:
    """A seat's turns in this round, after the present one."""
    length = field.setting.turns_in_round()
    left = length - field.turn % length
    return (left - 1) // 2 if seat == field.mover() else left // 2


def may_yet_activate(field: Field, unit: Unit) -> bool:
    """In this turn, were it not for any token."""
    is_open = not field.has(Mark.UNIT) or (
        unit.profile.kind == Kind.SOLO and not field.has(Mark.SOLO)
    )
    is_in_time = unit.seat == field.mover() and field.phase <= Phase.ACTIVATE
    return is_in_time and is_open and not unit.activated


def activation_worth(field: Field, stakes: Stakes, unit: Unit) -> float:
    """A boon that ends with the turn is lost on a unit that waits."""
    tastes, speed = field.setting.tastes, field.stat(field.foremost(unit), Stat.SPD)
    might = float(unit.profile.cost + unit.arc) if is_engaged(field, unit) else 0.0
    might += 2.0 * float(len([boon for boon in unit.boons if boon.lasts < Lasts.ROUND]))
    return 0.2 + tastes.fight * might + errand_worth(field, stakes, unit, speed * INCH)


def errand_worth(field: Field, stakes: Stakes, unit: Unit, stride: int) -> float:
    tastes = field.setting.tastes
    gain = tastes.errand * stakes.gain(unit, stride)
    wandering = tastes.wander * float(min(stride, 12 * INCH)) / (6.0 * INCH)
    return gain if stakes.is_posted(unit) else max(gain, wandering)


def thrives_on_arc(unit: Unit) -> bool:
    """Whether being charged gives it more than dice."""
    profile = unit.profile
    if profile.charged is not NO_BONUS:
        return True
    return any(rule.needs & Need.CHARGED or rule.cost == Cost.SPIKE for rule in profile.rules)


def arc_worth(field: Field, unit: Unit) -> float:
    """Of a unit's last Arc, at a glance. `Fitting.spike_price` looks closer."""
    tastes = field.setting.tastes
    if unit.profile.kind == Kind.GATE:
        return tastes.gate_arc
    return tastes.spike * (3.0 if unit.arc <= 1 and thrives_on_arc(unit) else 2.0)


def charge_worth(field: Field, unit: Unit) -> float:
    spare = float(field.sides[unit.seat].well) - field.setting.tastes.spare
    if unit.profile.kind == Kind.GATE:
        return 0.3 if reserve_cost(field, unit.seat) > unit.arc else -0.2
    awakening = field.setting.tastes.spike if unit.arc == 0 and thrives_on_arc(unit) else 0.0
    if unit.token or not is_engaged(field, unit):
        return 0.02 * spare - 0.04 + 0.5 * awakening
    return 0.1 * float(unit.profile.cost) + 0.08 * spare + awakening


def gift_worth(field: Field, unit: Unit) -> float:
    """Of a charge that a rule gives. The well's last Arc is better kept for a gate."""
    is_needed = field.sides[unit.seat].well <= 1 and is_short(field, unit.seat)
    return charge_worth(field, unit) - (0.3 if is_needed and unit.profile.is_unit() else 0.0)


def clear_worth(field: Field, unit: Unit) -> float:
    is_spent = unit.token or (unit.index == field.active and field.has(Mark.ATTACKED))
    return 0.2 if is_spent and is_short(field, unit.seat) else -0.5


def is_short(field: Field, seat: int) -> bool:
    """Of Arc for its gates."""
    free = field.sides[seat].well + sum([gate.arc for gate in field.gates_of(seat)])
    return float(free) + 0.5 < field.setting.tastes.short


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


def new_gate_worth(field: Field, seat: int, most: int) -> float:
    """Of a gate that a rule opens, with up to so much Arc."""
    if arrivals.spare_gate(field, seat) is None:
        return 0.0
    waiting = reserve_cost(field, seat) - sum([gate.arc for gate in field.gates_of(seat)])
    return 0.25 * float(max(0, min(most, waiting, field.sides[seat].well)))
