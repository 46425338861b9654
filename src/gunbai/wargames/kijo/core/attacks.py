"""Declaring attacks, and resolving them roll by roll."""

from gunbai.geometry.core.body import Body, nearest
from gunbai.wargames.kijo.core import aiming, dice, equipment, harm, orders, rolling, zones
from gunbai.wargames.kijo.core.field import Blow, Field, Reaction
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE, Fire, Weapon


def fault(field: Field, order: Order) -> str:
    """Why an attack cannot be declared."""
    unit, weapon = field.units[order.unit], order.arm()
    if order.verb != Verb.STRIKE and unit.foes:
        return "in-melee"
    if order.verb == Verb.FIRE and not weapon.shoots():
        return "not-a-gun"
    if order.verb == Verb.FIRE and (order.swing != 0) != (weapon.fire == Fire.SPREAD):
        return "swing"
    if order.target != NONE and field.units[order.target].side == unit.side:
        return "friendly-target"
    return equipment.weapon_fault(unit, weapon) or obstacle(field, order)


def obstacle(field: Field, order: Order) -> str:
    """Why an attack cannot be made as things stand, whatever the state of the weapon."""
    unit, weapon = field.units[order.unit], order.arm()
    if order.verb == Verb.SMOKE:
        x, y = order.path[0]
        return aiming.smoke_fault(field, unit, weapon, x, y)
    target = field.units[order.target]
    if order.verb == Verb.STRIKE:
        return aiming.strike_fault(unit, weapon, target)
    return aiming.shot_fault(field, unit, weapon, target, order.swing)


def options(field: Field, unit: Unit, verb: int) -> list[Order]:
    """Every shot, or every strike, that the AT can declare."""
    found: list[Order] = []
    in_melee = verb == Verb.STRIKE
    for weapon in [*unit.loadout.weapons, unit.fists()]:
        if weapon.reach > 0 if in_melee else weapon.shoots():
            swings = (
                [orders.LEFT, orders.RIGHT] if weapon.fire == Fire.SPREAD and not in_melee else [0]
            )
            for enemy in field.enemies_of(unit):
                for swing in swings:
                    order = orders.attack(verb, unit.index, weapon, enemy.index, swing)
                    if not fault(field, order):
                        found.append(order)
    return found


def smoke_weapon(unit: Unit) -> Weapon | None:
    for weapon in unit.loadout.weapons:
        if weapon.fire == Fire.SMOKE:
            return weapon
    return None


def blows(field: Field, order: Order) -> list[Blow]:
    """The rolls that a possible shot or strike would make."""
    if order.verb == Verb.STRIKE:
        return [Blow(order.target, dice.TO_HIT)]
    unit, target = field.units[order.unit], field.units[order.target]
    return aiming.blows(field, unit, order.arm(), target, order.swing)


def declare(field: Field, order: Order) -> None:
    unit = field.units[order.unit]
    unit.used = order.weapon
    field.declared = [*field.declared, order]
    if field.narrating:
        target = "" if order.target == NONE else field.units[order.target].label.upper()
        field.report(f"declare-{VERBS[order.verb]}", unit, weapon=order.arm().id, target=target)


def begin(field: Field, attacker: int) -> None:
    """Carry out an AT's declaration. Its ammunition is spent even if it can no longer hit."""
    order = next(each for each in field.declared if each.unit == attacker)
    field.declared = [each for each in field.declared if each is not order]
    unit = field.units[attacker]
    equipment.spend(unit, order.arm())
    why = obstacle(field, order)
    if why:
        if field.narrating:
            field.report("wasted", unit, weapon=order.arm().id, why=why)
    elif order.verb == Verb.SMOKE:
        lay_smoke(field, order)
        if field.narrating:
            field.report("smoke", unit)
    else:
        field.attack = order
        field.blows = blows(field, order)
        if order.verb == Verb.FIRE and field.units[order.target].foes:
            melee = zones.melee_of(field, field.units[order.target])
            roll = rolling.among(field, melee)
            field.blows = [Blow(melee[roll].index, field.blows[0].need)]
            if field.narrating:
                field.report("into-melee", unit, target=melee[roll].label.upper(), roll=roll + 1)


def lay_smoke(field: Field, order: Order) -> None:
    x, y = order.path[0]
    field.smoke = [*field.smoke, Body(x, y, 0, aiming.SMOKE_RADIUS, 0)]


def roll_to_hit(
    field: Field, unit: Unit, weapon: Weapon, victim: Unit, need: int, may_react: bool
) -> int:
    # A reaction must match the face. Without one, all that matters is whether it hits.
    least = 7 - dice.hitting_faces(need)
    low, high = (1, 6) if may_react else (least - 1, least)
    roll = rolling.roll(field, "hit", unit, low, high, victim)
    if field.narrating:
        field.report(
            "hit" if dice.hits(roll, need) else "miss",
            unit,
            target=victim.label.upper(),
            weapon=weapon.id,
            roll=roll,
            need=min(6, need),
            line=aiming.line_of_fire(field, unit, victim),
        )
    return roll


def roll_next(field: Field, order: Order) -> None:
    """Roll the next blow of the attack in progress, and its victim's reaction check."""
    blow, field.blows = field.blows[0], field.blows[1:]
    unit, victim = field.units[order.unit], field.units[blow.victim]
    if not victim.in_play():
        return
    face = roll_to_hit(field, unit, order.arm(), victim, blow.need, may_react=True)
    is_hit = dice.hits(face, blow.need)
    penalty = aiming.reaction_penalty(victim)
    roll = rolling.check(field, "reaction", victim, face + penalty)
    victim.attacked += 1
    reacts = dice.reacts(roll, face, penalty)
    if field.narrating:
        result = "passed" if reacts else "failed"
        field.report("reaction", victim, roll=roll, need=face + penalty, result=result)
    if reacts:
        away = nearest(zones.gap(unit.body, victim.body))
        field.push(Reaction.EVADE if is_hit else Reaction.COUNTER, victim.seat, victim.index, away)
    elif is_hit:
        harm.wound(field, unit, order.arm(), victim, False)
