"""The order of play: initiative, each side's phases, the turn's end and the game's."""

from typing import Final

from gunbai.engine.events import Event
from gunbai.wargames.kijo.core import attacks, dice, equipment, rolling, zones
from gunbai.wargames.kijo.core.field import Field, Step
from gunbai.wargames.kijo.core.orders import Verb
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.core.profiles import NONE

MOST_MODIFIER: Final = 2


def is_waiting(field: Field, unit: Unit) -> bool:
    """Whether the AT has yet to have its go at this step."""
    return unit.side == field.acting_side() and unit.hp > 0 and not unit.done


def has_choice(field: Field, unit: Unit) -> bool:
    step = field.step
    if step == Step.AIM:
        smoke = attacks.smoke_weapon(unit)
        return not unit.foes and (
            (smoke is not None and not equipment.weapon_fault(unit, smoke))
            or len(equipment.options(field, unit)) > 0
            or len(attacks.options(field, unit, Verb.FIRE)) > 0
        )
    if step == Step.CLOSE:
        return unit.foes != 0 and len(attacks.options(field, unit, Verb.STRIKE)) > 0
    if step == Step.BREAK:
        return zones.is_held(field, unit, unit.body)
    return step in (Step.DEPLOY, Step.MOVE)


def seat_with_a_choice(field: Field) -> int:
    """A side's players take each step in the order of their seats."""
    for unit in field.units:
        if is_waiting(field, unit) and has_choice(field, unit):
            return unit.seat
    return NONE


def next_step(field: Field) -> None:
    if field.step == Step.MOVE:
        # An AT that has kept still may have an enemy in the reach of its weapon.
        for unit in field.units:
            if unit.side == field.acting_side() and unit.in_play():
                zones.engage(field, unit)
    if field.step == Step.DEPLOY and field.place + 1 < len(field.order):
        field.place += 1
    elif field.step == Step.DEPLOY:
        _begin_turn(field)
    elif field.step == Step.BREAK:
        _end_side(field)
    else:
        _enter(field, field.step + 1)


def _enter(field: Field, step: int) -> None:
    field.step = step
    field.in_order = False
    for unit in field.units:
        unit.done = False
        if step in (Step.MOVE, Step.CLOSE):
            unit.attacked = 0
        if step == Step.MOVE and unit.side == field.acting_side():
            unit.dashed = False


def _end_side(field: Field) -> None:
    zones.check_melees(field)
    if field.place + 1 < len(field.order):
        field.place += 1
        _enter(field, Step.MOVE)
        return
    _end_turn(field)
    if field.turn >= field.setting.turns:
        _call_time(field)
    else:
        _begin_turn(field)


def _end_turn(field: Field) -> None:
    if field.smoke and field.narrating:
        field.tell(Event("smoke-clears"))
    field.smoke = []
    zones.check_melees(field)
    field.modifiers = [next_modifier(field, side) for side in range(len(field.tallies))]
    field.tallies = [0] * len(field.tallies)
    for unit in field.units:
        unit.used = None
        unit.readying = False
        unit.loadout = unit.loadout.all_working()


def next_modifier(field: Field, side: int) -> int:
    return max(-MOST_MODIFIER, min(MOST_MODIFIER, field.tallies[side]))


def _begin_turn(field: Field) -> None:
    field.turn += 1
    if field.narrating:
        field.tell(Event("round", {"turn": field.turn}))
    field.order = _rank(field, surviving_sides(field))
    field.place = 0
    if field.narrating:
        names = [f"side_{side}" for side in field.order]
        field.tell(Event("order", {"seat": field.setting.leaders[field.order[0]], "sides": names}))
    _enter(field, Step.MOVE)


def _rank(field: Field, sides: list[int]) -> list[int]:
    """Sides by their leaders' rolls, highest first. Those that tie roll again among themselves."""
    if len(sides) < 2:
        return sides
    script, count = field.script, len(sides)
    if script is None:
        totals = [_roll_initiative(field, side) for side in sides]
    else:
        standings = script.take(dice.initiative_weights([field.modifiers[side] for side in sides]))
        totals = [standings // int(count**at) % count for at in range(count)]
    ranked: list[int] = []
    for total in sorted(set(totals), reverse=True):
        ranked += _rank(field, [side for at, side in enumerate(sides) if totals[at] == total])
    return ranked


def _roll_initiative(field: Field, side: int) -> int:
    roll, modifier = rolling.initiative(field, side), field.modifiers[side]
    if field.narrating:
        facts = {
            "seat": field.setting.leaders[side],
            "side": f"side_{side}",
            "roll": roll,
            "modifier": f"{modifier:+d}" if modifier else "none",
            "total": roll + modifier,
        }
        field.tell(Event("initiative", facts, disclosure="chance"))
    return roll + modifier


def surviving_sides(field: Field) -> list[int]:
    return [side for side in range(len(field.setting.leaders)) if field.strength(side) > 0]


def is_decided(field: Field, reason: str) -> bool:
    """Whether the game is over, having ended it for `reason` if only one side is left."""
    if field.outcome is not None:
        return True
    sides = surviving_sides(field)
    if len(sides) < 2:
        field.win(sides[0] if sides else NONE, reason)
    return len(sides) < 2


def share_of_hp(field: Field, side: int) -> float:
    full = 0
    for unit in field.units:
        if unit.side == side:
            full += unit.loadout.profile.hp
    return float(field.strength(side)) / float(full)


def _call_time(field: Field) -> None:
    sides = surviving_sides(field)
    if field.setting.defender in sides:
        field.win(field.setting.defender, "held-out")
        return
    shares = [share_of_hp(field, side) for side in sides]
    best = max(shares)
    if shares.count(best) > 1:
        field.finish([], "level")
    else:
        field.win(sides[shares.index(best)], "time")
