"""Coming and going: deployment, gates, recall and revival."""

from typing import Final

from gunbai.geometry.core import placing
from gunbai.geometry.core.body import SLACK, Body, distance, within
from gunbai.wargames.warcaster.core import formation, harm, scoring, triggers
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.conditions import is_of, selected
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.orders import Fault, Order
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Kind, Stat
from gunbai.wargames.warcaster.core.rules import When
from gunbai.wargames.warcaster.core.tasks import Task

OPENING_COST: Final = 5
GATE_RANGE: Final = 5 * INCH


def body_of(field: Field, model: Model, order: Order) -> Body:
    x, y = order.path[0]
    return field.setting.terrain.put(model.profile.volume, x, y)


def manner(field: Field) -> int:
    return Arrival.SET_UP if field.phase == Phase.SET_UP else Arrival.DEPLOYED


def budget(field: Field, gate: int) -> int:
    """The cost that may still arrive: through a gate, or at set-up if it is NONE."""
    return opening_budget(field) if gate == NONE else field.units[gate].arc


def opening_budget(field: Field) -> int:
    spent = 0
    for unit in field.units_of(field.seat()):
        spent += _cost(field, [field.models[index] for index in unit.members], NONE)
    return OPENING_COST - spent


def may_join(attachment: Model, squad: Unit) -> bool:
    allowed, id_ = squad.profile.attachments, attachment.profile.listed_as
    return not allowed or not id_ or id_ in allowed


def party_fault(field: Field, party: list[Model], gate: int) -> Fault | None:
    """Why these models may not arrive together, wherever they are to stand."""
    unit = _host(field, party)
    for model in party:
        if model.seat != field.seat() or not field.in_reserve(field.units[model.home]):
            return Fault("reserves", "not-in-reserve")
        joins = model.profile.kind == Kind.ATTACHMENT and unit.profile.kind == Kind.SQUAD
        if not joins and (model.home != unit.index or model.profile.kind == Kind.ATTACHMENT):
            return Fault("attachments", "needs-a-squad")
        if joins and not may_join(model, unit):
            return Fault("attachments", "wrong-squad")
        if len([other for other in party if other.home == model.home]) != model.profile.size:
            return Fault("squads", "no-room-for-squad")
    if field.phase == Phase.SET_UP:
        if unit.profile.kind == Kind.MANTLET or gate != NONE:
            return Fault("mantlets" if gate == NONE else "set_up", "needs-a-gate")
    elif gate == NONE or not _is_open_gate(field, field.units[gate]):
        return Fault("deploy", "needs-a-gate")
    cost, most = _cost(field, party, gate), budget(field, gate)
    if cost > most:
        return Fault("deploy", "too-costly").measuring(float(cost * INCH), most * INCH)
    is_closing = unit.profile.kind == Kind.MANTLET and cost == most
    if is_closing and scoring.footholds(field, unit.seat) == 1:
        return Fault("recall", "last-model")
    return None


def deploy_fault(field: Field, order: Order) -> Fault | None:
    first = field.models[order.model]
    fault = party_fault(field, _party(field, order), order.unit)
    if fault is not None:
        return fault
    body = body_of(field, first, order)
    if order.unit != NONE:
        gate = field.models[field.units[order.unit].members[0]].body
        if not within(gate, body, INCH):
            return (
                Fault("deploy", "far-from-gate")
                .measuring(distance(gate, body), INCH)
                .between(gate, body)
            )
    return escort_fault(field, first, body) or formation.squad_fault(
        field, first, body, order.followers, manner(field)
    )


def escort_fault(field: Field, model: Model, body: Body) -> Fault | None:
    """Some models deploy only near a friend of a certain sort."""
    for rule in model.profile.by_when[When.DEPLOYING]:
        arrived = model.copy()
        arrived.body = body
        if not selected(field, rule.whom, arrived, arrived):
            return Fault("abilities", "no-escort").measuring(0.0, rule.whom.reach)
    return None


def deploy(field: Field, order: Order) -> None:
    party = _party(field, order)
    unit, cost = _host(field, party), _cost(field, party, order.unit)
    party[0].body = body_of(field, party[0], order)
    for spot in order.followers:
        field.models[spot.model].body = spot.body
    for model in party:
        model.present = True
        model.unit = unit.index
    unit.members = unit.members + sorted([m.index for m in party if m.home != unit.index])
    unit.present = True
    field.say_of_unit("deployed", unit)
    if order.unit != NONE:
        unit.deployed = True
        field.marks |= Mark.DEPLOYED
        harm.release_arc(field, field.units[order.unit], cost)
    if unit.profile.is_unit() and field.phase != Phase.SET_UP:
        triggers.fire_for(field, When.DEPLOYED, unit.index)


def recall_fault(field: Field, unit: Unit) -> Fault | None:
    if not unit.present or unit.seat != field.seat() or not unit.profile.is_unit():
        return Fault("recall", "not-your-unit")
    if field.has(Mark.DEPLOYED):
        return Fault("recall", "recall-after-deploying")
    return Fault("recall", "last-model") if scoring.footholds(field, unit.seat) == 1 else None


