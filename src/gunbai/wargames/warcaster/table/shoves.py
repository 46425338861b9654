"""Where a slam or a winch would take a model, worked out before anyone commits to it."""

from collections.abc import Iterator
from fractions import Fraction

from gunbai.engine.percentages import as_float
from gunbai.tabletop import planning
from gunbai.wargames.warcaster.core import actions, blows, dice, eligibility, forced
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.conditions import holds
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.forced import Push
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Stat
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Measure, Rule, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision
from gunbai.wargames.warcaster.table.messages import Shove

Outcomes = list[tuple[Fraction, Push | None]]


def outcomes(field: Field, rule: Rule, bearer: Model, model: Model) -> Outcomes:
    """Each length that a rule may push a model, with its chance. None if it moves nobody."""
    is_pull = rule.deed == Deed.PULL
    if not (is_pull or rule.deed == Deed.SLAM) or not forced.is_movable(field, model, is_pull):
        return []
    weights, found = _length_weights(field, rule, bearer, model), Outcomes()
    for inches, ways in enumerate(weights):
        length = inches * INCH
        length = forced.pull_length(bearer.body, model.body, length) if is_pull else length
        if ways:
            push = Push(field, bearer.body, model, length) if length else None
            found.append((Fraction(ways, sum(weights)), push))
    return found


def _length_weights(field: Field, rule: Rule, bearer: Model, model: Model) -> list[int]:
    if rule.measure in (Measure.FIXED, Measure.SPD):
        inches = rule.amount if rule.measure == Measure.FIXED else field.stat(model, Stat.SPD)
        return [0] * inches + [1]
    count = field.stat(bearer, Stat.STR) if rule.measure == Measure.STR_DICE else rule.amount
    power = count if rule.measure == Measure.POWER_DICE else 0
    return dice.strike_weights(count - power, power)


def of_hit(shot: Shot, target: Model) -> list[Shove]:
    """Those that a hit would bring, or would offer its attacker."""
    field, model, weapon = shot.field, shot.model, shot.weapon
    own = [rule for rules in model.profile.by_when for rule in rules]
    return [
        shove
        for rule in [*weapon.rules, *own, *field.units[model.unit].lent]
        if blows.follows_a_hit(rule)
        and rule.to == Whom.OTHER
        and (rule.cost != Cost.SPIKE or shot.arc > 0)
        and holds(field, rule, model, shot.arc, weapon, target)
        for shove in _of_rule(field, rule, model, target, rule.may or rule.cost != Cost.FREE)
    ]


def of_order(field: Field, order: Order) -> list[Shove]:
    """Those that would follow from taking up a rule, or from picking a model for it."""
    task = field.task()
    if order.verb in (Verb.SPIKE, Verb.USE):
        model = field.models[order.model]
        return _of_cause(field, actions.cause_of(model, model.profile.actions[order.item]))
    if task is not None and task.kind == Decision.OFFER and order.verb == Verb.ACCEPT:
        return _of_cause(field, task.cause)
    if task is not None and task.kind == Decision.PICK and order.verb == Verb.PICK:
        bearer, picked = field.models[task.cause.bearer], field.models[order.model]
        return list(_of_rule(field, task.cause.rule, bearer, picked))
    return []


def _of_cause(field: Field, cause: Cause) -> list[Shove]:
    rule, bearer = cause.rule, field.models[cause.bearer]
    subjects = eligibility.subjects(field, cause)
    if rule.to == Whom.ONE and len(subjects) > 1:
        return []
    return [shove for model in subjects for shove in _of_rule(field, rule, bearer, model)]


def _of_rule(
    field: Field, rule: Rule, bearer: Model, model: Model, is_optional: bool = False
) -> Iterator[Shove]:
    """Where dice decide the length, it is the likeliest landing that is shown."""
    for step in [rule, *(it for it in rule.then if it.to in (Whom.SAME, rule.to))]:
        landings: dict[tuple[int, int], tuple[Fraction, Push]] = {}
        for chance, push in outcomes(field, step, bearer, model):
            if push is not None:
                landings[push.to] = chance + landings.get(push.to, (Fraction(0),))[0], push
        if landings:
            chance, push = max(landings.values(), key=lambda landing: landing[0])
            yield Shove(
                model=model.label,
                kind="slam" if push.is_slam else "pull",
                rule=rule.id,
                is_optional=is_optional,
                chance=as_float(chance),
                path=planning.trail(model.body, [push.to]),
                end=None if push.end is None else planning.base(push.end),
                collides=push.collides,
                drop=model.body.z - push.end.z if push.end and push.falling_dice() else 0,
                struck=[other.label for other in push.struck],
            )
