"""Whom a rule could be applied to. A rule that would change nothing is not offered."""

from gunbai.geometry.core.body import within
from gunbai.wargames.warcaster.core import (
    arcana,
    arrivals,
    attacks,
    forced,
    harm,
    rerolls,
    scoring,
    triggers,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.conditions import is_of, selected
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Stage, Unit
from gunbai.wargames.warcaster.core.profiles import Condition, Kind
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Rule, Select, Targets, When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision


def is_due(field: Field, cause: Cause) -> bool:
    """Whether a triggered rule can still be paid for, and has something to do."""
    rule, bearer = cause.rule, field.models[cause.bearer]
    if not bearer.present and rule.when not in (When.DESTROYED, When.AFTER_SLAIN):
        return False
    unit = field.units[bearer.unit]
    if rule.cost == Cost.SPIKE if unit.arc == 0 else triggers.waits_for_no_arc(rule):
        return False
    if rule.cost == Cost.EXPIRE and rule not in unit.lent:
        return False
    return _is_current(field, cause) and len(subjects(field, cause)) > 0


def _is_current(field: Field, cause: Cause) -> bool:
    """An earlier answer may have turned the roll round, or sent the hit elsewhere."""
    attack, when = field.attack, cause.rule.when
    if when == When.THREATENED:
        is_hit = attack is not None and attack.stage == Stage.HIT and attack.margin() > 0
        return is_hit and attack is not None and attack.target == cause.actor
    if cause.rule.deed != Deed.REROLL or attack is None or attack.target == NONE:
        return True
    model = field.models[attack.model]
    return rerolls.could_help(Shot(field, model, attack.weapon, model.body), attack, when)


def named(field: Field, cause: Cause, select: Select) -> list[Model]:
    around, bearer = select.around, field.models[cause.bearer]
    centre = cause.actor if around == Whom.ACTOR else cause.other if around == Whom.OTHER else NONE
    return selected(field, select, bearer, bearer if centre == NONE else field.models[centre])


def targets(field: Field, cause: Cause, passed: list[int] | None) -> list[int] | None:
    """The models to attack, or to be placed near; None if the rule names none."""
    which, near = cause.rule.targets, cause.rule.near
    if near is not None:
        centre = cause.other if near.around == Whom.OTHER else NONE
        return [it.index for it in named(field, cause, near) if it.index != centre]
    if which == Targets.ANY:
        return None
    if which == Targets.PASSED:
        return passed or []
    return [it for it in [cause.actor if which == Targets.ACTOR else cause.other] if it != NONE]


def is_by_unit(rule: Rule) -> bool:
    return rule.deed <= Deed.REVIVE or (rule.deed <= Deed.REPOSITION and rule.is_whole)


def subjects(field: Field, cause: Cause, same: int = NONE) -> list[Model]:
    """A deed that is done to a whole unit is given one model of each."""
    found: list[Model] = []
    for model in _meant(field, cause, same):
        is_new = not is_by_unit(cause.rule) or not any(model.unit == other.unit for other in found)
        if is_new and can_be_done(field, cause, model):
            found.append(model)
    return found


def _meant(field: Field, cause: Cause, same: int) -> list[Model]:
    rule = cause.rule
    if rule.to in (Whom.ONE, Whom.ALL):
        return named(field, cause, rule.whom)
    index = [cause.bearer, cause.bearer, cause.actor, cause.other, NONE, NONE, same][rule.to]
    if index == NONE:
        return []
    model = field.models[index]
    is_shared = rule.deed <= Deed.REVIVE and not model.present
    if is_shared or (rule.is_whole and rule.deed <= Deed.DAMAGE):
        return field.living(field.units[model.unit])
    return [model]


def can_be_done(field: Field, cause: Cause, model: Model) -> bool:
    deed = cause.rule.deed
    if deed == Deed.REPLACE:
        return len(replacements(field, cause, model)) > 0
    if deed == Deed.BECOME:
        return arrivals.successor(field, model.seat, cause.rule.unit) is not None
    if not model.present:
        return False
    if deed <= Deed.REVIVE:
        return _changes_unit(field, cause, field.units[model.unit])
    if deed < Deed.REROLL:
        return _changes_model(field, cause, model)
    return _changes_play(field, cause, model)


def _changes_unit(field: Field, cause: Cause, unit: Unit) -> bool:
    deed = cause.rule.deed
    if deed in (Deed.CHARGE, Deed.FILL):
        return arcana.has_room(field, unit)
    if deed in (Deed.DRAIN, Deed.VENT):
        return unit.arc > 0
    if deed == Deed.REALIGN:
        return unit.arc > 0 or arcana.has_room(field, unit)
    if deed in (Deed.READY, Deed.STUN):
        return unit.profile.is_unit() and unit.token == (deed == Deed.READY)
    if deed == Deed.DISPEL:
        return any(boon.is_cypher and not boon.is_hostile for boon in unit.boons)
    if deed == Deed.REVIVE:
        return len(arrivals.fallen(field, unit, cause.rule.only)) > 0
    if deed == Deed.RECALL:
        return unit.profile.is_unit() and scoring.footholds(field, unit.seat) > 1
    return not any(boon.boon == cause.rule.boon for boon in unit.boons)


def _changes_model(field: Field, cause: Cause, model: Model) -> bool:
    rule, deed, seat = cause.rule, cause.rule.deed, field.models[cause.bearer].seat
    if deed in (Deed.SHIFT, Deed.ATTACK):
        is_able = model.profile.is_unit() and model.seat == seat
        return is_able and (deed == Deed.SHIFT or _has_quarry(field, cause, model))
    if deed in (Deed.REPOSITION, Deed.SLAM, Deed.PULL):
        is_willing = model.seat == seat and deed == Deed.REPOSITION and model.profile.is_unit()
        is_there = deed == Deed.PULL and within(field.models[cause.bearer].body, model.body, 1)
        return (is_willing or forced.is_movable(field, model, deed == Deed.PULL)) and not is_there
    if deed == Deed.REPAIR:
        return model.damage > 0
    if deed == Deed.CLEANSE:
        return model.conditions & ~Condition.TUNE_UP != 0 or len(rule.then) > 0
    if deed in (Deed.AFFLICT, Deed.TUNE_UP):
        conditions = rule.inflicts if deed == Deed.AFFLICT else Condition.TUNE_UP
        return harm.catchable(field, model, conditions) & ~model.conditions != 0
    if deed == Deed.GATE:
        return field.sides[seat].well > 0 and arrivals.spare_gate(field, seat) is not None
    return deed != Deed.ESCORT


def _has_quarry(field: Field, cause: Cause, model: Model) -> bool:
    rule = cause.rule
    if rule.targets == Targets.PASSED:
        return True
    allowed = targets(field, cause, None)
    enemies = [
        it for it in field.models_of(1 - model.seat) if allowed is None or it.index in allowed
    ]
    for weapon in field.arms(model) if rule.weapon is None else [rule.weapon]:
        if attacks.is_given(cause, model, weapon):
            shot = Shot(field, model, weapon, model.body)
            if any(shot.allows(enemy) for enemy in enemies):
                return True
    return False


def _changes_play(field: Field, cause: Cause, model: Model) -> bool:
    """Only what everyone can see is asked, so that no pause gives a card away."""
    deed, attack = cause.rule.deed, field.attack
    seat = field.models[cause.bearer].seat
    if deed == Deed.COUNTER:
        return triggers.find(field, [Decision.CAST, Decision.DISPEL]) is not None
    if deed == Deed.REGAIN:
        return cause.item != NONE and field.sides[seat].discards >> cause.item & 1 != 0
    if deed < Deed.COUNTER:
        if attack is None or attack.target == NONE or deed == Deed.ABSORB:
            return False
        return deed != Deed.INTERCEPT or attack.target != model.index
    if deed == Deed.CHANNEL and (seat != field.mover() or model.seat != seat):
        return False
    return pile(field, deed, seat) != 0


def pile(field: Field, deed: int, seat: int) -> int:
    """The cards that a seat's deed draws on."""
    side = field.sides[seat]
    if deed == Deed.DRAW:
        return side.deck | side.discards
    if deed in (Deed.PEEK, Deed.ROB):
        return field.sides[1 - seat].hand
    return side.discards if deed == Deed.RETRIEVE else side.held if deed == Deed.SHED else side.hand


def replacements(field: Field, cause: Cause, model: Model) -> list[Model]:
    """The solos in reserve that could take a model's place."""
    seat = field.models[cause.bearer].seat
    solos = [
        field.models[unit.members[0]]
        for unit in field.units
        if unit.seat == seat and unit.profile.kind == Kind.SOLO and field.in_reserve(unit)
    ]
    return [it for it in solos if it is not model and is_of(field, it, cause.rule.only, model)]
