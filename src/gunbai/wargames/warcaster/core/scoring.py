"""Objectives, secondary objectives and the mercy rule."""

from typing import Final

from gunbai.geometry.core.body import Body, within
from gunbai.wargames.warcaster.core.board import Board
from gunbai.wargames.warcaster.core.pieces import NONE, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Kind
from gunbai.wargames.warcaster.core.setting import Secondary

_SECONDARY_POINTS: Final = 2
_BREACH_DEPTH: Final = 12 * INCH


def can_secure(field: Board, unit: Unit) -> bool:
    return unit.profile.kind == Kind.SQUAD if field.setting.full_size else unit.profile.is_unit()


def holder(field: Board, objective: Body) -> int:
    """The seat that secures an objective, or NONE."""
    seat, secured = NONE, False
    for model in field.models:
        if model.present and model.profile.is_unit() and within(objective, model.body, INCH):
            if seat not in (NONE, model.seat):
                return NONE
            seat = model.seat
            secured = secured or can_secure(field, field.units[model.unit])
    return seat if secured else NONE


def far_bonus(field: Board, seat: int, objective: Body) -> int:
    is_far = field.from_edge(seat, objective.y) * 2 > field.setting.terrain.depth
    return field.setting.mission.far if is_far else 0


def score_objectives(field: Board, seat: int, each: int) -> None:
    points = 0
    for objective in field.setting.mission.objectives:
        if each > 0 and holder(field, objective) == seat:
            points += each + far_bonus(field, seat, objective)
    _award(field, seat, points, "objectives")


def score_round(field: Board, seat: int) -> None:
    score_objectives(field, seat, field.setting.mission.round)
    if field.sides[seat].secondary == Secondary.BREACH:
        for model in field.models_of(seat):
            back = field.from_edge(1 - seat, model.body.y) + model.body.radius
            if model.profile.is_unit() and back <= _BREACH_DEPTH:
                _award(field, seat, _SECONDARY_POINTS, "secondary")
                return


def score_loss(field: Board, unit: Unit) -> None:
    """The enemy scores for a destroyed unit or gate, however it was destroyed."""
    seat, kind = 1 - unit.seat, unit.profile.kind
    if unit.profile.is_unit():
        _award(field, seat, field.setting.mission.kill, "kill")
    secondary = field.sides[seat].secondary
    if (secondary == Secondary.HEADHUNT and kind == Kind.SOLO) or (
        secondary == Secondary.GATEBREAKER and kind == Kind.GATE
    ):
        _award(field, seat, _SECONDARY_POINTS, "secondary")


def footholds(field: Board, seat: int) -> int:
    """The units and gates that keep a seat in the game."""
    return len(
        [u for u in field.units if u.present and u.seat == seat and u.profile.kind != Kind.MANTLET]
    )


def apply_mercy(field: Board) -> None:
    if field.setting.mercy and field.outcome is None:
        standing = [seat for seat in range(2) if footholds(field, seat) > 0]
        if len(standing) < 2:
            field.finish(standing, "mercy")


def _award(field: Board, seat: int, points: int, cause: str) -> None:
    field.sides[seat].score += points
    if points > 0 and field.narrating:
        field.say("score", {"seat": seat, "points": points, "cause": cause})
