"""Setting models down, and a squad round its first model."""

from typing import Final

from gunbai.geometry.core import placing
from gunbai.geometry.core.body import Body, distance, overlap, span, within
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Fault, Spot
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH

COHERENCY: Final = 2 * INCH


class Arrival:
    """How a model gets there, which decides the limits on where."""

    PLACED: Final = 0
    DEPLOYED: Final = 1
    SET_UP: Final = 2


# Places round the first model, as turns of the compass from straight ahead: flanks first.
_TURNS: Final = [7, 17, 12, 3, 21, 10, 14, 0, 5, 19, 8, 16, 2, 22]
# No model farther than this from the first can be in a follower's way.
_ELBOW_ROOM: Final = 8.0 * INCH
_GAPS: Final = [INCH // 4, INCH, COHERENCY - INCH // 10]


def spot_fault(field: Field, seat: int, body: Body, others: list[Body], how: int) -> Fault | None:
    """Why a model may not stand there."""
    terrain = field.setting.terrain
    if not terrain.holds(body):
        return Fault("placing", "off-table")
    for other in others:
        if overlap(body, other):
            return Fault("placing", "occupied").blocked_by(None, other)
    if not terrain.can_stand(body):
        return Fault("placing", "no-footing").blocked_by(terrain.intrusion(body), None)
    front = field.from_edge(seat, body.y) + body.radius
    if how == Arrival.SET_UP and front > field.setting.mission.zone:
        return Fault("set_up", "outside-zone").measuring(float(front), field.setting.mission.zone)
    if how != Arrival.PLACED:
        for objective in field.setting.mission.objectives:
            if within(objective, body, INCH):
                fault = Fault("deploy", "near-objective").between(objective, body)
                return fault.measuring(distance(objective, body), INCH)
    return None


def squad_fault(
    field: Field, first: Model, body: Body, followers: list[Spot], how: int
) -> Fault | None:
    """Why a model may not stand at `body` with its followers at their spots."""
    others = field.bodies([first, *[field.models[spot.model] for spot in followers]])
    fault = spot_fault(field, first.seat, body, others, how)
    others.append(body)
    for spot in followers:
        if fault is not None:
            break
        if not within(body, spot.body, COHERENCY):
            fault = Fault("squads", "out-of-formation").between(body, spot.body)
            return fault.measuring(distance(body, spot.body), COHERENCY)
        fault = spot_fault(field, first.seat, spot.body, others, how)
        others.append(spot.body)
    return fault


def closest(models: list[Model], body: Body) -> Body:
    found = models[0].body
    for model in models:
        if distance(model.body, body) < distance(found, body):
            found = model.body
    return found


def arrange(
    field: Field, first: Model, body: Body, rest: list[Model], fixed: list[Spot], how: int
) -> list[Spot] | None:
    """A spot for each of `rest`, keeping those that are `fixed`; None if there is no room."""
    spots: list[Spot] = []
    if not rest:
        return spots
    others = [o for o in field.bodies([first, *rest]) if span(o, body) < _ELBOW_ROOM]
    others += [body, *[spot.body for spot in fixed]]
    for model in rest:
        given = [spot.body for spot in fixed if spot.model == model.index]
        place = given[0] if given else beside(field, model, body, others, how)
        if place is None:
            return None
        others.append(place)
        spots.append(Spot(model.index, place))
    return spots


def beside(field: Field, model: Model, anchor: Body, others: list[Body], how: int) -> Body | None:
    """Somewhere in formation with `anchor`, on its level if there is room."""
    terrain, volume = field.setting.terrain, model.profile.volume
    ahead = 6 if model.seat == field.south else 18
    fallback: Body | None = None
    for gap in _GAPS:
        for turn in _TURNS:
            way = placing.COMPASS[(ahead + turn) % len(placing.COMPASS)]
            place = placing.offset(
                terrain, volume, anchor, way, anchor.radius + volume.radius + gap
            )
            if (
                within(anchor, place, COHERENCY)
                and spot_fault(field, model.seat, place, others, how) is None
            ):
                if place.z == anchor.z:
                    return place
                fallback = fallback or place
    return fallback
