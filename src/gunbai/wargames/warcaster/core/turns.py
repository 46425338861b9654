"""The order of play: set-up, the phases of a turn, activations and the end of a round."""

from gunbai.wargames.warcaster.core import (
    arrivals,
    harm,
    piles,
    profiles,
    rolling,
    scoring,
    triggers,
)
from gunbai.wargames.warcaster.core.board import Mark, Phase, who
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Fault
from gunbai.wargames.warcaster.core.pieces import NONE, UNUSED, Model, Unit
from gunbai.wargames.warcaster.core.profiles import Condition, Kind, Stat
from gunbai.wargames.warcaster.core.rules import Lasts, When
from gunbai.wargames.warcaster.core.tasks import Decision


def roll_off(field: Field) -> None:
    field.to_act = field.rng.below(2)
    if field.narrating:
        field.say("roll-off", {"seat": field.seat()}, chance=True)
    for seat in range(2):
        piles.refill(field, seat)


def go_first(field: Field) -> None:
    field.first = field.seat()
    field.to_act = 1 - field.first
    field.phase = Phase.EDGE
    if field.narrating:
        field.say("first", {"seat": field.first})


def take_edge(field: Field, edge: int) -> None:
    """Whoever takes an edge goes second."""
    if field.narrating:
        field.say("edge", {"seat": field.seat(), "edge": edge})
    field.south = field.seat() if edge == 0 else 1 - field.seat()
    field.first = 1 - field.seat()
    field.to_act = field.first
    field.phase = Phase.SECONDARY if field.setting.secondaries else Phase.SET_UP


def next_phase(field: Field) -> None:
    """Move on, past any phase in which everyone can see that there is nothing to decide."""
    if field.phase < Phase.CHARGE:
        _next_set_up_step(field)
    elif field.phase == Phase.DISCARD:
        _end_turn(field)
        return
    else:
        field.phase += 1
    if field.outcome is None and _is_idle(field):
        next_phase(field)


def activation_fault(field: Field, unit: Unit) -> Fault | None:
    if not unit.present or unit.seat != field.seat() or not unit.profile.is_unit():
        return Fault("activation", "not-your-unit")
    if unit.activated:
        return Fault("activation", "already-activated")
    if unit.token:
        return Fault("activation", "has-token")
    if field.has(Mark.UNIT) and (unit.profile.kind != Kind.SOLO or field.has(Mark.SOLO)):
        return Fault("activation", "only-a-solo")
    return None


def activate(field: Field, unit: Unit) -> None:
    is_solo = unit.profile.kind == Kind.SOLO and not field.has(Mark.SOLO)
    field.marks |= Mark.SOLO if is_solo else Mark.UNIT
    field.active = unit.index
    unit.activated = True
    field.say_of_unit("activated", unit)
    if unit.boons:
        field.set_boons(unit, [it for it in unit.boons if it.lasts != Lasts.NEXT_ACTIVATION])
    triggers.fire_for(field, When.ACTIVATION_START, unit.index)


def end_activation(field: Field) -> None:
    field.owe(Decision.FINISH, field.seat())
    triggers.fire_for(field, When.ACTIVATION_END, field.active)


def finish_activation(field: Field) -> None:
    """Once the rules of its end have been resolved."""
    unit = field.units[field.active]
    if unit.present and field.stat(field.foremost(unit), Stat.TIRELESS) == 0:
        unit.token = True
    for model in field.models:
        model.used = UNUSED
    field.expire(Lasts.ACTIVATION)
    field.active = NONE
    field.spiked = []
    field.marks &= ~(Mark.MOVED | Mark.ATTACKED | Mark.ATTACKED_FIRST)
    if _is_idle(field):
        next_phase(field)


def _is_idle(field: Field) -> bool:
    phase, seat = field.phase, field.seat()
    if phase in (Phase.FIRST_CYPHER, Phase.SECOND_CYPHER):
        return not field.units_of(seat)
    if phase == Phase.ACTIVATE:
        return all(activation_fault(field, unit) is not None for unit in field.units_of(seat))
    if phase == Phase.GATE:
        return field.sides[seat].well == 0 or arrivals.spare_gate(field, seat) is None
    return phase in (Phase.CHARGE, Phase.DEPLOY) and scoring.footholds(field, seat) == 0


def _next_set_up_step(field: Field) -> None:
    if field.seat() == field.first:
        field.to_act = 1 - field.first
        return
    field.to_act = field.first
    field.phase += 1
    if field.phase == Phase.CHARGE:
        _start_turn(field)


def _start_turn(field: Field) -> None:
    seat = field.seat()
    field.phase = Phase.CHARGE
    if field.narrating:
        number = field.turn % field.setting.turns_in_round() // 2 + 1
        field.say("round", {"seat": seat, "round": field.round(), "turn": number})
    scoring.score_objectives(field, seat, field.setting.mission.turn)
    units = field.units_of(seat)
    if all(unit.token for unit in units):
        for unit in units:
            unit.token = False
    triggers.fire_for_side(field, When.TURN_START, seat)


def _end_turn(field: Field) -> None:
    piles.refill(field, field.seat())
    field.marks = 0
    for unit in field.units:
        unit.activated = unit.deployed = False
    for lasts in (Lasts.ATTACK, Lasts.ACTIVATION, Lasts.TURN):
        field.expire(lasts)
    field.owe(Decision.NEXT_TURN, field.seat())
    if (field.turn + 1) % field.setting.turns_in_round() == 0:
        _end_round(field)


def next_turn(field: Field) -> None:
    """Once all that the end of a round sets off has been resolved."""
    field.turn += 1
    if field.turn % field.setting.turns_in_round() == 0:
        scoring.apply_mercy(field)
    if field.outcome is not None:
        return
    if field.turn >= field.setting.turns_in_game():
        lead = field.sides[0].score - field.sides[1].score
        field.finish([] if lead == 0 else [0 if lead > 0 else 1], "points" if lead else "level")
        return
    field.to_act = 1 - field.to_act
    _start_turn(field)
    if _is_idle(field):
        next_phase(field)


def _end_round(field: Field) -> None:
    if field.narrating:
        field.say("round-end", {"round": field.round()})
    for seat in range(2):
        scoring.score_round(field, seat)
    field.expire(Lasts.ROUND)
    for unit in field.units:
        unit.token = False
    for model in field.models:
        for bit in range(len(profiles.CONDITIONS)):
            if model.conditions >> bit & 1:
                _test_condition(field, model, bit)


def _test_condition(field: Field, model: Model, bit: int) -> None:
    strikes = rolling.roll(field, f"{profiles.CONDITIONS[bit]}-roll", model, 1, 0).strikes
    damage = strikes if 1 << bit & (Condition.CORROSION | Condition.FIRE) else 0
    if field.narrating:
        facts = {**who("actor", model), "condition": profiles.CONDITIONS[bit], "amount": damage}
        field.say("lingers" if strikes else "wears-off", facts, chance=True)
    if strikes == 0:
        model.conditions &= ~(1 << bit)
    harm.wound(field, model, damage)
