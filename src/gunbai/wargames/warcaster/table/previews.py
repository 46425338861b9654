"""The verdict on an order, and previews of it. Both come from `referee.fault`."""

import math

from gunbai.engine.action import tidy
from gunbai.engine.errors import IllegalAction, illegal
from gunbai.engine.percentages import as_float
from gunbai.geometry.core import sight
from gunbai.geometry.core.body import Body, distance, rounded_up, within
from gunbai.geometry.core.routes import Routes
from gunbai.geometry.core.walking import CLEAR
from gunbai.tabletop import planning
from gunbai.wargames.warcaster.core import answers, appeal, movement, referee
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.board import Mark, inches
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import Fault, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Condition
from gunbai.wargames.warcaster.table import attempts, notation, odds, shoves
from gunbai.wargames.warcaster.table.messages import Aim, Draft, Prospect, Verdict


def judged(battle: Battle, text: str) -> Order:
    order = notation.parse(battle, text)
    fault = referee.fault(battle, order)
    if fault is not None:
        raise refusal(fault)
    return order


def refusal(fault: Fault) -> IllegalAction:
    measured = inches(rounded_up(fault.measured))
    return illegal(fault.rule, fault.reason, measured=measured, limit=inches(fault.limit))


def preview(battle: Battle, seat: int | None, draft: Draft) -> list[Verdict]:
    """A verdict for each enemy aimed at, weapon tried or gate deployed through, the best first."""
    if seat != battle.to_act:
        raise illegal("turns", "not-your-turn")
    verdicts = [judge(battle, tidy(text)) for text in _meant_by(battle, draft)]
    return sorted(verdicts, key=_rank)


def _rank(verdict: Verdict) -> tuple[bool, bool, float, float]:
    """An attack that costs no spike comes first. Of the refused, the one that falls least short."""
    if "hit" not in verdict:
        return not verdict["legal"], False, 0, 0
    if not verdict["legal"]:
        return True, False, verdict["distance"] - verdict["reach"], 0
    return False, verdict["is_spiked"], -verdict["kill"], -verdict["hit"]


def _meant_by(battle: Battle, draft: Draft) -> list[str]:
    if draft.target:
        return list(attempts.attacks_on(battle, draft.target))
    if draft.tool:
        enemies = [enemy.label for enemy in battle.models_of(1 - battle.to_act)]
        if draft.verb == "cypher":
            return [f"cypher {draft.tool} {enemy} via {draft.subject}" for enemy in enemies]
        return [f"attack {draft.subject} {draft.tool} {enemy}" for enemy in enemies]
    party = ["with"] * bool(draft.attachments or draft.followers)
    party += [model for model in draft.attachments if model not in draft.followers]
    party += [f"{model} {notation.point(*at)}" for model, at in draft.followers.items()]
    ways = [f"via {gate}" for gate in _gates(battle, draft)] if draft.verb == "deploy" else []
    return [" ".join([*draft.words(notation.SCALE), way, *party]) for way in ways or [""]]


def _gates(battle: Battle, draft: Draft) -> list[str]:
    """The one that was picked, and then the nearest."""
    gates = [battle.models[it.members[0]] for it in battle.gates_of(battle.to_act) if it.present]
    far = {it.label: math.dist((it.body.x, it.body.y), draft.end or (0, 0)) for it in gates}
    return sorted(far, key=lambda gate: (gate != draft.gate, far[gate]))


def judge(battle: Battle, text: str, reroutes: bool = True) -> Verdict:
    order = notation.parse(battle, text)
    if reroutes and order.verb == Verb.MOVE:
        _reroute(battle, order)
    fault = referee.fault(battle, order)
    found = Verdict(action=notation.spell(battle, order), legal=fault is None)
    if fault is not None:
        found["refusal"] = refusal(fault).to_json()
        _add_evidence(found, fault)
    if order.path:
        _add_placement(found, battle, order)
    elif order.target != NONE:
        found = {**found, **aim(battle, order)}
    return found


def _reroute(battle: Battle, order: Order) -> None:
    model = battle.models[order.model]
    if not model.present:
        return
    walker, pinned = movement.walker(battle, model), order.path[:-1]
    walker = walker.starting_at(walker.follow(pinned).end)
    # Routes go round only those models that are within half of the horizon.
    walk = Routes(walker, 2 * (movement.allowance(battle, model) + INCH)).to(*order.path[-1])
    if walk is None or len(pinned) + len(walk.waypoints()) > notation.MOST_WAYPOINTS:
        return
    # A route shuns a fall at any cost, so a jump stands if the way round is too long.
    routed = pinned + walk.waypoints()
    if _can_walk(battle, model, routed) or not _can_walk(battle, model, order.path):
        order.path = routed


