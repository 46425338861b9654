"""Judges an order, carries it out, and runs on to the next decision."""

from typing import Final

from gunbai.engine.core.machine import Frame
from gunbai.wargames.kijo.core import (
    attacks,
    equipment,
    harm,
    movement,
    placements,
    reactions,
    turns,
)
from gunbai.wargames.kijo.core.field import Field, Reaction, Standing, Step, changed
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import Pose
from gunbai.wargames.kijo.core.profiles import NONE

_ATTACKS: Final = [Verb.FIRE, Verb.SMOKE, Verb.STRIKE]
_HANDLING: Final = [Verb.SWAP, Verb.RELOAD, Verb.TAKE, Verb.GIVE]
# By step.
_VERBS: Final = [
    [Verb.DEPLOY],
    [Verb.WALK, Verb.DASH, Verb.DROP, Verb.DONE],
    [Verb.FIRE, Verb.SMOKE, *_HANDLING, Verb.DONE],
    [Verb.RESOLVE],
    [Verb.STRIKE, Verb.DONE],
    [Verb.RESOLVE],
    [Verb.BREAK, Verb.DONE],
]


def is_timely(field: Field, verb: int) -> bool:
    """Whether orders of this kind can be given now."""
    frame = field.pending
    if verb == Verb.STANDING:
        return True
    if frame is None:
        return verb in _VERBS[field.step]
    if frame.kind == Reaction.EVADE:
        return verb in (Verb.DODGE, Verb.SHIELD, Verb.ENDURE)
    return verb in (Verb.COUNTER, Verb.DONE)


def fault(field: Field, order: Order) -> str:
    """Why a timely order is refused."""
    frame, verb = field.pending, order.verb
    if order.unit == NONE:
        return ""
    if frame is not None:
        return reactions.fault(field, frame, order)
    if verb == Verb.RESOLVE:
        return "" if any(each.unit == order.unit for each in field.declared) else "not-declared"
    unit = field.units[order.unit]
    if unit.seat != field.to_act:
        return "not-yours"
    if not turns.is_waiting(field, unit):
        return "had-its-go" if unit.hp > 0 else "destroyed"
    if verb == Verb.DEPLOY:
        return movement.deployment_fault(field, unit, movement.destination(field, order))
    if verb in _ATTACKS:
        return attacks.fault(field, order)
    if verb in _HANDLING:
        return equipment.fault(field, order)
    if verb == Verb.BREAK and not turns.has_choice(field, unit):
        return "not-in-melee"
    return movement.fault(field, order)


def carry_out(field: Field, order: Order) -> None:
    obey(field, order)
    advance(field)


def obey(field: Field, order: Order) -> None:
    """The order itself, and nothing that follows from it."""
    frame, verb = field.pending, order.verb
    if verb == Verb.STANDING:
        field.standing = changed(field.standing, field.to_act, order.item)
    elif frame is not None:
        reactions.answer(field, frame, order)
    elif verb == Verb.RESOLVE and order.unit == NONE:
        field.in_order = True
    elif verb == Verb.RESOLVE:
        attacks.begin(field, order.unit)
    elif verb == Verb.DROP:
        equipment.drop(field, field.units[order.unit], order.item)
    elif order.unit == NONE:
        _finish_step(field, verb)
    else:
        _have_a_go(field, order)


def _have_a_go(field: Field, order: Order) -> None:
    field.units[order.unit].done = True
    if order.verb == Verb.DEPLOY:
        movement.deploy(field, order)
    elif order.verb == Verb.BREAK:
        movement.break_away(field, order)
    elif order.verb in _ATTACKS:
        attacks.declare(field, order)
    elif order.verb in _HANDLING:
        equipment.handle(field, order)
    else:
        movement.move(field, order)


def _finish_step(field: Field, verb: int) -> None:
    """`done` or `deploy all`, for each of the seat's ATs that is still waiting."""
    for unit in field.units:
        if unit.seat == field.to_act and turns.is_waiting(field, unit):
            unit.done = True
            if verb == Verb.DEPLOY:
                movement.deploy(field, placements.best_deployment(field, unit))


def advance(field: Field) -> None:
    """Do all that needs no decision."""
    while not turns.is_decided(field, "last-standing"):
        seat = _proceed(field)
        if seat != NONE:
            field.to_act = seat
            return


def _proceed(field: Field) -> int:
    """Give the seat that must decide, or else do the next thing and give NONE."""
    frame, attack = field.pending, field.attack
    if frame is not None:
        if field.standing[frame.seat] == Standing.ASK and reactions.has_choice(field, frame):
            return int(frame.seat)
        reactions.answer(field, frame, _standing_answer(field, frame))
    elif attack is not None and field.blows:
        attacks.roll_next(field, attack)
    else:
        field.attack = None
        if field.declared and field.step in (Step.FIRE, Step.STRIKE):
            return _resolve_declared(field)
        seat = turns.seat_with_a_choice(field)
        if seat == NONE:
            turns.next_step(field)
        return seat
    return NONE


def _resolve_declared(field: Field) -> int:
    field.declared = [each for each in field.declared if field.units[each.unit].in_play()]
    if len(field.declared) > 1 and not field.in_order:
        return field.setting.leaders[field.acting_side()]
    if field.declared:
        attacks.begin(field, field.declared[0].unit)
    return NONE


def _standing_answer(field: Field, frame: Frame) -> Order:
    """What a seat's standing reaction does. It never throws a weapon down."""
    unit, standing = field.units[frame.subject], field.standing[frame.seat]
    if frame.kind == Reaction.EVADE:
        if unit.loadout.shield() != NONE and (
            standing == Standing.GUARD or unit.pose == Pose.PRONE
        ):
            return Order(Verb.SHIELD, unit.index)
        if unit.pose == Pose.PRONE:
            return Order(Verb.ENDURE, unit.index)
        return placements.menu(field, unit, Verb.DODGE)[0]
    if standing != Standing.EVADE:
        for order in reactions.counters(field, frame):
            if not reactions.throws_down(unit, order.arm()):
                return order
    return Order(Verb.DONE)


def concede(field: Field, side: int) -> None:
    """A side leaves the desk. Any others fight on."""
    frame = field.pending
    for unit in field.units:
        if unit.side == side:
            harm.remove(field, unit)
    if frame is not None and field.side_of(frame.seat) == side:
        field.pending = None
    if side == field.acting_side():
        field.declared = []
    if not turns.is_decided(field, "resignation"):
        advance(field)