def spare_gate(field: Field, seat: int) -> Unit | None:
    for gate in field.gates_of(seat):
        if not gate.present:
            return gate
    return None


def anchors(field: Field) -> list[Model]:
    """The models that a gate may be placed from: as a rule, warriors not deployed this turn."""
    task = field.task()
    if task is not None:
        return [field.models[task.subject]]
    return [
        model
        for model in field.models_of(field.seat())
        if (model.profile.is_warrior() or field.stat(model, Stat.GATEKEEPER) > 0)
        and not field.units[model.unit].deployed
    ]


def most_gate_arc(field: Field, gate: Unit) -> int:
    task, most = field.task(), min(gate.profile.arc_limit(), field.sides[gate.seat].well)
    return most if task is None else min(most, int(task.detail))


def gate_fault(field: Field, order: Order) -> Fault | None:
    seat = field.seat()
    gate = spare_gate(field, seat)
    if gate is None:
        return Fault("gates", "two-gates")
    most = most_gate_arc(field, gate)
    if not 1 <= order.item <= most:
        return Fault("gates", "gate-arc").measuring(0.0, most * INCH)
    body = body_of(field, field.models[gate.members[0]], order)
    origin = Body(body.x, field.from_edge(seat, 0), 0, 0, 0)
    for model in anchors(field):
        if field.pending is not None or distance(model.body, body) < distance(origin, body):
            origin = model.body
    if distance(origin, body) > float(GATE_RANGE) + SLACK:
        fault = Fault("gates", "far-from-warrior").between(origin, body)
        return fault.measuring(distance(origin, body), GATE_RANGE)
    return formation.spot_fault(field, seat, body, field.bodies([]), Arrival.PLACED)


def open_gate(field: Field, order: Order) -> None:
    gate = spare_gate(field, field.seat())
    assert gate is not None
    model = field.models[gate.members[0]]
    model.body = body_of(field, model, order)
    model.present = gate.present = True
    gate.arc = order.item
    field.sides[gate.seat].well -= order.item
    field.say_of_unit("gate", gate, order.item)


def fallen(field: Field, unit: Unit, sorts: list[str]) -> list[Model]:
    """The members of a squad, of these sorts, that could be brought back."""
    members = [field.models[index] for index in unit.members]
    return [it for it in members if not it.present and not it.lost and is_of(field, it, sorts, it)]


def revival_fault(field: Field, task: Task, order: Order) -> Fault | None:
    model, unit = field.models[order.model], field.units[field.models[task.subject].unit]
    if model not in fallen(field, unit, task.cause.rule.only) or order.followers:
        return Fault("revival", "not-fallen")
    body = body_of(field, model, order)
    closest = formation.closest(field.living(unit), body)
    if not within(closest, body, formation.COHERENCY):
        fault = Fault("revival", "out-of-formation").between(closest, body)
        return fault.measuring(distance(closest, body), formation.COHERENCY)
    return formation.spot_fault(field, unit.seat, body, field.bodies([]), Arrival.PLACED)


def revive(field: Field, order: Order) -> None:
    model = field.models[order.model]
    model.body = body_of(field, model, order)
    model.present = True
    field.say_of("revived", model)


def successor(field: Field, seat: int, id_: str) -> Model | None:
    """The model that another turns into, while it is still to come."""
    for model in field.models:
        if (
            model.seat == seat
            and model.profile.listed_as == id_
            and not (model.present or model.lost)
        ):
            return model
    return None


def take_place(field: Field, model: Model, gone: Model) -> bool:
    """Stand where another last stood, or as near as there is room. False if there is none."""
    terrain = field.setting.terrain
    wanted = terrain.put(model.profile.volume, gone.body.x, gone.body.y)
    others = field.bodies([])
    body = (
        wanted
        if terrain.has_room(wanted, others)
        else placing.nearest_room(terrain, wanted, others)
    )
    if body is None:
        return False
    model.body, model.present, field.units[model.unit].present = body, True, True
    field.say_of("replaces", model)
    return True


def _party(field: Field, order: Order) -> list[Model]:
    return [field.models[order.model], *[field.models[spot.model] for spot in order.followers]]


def _host(field: Field, party: list[Model]) -> Unit:
    for model in party:
        if model.profile.kind != Kind.ATTACHMENT:
            return field.units[model.home]
    return field.units[party[0].home]


def _cost(field: Field, party: list[Model], gate: int) -> int:
    """Of each unit in the party, with any toll on the gate."""
    cost = sum([field.units[home].profile.cost for home in {model.home for model in party}])
    if gate != NONE and party[0].profile.is_unit():
        cost += field.stat(field.foremost(field.units[gate]), Stat.TOLL)
    return cost


def _is_open_gate(field: Field, unit: Unit) -> bool:
    return unit.present and unit.seat == field.seat() and unit.profile.kind == Kind.GATE
