"""What a passed reaction check allows: a dodge or a shield against a hit, then a counterattack."""

from gunbai.engine.core.machine import Frame
from gunbai.wargames.kijo.core import (
    aiming,
    attacks,
    dice,
    equipment,
    harm,
    movement,
    orders,
    zones,
)
from gunbai.wargames.kijo.core.field import Field, Reaction
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import Pose, Unit
from gunbai.wargames.kijo.core.profiles import NONE, Fire, Weapon


def attack_of(field: Field) -> Order:
    """The attack that is being reacted to."""
    order = field.attack
    assert order is not None
    return order


def fault(field: Field, frame: Frame, order: Order) -> str:
    unit = field.units[frame.subject]
    if order.verb == Verb.DODGE:
        return "prone-dodge" if unit.pose == Pose.PRONE else movement.fault(field, order)
    if order.verb == Verb.SHIELD:
        return "no-shield" if unit.loadout.shield() == NONE else ""
    if order.verb == Verb.COUNTER:
        return _counter_fault(field, frame, order.arm())
    return ""


def _counter_fault(field: Field, frame: Frame, weapon: Weapon) -> str:
    attack, unit = attack_of(field), field.units[frame.subject]
    attacker = field.units[attack.unit]
    if not attacker.in_play() or attacker.side == unit.side:
        return "nobody-to-counter"
    if attack.verb == Verb.STRIKE:
        limit = zones.striking_distance(unit, weapon, attacker)
        # A dodge does not end the melee until the counterattack is over.
        if frame.detail > limit and not zones.is_within(unit.body, attacker.body, limit):
            return "out-of-reach"
        return _parry_fault(unit, weapon)
    if not weapon.shoots() or not weapon.counters:
        return "cannot-counter"
    if unit.foes or attacker.foes:
        return "in-melee"
    if weapon.fire == Fire.DIRECT and aiming.crosses_melee(field, unit, attacker):
        return "through-melee"
    return equipment.weapon_fault(unit, weapon) or aiming.sight_fault(field, unit, weapon, attacker)


def _parry_fault(unit: Unit, weapon: Weapon) -> str:
    """Fists are for an AT whose hand holds nothing that can counter in melee."""
    if weapon is unit.fists():
        is_armed = any(not _parry_fault(unit, held) for held in unit.loadout.weapons)
        return "has-a-weapon" if is_armed else ""
    if weapon.reach == 0 or not weapon.counters:
        return "cannot-counter"
    return equipment.weapon_fault(unit, weapon)


def counters(field: Field, frame: Frame) -> list[Order]:
    unit, attacker = field.units[frame.subject], attack_of(field).unit
    return [
        orders.attack(Verb.COUNTER, unit.index, weapon, attacker)
        for weapon in [*unit.loadout.weapons, unit.fists()]
        if not _counter_fault(field, frame, weapon)
    ]


def has_choice(field: Field, frame: Frame) -> bool:
    unit = field.units[frame.subject]
    if frame.kind == Reaction.EVADE:
        return unit.pose != Pose.PRONE or unit.loadout.shield() != NONE
    return len(counters(field, frame)) > 0


def counter_need(field: Field, frame: Frame, weapon: Weapon) -> int:
    """A counterattack is -1 after a dodge, and a shot is -1 for being hasty."""
    attack, dodged = attack_of(field), int(frame.kind == Reaction.COUNTER_AFTER_DODGE)
    if attack.verb == Verb.STRIKE:
        return dice.TO_HIT + dodged
    unit, attacker = field.units[frame.subject], field.units[attack.unit]
    return aiming.need(field, unit, weapon, attacker) + 1 + dodged


def throws_down(unit: Unit, weapon: Weapon) -> bool:
    """Whether countering with this weapon costs the AT what it holds."""
    return weapon is unit.fists() and unit.loadout.held != NONE


def answer(field: Field, frame: Frame, order: Order) -> None:
    field.pending = frame.below
    attack, unit = attack_of(field), field.units[frame.subject]
    attacker = field.units[attack.unit]
    if order.verb == Verb.COUNTER:
        _counter(field, unit, order.arm(), attacker, counter_need(field, frame, order.arm()))
    elif order.verb == Verb.DODGE:
        movement.move(field, order)
        field.push(Reaction.COUNTER_AFTER_DODGE, frame.seat, frame.subject, frame.detail)
    elif frame.kind == Reaction.EVADE:
        harm.wound(field, attacker, attack.arm(), unit, order.verb == Verb.SHIELD)
        if unit.in_play():
            field.push(Reaction.COUNTER, frame.seat, frame.subject, frame.detail)


def commit_to_counter(field: Field, unit: Unit, weapon: Weapon) -> None:
    """What a counterattack costs, hit or miss."""
    if throws_down(unit, weapon):
        equipment.drop(field, unit, unit.loadout.held)
    unit.used = weapon
    equipment.spend(unit, weapon)


def _counter(field: Field, unit: Unit, weapon: Weapon, target: Unit, need: int) -> None:
    commit_to_counter(field, unit, weapon)
    if field.narrating:
        field.report("counter", unit)
    if dice.hits(attacks.roll_to_hit(field, unit, weapon, target, need, may_react=False), need):
        harm.wound(field, unit, weapon, target, False)
