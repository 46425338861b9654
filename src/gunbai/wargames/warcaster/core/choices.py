"""The appeal of using a rule: what it would gain, against what it costs."""

from typing import Final

from gunbai.wargames.warcaster.core import actions, appeal, effects, parrying, prospects
from gunbai.wargames.warcaster.core.board import Mark
from gunbai.wargames.warcaster.core.boons import Facet, Fitting, bears_on
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Lasts, Need, Rule, When
from gunbai.wargames.warcaster.core.tasks import Decision, Task

# A card that is worth less than this is better exchanged for an unseen one.
_FAIR_CARD: Final = 0.2


class Moment:
    """The latest point in an activation at which an action still does all that it can."""

    BEFORE_MOVING: Final = 0
    BEFORE_ATTACKING: Final = 1
    LAST: Final = 2


def moment_of(rule: Rule) -> int:
    """Arc adds dice, so a spike that can wait until the attacks are over does."""
    is_boost = rule.deed == Deed.BOOST
    is_first = rule.when == When.MANOEUVRE or rule.needs & Need.FRESH != 0
    if is_first or (is_boost and (bears_on(rule, Facet.MOVEMENT) or rule.boosts[Stat.MANOEUVRES])):
        return Moment.BEFORE_MOVING
    is_for_attacks = is_boost and rule.lasts < Lasts.ROUND and bears_on(rule, Facet.ATTACKS)
    if is_for_attacks or rule.cost in (Cost.SPECIAL, Cost.ATTACK) or rule.deed == Deed.REARM:
        return Moment.BEFORE_ATTACKING
    return Moment.LAST


def of_action(fitting: Fitting, rule: Rule, model: Model) -> float:
    field = fitting.field
    gain = effects.rule_worth(fitting, actions.cause_of(model, rule))
    if gain <= appeal.NEGLIGIBLE:
        return 0.0
    unit, price = field.units[model.unit], 0.0
    if rule.cost == Cost.SPIKE:
        price = fitting.spike_price(unit)
    elif rule.cost == Cost.SPECIAL:
        prospect = fitting.prospect(unit)
        stride = 0 if field.has(Mark.ATTACKED) else prospect.stride()
        price = prospects.volley(field, model, prospect.foes, stride)
    return appeal.of_gain(gain - price)


def of_answer(fitting: Fitting, task: Task, order: Order) -> float:
    field, cause = fitting.field, task.cause
    if order.verb == Verb.CHOOSE:
        return _of_card(fitting, task, order.item)
    if order.verb in (Verb.CHARGE, Verb.CLEAR):
        unit = field.units[order.unit]
        is_charge = order.verb == Verb.CHARGE
        return appeal.of_gain(
            appeal.gift_worth(field, unit) if is_charge else appeal.clear_worth(field, unit)
        )
    if task.kind == Decision.REPLACE:
        gone = field.models[task.subject]
        loss = appeal.model_worth(field, gone) if gone.present and gone.seat == task.seat else 0.0
        return appeal.of_gain(appeal.model_worth(field, field.models[order.model]) - loss)
    if order.verb == Verb.PICK:
        gain = effects.subject_worth(fitting, cause, field.models[order.model])
        return appeal.of_use(gain) if cause.rule.may else appeal.of_gain(gain)
    bearer = field.models[cause.bearer]
    if task.kind == Decision.ABSORB:
        gain = parrying.absorbing_worth(field, bearer, task.detail)
    else:
        gain = effects.rule_worth(fitting, cause)
    if gain <= appeal.NEGLIGIBLE or cause.rule.cost != Cost.SPIKE:
        return appeal.of_use(gain)
    return appeal.of_gain(gain - fitting.spike_price(field.units[bearer.unit]))


def of_discarding(fitting: Fitting, seat: int, card: int) -> float:
    return appeal.of_gain(_FAIR_CARD - effects.card_worth(fitting, seat, card))


def _of_card(fitting: Fitting, task: Task, card: int) -> float:
    deed = task.cause.rule.deed
    if deed == Deed.SHED:
        # An adept can play nothing but Furies.
        is_fury = fitting.field.setting.racks[task.seat][card].weapon is not None
        return 0.0 if is_fury else appeal.of_gain(_FAIR_CARD)
    owner = 1 - task.seat if deed == Deed.ROB else task.seat
    return appeal.of_gain(0.01 + effects.card_worth(fitting, owner, card))
