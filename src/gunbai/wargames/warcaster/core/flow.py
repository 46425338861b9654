"""Running on from an order to the next decision, through whatever is on the stack."""

from typing import Final

from gunbai.wargames.warcaster.core import answers, deeds, harm, scoring, striking, turns
from gunbai.wargames.warcaster.core.board import Phase
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import NONE
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.core.rules import When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision, Task

# A pack's rules could set each other off for ever. After so many tasks, no more are triggered.
_LONGEST_CHAIN: Final = 1000


def settle(field: Field) -> None:
    field.hand_to(field.mover())
    chain = 0
    while not _is_over(field):
        _shield(field)
        task = field.task()
        if task is None or task.kind in (Decision.FINISH, Decision.NEXT_PHASE):
            if field.phase >= Phase.CHARGE:
                scoring.apply_mercy(field)
            if _is_over(field) or (task is None and not _cut_short(field)):
                return
        if task is None:
            continue
        if answers.is_asked(field, task):
            field.hand_to(task.seat)
            return
        chain += 1
        if chain > _LONGEST_CHAIN and task.kind == Decision.OFFER:
            field.pending = task.below
        else:
            _run(field, task)


def _is_over(field: Field) -> bool:
    """Asked afresh each time: mypyc would take an `outcome` once seen to be None to stay so."""
    return field.outcome is not None


def _cut_short(field: Field) -> bool:
    """An activation ends as soon as its unit is destroyed or gets a token."""
    if field.active == NONE:
        return False
    unit = field.units[field.active]
    if unit.present and not unit.token:
        return False
    turns.end_activation(field)
    return True


def _shield(field: Field) -> None:
    """Continuous effects end on a model as soon as it is immune to them."""
    if field.setting.sources[Stat.IMMUNE]:
        for model in field.models:
            if model.conditions != 0 and field.stat(model, Stat.IMMUNE) > 0:
                harm.cure(field, model, model.conditions)


def _run(field: Field, task: Task) -> None:
    kind, attack = task.kind, field.attack
    if kind == Decision.STRIKE and attack is not None:
        striking.advance(field, task, attack)
        return
    field.pending = task.below
    if kind in (Decision.OFFER, Decision.ABSORB):
        _answer_for(field, task)
    elif kind == Decision.STEP:
        deeds.take_step(field, task)
    elif kind == Decision.CAST:
        _cast(field, task)
    elif kind == Decision.DISPEL:
        deeds.dispel(field, field.units[field.models[task.subject].unit], task.cause.rule)
    elif kind == Decision.FINISH:
        turns.finish_activation(field)
    elif kind == Decision.NEXT_PHASE:
        turns.next_phase(field)
    elif kind == Decision.NEXT_TURN:
        turns.next_turn(field)


def _answer_for(field: Field, task: Task) -> None:
    """A rule that asks nobody, or for which its seat has a standing answer."""
    cause, rule = task.cause, task.cause.rule
    bearer = field.models[cause.bearer]
    unit = field.units[bearer.unit]
    is_for_unit = rule.when >= When.AFTER_CYPHER and rule.to == Whom.UNIT
    if (is_for_unit or rule.when == When.AFTER_SLAIN) and not bearer.present and unit.present:
        # A squad's rule outlives the model in which it was found.
        heir = field.foremost(unit).index
        cause = Cause(rule, heir, cause.actor, cause.other, cause.item)
        field.owe(task.kind, task.seat, heir, 0, cause)
    elif answers.is_taken_unasked(field, task):
        answers.accept(field, task)
    else:
        answers.decline(field, task)


def _cast(field: Field, task: Task) -> None:
    cause, weapon = task.cause, task.cause.rule.weapon
    bearer, target = field.models[cause.bearer], field.models[task.subject]
    if weapon is None or not cause.rule.is_hostile:
        field.owe(Decision.STEP, task.seat, NONE, 0, cause)
    elif bearer.present and target.present:
        striking.declare(field, bearer, weapon, target, cause.item)
