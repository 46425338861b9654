"""Judging an order, and carrying it out."""

from typing import Final

from gunbai.engine.events import Event
from gunbai.wargames.warcaster.core import arcana, arrivals, attacks, harm, movement, scoring, turns
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Decision, Field, Mark, Phase
from gunbai.wargames.warcaster.core.orders import Fault, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE
from gunbai.wargames.warcaster.core.setting import SECONDARIES

# By phase.
_VERBS: Final = [
    [Verb.FIRST, Verb.EDGE],
    [Verb.EDGE],
    [Verb.SECONDARY],
    [Verb.DEPLOY, Verb.DONE],
    [Verb.CHARGE, Verb.CLEAR, Verb.DONE],
    [Verb.CYPHER, Verb.DONE],
    [Verb.ACTIVATE, Verb.DONE],
    [Verb.CYPHER, Verb.DONE],
    [Verb.DEPLOY, Verb.RECALL, Verb.DONE],
    [Verb.GATE, Verb.DONE],
    [Verb.DISCARD, Verb.DONE],
]


def verbs(field: Field) -> list[int]:
    """The kinds of order that the present decision takes."""
    frame = field.pending
    if frame is not None:
        return [Verb.MOVE if frame.kind == Decision.SHIFT else Verb.PLACE, Verb.DONE]
    if field.active != NONE:
        return [Verb.MOVE, Verb.ATTACK, Verb.SPIKE, Verb.DONE]
    return _VERBS[field.phase]


def fault(field: Field, order: Order) -> Fault | None:
    """Why an order is illegal; None if it is legal."""
    if order.verb not in verbs(field):
        return Fault("turns", "wrong-phase")
    if order.path:
        return _placement_fault(field, order)
    if order.verb in (Verb.ATTACK, Verb.SPIKE):
        return _model_fault(field, order)
    if order.verb == Verb.CYPHER:
        return arcana.cypher_fault(field, order)
    if order.unit != NONE:
        return _unit_fault(field, order)
    if order.verb == Verb.DISCARD and not field.sides[field.seat()].hand >> order.item & 1:
        return Fault("cyphers", "not-in-hand")
    if field.phase == Phase.SET_UP and not field.units_of(field.seat()):
        return Fault("set_up", "nothing-deployed")
    return None


def carry_out(field: Field, order: Order) -> None:
    was_playing = field.phase >= Phase.CHARGE
    if order.verb == Verb.DONE:
        _decline(field)
    elif order.path:
        _set_down(field, order)
    elif field.active != NONE:
        _act(field, order)
    elif was_playing:
        _command(field, order)
    else:
        _prepare(field, order)
    if was_playing:
        scoring.apply_mercy(field)
    if field.outcome is None:
        _drop_what_is_over(field)


def _placement_fault(field: Field, order: Order) -> Fault | None:
    if order.verb == Verb.MOVE:
        return movement.fault(field, order)
    if order.verb == Verb.DEPLOY:
        return arrivals.deploy_fault(field, order)
    frame = field.pending
    if frame is None:
        return arrivals.gate_fault(field, order)
    return arrivals.revival_fault(field, field.units[frame.subject], order)


def _model_fault(field: Field, order: Order) -> Fault | None:
    model = field.models[order.model]
    if order.verb == Verb.SPIKE:
        return arcana.spike_fault(field, model, order.item)
    shot = Shot(field, model, model.profile.weapons[order.item], model.body)
    return attacks.weapon_fault(field, model, order.item) or shot.fault(field.models[order.target])


def _unit_fault(field: Field, order: Order) -> Fault | None:
    unit = field.units[order.unit]
    if order.verb == Verb.CHARGE:
        return arcana.charge_fault(field, unit)
    if order.verb == Verb.CLEAR:
        return arcana.clear_fault(field, unit)
    if order.verb == Verb.RECALL:
        return arrivals.recall_fault(field, unit)
    return turns.activation_fault(field, unit)


def _decline(field: Field) -> None:
    frame = field.pending
    if frame is not None:
        field.pending = frame.below
    elif field.active != NONE:
        turns.end_activation(field)
    else:
        turns.next_phase(field)


def _set_down(field: Field, order: Order) -> None:
    if order.verb == Verb.MOVE:
        movement.move(field, order)
    elif order.verb == Verb.PLACE:
        arrivals.revive(field, order)
    elif order.verb == Verb.DEPLOY:
        arrivals.deploy(field, order)
    else:
        arrivals.open_gate(field, order)
        turns.next_phase(field)


def _act(field: Field, order: Order) -> None:
    model = field.models[order.model]
    if order.verb == Verb.SPIKE:
        arcana.spike(field, model, model.profile.spikes[order.item])
    else:
        model.used |= 1 << order.item
        field.marks |= Mark.ATTACKED
        shot = Shot(field, model, model.profile.weapons[order.item], model.body)
        shot.resolve(field.models[order.target])


def _command(field: Field, order: Order) -> None:
    verb, seat = order.verb, field.seat()
    if verb == Verb.ACTIVATE:
        turns.activate(field, field.units[order.unit])
        return
    if verb == Verb.CLEAR:
        field.marks |= Mark.CLEARED
        field.say_of_unit("cleared", field.units[order.unit])
        harm.release_arc(field, field.units[order.unit], 1)
        return
    if verb == Verb.CHARGE:
        arcana.charge(field, field.units[order.unit])
    elif verb == Verb.CYPHER:
        arcana.play_cypher(field, order)
    elif verb == Verb.RECALL:
        field.say_of_unit("recalled", field.units[order.unit])
        harm.withdraw(field, field.units[order.unit])
    else:
        if field.narrating:
            facts = {"seat": seat, "cypher": field.setting.racks[seat][order.item].id}
            field.tell(Event("discarded", facts, disclosure="shown"))
        arcana.discard(field.sides[seat], order.item)
    scoring.apply_mercy(field)
    if field.outcome is None:
        turns.next_phase(field)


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


def _drop_what_is_over(field: Field) -> None:
    """An activation ends as soon as its unit is destroyed or gets a token."""
    if field.active != NONE:
        unit = field.units[field.active]
        if unit.token or not unit.present:
            field.pending = None
            turns.end_activation(field)
