"""The decisions that rules put on the stack: whether one stands, and the orders that answer it."""

from typing import Final

from gunbai.wargames.warcaster.core import (
    arcana,
    arrivals,
    attacks,
    deeds,
    eligibility,
    harm,
    movement,
    piles,
    rerolls,
    striking,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import VERBS, Fault, Order, Verb
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.rules import Cost, Deed, Targets, Using, When, Whom
from gunbai.wargames.warcaster.core.tasks import Decision, Task

# By kind of decision.
_VERBS: Final = [
    [Verb.MOVE],
    [Verb.PLACE],
    [Verb.PLACE],
    [Verb.ACCEPT, Verb.ALWAYS],
    [Verb.PICK],
    [Verb.ATTACK],
    [Verb.CHARGE, Verb.CLEAR],
    [Verb.CHOOSE],
    [Verb.GATE],
    [Verb.PICK],
    [Verb.ACCEPT, Verb.ALWAYS],
]


def verbs(task: Task) -> list[int]:
    rule = task.cause.rule
    found = (
        [Verb.CYPHER]
        if task.kind == Decision.CARD and rule.deed == Deed.CHANNEL
        else _VERBS[task.kind]
    )
    if task.kind == Decision.PICK and not rule.may:
        return found
    # Once a rule has been paid for, it is too late to refuse it for good.
    is_unpaid = rule.may and rule.cost == Cost.FREE and rule.when >= When.TURN_START
    return (
        [*found, Verb.DONE, Verb.NEVER]
        if is_unpaid or Verb.ALWAYS in found
        else [*found, Verb.DONE]
    )


def is_asked(field: Field, task: Task) -> bool:
    """Whether the task on top needs an answer. If not, it is done or dropped unasked."""
    kind, rule = task.kind, task.cause.rule
    if kind >= Decision.STEP:
        return False
    if kind in (Decision.OFFER, Decision.ABSORB):
        is_asked_later = deeds.is_choice(rule) or rule.to == Whom.ONE
        is_optional = (
            rule.cost != Cost.FREE if is_asked_later else rule.may or rule.cost != Cost.FREE
        )
        is_open = is_optional and rule.key not in field.sides[task.seat].answers
        return is_open and is_on_offer(field, task)
    if kind in (Decision.PICK, Decision.REPLACE):
        return len(candidates(field, task)) > 0
    return field.models[task.subject].present and _has_options(field, task)


def is_on_offer(field: Field, task: Task) -> bool:
    if task.kind == Decision.ABSORB:
        return task.detail > 0 and harm.absorbable(field, field.models[task.subject]) > 0
    has_passed_none = task.cause.rule.targets == Targets.PASSED and not task.models
    return not has_passed_none and eligibility.is_due(field, task.cause)


def is_taken_unasked(field: Field, task: Task) -> bool:
    """By the seat's standing answer, if any. "Always" does not throw a good roll away."""
    rule, attack = task.cause.rule, field.attack
    if not (field.sides[task.seat].answers.get(rule.key, True) and is_on_offer(field, task)):
        return False
    return rule.deed != Deed.REROLL or attack is None or rerolls.is_lost(field, attack, rule.when)


def _has_options(field: Field, task: Task) -> bool:
    kind, model = task.kind, field.models[task.subject]
    unit = field.units[model.unit]
    if kind == Decision.ARC:
        return (task.detail >= 0 and arcana.has_room(field, unit)) or (
            task.detail <= 0 and unit.arc > 0
        )
    if kind == Decision.CARD:
        return eligibility.pile(field, task.cause.rule.deed, task.seat) != 0
    if task.detail <= 0:
        return False
    if kind == Decision.REVIVE:
        return len(arrivals.fallen(field, unit, task.cause.rule.only)) > 0
    if kind == Decision.GATE:
        return eligibility.can_be_done(field, task.cause, model)
    if kind == Decision.REPOSITION:
        return len(movement.anchors(field, task)) > 0
    return kind != Decision.ATTACK or _has_target(field, model)


def _has_target(field: Field, model: Model) -> bool:
    enemies = field.models_of(1 - model.seat)
    for weapon in field.arms(model):
        if attacks.weapon_fault(field, model, weapon) is None:
            shot = Shot(field, model, weapon, model.body)
            if any(attacks.target_fault(shot, enemy) is None for enemy in enemies):
                return True
    return False


def candidates(field: Field, task: Task) -> list[Model]:
    """Those that may be picked: on the table, or from the reserve."""
    if task.kind == Decision.REPLACE:
        return eligibility.replacements(field, task.cause, field.models[task.subject])
    return eligibility.subjects(field, task.cause)


def stood_for(field: Field, task: Task, candidate: Model) -> list[Model]:
    """Its whole unit, if that is what picking it picks."""
    is_unit = task.kind == Decision.PICK and eligibility.is_by_unit(task.cause.rule)
    return field.living(field.units[candidate.unit]) if is_unit else [candidate]


def card_owner(field: Field) -> int:
    """The seat whose cards the present decision is about."""
    task = field.task()
    is_theirs = task is not None and task.kind == Decision.CARD and task.cause.rule.deed == Deed.ROB
    return 1 - field.seat() if is_theirs else field.seat()


def fault(field: Field, task: Task, order: Order) -> Fault | None:
    """Of an order with no path and no target."""
    verb = order.verb
    if verb == Verb.PICK and field.models[order.model] not in candidates(field, task):
        return Fault("abilities", "not-a-choice")
    if verb == Verb.CHOOSE:
        cards = eligibility.pile(field, task.cause.rule.deed, task.seat)
        return None if cards >> order.item & 1 else Fault("abilities", "not-a-choice")
    if verb in (Verb.CHARGE, Verb.CLEAR):
        unit = field.units[order.unit]
        if unit.index != field.models[task.subject].unit:
            return Fault("abilities", "not-a-choice")
        if verb == Verb.CLEAR:
            return None if task.detail <= 0 and unit.arc > 0 else Fault("abilities", "not-a-choice")
        is_possible = task.detail >= 0 and arcana.has_room(field, unit)
        return None if is_possible else Fault("abilities", "not-a-choice")
    return None


def obey(field: Field, task: Task, order: Order) -> None:
    """Of any order but a move or an attack."""
    verb = order.verb
    field.pending = task.below
    if verb in (Verb.ALWAYS, Verb.NEVER):
        side = field.sides[task.seat]
        side.answers = {**side.answers, task.cause.rule.key: verb == Verb.ALWAYS}
        field.say_of_rule(VERBS[verb], field.models[task.cause.bearer], task.cause.rule)
    if verb == Verb.ACCEPT or (verb == Verb.ALWAYS and is_taken_unasked(field, task)):
        accept(field, task)
    elif verb in (Verb.DONE, Verb.ALWAYS, Verb.NEVER):
        decline(field, task)
    elif verb == Verb.PICK:
        _pick(field, task, field.models[order.model])
    elif verb in (Verb.CHARGE, Verb.CLEAR):
        _move_arc(field, task, verb == Verb.CHARGE)
    elif verb == Verb.CHOOSE:
        _choose(field, task, order.item)
    elif verb == Verb.CYPHER:
        arcana.play_cypher(field, order)
    elif verb == Verb.GATE:
        arrivals.open_gate(field, order)
    elif task.kind == Decision.REVIVE:
        _again(field, task, task.detail - 1, None)
        arrivals.revive(field, order)
    else:
        movement.reposition(field, order)


def attack(field: Field, task: Task, order: Order) -> None:
    """Further attacks from the same rule must each have another target."""
    model, rule = field.models[order.model], task.cause.rule
    weapon, targets = field.arms(model)[order.item], task.models
    field.pending = task.below
    if task.detail > 1:
        rest = None if targets is None else [it for it in targets if it != order.target]
        _again(field, task, task.detail - 1, rest)
    if rule.using == Using.UNUSED and model.unit == field.active:
        model.used = [*model.used, weapon.slot]
    striking.declare(field, model, weapon, field.models[order.target], origin=rule.id)


def accept(field: Field, task: Task) -> None:
    if task.kind == Decision.ABSORB:
        _again(field, task, task.detail - 1, None)
        deeds.pay(field, task.cause)
    else:
        if task.detail > 1:
            _again(field, task, task.detail - 1, task.models)
        deeds.use(field, task.cause, task.models)


def decline(field: Field, task: Task) -> None:
    if task.kind == Decision.ABSORB:
        harm.suffer(field, field.models[task.subject], task.detail)


def _again(field: Field, task: Task, detail: int, models: list[int] | None) -> None:
    field.owe(task.kind, task.seat, task.subject, detail, task.cause, models)


def _pick(field: Field, task: Task, model: Model) -> None:
    if task.kind == Decision.PICK:
        deeds.apply_to(field, task, model)
        return
    replaced = field.models[task.subject]
    if replaced.present:
        harm.destroy(field, replaced)
    arrivals.take_place(field, model, replaced)


def _move_arc(field: Field, task: Task, is_charging: bool) -> None:
    unit = field.units[field.models[task.subject].unit]
    _again(field, task, 1 if is_charging else -1, None)
    if is_charging:
        arcana.charge(field, unit)
    else:
        field.say_of_unit("cleared", unit)
        harm.release_arc(field, unit, 1)


def _choose(field: Field, task: Task, card: int) -> None:
    deed = task.cause.rule.deed
    if deed == Deed.RETRIEVE:
        piles.retrieve(field, task.seat, card)
        return
    owner = 1 - task.seat if deed == Deed.ROB else task.seat
    piles.tell(field, "discarded", owner, card)
    piles.discard(field.sides[owner], card)
    if deed == Deed.SHED:
        _again(field, task, 0, None)
