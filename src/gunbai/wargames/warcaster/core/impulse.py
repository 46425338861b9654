"""How a playout plays: one good order, found without listing them all."""

import math
from typing import Final

from gunbai.geometry.core import placing
from gunbai.geometry.core.body import Body, span
from gunbai.geometry.core.walking import Walk
from gunbai.tabletop.core.orders import better, most_appealing
from gunbai.wargames.warcaster.core import (
    appeal,
    arcana,
    arrivals,
    attacks,
    listing,
    placements,
    sites,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.boons import Fitting
from gunbai.wargames.warcaster.core.choices import Moment
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.outlook import Aim
from gunbai.wargames.warcaster.core.pieces import NONE, Unit, cards_in
from gunbai.wargames.warcaster.core.placements import March
from gunbai.wargames.warcaster.core.stakes import Stakes
from gunbai.wargames.warcaster.core.tasks import Decision

# Never rated, so that it can be shared.
_DONE: Final = Order(Verb.DONE)
_LEAST_GAIN: Final = 0.02
_MOST_ROUTES: Final = 3
# What it is likely to cost to stop short of a place that is taken.
_CROWDED: Final = 0.3


def choose(field: Field) -> Order:
    frame, phase = field.pending, field.phase
    if frame is not None:
        if frame.kind == Decision.SHIFT:
            return _move(March(field)) or _DONE
    elif field.active != NONE:
        return _activation(field, field.units[field.active])
    elif phase in (Phase.FIRST_CYPHER, Phase.SECOND_CYPHER):
        return _cypher(field)
    elif phase == Phase.DEPLOY:
        return _reinforcement(field)
    elif phase == Phase.GATE:
        return _gate(field)
    elif phase == Phase.DISCARD:
        return _DONE
    elif phase == Phase.SET_UP and (order := _arrival(field, NONE)) is not None:
        return order
    return most_appealing(listing.list_orders(field))


def _activation(field: Field, unit: Unit) -> Order:
    order: Order | None = None
    if not field.has(Mark.MOVED | Mark.ATTACKED):
        order = _action(field, unit, Moment.BEFORE_MOVING) or _move(March(field))
    if order is None and not field.has(Mark.ATTACKED):
        order = _action(field, unit, Moment.BEFORE_ATTACKING)
    order = order or _attack(field, unit)
    if order is None and field.has(Mark.ATTACKED) and not field.has(Mark.MOVED):
        order = _action(field, unit, Moment.BEFORE_ATTACKING) or _move(March(field))
    order = order or _action(field, unit, Moment.LAST)
    return order or (_cypher(field) if arcana.playable(field) else _DONE)


def _move(march: March) -> Order | None:
    """None if the unit had better stay, or attack from here before it moves."""
    if not march.is_allowed():
        return None
    outlook, start = march.outlook, march.leader.body
    fire_here = outlook.firepower(start)
    best: Walk | None = None
    most, is_due = outlook.footing(start) + fire_here + _LEAST_GAIN, False
    # Finding a way is the costly part, so only the most promising places are tried.
    promises = [_promise(march, goal, fire_here, most) for goal in march.destinations]
    for _ in range(_MOST_ROUTES):
        place = _place_of_greatest(promises)
        if promises[place] <= most:
            break
        goal, promises[place] = march.destinations[place], most
        walk = march.toward(goal, march.routes(goal))
        if walk is not None:
            fire = outlook.firepower(walk.end)
            worth = outlook.footing(walk.end) + max(fire, fire_here)
            if worth > most:
                best, most, is_due = walk, worth, fire_here == 0.0 or fire > fire_here
    return march.order(best) if best is not None and is_due else None


def _promise(march: March, goal: Body, fire_here: float, to_beat: float) -> float:
    """The worth of going toward a goal if nothing were in the way; or `to_beat`, if hopeless."""
    outlook, start = march.outlook, march.leader.body
    if span(start, goal) > float(march.allowance):
        end = placing.ahead(start, placing.heading(start, goal), march.allowance)
    else:
        end = Body(goal.x, goal.y, goal.z, start.radius, start.height)
    if outlook.hope(end) <= to_beat:
        return to_beat
    worth = outlook.footing(end) + max(fire_here, outlook.firepower(end))
    return worth - _CROWDED if march.is_taken(end) else worth


def _place_of_greatest(values: list[float]) -> int:
    place, most = 0, -math.inf
    for index, value in enumerate(values):
        if value > most:
            place, most = index, value
    return place


def _attack(field: Field, unit: Unit) -> Order | None:
    """The best attack of the first model that has one."""
    enemies, best = field.models_of(1 - unit.seat), _DONE
    for model in field.living(unit):
        for item, weapon in enumerate(field.arms(model)):
            if attacks.weapon_fault(field, model, weapon) is None:
                aim = Aim(Shot(field, model, weapon, model.body), enemies)
                best = better(best, _aimed(aim, Verb.ATTACK, item))
        if best is not _DONE:
            return best
    return None


def _aimed(aim: Aim, verb: int, item: int) -> Order:
    worth, target = aim.best_from(aim.shot.origin)
    if target == NONE:
        return _DONE
    return Order(verb, NONE, aim.shot.model.index, item, target).rated(appeal.of_gain(worth))


def _action(field: Field, unit: Unit, latest: int) -> Order | None:
    """None if none of them pays."""
    fitting: Fitting | None = None
    found, asked = [_DONE], unit.profile
    for place, model in enumerate(field.living(unit)):
        # A squad's troopers have the same actions, and the first speaks for all.
        if model.profile.actions and (place == 0 or model.profile is not asked):
            fitting, asked = fitting or Fitting(field), model.profile
            listing.add_actions(fitting, model, latest, found)
    best = most_appealing(found)
    return None if best is _DONE else best


def _cypher(field: Field) -> Order:
    seat, fitting, found = field.seat(), Fitting(field), [_DONE]
    racks, cards = field.setting.racks[seat], cards_in(arcana.playable(field))
    for card in cards:
        if racks[card].weapon is None:
            listing.add_aids(fitting, card, found)
    best = most_appealing(found)
    if arcana.is_fury_spent(field):
        return best
    relays, enemies = arcana.relays(field), field.models_of(1 - seat)
    for card in cards:
        weapon = racks[card].weapon
        if weapon is not None:
            for relay in relays:
                aim = Aim(Shot(field, relay, weapon, relay.body), enemies)
                if appeal.of_gain(aim.most) > best.appeal:
                    best = better(best, _aimed(aim, Verb.CYPHER, card))
    return best


def _reinforcement(field: Field) -> Order:
    for gate in field.gates_of(field.seat()):
        if gate.present and (order := _arrival(field, gate.index)) is not None:
            return order
    return _DONE


def _arrival(field: Field, gate: int) -> Order | None:
    """The worthiest party that can be afforded, if it has room."""
    parties = placements.parties(field, gate)
    if not parties:
        return None
    best, most, solos = parties[0], 0.0, appeal.solos_in_play(field, field.seat())
    for party in parties:
        worth = appeal.party_worth(field, party, solos)
        if worth > most:
            best, most = party, worth
    found = placements.arrivals_of(field, best, gate, Stakes(field).wanted(field.seat()), most)
    return most_appealing(found) if found else None


def _gate(field: Field) -> Order:
    """As near to an objective as may be."""
    gate, seat, found = arrivals.spare_gate(field, field.seat()), field.seat(), [_DONE]
    if gate is None:
        return _DONE
    goals, least = Stakes(field).wanted(seat), math.inf
    place: Body | None = None
    for site in sites.for_gate(field, gate.profile.volume, goals):
        away = appeal.way_to_go(goals, site)
        if away < least and arrivals.gate_fault(field, placements.gate_order(site, 1)) is None:
            place, least = site, away
    if place is not None:
        placements.add_gates_at(field, gate, place, least, found)
    return most_appealing(found)