def _can_walk(battle: Battle, model: Model, path: list[tuple[int, int]]) -> bool:
    walk = movement.walker(battle, model).follow(path)
    return walk.fault == CLEAR and walk.fits(movement.allowance(battle, model))


def _add_evidence(found: Verdict, fault: Fault) -> None:
    if fault.start is not None and fault.end is not None:
        found["line"] = [planning.base(fault.start), planning.base(fault.end)]
        found["measured"] = distance(fault.start, fault.end)
    if fault.piece is not None:
        found["blocker"] = [[round(edge.x), round(edge.y)] for edge in fault.piece.edges]
    if fault.obstacle is not None:
        found["obstacle"] = planning.base(fault.obstacle)


def _add_placement(found: Verdict, battle: Battle, order: Order) -> None:
    gate = battle.gates_of(battle.to_act)[0].members[0]
    model = battle.models[gate if order.model == NONE else order.model]
    end = battle.setting.terrain.put(model.profile.volume, *order.path[-1])
    spots = [(model, end), *((battle.models[spot.model], spot.body) for spot in order.followers)]
    found["spots"] = [planning.ghost(each.label, body) for each, body in spots]
    if order.unit != NONE:
        found["gate"] = battle.units[order.unit].label
    if order.verb == Verb.MOVE:
        walk = movement.walker(battle, model).follow(order.path)
        path = planning.trail(model.body, order.path)
        found |= {"path": path, "cost": walk.cost, "drop": walk.drop}
    if found["legal"] and model.profile.is_unit():
        objectives = battle.setting.mission.objectives
        found["at_objective"] = any(within(it, at, INCH) for it in objectives for _, at in spots)
        found["sheltered"] = [m.label for m, at in spots if appeal.is_sheltered(battle, m, at)]
        if order.verb == Verb.MOVE and _may_attack_afterwards(battle, model):
            found["prospects"] = _prospects(battle, spots)


def _may_attack_afterwards(battle: Battle, model: Model) -> bool:
    if battle.pending is None:
        return not battle.has(Mark.ATTACKED) and not model.conditions & Condition.SYSTEM_FAILURE
    return model.seat == battle.mover() and (
        battle.active == NONE or not battle.has(Mark.ATTACKED_FIRST)
    )


def _prospects(battle: Battle, spots: list[tuple[Model, Body]]) -> list[Prospect]:
    shots = [
        Shot(battle, model, weapon, body)
        for model, body in spots
        if not model.used
        for weapon in battle.arms(model)
        if not weapon.is_spiked
    ]
    found = []
    for enemy in battle.models_of(1 - battle.to_act):
        open_to = [shot for shot in shots if shot.allows(enemy)]
        if open_to:
            best = max(open_to, key=lambda shot: odds.hit_chance(shot.pools(enemy)))
            hit, cover = as_float(odds.hit_chance(best.pools(enemy))), best.meets_cover(enemy)
            found.append(Prospect(target=enemy.label, legal=True, hit=hit, cover=cover))
    return found


def _shot_of(battle: Battle, order: Order) -> Shot:
    model = battle.models[order.model]
    is_fury = order.verb != Verb.ATTACK
    fury = battle.setting.racks[answers.card_owner(battle)][order.item].weapon if is_fury else None
    return Shot(battle, model, fury or battle.arms(model)[order.item], model.body)


def aim(battle: Battle, order: Order) -> Aim:
    shot, target = _shot_of(battle, order), battle.models[order.target]
    if not (target.present and shot.model.present):
        return {}
    pools = shot.pools(target)
    others = [*shot.victims(target)[1:], *shot.splashed(target)]
    return {
        "target": target.label,
        "sight": sight.clear_line(battle.setting.terrain, shot.origin, target.body),
        "reach": shot.reach,
        "distance": distance(shot.origin, target.body),
        "is_spiked": shot.weapon.is_spiked,
        "cover": shot.meets_cover(target),
        "attack": f"{pools.attack}+{pools.attack_power}",
        "defence": f"{pools.defence}+{pools.defence_power}",
        "hit": as_float(odds.hit_chance(pools)),
        "kill": as_float(odds.kill_chance(shot, target)),
        "also": list(dict.fromkeys(other.label for other in others)),
        "shoves": shoves.of_hit(shot, target),
    }
