"""Advancing: on foot, by ladder, through the air or off a roof."""

from typing import Final

from gunbai.geometry.core import walking
from gunbai.geometry.core.walking import Gait, Walk, Walker
from gunbai.wargames.warcaster.core import forced, formation
from gunbai.wargames.warcaster.core.field import Field, Mark, who
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.orders import Fault, Order
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat

_ON_FOOT: Final = Gait(step=INCH, mount=INCH, ladder=2 * INCH, reach=INCH)
_SURE_FOOTED: Final = Gait(step=INCH, mount=INCH, ladder=2 * INCH, reach=INCH, pays_tolls=False)
_FLYING: Final = Gait(step=INCH, flies=True)


def walker(field: Field, model: Model) -> Walker:
    """It may cross friends and gates, but no other enemy."""
    gait = _SURE_FOOTED if field.stat(model, Stat.PATHFINDER) > 0 else _ON_FOOT
    if field.stat(model, Stat.FLIGHT) > 0:
        gait = _FLYING
    enemies = [o.body for o in field.models_of(1 - model.seat) if o.profile.kind != Kind.GATE]
    return Walker(field.setting.terrain, gait, model.body, enemies)


def allowance(field: Field, model: Model) -> int:
    frame = field.pending
    whole = (field.stat(model, Stat.SPD) if frame is None else int(frame.detail)) * INCH
    return whole // 2 if model.conditions & Condition.LOCK_DOWN else whole


def companions(field: Field, model: Model) -> list[Model]:
    return [other for other in field.living(field.units[model.unit]) if other is not model]


def mover_fault(field: Field, model: Model) -> Fault | None:
    """Why a model may not be the one that moves now."""
    frame = field.pending
    if not model.present or model.unit != (field.active if frame is None else int(frame.subject)):
        return Fault("activation", "not-active")
    if frame is None and field.has(Mark.MOVED):
        return Fault("activation", "already-moved")
    if frame is None and field.has(Mark.ATTACKED) and model.conditions & Condition.SYSTEM_FAILURE:
        return Fault("continuous", "system-failure")
    return None


def fault(field: Field, order: Order) -> Fault | None:
    model = field.models[order.model]
    found = mover_fault(field, model)
    if found is not None:
        return found
    walk = walker(field, model).follow(order.path)
    if walk.fault != walking.CLEAR:
        return _walk_fault(walk).blocked_by(walk.piece, walk.body)
    if not walk.fits(allowance(field, model)):
        return Fault("move", "too-far").measuring(walk.cost, allowance(field, model))
    if [spot.model for spot in order.followers] != [o.index for o in companions(field, model)]:
        return Fault("squads", "no-room-for-squad")
    return formation.squad_fault(field, model, walk.end, order.followers, Arrival.PLACED)


def move(field: Field, order: Order) -> None:
    model = field.models[order.model]
    walk = walker(field, model).follow(order.path)
    if field.narrating:
        path = [[model.body.x, model.body.y], *[[x, y] for x, y in order.path]]
        field.say("moved", {**who("actor", model), "path": path})
    model.body = walk.end
    forced.fall(field, model, walk.drop, [])
    if not model.present and order.followers:
        # The squad does not gather round its dead: another model makes the move.
        return
    for spot in order.followers:
        field.models[spot.model].body = spot.body
    frame = field.pending
    if frame is not None:
        field.pending = frame.below
    else:
        field.marks |= Mark.MOVED | Mark.ATTACKED_FIRST if field.has(Mark.ATTACKED) else Mark.MOVED


def _walk_fault(walk: Walk) -> Fault:
    if walk.fault == walking.WALL:
        return Fault("heights", "too-high")
    if walk.fault == walking.BODY:
        return Fault("move", "enemy-in-the-way")
    if walk.fault == walking.LEAP:
        return Fault("falling", "leap")
    if walk.fault == walking.OFF_TABLE:
        return Fault("placing", "off-table")
    return Fault("placing", "no-footing")
