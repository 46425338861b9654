"""Slams, winches, falls and the rule of least disturbance."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.geometry.core import placing
from gunbai.geometry.core.body import NEVER, Body, contact, nearest, overlap, span
from gunbai.wargames.warcaster.core import harm
from gunbai.wargames.warcaster.core.board import who
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Kind, Stat


@mypyc_attr(acyclic=True)
class Push:
    """A model slammed straight away from `source`, or winched in if `length` is negative.

    No die decides its course, so a preview can work it out too.
    """

    def __init__(self, field: Field, source: Body, model: Model, length: int) -> None:
        start, is_slam = model.body, length > 0
        way = placing.heading(source, start)
        dx, dy = way[0] * float(length), way[1] * float(length)
        x, y = start.x + nearest(dx), start.y + nearest(dy)
        stop = _first_stop(field, model, x, y, is_slam)
        self.model: Final = model
        self.is_slam: Final = is_slam
        # A slam that ends against something adds a die to the damage roll.
        self.collides: Final = is_slam and stop != NEVER
        self.struck: Final = [
            other
            for other in field.models
            if is_slam
            and _can_meet(other, model, is_slam)
            and other.profile.kind != Kind.MANTLET
            and other.body.radius <= start.radius
            and contact(start, x, y, other.body) <= min(stop, 1.0)
        ]
        if stop != NEVER:
            # Short by what rounding could add.
            share = max(0.0, stop - 1.0 / float(abs(length)))
            x, y = start.x + nearest(dx * share), start.y + nearest(dy * share)
        self.to: Final = (x, y)
        # Where it comes to rest, unless it leaves the table.
        self.end: Final = _rest(field, model, field.setting.terrain.put(start, x, y))

    def falling_dice(self) -> int:
        end = self.end
        height = 0 if end is None else self.model.body.z - end.z
        return height // INCH if height > INCH else 0

    def carry_out(self, field: Field, collateral: int) -> None:
        model, end = self.model, self.end
        if field.narrating:
            kind = "slammed" if self.is_slam else "winched"
            field.say(kind, {**who("actor", model), "to": list(self.to)})
        if end is None:
            harm.destroy(field, model)
        else:
            _land(field, model, end)
        for other in self.struck:
            if other.present:
                field.say_of("collateral", other)
                harm.roll_damage(field, other, collateral)


def pull_length(source: Body, body: Body, length: int) -> int:
    """As a push: a pull of no stated length goes all the way."""
    return -(length or nearest(span(source, body)))


def is_movable(field: Field, model: Model, is_pull: bool) -> bool:
    """An anchor holds against a slam or an enemy's repositioning, but not against a winch."""
    return model.profile.kind != Kind.MANTLET and (is_pull or field.stat(model, Stat.ANCHORED) == 0)


def fall(field: Field, model: Model, height: int, beneath: list[Model]) -> None:
    """Damage a model that has come down, and those no larger that it came down on."""
    if height <= INCH:
        return
    field.say_of("fell", model, height // INCH)
    for victim in [model, *beneath]:
        is_spared = victim is model and field.stat(model, Stat.SUREFALL) > 0
        if victim.body.radius <= model.body.radius and not is_spared:
            unit = field.units[victim.unit]
            hurt = harm.roll_damage(field, victim, height // INCH) > 0
            if hurt and unit.present and unit.profile.is_unit() and unit.profile.kind != Kind.SQUAD:
                unit.token = True
                field.say_of("stunned", victim)


def _can_meet(other: Model, model: Model, is_slam: bool) -> bool:
    """A model passes through its own side's mantlets and, unless it is slammed, through gates."""
    kind = other.profile.kind
    is_open = (kind == Kind.GATE and not is_slam) or (
        kind == Kind.MANTLET and other.seat == model.seat
    )
    return other.present and other is not model and not is_open


def _first_stop(field: Field, model: Model, x: int, y: int, is_slam: bool) -> float:
    start, stop = model.body, NEVER
    for piece in field.setting.terrain.solids:
        if piece.height > start.z:
            stop = min(stop, piece.contact(start, x, y))
    for other in field.models:
        gives_way = (
            is_slam and other.profile.kind != Kind.MANTLET and other.body.radius < start.radius
        )
        if _can_meet(other, model, is_slam) and not gives_way:
            stop = min(stop, contact(start, x, y, other.body))
    return stop


def _rest(field: Field, model: Model, end: Body) -> Body | None:
    terrain = field.setting.terrain
    if not terrain.holds(end):
        return None
    if terrain.can_stand(end):
        return end
    # Over a brink it topples; against a wall it slides clear.
    ceiling = end.z - 1 if terrain.teeters(end) else end.z
    return placing.nearest_room(terrain, end, [], 0, ceiling) or model.body


def _land(field: Field, model: Model, end: Body) -> None:
    height = model.body.z
    model.body = end
    beneath = [o for o in field.models if o.present and o is not model and overlap(o.body, end)]
    _disturb_least(field, model, beneath)
    fall(field, model, height - end.z, beneath)


def _disturb_least(field: Field, model: Model, overlapped: list[Model]) -> None:
    """Those in the way make room, unless one is a gate or mantlet: then the mover does."""
    is_fixed = any(not other.profile.is_unit() for other in overlapped)
    for moved in [model] if is_fixed else overlapped:
        first_way = field.pick(len(placing.COMPASS))
        body = moved.body
        room = placing.nearest_room(
            field.setting.terrain, body, field.bodies([moved]), first_way, body.z
        )
        moved.body = room or body
        if field.narrating:
            field.say("displaced", who("actor", moved), chance=True)
