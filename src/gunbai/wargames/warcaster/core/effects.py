"""What a rule or a cypher is worth, by what its deeds would do in this position."""

from typing import Final

from gunbai.geometry.core.body import within
from gunbai.wargames.warcaster.core import (
    appeal,
    arrivals,
    attacks,
    blows,
    eligibility,
    parrying,
    prospects,
    triggers,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.boons import Facet, Fitting
from gunbai.wargames.warcaster.core.conditions import is_of
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, UNUSED, Model, Unit, cards_in
from gunbai.wargames.warcaster.core.profiles import INCH, Cypher, Stat
from gunbai.wargames.warcaster.core.rules import Deed, Lasts, Measure, Rule, Targets, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision

# A card that is drawn, or taken, unseen; a Fury that has a relay; and a look at a hand.
_CARD: Final = 0.3
_FURY: Final = 0.35
_GLIMPSE: Final = 0.01
# The share of a unit's danger that it escapes with each inch that it may move.
_ESCAPE: Final = 0.04


def rule_worth(fitting: Fitting, cause: Cause, same: int = NONE) -> float:
    """To its bearer's side, with its later steps and without its cost."""
    field, rule = fitting.field, cause.rule
    found = eligibility.subjects(field, cause, same)
    if rule.to == Whom.ONE:
        worths = [subject_worth(fitting, cause, model) for model in found]
        return max(worths) if worths else 0.0
    total = 0.0
    for model in found:
        total += _deed_worth(fitting, cause, model)
    subject = found[0].index if found else cause.bearer if same == NONE else same
    return total + _rest_worth(fitting, cause, subject)


def subject_worth(fitting: Fitting, cause: Cause, model: Model) -> float:
    """Of a rule, if this is the model that is picked for it."""
    return _deed_worth(fitting, cause, model) + _rest_worth(fitting, cause, model.index)


def _rest_worth(fitting: Fitting, cause: Cause, subject: int) -> float:
    total = 0.0
    for step in cause.rule.then:
        if step.deed == Deed.ATTACK and cause.rule.deed == Deed.SHIFT:
            model, stride = fitting.field.models[subject], cause.rule.amount * INCH
            total += _attack_worth(fitting.field, cause.with_rule(step), model, stride)
        else:
            total += rule_worth(fitting, cause.with_rule(step), subject)
    return total


def aid_worth(fitting: Fitting, cypher: Cypher, unit: Unit) -> float:
    bearer = fitting.field.foremost(unit).index
    return rule_worth(fitting, Cause(cypher.effect, bearer, bearer))


def card_worth(fitting: Fitting, seat: int, card: int) -> float:
    """Of holding a cypher, by the best use that the table now has for it."""
    field, cypher, best = fitting.field, fitting.field.setting.racks[seat][card], 0.0
    if cypher.weapon is not None:
        has_relay = any(field.stat(model, Stat.RELAY) > 0 for model in field.models_of(seat))
        return _FURY if has_relay else 0.3 * _FURY
    for unit in field.units:
        if unit.present and unit.seat == seat:
            model = field.models[unit.members[0]]
            if is_of(field, model, cypher.target, model):
                best = max(best, aid_worth(fitting, cypher, unit))
    return best


def _deed_worth(fitting: Fitting, cause: Cause, model: Model) -> float:
    field, rule, deed = fitting.field, cause.rule, cause.rule.deed
    bearer, unit = field.models[cause.bearer], field.units[model.unit]
    is_for_this_attack = deed == Deed.BOOST and rule.lasts == Lasts.ATTACK
    if is_for_this_attack or Deed.REROLL <= deed <= Deed.SPARE:
        return parrying.deed_worth(field, rule, bearer, model)
    if deed >= Deed.COUNTER:
        return _cards_worth(fitting, cause, bearer.seat)
    if deed == Deed.REPLACE:
        heirs = [
            appeal.model_worth(field, it) for it in eligibility.replacements(field, cause, model)
        ]
        is_loss = model.present and model.seat == bearer.seat
        return max([0.0, *heirs]) - (appeal.model_worth(field, model) if is_loss else 0.0)
    if deed == Deed.BECOME:
        return appeal.model_worth(field, model)
    if model.seat != bearer.seat or Deed.REPAIR <= deed <= Deed.DESTROY:
        return blows.deed_worth(field, rule, bearer, model)
    if deed in (Deed.SHIFT, Deed.REPOSITION):
        return _move_worth(fitting, cause, model)
    if deed == Deed.ATTACK:
        return _attack_worth(field, cause, model, 0)
    if deed == Deed.GATE:
        return appeal.new_gate_worth(field, model.seat, max(1, rule.amount))
    if deed == Deed.REARM:
        return _rearming_worth(fitting, model)
    return _unit_worth(fitting, rule, bearer, unit)


def _unit_worth(fitting: Fitting, rule: Rule, bearer: Model, unit: Unit) -> float:
    field, deed = fitting.field, rule.deed
    if deed == Deed.BOOST:
        return fitting.boon_worth(unit, rule)
    if deed == Deed.RECALL:
        return recall_worth(fitting, unit)
    if deed == Deed.REVIVE:
        fallen = arrivals.fallen(field, unit, rule.only)[: max(1, rule.amount)]
        return sum([appeal.model_worth(field, it) for it in fallen], 0.0)
    if deed not in (Deed.CHARGE, Deed.FILL, Deed.VENT, Deed.REALIGN):
        return blows.deed_worth(field, rule, bearer, field.foremost(unit))
    room = min(unit.profile.arc_limit() - unit.arc, field.sides[unit.seat].well)
    charging = appeal.gift_worth(field, unit) * float(min(room, 1 if deed == Deed.CHARGE else 2))
    clearing = appeal.clear_worth(field, unit) if unit.arc > 0 else 0.0
    return (
        clearing
        if deed == Deed.VENT
        else max(charging, clearing if deed == Deed.REALIGN else charging)
    )


def recall_worth(fitting: Fitting, unit: Unit) -> float:
    """It comes back as good as new. A hero that dies does not, and a death may score."""
    field, living = fitting.field, fitting.field.living(unit)
    whole = float(unit.profile.size) * appeal.model_worth(field, living[0])
    left = 0.0
    for model in living:
        left += blows.prize(field, model) * float(field.health(model)) / float(model.profile.health)
    risk = min(1.0, -2.0 * fitting.usual(unit, Facet.SAFETY) / (0.01 + left))
    stake = float(field.setting.mission.kill) + (whole if unit.profile.hero else 0.0)
    is_wanted = appeal.reserve_cost(field, unit.seat) < unit.profile.cost
    renewal = (0.6 if is_wanted else 0.25) * whole
    # Even a unit that is doomed takes up an enemy's attack.
    return risk * (stake - 0.3 * left) + (1.0 - risk) * (renewal - left)


def _move_worth(fitting: Fitting, cause: Cause, model: Model) -> float:
    """Toward an objective, into range, or out of harm's way."""
    field, rule, unit = fitting.field, cause.rule, fitting.field.units[model.unit]
    if not unit.profile.is_unit():
        return 0.0
    length = int(blows.mean_amount(field, rule, field.models[cause.bearer], model)) * INCH
    prospect, tastes = fitting.prospect(unit), field.setting.tastes
    anchors = eligibility.targets(field, cause, None) if rule.deed == Deed.REPOSITION else None
    if anchors is not None:
        beside = [field.models[index] for index in anchors]
        return tastes.errand * fitting.stakes.gain_beside(unit, beside, length)
    is_due = unit.index == field.active or (appeal.may_yet_activate(field, unit) and not unit.token)
    worth = appeal.errand_worth(field, fitting.stakes, unit, length)
    if is_due and prospect.stride() > 0:
        worth = max(0.3 * worth, prospect.errand(length) - fitting.usual(unit, Facet.MOVEMENT))
    if is_due:
        worth += prospect.attacks(length) - fitting.usual(unit, Facet.ATTACKS)
    if not fitting.stakes.is_posted(unit):
        worth -= _ESCAPE * float(length // INCH) * fitting.usual(unit, Facet.SAFETY)
    return worth


def _attack_worth(field: Field, cause: Cause, model: Model, stride: int) -> float:
    rule, allowed, best = cause.rule, eligibility.targets(field, cause, None), 0.0
    if rule.targets == Targets.PASSED:
        allowed = None
    enemies = [
        it for it in field.models_of(1 - model.seat) if allowed is None or it.index in allowed
    ]
    for weapon in field.arms(model) if rule.weapon is None else [rule.weapon]:
        if attacks.is_given(cause, model, weapon) and not weapon.is_spiked:
            shot = Shot(field, model, weapon, model.body)
            near = [it for it in enemies if within(model.body, it.body, shot.reach + stride)]
            best = max(best, prospects.best_shot(shot, near, stride))
    is_single = rule.measure == Measure.FIXED and rule.amount == 0
    return best if is_single else best * blows.mean_amount(field, rule, model, model)


def _rearming_worth(fitting: Fitting, model: Model) -> float:
    field, used = fitting.field, model.used
    foes = fitting.prospect(field.units[model.unit]).foes
    left = prospects.volley(field, model, foes, 0)
    model.used = UNUSED
    whole = prospects.volley(field, model, foes, 0)
    model.used = used
    # Until its last attack has been made, more is to be had by waiting.
    return whole if left == 0.0 else 0.0


def _cards_worth(fitting: Fitting, cause: Cause, seat: int) -> float:
    """Only what the seat can see is asked: its own hand, and how many cards the other holds."""
    field, deed = fitting.field, cause.rule.deed
    if deed == Deed.COUNTER:
        return _countering_worth(fitting)
    if deed == Deed.PEEK:
        return _GLIMPSE
    if deed == Deed.SHED:
        return 0.0
    if deed in (Deed.DRAW, Deed.ROB):
        return _CARD * float(max(1, cause.rule.amount))
    pile = 1 << cause.item if deed == Deed.REGAIN else eligibility.pile(field, deed, seat)
    racks = field.setting.racks[seat]
    has_fury = any(racks[card].weapon is not None for card in cards_in(pile))
    return _FURY if has_fury else 0.0 if deed == Deed.CHANNEL else 0.6 * _CARD


def _countering_worth(fitting: Fitting) -> float:
    field = fitting.field
    task = triggers.find(field, [Decision.CAST, Decision.DISPEL])
    if task is None:
        return 0.0
    target, rule = field.models[task.subject], task.cause.rule
    if task.kind == Decision.DISPEL:
        return _keeping_worth(field, field.units[target.unit], rule)
    weapon = rule.weapon
    if weapon is not None and rule.is_hostile:
        relay = field.models[task.cause.bearer]
        shot = Shot(field, relay, weapon, relay.body)
        return blows.shot_worth(shot, target, shot.meets_cover(target)) if target.present else 0.0
    # A cypher that counters would ask about itself for ever.
    is_counter = any(each.deed == Deed.COUNTER for each in rule.family())
    return _CARD if is_counter else rule_worth(fitting, task.cause)


def _keeping_worth(field: Field, unit: Unit, cypher: Rule) -> float:
    """What a cypher on a unit is still good for."""
    if not unit.present:
        return 0.0
    had, worth = unit.boons, 0.0
    field.set_boons(unit, [it for it in had if not (it.is_cypher and it.id == cypher.id)])
    without = Fitting(field)
    for boon in had:
        if boon.is_cypher and boon.id == cypher.id:
            worth += without.boon_worth(unit, boon)
    field.set_boons(unit, had)
    return worth
