"""The orders on offer: every discrete choice and a menu of places, each with its appeal."""

from typing import Final

from gunbai.engine.core.machine import Frame
from gunbai.wargames.kijo.core import (
    appeal,
    attacks,
    equipment,
    orders,
    placements,
    reactions,
    turns,
)
from gunbai.wargames.kijo.core.field import Field, Reaction, Step
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import POSES, Pose, Unit
from gunbai.wargames.kijo.core.profiles import NONE

# The appeal of doing nothing more, and of what is legal but seldom wise.
_IDLE: Final = 0.25
_UNWISE: Final = 0.001
# That of what is unpromising, but worth a forecast.
_DOUBTFUL: Final = 0.03


def list_orders(field: Field) -> list[Order]:
    frame, step = field.pending, field.step
    if frame is not None:
        return _evasions(field, frame) if frame.kind == Reaction.EVADE else _counters(field, frame)
    if step not in (Step.DEPLOY, Step.MOVE, Step.AIM, Step.CLOSE, Step.BREAK):
        return _resolutions(field)
    waiting = [u for u in field.units if u.seat == field.to_act and turns.is_waiting(field, u)]
    if step == Step.DEPLOY:
        spots = [order.rated(_IDLE) for order in placements.deployments(field, waiting[0])]
        return [Order(Verb.DEPLOY), *spots]
    found: list[Order] = []
    for unit in waiting:
        if step == Step.MOVE:
            found += _moves(field, unit, unit is waiting[0])
        elif step == Step.AIM and not unit.foes:
            found += _attacks(field, unit, Verb.FIRE) + _handling(field, unit)
        elif step == Step.CLOSE:
            found += _attacks(field, unit, Verb.STRIKE)
        elif step == Step.BREAK and turns.has_choice(field, unit):
            found += _escapes(field, unit)
    return [*found, Order(Verb.DONE).rated(_UNWISE if step == Step.MOVE else _IDLE)]


def _moves(field: Field, unit: Unit, is_next: bool) -> list[Order]:
    """Any AT may move, but places are listed only for the next, to keep the list short."""
    drops = [Order(Verb.DROP, unit.index, item=i) for i in range(len(unit.loadout.gear))]
    if is_next:
        return placements.menu(field, unit, Verb.WALK) + [o.rated(_UNWISE / 2.0) for o in drops]
    poses = [orders.motion(Verb.WALK, unit.index, [], pose) for pose in range(len(POSES))]
    return [order.rated(_UNWISE / 2.0) for order in poses + drops]


def _attacks(field: Field, unit: Unit, verb: int) -> list[Order]:
    found = [
        order.rated(max(_UNWISE, appeal.attack_worth(field, order)))
        for order in attacks.options(field, unit, verb)
    ]
    smoke = attacks.smoke_weapon(unit)
    if verb == Verb.FIRE and smoke is not None:
        for order in placements.smoke_screens(field, unit, smoke):
            if not attacks.fault(field, order):
                found.append(order.rated(max(_UNWISE, order.appeal)))
    return found


def _handling(field: Field, unit: Unit) -> list[Order]:
    loadout, away = unit.loadout, appeal.nearest_enemy(field, unit)
    held = 0.0 if loadout.held == NONE else appeal.gear_worth(loadout.gear[loadout.held], away)
    # An empty gun takes the action either way, so then the better weapon wins.
    is_empty = appeal.gun_of(unit) is None and appeal.blade_of(unit) is unit.fists()
    found = equipment.options(field, unit)
    for order in found:
        gear = equipment.handled(field, order)
        if order.verb == Verb.RELOAD:
            order.appeal = max(2.0 * _IDLE, held)
        elif order.verb == Verb.GIVE:
            order.appeal = _UNWISE
        elif order.verb == Verb.TAKE and not gear.item.weapons:
            order.appeal = 2.0 * _IDLE
        else:
            needs_reloading = gear.rounds == 0 < gear.item.rounds
            worth = appeal.gear_worth(gear, away) * (0.5 if needs_reloading else 1.0)
            order.appeal = max(_DOUBTFUL, worth if is_empty else worth - 1.2 * held)
    return found


def _escapes(field: Field, unit: Unit) -> list[Order]:
    """Breaking away appeals to an AT that shoots better than it strikes, and to a defender."""
    gun = appeal.gun_of(unit)
    shoots_better = gun is not None and gun.power > appeal.blade_of(unit).power
    is_keen = shoots_better or unit.side == field.setting.defender
    found = placements.menu(field, unit, Verb.BREAK)[:4]
    return [order.rated(order.appeal * (1.0 if is_keen else _IDLE / 5.0)) for order in found]


def _resolutions(field: Field) -> list[Order]:
    """Weak attacks first, so that the strong ones meet a defender who is already harried."""
    found = [
        Order(Verb.RESOLVE, each.unit).rated(
            _IDLE if each.verb == Verb.SMOKE else 1.0 + 1.0 / float(each.arm().power + 8)
        )
        for each in field.declared
    ]
    return [*found, Order(Verb.RESOLVE).rated(_IDLE)]


def _evasions(field: Field, frame: Frame) -> list[Order]:
    unit, found = field.units[frame.subject], list[Order]()
    if unit.pose != Pose.PRONE:
        found = placements.menu(field, unit, Verb.DODGE)[:5]
        if all(order.path for order in found):
            found.append(orders.motion(Verb.DODGE, unit.index, [], unit.pose).rated(_IDLE))
    shield = unit.loadout.shield()
    if shield != NONE:
        # It keeps the counterattack steady, so it is the better choice while it is sure to hold.
        holds = unit.loadout.gear[shield].hp >= 6
        found.append(Order(Verb.SHIELD, unit.index).rated(1.2 if holds else _IDLE))
    return [*found, Order(Verb.ENDURE, unit.index).rated(_UNWISE)]


def _counters(field: Field, frame: Frame) -> list[Order]:
    unit, found = field.units[frame.subject], reactions.counters(field, frame)
    for order in found:
        need = reactions.counter_need(field, frame, order.arm())
        worth = appeal.counter_worth(order.arm(), field.units[order.target], need)
        if reactions.throws_down(unit, order.arm()):
            worth -= 1.5 * appeal.gear_worth(unit.loadout.gear[unit.loadout.held], 0.0)
        order.appeal = max(_UNWISE, worth)
    return [*found, Order(Verb.DONE).rated(_IDLE)]
