"""Every discrete choice, and a menu of placements, each with its appeal."""

from gunbai.wargames.warcaster.core import (
    appeal,
    arcana,
    arrivals,
    attacks,
    orders,
    placements,
    referee,
    turns,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Decision, Field, Mark, Phase
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit, cards_in
from gunbai.wargames.warcaster.core.profiles import Stat, Weapon
from gunbai.wargames.warcaster.core.setting import SECONDARIES
from gunbai.wargames.warcaster.core.stakes import Stakes


def list_orders(field: Field) -> list[Order]:
    found: list[Order] = []
    frame = field.pending
    if frame is not None:
        if frame.kind == Decision.SHIFT:
            placements.add_moves(field, field.units[frame.subject], found)
        else:
            placements.add_revivals(field, field.units[frame.subject], found)
    elif field.active != NONE:
        _add_activation(field, field.units[field.active], found)
    elif field.phase < Phase.CHARGE:
        _add_preparations(field, found)
    else:
        _add_commands(field, found)
    done = Order(Verb.DONE)
    if not found or referee.fault(field, done) is None:
        found.append(done)
    return found


def _add_preparations(field: Field, found: list[Order]) -> None:
    if field.phase == Phase.SET_UP:
        placements.add_deployments(field, NONE, found)
    elif field.phase == Phase.SECONDARY:
        found += [Order(Verb.SECONDARY, item=item) for item in range(1, len(SECONDARIES))]
    else:
        if field.phase == Phase.ROLL_OFF:
            found.append(Order(Verb.FIRST))
        found += [Order(Verb.EDGE, item=edge) for edge in range(len(orders.EDGES))]


def _add_commands(field: Field, found: list[Order]) -> None:
    phase, seat = field.phase, field.seat()
    if phase == Phase.CHARGE:
        _add_charges(field, found)
    elif phase == Phase.ACTIVATE:
        stakes = Stakes(field)
        for unit in field.units_of(seat):
            if turns.activation_fault(field, unit) is None:
                worth = appeal.activation_worth(field, stakes, unit)
                found.append(Order(Verb.ACTIVATE, unit.index).rated(appeal.of_gain(worth)))
    elif phase == Phase.DEPLOY:
        _add_arrivals(field, found)
    elif phase == Phase.GATE:
        placements.add_gates(field, found)
    else:
        for card in cards_in(field.sides[seat].hand):
            if phase == Phase.DISCARD:
                worth = -0.1 if _has_use(field, card) else 0.1
                found.append(Order(Verb.DISCARD, item=card).rated(appeal.of_gain(worth)))
            else:
                _add_cypher(field, card, found)


def _add_charges(field: Field, found: list[Order]) -> None:
    free = field.sides[field.seat()].well + sum([gate.arc for gate in field.gates_of(field.seat())])
    is_short = float(free) + 0.5 < field.setting.tastes.short
    for unit in field.units:
        if not unit.present or unit.seat != field.seat():
            continue
        if arcana.charge_fault(field, unit) is None:
            worth = appeal.charge_worth(field, unit)
            found.append(Order(Verb.CHARGE, unit.index).rated(appeal.of_gain(worth)))
        if arcana.clear_fault(field, unit) is None:
            worth = 0.2 if is_short and unit.token else -0.5
            found.append(Order(Verb.CLEAR, unit.index).rated(appeal.of_gain(worth)))


def _add_arrivals(field: Field, found: list[Order]) -> None:
    for gate in field.gates_of(field.seat()):
        if gate.present:
            placements.add_deployments(field, gate.index, found)
    for unit in field.units_of(field.seat()):
        if arrivals.recall_fault(field, unit) is None:
            found.append(Order(Verb.RECALL, unit.index).rated(appeal.of_gain(-2.0)))


def _has_use(field: Field, card: int) -> bool:
    cypher = field.setting.racks[field.seat()][card]
    if cypher.weapon is not None:
        return any(field.stat(m, Stat.RELAY) > 0 for m in field.models_of(field.seat()))
    return any(arcana.can_aid(cypher, unit) for unit in field.units_of(field.seat()))


def _add_cypher(field: Field, card: int, found: list[Order]) -> None:
    cypher = field.setting.racks[field.seat()][card]
    weapon = cypher.weapon
    if weapon is None:
        stakes = Stakes(field)
        for unit in field.units_of(field.seat()):
            if arcana.can_aid(cypher, unit):
                worth = appeal.effect_worth(field, stakes, cypher.effect, unit)
                found.append(Order(Verb.CYPHER, unit.index, item=card).rated(appeal.of_gain(worth)))
    elif not field.has(Mark.FURY):
        _add_furies(field, card, weapon, found)


def _add_furies(field: Field, card: int, weapon: Weapon, found: list[Order]) -> None:
    for relay in field.models_of(field.seat()):
        if field.stat(relay, Stat.RELAY) > 0:
            shot = Shot(field, relay, weapon, relay.body, fury=True)
            _add_targets(shot, Verb.CYPHER, card, found)


def _add_targets(shot: Shot, verb: int, item: int, found: list[Order]) -> None:
    for target in shot.field.models_of(1 - shot.model.seat):
        if shot.allows(target):
            worth = appeal.shot_worth(shot, target, shot.meets_cover(target))
            order = Order(verb, NONE, shot.model.index, item, target.index)
            found.append(order.rated(appeal.of_gain(worth + 0.01)))


def add_spikes(field: Field, unit: Unit, model: Model, found: list[Order]) -> None:
    for item, effect in enumerate(model.profile.spikes):
        if arcana.spike_fault(field, model, item) is None:
            worth = appeal.spike_worth(field, Stakes(field), effect, unit)
            found.append(Order(Verb.SPIKE, NONE, model.index, item).rated(appeal.of_gain(worth)))


def _add_activation(field: Field, unit: Unit, found: list[Order]) -> None:
    for model in field.living(unit):
        for item, weapon in enumerate(model.profile.weapons):
            if attacks.weapon_fault(field, model, item) is None:
                _add_targets(Shot(field, model, weapon, model.body), Verb.ATTACK, item, found)
        add_spikes(field, unit, model, found)
    # It seldom matters which model attacks first, so the search is spared all but one of them.
    shots = [order for order in found if order.verb == Verb.ATTACK]
    for order in shots:
        if order.model != shots[0].model:
            order.rated(appeal.of_gain(-1.0))
    if not field.has(Mark.MOVED):
        is_mid_volley = field.has(Mark.ATTACKED) and len(shots) > 0
        placements.add_moves(field, unit, found, 2.0 if is_mid_volley else 0.0)
