"""The menu of sensible placements. Any other legal one may be played by its text."""

from typing import Final

from gunbai.geometry.core.body import Body, overlap, span
from gunbai.geometry.core.routes import Routes
from gunbai.geometry.core.walking import Walk
from gunbai.wargames.warcaster.core import appeal, arrivals, formation, movement, sites
from gunbai.wargames.warcaster.core.board import Mark
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.formation import Arrival
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.outlook import Outlook
from gunbai.wargames.warcaster.core.pieces import Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, Kind
from gunbai.wargames.warcaster.core.rules import Deed
from gunbai.wargames.warcaster.core.stakes import Stakes
from gunbai.wargames.warcaster.core.tasks import Task

_LOOK_AHEAD: Final = 4 * INCH
_MOST_GATES: Final = 4


class March:
    """The present move in the making, led by its model that is nearest to an objective."""

    def __init__(self, field: Field) -> None:
        stakes, living = Stakes(field), movement.movers(field)
        goals = stakes.wanted(living[0].seat, living[0].unit)
        leader = living[0]
        for model in living:
            if appeal.way_to_go(goals, model.body) < appeal.way_to_go(goals, leader.body):
                leader = model
        allowance = movement.allowance(field, leader)
        self.leader: Final = leader
        self.allowance: Final = allowance
        self.outlook: Final = Outlook(field, leader, stakes, allowance, _may_attack(field, leader))
        self.destinations: Final = sites.for_move(field, leader, goals, allowance)
        self._field: Final = field
        self._walker: Final = movement.walker(field, leader)
        self._others: Final = field.bodies(living)

    def is_allowed(self) -> bool:
        return movement.mover_fault(self._field, self.leader) is None

    def is_taken(self, place: Body) -> bool:
        return any(overlap(place, other) for other in self._others)

    def routes(self, only_goal: Body | None = None) -> Routes:
        return Routes(self._walker, self.allowance + _LOOK_AHEAD, only_goal)

    def toward(self, goal: Body, routes: Routes) -> Walk | None:
        return routes.toward(goal.x, goal.y, self.allowance, self._others)

    def order(self, walk: Walk) -> Order | None:
        """None if the rest of the squad would have no room."""
        field, leader = self._field, self.leader
        rest = movement.companions(field, leader)
        followers = formation.arrange(field, leader, walk.end, rest, [], Arrival.PLACED)
        if followers is None:
            return None
        order = Order(Verb.MOVE, model=leader.index)
        order.path, order.followers = walk.waypoints(), followers
        return order


def _may_attack(field: Field, model: Model) -> bool:
    """After this move: in its activation, or by the rule that moves it."""
    task = field.task()
    if task is not None and any(step.deed == Deed.ATTACK for step in task.cause.rule.then):
        return True
    return model.unit == field.active and not field.has(Mark.ATTACKED)


def add_moves(field: Field, found: list[Order], forfeit: float = 0.0) -> None:
    """`forfeit` is the worth of what moving now would give up."""
    march = March(field)
    if not march.is_allowed():
        return
    outlook, routes, start = march.outlook, march.routes(), march.leader.body
    staying = outlook.footing(start) + outlook.firepower(start) + forfeit
    ends = [start]
    for goal in march.destinations:
        walk = march.toward(goal, routes)
        if walk is None or _is_among(walk.end, ends):
            continue
        ends.append(walk.end)
        order = march.order(walk)
        if order is not None:
            worth = outlook.footing(walk.end) + outlook.firepower(walk.end)
            found.append(order.rated(appeal.of_gain(worth - staying - 0.01)))


def add_deployments(field: Field, gate: int, found: list[Order]) -> None:
    goals, solos = Stakes(field).wanted(field.seat()), appeal.solos_in_play(field, field.seat())
    for party in parties(field, gate):
        found += arrivals_of(field, party, gate, goals, appeal.party_worth(field, party, solos))


