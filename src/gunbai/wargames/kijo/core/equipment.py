"""Handling items: using, swapping, reloading, dropping, picking up and handing over."""

from typing import Final

from gunbai.wargames.kijo.core import zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import Dropped, Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE, Fire, Gear, Weapon

ARMS_LENGTH: Final = 10 * CM


def weapon_fault(unit: Unit, weapon: Weapon) -> str:
    """Why the AT cannot now use its fists, or a weapon in its hand."""
    if unit.used is not None and unit.used is not weapon:
        return "one-weapon"
    if weapon is unit.fists():
        return ""
    if unit.readying:
        return "not-ready"
    return "" if unit.loadout.feeds(weapon) else "no-ammunition"


def spend(unit: Unit, weapon: Weapon) -> None:
    loadout = unit.loadout
    if weapon.fire != Fire.NONE:
        gear = loadout.gear[loadout.held]
        spent = Gear(gear.item, gear.rounds - 1, gear.magazines, gear.hp)
        unit.loadout = loadout.replacing(loadout.held, spent)


def fault(field: Field, order: Order) -> str:
    unit = field.units[order.unit]
    loadout = unit.loadout
    if unit.foes:
        return "in-melee"
    if order.verb == Verb.SWAP:
        is_weapon = len(loadout.gear[order.item].item.weapons) > 0
        return "" if is_weapon and order.item != loadout.held else "cannot-swap"
    if order.verb == Verb.RELOAD:
        if loadout.held == NONE or loadout.gear[loadout.held].rounds > 0:
            return "not-empty"
        return "" if loadout.gear[loadout.held].magazines > 0 else "no-magazine"
    if order.verb == Verb.TAKE:
        receiver, there = unit, field.dropped[order.item].body
    else:
        friend = field.units[order.target]
        if friend is unit or friend.side != unit.side or not friend.in_play() or friend.foes:
            return "cannot-receive"
        receiver, there = friend, friend.body
    if not zones.is_within(unit.body, there, ARMS_LENGTH):
        return "beyond-arms-length"
    return "" if receiver.loadout.has_room_for(handled(field, order).item) else "no-room-for-item"


def options(field: Field, unit: Unit) -> list[Order]:
    """Each way for the AT to spend its action on its items."""
    carried = range(len(unit.loadout.gear))
    found = [Order(Verb.SWAP, unit.index, item=index) for index in carried]
    found.append(Order(Verb.RELOAD, unit.index))
    found += [Order(Verb.TAKE, unit.index, item=index) for index in range(len(field.dropped))]
    for friend in field.units:
        if friend.side == unit.side and zones.is_within(unit.body, friend.body, ARMS_LENGTH):
            found += [Order(Verb.GIVE, unit.index, friend.index, index) for index in carried]
    return [order for order in found if not fault(field, order)]


def handled(field: Field, order: Order) -> Gear:
    """The item that an order is about."""
    loadout = field.units[order.unit].loadout
    if order.verb == Verb.TAKE:
        return field.dropped[order.item].gear
    return loadout.gear[loadout.held if order.verb == Verb.RELOAD else order.item]


def handle(field: Field, order: Order) -> None:
    unit, gear = field.units[order.unit], handled(field, order)
    if order.verb == Verb.SWAP:
        _take_in_hand(unit, order.item)
    elif order.verb == Verb.RELOAD:
        full = Gear(gear.item, gear.item.rounds, gear.magazines - 1, gear.hp)
        unit.loadout = unit.loadout.replacing(unit.loadout.held, full)
        unit.readying = True
    elif order.verb == Verb.TAKE:
        field.dropped = field.dropped[: order.item] + field.dropped[order.item + 1 :]
        _receive(unit, gear, True)
    else:
        friend = field.units[order.target]
        unit.loadout = unit.loadout.without(order.item)
        _receive(friend, gear, friend.loadout.held == NONE)
    if field.narrating:
        target = "" if order.target == NONE else field.units[order.target].label.upper()
        field.report(VERBS[order.verb], unit, item=gear.item.id, target=target)


def drop(field: Field, unit: Unit, index: int) -> None:
    gear = unit.loadout.gear[index]
    field.dropped = [*field.dropped, Dropped(gear, unit.body)]
    unit.loadout = unit.loadout.without(index)
    if field.narrating:
        field.report("drop", unit, item=gear.item.id)


def _receive(unit: Unit, gear: Gear, into_hand: bool) -> None:
    unit.loadout = unit.loadout.adding(gear.idling(not gear.item.weapons))
    if into_hand and gear.item.weapons:
        _take_in_hand(unit, len(unit.loadout.gear) - 1)


def _take_in_hand(unit: Unit, index: int) -> None:
    unit.loadout = unit.loadout.holding(index)
    unit.readying = True
