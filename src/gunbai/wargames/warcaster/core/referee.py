"""Judging an order, and carrying it out."""

from typing import Final

from gunbai.wargames.warcaster.core import (
    actions,
    answers,
    arcana,
    arrivals,
    attacks,
    flow,
    harm,
    movement,
    piles,
    striking,
    triggers,
    turns,
)
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Fault, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE
from gunbai.wargames.warcaster.core.rules import When
from gunbai.wargames.warcaster.core.setting import SECONDARIES
from gunbai.wargames.warcaster.core.tasks import Decision

# By phase.
_VERBS: Final = [
    [Verb.FIRST, Verb.EDGE],
    [Verb.EDGE],
    [Verb.SECONDARY],
    [Verb.DEPLOY, Verb.DONE],
    [Verb.CHARGE, Verb.CLEAR, Verb.ASK, Verb.DONE],
    [Verb.CYPHER, Verb.DONE],
    [Verb.ACTIVATE, Verb.DONE],
    [Verb.CYPHER, Verb.DONE],
    [Verb.DEPLOY, Verb.RECALL, Verb.DONE],
    [Verb.GATE, Verb.DONE],
    [Verb.DISCARD, Verb.GIVE, Verb.DONE],
]


def verbs(field: Field) -> list[int]:
    """The kinds of order that the present decision takes."""
    task = field.task()
    if task is not None:
        return answers.verbs(task)
    if field.active != NONE:
        usual = [Verb.MOVE, Verb.ATTACK, Verb.SPIKE, Verb.USE, Verb.DONE]
        return [*usual, Verb.CYPHER] if arcana.playable(field) else usual
    return _VERBS[field.phase]


def fault(field: Field, order: Order) -> Fault | None:
    """Why an order is illegal; None if it is legal."""
    if order.verb not in verbs(field):
        return Fault("turns", "wrong-phase")
    if order.path:
        return _placement_fault(field, order)
    if order.verb in (Verb.ATTACK, Verb.SPIKE, Verb.USE):
        return _model_fault(field, order)
    if order.verb == Verb.CYPHER:
        return arcana.cypher_fault(field, order)
    task = field.task()
    if task is not None:
        return answers.fault(field, task, order)
    if order.unit != NONE:
        return _unit_fault(field, order)
    side = field.sides[field.seat()]
    if order.verb in (Verb.DISCARD, Verb.GIVE) and not side.hand >> order.item & 1:
        return Fault("cyphers", "not-in-hand")
    if order.verb == Verb.GIVE and not arcana.may_give(field):
        return Fault("abilities", "no-adept")
    if order.verb == Verb.ASK and not side.answers:
        return Fault("reactions", "no-answers")
    if field.phase == Phase.SET_UP and not field.units_of(field.seat()):
        return Fault("set_up", "nothing-deployed")
    return None


def carry_out(field: Field, order: Order) -> None:
    task = field.task()
    if order.verb == Verb.MOVE:
        movement.move(field, order)
    elif task is not None and order.verb == Verb.ATTACK:
        answers.attack(field, task, order)
    elif task is not None:
        answers.obey(field, task, order)
    elif field.active != NONE:
        _act(field, order)
    elif order.verb == Verb.DONE:
        turns.next_phase(field)
    elif order.verb == Verb.DEPLOY:
        arrivals.deploy(field, order)
    elif field.phase >= Phase.CHARGE:
        _command(field, order)
    else:
        _prepare(field, order)
    flow.settle(field)


def _placement_fault(field: Field, order: Order) -> Fault | None:
    if order.verb == Verb.MOVE:
        return movement.fault(field, order)
    if order.verb == Verb.DEPLOY:
        return arrivals.deploy_fault(field, order)
    task = field.task()
    if task is None or order.verb == Verb.GATE:
        return arrivals.gate_fault(field, order)
    if task.kind == Decision.REVIVE:
        return arrivals.revival_fault(field, task, order)
    return movement.reposition_fault(field, task, order)


def _model_fault(field: Field, order: Order) -> Fault | None:
    model = field.models[order.model]
    if order.verb == Verb.ATTACK:
        weapon = field.arms(model)[order.item]
        return attacks.fault(field, model, weapon, field.models[order.target])
    return actions.fault(field, model, model.profile.actions[order.item])


def _unit_fault(field: Field, order: Order) -> Fault | None:
    unit = field.units[order.unit]
    if order.verb == Verb.CHARGE:
        return arcana.charge_fault(field, unit)
    if order.verb == Verb.CLEAR:
        return arcana.clear_fault(field, unit)
    if order.verb == Verb.RECALL:
        return arrivals.recall_fault(field, unit)
    return turns.activation_fault(field, unit)


def _act(field: Field, order: Order) -> None:
    if order.verb == Verb.DONE:
        turns.end_activation(field)
    elif order.verb == Verb.CYPHER:
        arcana.play_cypher(field, order)
    elif order.verb == Verb.ATTACK:
        model = field.models[order.model]
        weapon = field.arms(model)[order.item]
        model.used = [*model.used, weapon.slot]
        field.marks |= Mark.ATTACKED
        striking.declare(field, model, weapon, field.models[order.target])
    else:
        model = field.models[order.model]
        actions.take(field, model, model.profile.actions[order.item])


def _command(field: Field, order: Order) -> None:
    verb, seat = order.verb, field.seat()
    if verb == Verb.ACTIVATE:
        turns.activate(field, field.units[order.unit])
    elif verb == Verb.CLEAR:
        field.marks |= Mark.CLEARED
        field.say_of_unit("cleared", field.units[order.unit])
        harm.release_arc(field, field.units[order.unit], 1)
    elif verb == Verb.ASK:
        field.sides[seat].answers = {}
        if field.narrating:
            field.say("ask", {"seat": seat})
    else:
        field.owe(Decision.NEXT_PHASE, seat)
        _conclude(field, order)


def _conclude(field: Field, order: Order) -> None:
    """The orders of which a phase takes only one."""
    verb, seat, side = order.verb, field.seat(), field.sides[field.seat()]
    if verb == Verb.CHARGE:
        arcana.charge(field, field.units[order.unit])
    elif verb == Verb.CYPHER:
        arcana.play_cypher(field, order)
    elif verb == Verb.RECALL:
        harm.recall(field, field.units[order.unit])
    elif verb == Verb.GATE:
        arrivals.open_gate(field, order)
    elif verb == Verb.GIVE:
        piles.tell(field, "gave", seat, order.item)
        piles.take_out(side, order.item)
        side.held |= 1 << order.item
    else:
        piles.tell(field, "discarded", seat, order.item)
        piles.discard(side, order.item)
        triggers.fire_for_side(field, When.DISCARDED, seat)


def _prepare(field: Field, order: Order) -> None:
    if order.verb == Verb.FIRST:
        turns.go_first(field)
    elif order.verb == Verb.EDGE:
        turns.take_edge(field, order.item)
    else:
        field.sides[field.seat()].secondary = order.item
        if field.narrating:
            field.say("secondary", {"seat": field.seat(), "secondary": SECONDARIES[order.item]})
        turns.next_phase(field)
