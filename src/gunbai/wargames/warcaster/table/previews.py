"""The verdict on an order, and previews of it. Both come from `referee.fault`."""

from dataclasses import dataclass, field
from typing import Annotated

from gunbai.engine import schema
from gunbai.engine.action import tidy
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import IllegalAction, illegal
from gunbai.engine.percentages import as_float
from gunbai.engine.schema import Between
from gunbai.geometry.core import sight
from gunbai.geometry.core.body import Body, distance, rounded_up, within
from gunbai.geometry.core.routes import Routes
from gunbai.geometry.core.walking import CLEAR
from gunbai.wargames.warcaster.core import appeal, movement, referee
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Mark, inches
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import Fault, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition
from gunbai.wargames.warcaster.table import notation, odds


@dataclass(frozen=True)
class Query:
    """Actions to judge. With `route`, a move's last leg is led round obstacles."""

    actions: Annotated[list[Annotated[str, Between(1, 2000)]], Between(0, 200)] = field(
        default_factory=list
    )
    route: bool = False


def judged(battle: Battle, text: str) -> Order:
    order = notation.parse(battle, text)
    fault = referee.fault(battle, order)
    if fault is not None:
        raise refusal(fault)
    return order


def refusal(fault: Fault) -> IllegalAction:
    measured = inches(rounded_up(fault.measured))
    return illegal(fault.rule, fault.reason, measured=measured, limit=inches(fault.limit))


def preview(battle: Battle, seat: int | None, query: JsonObject) -> list[JsonObject]:
    asked = schema.read(query, Query, "query")
    if seat != battle.to_act:
        raise illegal("turns", "not-your-turn")
    return [_verdict(battle, tidy(text), asked.route) for text in asked.actions]


def _verdict(battle: Battle, text: str, route: bool) -> JsonObject:
    order = notation.parse(battle, text)
    if route and order.verb == Verb.MOVE:
        _reroute(battle, order)
    fault = referee.fault(battle, order)
    verdict: JsonObject = {"action": notation.spell(battle, order), "legal": fault is None}
    if fault is not None:
        verdict |= {"refusal": refusal(fault).to_json(), **_evidence(fault)}
    if order.path:
        verdict |= _placement(battle, order, fault is None)
    elif order.target != NONE:
        verdict |= aim(battle, order)
    return verdict


def _reroute(battle: Battle, order: Order) -> None:
    model = battle.models[order.model]
    if not model.present:
        return
    walker, pinned = movement.walker(battle, model), order.path[:-1]
    walker = walker.starting_at(walker.follow(pinned).end)
    walk = Routes(walker, movement.allowance(battle, model) + 2 * INCH).to(*order.path[-1])
    if walk is None or len(pinned) + len(walk.waypoints()) > notation.MOST_WAYPOINTS:
        return
    # A route shuns a fall at any cost, so a jump stands if the way round is too long.
    routed = pinned + walk.waypoints()
    if _can_walk(battle, model, routed) or not _can_walk(battle, model, order.path):
        order.path = routed


def _can_walk(battle: Battle, model: Model, path: list[tuple[int, int]]) -> bool:
    walk = movement.walker(battle, model).follow(path)
    return walk.fault == CLEAR and walk.fits(movement.allowance(battle, model))


def _disc(body: Body) -> JsonObject:
    return {"x": body.x, "y": body.y, "z": body.z, "radius": body.radius}


def _evidence(fault: Fault) -> JsonObject:
    """What the page draws to show why: the measured line, or what stands in the way."""
    found: JsonObject = {}
    if fault.start is not None and fault.end is not None:
        found["line"] = [_disc(fault.start), _disc(fault.end)]
        found["measured"] = distance(fault.start, fault.end)
    if fault.piece is not None:
        found["blocker"] = [[edge.x, edge.y] for edge in fault.piece.edges]
    if fault.obstacle is not None:
        found["obstacle"] = _disc(fault.obstacle)
    return found


def _placement(battle: Battle, order: Order, is_legal: bool) -> JsonObject:
    gate = battle.gates_of(battle.to_act)[0].members[0]
    model = battle.models[gate if order.model == NONE else order.model]
    end = battle.setting.terrain.put(model.profile.volume, *order.path[-1])
    spots = [(model, end), *((battle.models[spot.model], spot.body) for spot in order.followers)]
    found: JsonObject = {"spots": [{"model": each.label, **_disc(body)} for each, body in spots]}
    if order.verb == Verb.MOVE:
        walk = movement.walker(battle, model).follow(order.path)
        path = [[model.body.x, model.body.y], *map(list, order.path)]
        found |= {"path": path, "cost": walk.cost, "drop": walk.drop}
        found["allowance"] = movement.allowance(battle, model)
    if is_legal and model.profile.is_unit():
        found |= _outlook(battle, spots)
        if order.verb == Verb.MOVE and _may_attack_afterwards(battle, model):
            found["prospects"] = _prospects(battle, spots)
    return found


def _outlook(battle: Battle, spots: list[tuple[Model, Body]]) -> JsonObject:
    """What a unit gains by standing there."""
    objectives = battle.setting.mission.objectives
    return {
        "at_objective": any(within(each, body, INCH) for each in objectives for _, body in spots),
        "sheltered": [m.label for m, body in spots if appeal.is_sheltered(battle, m, body)],
    }


def _may_attack_afterwards(battle: Battle, model: Model) -> bool:
    if battle.pending is None:
        return not battle.has(Mark.ATTACKED) and not model.conditions & Condition.SYSTEM_FAILURE
    return battle.active == NONE or not battle.has(Mark.ATTACKED_FIRST)


def _prospects(battle: Battle, spots: list[tuple[Model, Body]]) -> list[JsonObject]:
    """For each enemy that could be attacked from there, the best chance of a hit."""
    shots = [
        Shot(battle, model, weapon, body)
        for model, body in spots
        if not model.used
        for weapon in model.profile.weapons
    ]
    found = []
    for enemy in battle.models_of(1 - battle.to_act):
        open_to = [shot.pools(enemy) for shot in shots if shot.allows(enemy)]
        if open_to:
            best = max(open_to, key=odds.hit_chance)
            hit, cover = as_float(odds.hit_chance(best)), best.defence_power > 0
            found.append({"target": enemy.label, "legal": True, "hit": hit, "cover": cover})
    return found


def _shot_of(battle: Battle, order: Order) -> Shot:
    model = battle.models[order.model]
    fury = (
        battle.setting.racks[battle.to_act][order.item].weapon
        if order.verb != Verb.ATTACK
        else None
    )
    return Shot(
        battle, model, fury or model.profile.weapons[order.item], model.body, fury is not None
    )


def aim(battle: Battle, order: Order) -> JsonObject:
    """The distance, cover and odds of an attack or a Fury, and who else it would touch."""
    shot, target = _shot_of(battle, order), battle.models[order.target]
    if not (target.present and shot.model.present):
        return {}
    pools = shot.pools(target)
    push = shot.push(target)
    others = [*shot.victims(target)[1:], *shot.splashed(target), *(push.struck if push else [])]
    return {
        "target": target.label,
        "sight": sight.clear_line(battle.setting.terrain, shot.origin, target.body),
        "reach": shot.reach,
        "distance": distance(shot.origin, target.body),
        "cover": pools.defence_power > 0,
        "attack": f"{pools.attack}+{pools.attack_power}",
        "defence": f"{pools.defence}+{pools.defence_power}",
        "hit": as_float(odds.hit_chance(pools)),
        "kill": as_float(odds.kill_chance(shot, target)),
        "also": list(dict.fromkeys(other.label for other in others)),
    }
