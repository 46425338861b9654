"""A position's pending decisions, put back on the stack."""

from gunbai.engine import schema
from gunbai.engine.core.bits import bit
from gunbai.engine.errors import invalid
from gunbai.wargames.warchest.core import ordering, subjects
from gunbai.wargames.warchest.core.decision import Decision
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.move import NONE
from gunbai.wargames.warchest.core.nightfall import CULL
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.position import naming, shape


def push(battle: Battle, frame: shape.Frame, place: str) -> None:
    decisions = {decision.name: decision for decision in DECISIONS}
    decision = schema.look_up(decisions, frame.name, f"{place}.name")
    seat = naming.seat(battle, frame.seat, f"{place}.seat")
    if decision is SPY_DISCARD:
        opponents = range(1 - battle.side_of(seat), battle.seat_count, 2)
        if frame.victim is None or frame.victim not in opponents:
            raise schema.unknown(f"{place}.victim", frame.victim, opponents)
        battle.push(decision.kind, seat, frame.victim, NONE)
    elif decision is ordering.CHOOSE_FIRST:
        battle.push(decision.kind, seat, _effects(battle, frame, f"{place}.effects"), NONE)
    elif isinstance(decision, FollowUp):
        _push_follow_up(battle, decision, frame, place)
    else:
        battle.push(decision.kind, seat, 0, NONE)


def _effects(battle: Battle, frame: shape.Frame, place: str) -> int:
    if frame.effects is None:
        raise invalid(place, "missing")
    under = battle.frames()[-frame.effects :]
    if sum(isinstance(DECISIONS[effect.kind], FollowUp) for effect in under) < frame.effects:
        raise invalid(place, "effects", count=frame.effects)
    return frame.effects


def _push_follow_up(battle: Battle, decision: Decision, frame: shape.Frame, place: str) -> None:
    if frame.unit is None or not frame.at:
        raise invalid(f"{place}.{'unit' if frame.at else 'at'}", "missing")
    unit = naming.unit_in_play(battle, frame.unit, f"{place}.unit")
    if frame.seat != battle.setting.owner(unit):
        raise invalid(f"{place}.seat", "owner", unit=frame.unit)
    hexes = {naming.hex_at(battle, key, f"{place}.at") for key in frame.at}
    if len(hexes) > battle.setting.card(unit).most_stacks:
        raise invalid(f"{place}.at", "stacks", unit=frame.unit)
    subject = sum(map(bit, hexes))
    if decision is CULL:
        if frame.target is None:
            raise invalid(f"{place}.target", "missing")
        target = naming.unit_in_play(battle, frame.target, f"{place}.target")
        subject = subjects.aimed(subject, target)
    battle.push(decision.kind, frame.seat, subject, unit)