def parties(field: Field, gate: int) -> list[list[Model]]:
    """Each unit that could arrive; and each squad again with each attachment."""
    seat, budget = field.seat(), arrivals.budget(field, gate)
    waiting = [
        unit
        for unit in field.units
        if unit.seat == seat and unit.profile.cost <= budget and field.in_reserve(unit)
    ]
    extras = [_models(field, unit) for unit in waiting if unit.profile.kind == Kind.ATTACHMENT]
    found: list[list[Model]] = []
    for unit in waiting:
        own = _models(field, unit)
        if arrivals.party_fault(field, own, gate) is None:
            found.append(own)
            if unit.profile.kind == Kind.SQUAD:
                larger = [own + extra for extra in extras]
                found += [it for it in larger if arrivals.party_fault(field, it, gate) is None]
    return found


def _models(field: Field, unit: Unit) -> list[Model]:
    return [field.models[index] for index in unit.members]


def arrivals_of(
    field: Field, party: list[Model], gate: int, goals: list[Body], worth: float
) -> list[Order]:
    first, how, others = party[0], arrivals.manner(field), field.bodies([])
    found: list[Order] = []
    for choices in sites.for_arrival(field, first, gate, goals):
        for site in choices:
            fault = formation.spot_fault(field, first.seat, site, others, how)
            if fault is not None or arrivals.escort_fault(field, first, site) is not None:
                continue
            order = _at(Order(Verb.DEPLOY, gate, first.index), site)
            order.followers = formation.arrange(field, first, site, party[1:], [], how) or []
            if len(order.followers) == len(party) - 1:
                crowd = len([other for other in others if span(other, site) < 4.0 * INCH])
                found.append(order.rated(appeal.of_gain(worth / (1.0 + 0.1 * float(crowd)))))
                break
    return found


def add_gates(field: Field, found: list[Order]) -> None:
    gate, seat = arrivals.spare_gate(field, field.seat()), field.seat()
    if gate is None:
        return
    goals, ends = Stakes(field).wanted(seat), [gate.profile.volume]
    for site in sites.for_gate(field, gate.profile.volume, goals):
        if len(ends) > _MOST_GATES or _is_among(site, ends):
            continue
        if arrivals.gate_fault(field, gate_order(site, 1)) is None:
            ends.append(site)
            add_gates_at(field, gate, site, appeal.way_to_go(goals, site), found)


def add_gates_at(field: Field, gate: Unit, site: Body, away: float, found: list[Order]) -> None:
    """One for each amount of Arc, at a site that is `away` from an objective."""
    useful = appeal.reserve_cost(field, gate.seat)
    for arc in range(1, arrivals.most_gate_arc(field, gate) + 1):
        gain = appeal.gate_worth(field, arc, useful, away)
        found.append(gate_order(site, arc).rated(appeal.of_gain(gain)))


def gate_order(site: Body, arc: int) -> Order:
    return _at(Order(Verb.GATE, item=arc), site)


def add_repositions(field: Field, task: Task, found: list[Order]) -> None:
    """A friend is put where it is most use, and an enemy where it is least."""
    model, stakes = field.models[task.subject], Stakes(field)
    outlook = Outlook(field, model, stakes, 0, False)
    sign, staying = 1.0 if model.seat == task.seat else -1.0, outlook.footing(model.body)
    near = [model] if task.models is None else movement.anchors(field, task)
    rest, ends = movement.companions(field, model), [model.body]
    for site in sites.for_reposition(field, model, near, int(task.detail) * INCH):
        order = _at(Order(Verb.PLACE, model=model.index), site)
        order.followers = formation.arrange(field, model, site, rest, [], Arrival.PLACED) or []
        if not _is_among(site, ends) and movement.reposition_fault(field, task, order) is None:
            ends.append(site)
            found.append(order.rated(appeal.of_gain(sign * (outlook.footing(site) - staying))))


def add_revivals(field: Field, task: Task, found: list[Order]) -> None:
    unit = field.units[field.models[task.subject].unit]
    anchor = field.living(unit)[0].body
    for model in arrivals.fallen(field, unit, task.cause.rule.only):
        site = formation.beside(field, model, anchor, field.bodies([]), Arrival.PLACED)
        if site is not None:
            order = _at(Order(Verb.PLACE, model=model.index), site)
            found.append(order.rated(appeal.of_gain(appeal.model_worth(field, model))))


def _at(order: Order, site: Body) -> Order:
    order.path = [(site.x, site.y)]
    return order


def _is_among(body: Body, ends: list[Body]) -> bool:
    return any(span(body, end) < 0.6 * INCH for end in ends)
