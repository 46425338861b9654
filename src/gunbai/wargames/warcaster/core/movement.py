"""Advancing: on foot, by ladder, through the air or off a roof; and being repositioned."""

from typing import Final

from gunbai.geometry.core import walking
from gunbai.geometry.core.body import Body, distance, entry, within
from gunbai.geometry.core.walking import Gait, Walk, Walker
from gunbai.wargames.warcaster.core import forced, formation, triggers
from gunbai.wargames.warcaster.core.board import Mark, who
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.orders import Fault, Order
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition, Kind, Stat
from gunbai.wargames.warcaster.core.rules import When
from gunbai.wargames.warcaster.core.tasks import Decision, Task
from gunbai.wargames.warcaster.core.triggers import Occasion

_FLYING: Final = Gait(step=INCH, flies=True)
# By whether it passes through walls, and then by whether rough ground slows it.
_GAITS: Final = [
    [
        Gait(INCH, INCH, 2 * INCH, INCH, pays_tolls=pays_tolls, passes_walls=passes_walls)
        for pays_tolls in [False, True]
    ]
    for passes_walls in [False, True]
]


def walker(field: Field, model: Model) -> Walker:
    """It may cross friends and gates, but as a rule no other enemy."""
    is_phasing, tramples = field.stat(model, Stat.PHASING) > 0, field.stat(model, Stat.TRAMPLE) > 0
    gait = _GAITS[int(is_phasing)][int(field.stat(model, Stat.PATHFINDER) == 0)]
    if field.stat(model, Stat.FLIGHT) > 0:
        gait = _FLYING
    task = field.task()
    tramples = tramples or (task is not None and task.cause.rule.boosts[Stat.TRAMPLE] > 0)
    enemies = [
        other.body
        for other in field.models_of(1 - model.seat)
        if other.profile.kind != Kind.GATE
        and not is_phasing
        and not (tramples and other.profile.is_warrior())
    ]
    return Walker(field.setting.terrain, gait, model.body, enemies)


def allowance(field: Field, model: Model) -> int:
    task = field.task()
    if task is None:
        whole = field.stat(model, Stat.SPD) * max(1, field.stat(model, Stat.PACE)) * INCH
    else:
        whole = int(task.detail) * INCH
    return whole // 2 if model.conditions & Condition.LOCK_DOWN else whole


def movers(field: Field) -> list[Model]:
    """The unit or the single model that the present decision moves."""
    task = field.task()
    if task is None:
        return [] if field.active == NONE else field.living(field.units[field.active])
    if task.kind not in (Decision.SHIFT, Decision.REPOSITION):
        return []
    model = field.models[task.subject]
    return field.living(field.units[model.unit]) if task.cause.rule.is_whole else [model]


def companions(field: Field, model: Model) -> list[Model]:
    """Those that gather round it once it has moved."""
    task = field.task()
    if task is not None and not task.cause.rule.is_whole:
        return []
    return [other for other in field.living(field.units[model.unit]) if other is not model]


def mover_fault(field: Field, model: Model) -> Fault | None:
    """Why a model may not be the one that moves now."""
    if model not in movers(field):
        return Fault("activation", "not-active")
    if field.pending is not None:
        return None
    if field.has(Mark.MOVED):
        return Fault("activation", "already-moved")
    if field.has(Mark.ATTACKED) and model.conditions & Condition.SYSTEM_FAILURE:
        return Fault("continuous", "system-failure")
    return Fault("abilities", "rooted") if field.stat(model, Stat.ROOTED) > 0 else None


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
    return _gathering_fault(field, model, walk.end, order)


def _gathering_fault(field: Field, model: Model, end: Body, order: Order) -> Fault | None:
    if [spot.model for spot in order.followers] != [o.index for o in companions(field, model)]:
        return Fault("squads", "no-room-for-squad")
    return formation.squad_fault(field, model, end, order.followers, Arrival.PLACED)


def move(field: Field, order: Order) -> None:
    model, task = field.models[order.model], field.task()
    start, walk = model.body, walker(field, model).follow(order.path)
    if field.narrating:
        path = [[start.x, start.y], *[[x, y] for x, y in order.path]]
        field.say("moved", {**who("actor", model), "path": path})
    model.body = walk.end
    if task is not None:
        field.pending = task.below
    forced.fall(field, model, walk.drop, [])
    if not model.present and order.followers:
        # The squad does not gather round its dead: another model makes the move.
        if task is not None:
            field.owe(task.kind, task.seat, order.followers[0].model, task.detail, task.cause)
        return
    for spot in order.followers:
        field.models[spot.model].body = spot.body
    if task is None:
        field.marks |= Mark.MOVED | Mark.ATTACKED_FIRST if field.has(Mark.ATTACKED) else Mark.MOVED
    if model.present:
        _announce(field, model, start, order.path, task is None)


def _announce(
    field: Field, model: Model, start: Body, path: list[tuple[int, int]], is_advance: bool
) -> None:
    if is_advance and triggers.is_heeded(field, When.ADVANCED):
        advance = Occasion(When.ADVANCED, [model])
        enemies = field.models_of(1 - model.seat)
        advance.passed = [it.index for it in enemies if _is_passed(it.body, start, path)]
        triggers.announce(field, advance)
    if triggers.is_heeded(field, When.MOVED):
        arrival = Occasion(When.MOVED, [model])
        arrival.came_from = start
        triggers.announce(field, arrival)


def _is_passed(body: Body, start: Body, path: list[tuple[int, int]]) -> bool:
    """Whether a base that took this path crossed another, seen from above."""
    x, y, both = start.x, start.y, float(start.radius + body.radius - 1)
    for to_x, to_y in path:
        if (
            entry(float(x - body.x), float(y - body.y), float(to_x - x), float(to_y - y), both)
            <= 1.0
        ):
            return True
        x, y = to_x, to_y
    return False


def anchors(field: Field, task: Task) -> list[Model]:
    """The models that one being repositioned must end near: as a rule, itself as it stands now."""
    if task.models is None:
        return movers(field)
    return [field.models[index] for index in task.models if field.models[index].present]


def reposition_fault(field: Field, task: Task, order: Order) -> Fault | None:
    model, reach = field.models[order.model], int(task.detail) * INCH
    if model not in movers(field):
        return Fault("activation", "not-active")
    x, y = order.path[0]
    end = field.setting.terrain.put(model.profile.volume, x, y)
    near = [model] if task.models is None else anchors(field, task)
    closest = formation.closest(near, end)
    if not within(closest, end, reach):
        fault = Fault("abilities", "placed-too-far").between(closest, end)
        return fault.measuring(distance(closest, end), reach)
    return _gathering_fault(field, model, end, order)


def reposition(field: Field, order: Order) -> None:
    model, (x, y) = field.models[order.model], order.path[0]
    model.body = field.setting.terrain.put(model.profile.volume, x, y)
    for spot in order.followers:
        field.models[spot.model].body = spot.body
    field.say_of("repositioned", model)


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
