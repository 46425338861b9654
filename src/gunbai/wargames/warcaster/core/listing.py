"""Every discrete choice, and a menu of placements, each with its appeal."""

from gunbai.wargames.warcaster.core import (
    actions,
    answers,
    appeal,
    arcana,
    arrivals,
    attacks,
    eligibility,
    orders,
    placements,
    referee,
    turns,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit, cards_in
from gunbai.wargames.warcaster.core.profiles import Stat
from gunbai.wargames.warcaster.core.setting import SECONDARIES
from gunbai.wargames.warcaster.core.stakes import Stakes
from gunbai.wargames.warcaster.core.tasks import Decision, Task


def list_orders(field: Field) -> list[Order]:
    found: list[Order] = []
    task = field.task()
    if task is not None:
        _add_answers(field, task, found)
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


def _add_answers(field: Field, task: Task, found: list[Order]) -> None:
    kind, model, verbs = task.kind, field.models[task.subject], answers.verbs(task)
    if kind == Decision.SHIFT:
        placements.add_moves(field, found)
    elif kind == Decision.REVIVE:
        placements.add_revivals(field, task, found)
    elif kind == Decision.REPOSITION:
        placements.add_repositions(field, task, found)
    elif kind == Decision.GATE:
        placements.add_gates(field, found)
    elif kind == Decision.ATTACK:
        _add_attacks(field, model, found)
    elif Verb.CYPHER in verbs:
        _add_cyphers(field, found)
    else:
        for order in _options(field, task):
            if answers.fault(field, task, order) is None:
                found.append(order.rated(appeal.of_gain(appeal.answer_worth(field, task, order))))
    # A standing answer saves a person time, and is of no use to a search.
    found += [Order(verb).rated(0.0) for verb in verbs if verb in (Verb.ALWAYS, Verb.NEVER)]


def _options(field: Field, task: Task) -> list[Order]:
    if task.kind in (Decision.PICK, Decision.REPLACE):
        return [Order(Verb.PICK, model=it.index) for it in answers.candidates(field, task)]
    if task.kind == Decision.ARC:
        unit = field.models[task.subject].unit
        return [Order(Verb.CHARGE, unit), Order(Verb.CLEAR, unit)]
    if task.kind == Decision.CARD:
        cards = eligibility.pile(field, task.cause.rule.deed, task.seat)
        return [Order(Verb.CHOOSE, item=card) for card in cards_in(cards)]
    return [Order(Verb.ACCEPT)]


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
        if field.sides[seat].answers:
            found.append(Order(Verb.ASK).rated(0.0))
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
    elif phase == Phase.DISCARD:
        for card in cards_in(field.sides[seat].hand):
            worth = -0.1 if _has_use(field, card) else 0.1
            found.append(Order(Verb.DISCARD, item=card).rated(appeal.of_gain(worth)))
            if arcana.may_give(field):
                found.append(Order(Verb.GIVE, item=card).rated(appeal.of_gain(0.2)))
    else:
        _add_cyphers(field, found)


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
    return any(arcana.can_aid(field, cypher, unit) for unit in field.units)


def _add_cyphers(field: Field, found: list[Order]) -> None:
    for card in cards_in(arcana.playable(field)):
        cypher = field.setting.racks[field.seat()][card]
        weapon = cypher.weapon
        if weapon is None:
            _add_aids(field, card, found)
        elif not arcana.is_fury_spent(field):
            for relay in arcana.relays(field):
                _add_targets(Shot(field, relay, weapon, relay.body), Verb.CYPHER, card, found)


def _add_aids(field: Field, card: int, found: list[Order]) -> None:
    cypher, stakes = field.setting.racks[field.seat()][card], Stakes(field)
    for unit in field.units:
        if arcana.can_aid(field, cypher, unit):
            worth = appeal.effect_worth(field, stakes, cypher.effect, field.foremost(unit))
            found.append(Order(Verb.CYPHER, unit.index, item=card).rated(appeal.of_gain(worth)))


def _add_targets(shot: Shot, verb: int, item: int, found: list[Order]) -> None:
    is_free = shot.field.pending is None
    for target in shot.field.models_of(1 - shot.model.seat):
        if shot.allows(target) if is_free else attacks.target_fault(shot, target) is None:
            worth = appeal.shot_worth(shot, target, shot.meets_cover(target))
            order = Order(verb, NONE, shot.model.index, item, target.index)
            found.append(order.rated(appeal.of_gain(worth + 0.01)))


def _add_attacks(field: Field, model: Model, found: list[Order]) -> None:
    for item, weapon in enumerate(field.arms(model)):
        if attacks.weapon_fault(field, model, weapon) is None:
            _add_targets(Shot(field, model, weapon, model.body), Verb.ATTACK, item, found)


def add_actions(field: Field, model: Model, found: list[Order]) -> None:
    for item, rule in enumerate(model.profile.actions):
        if actions.fault(field, model, rule) is None:
            worth = appeal.action_worth(field, Stakes(field), rule, model)
            order = Order(actions.verb_for(rule), NONE, model.index, item)
            found.append(order.rated(appeal.of_gain(worth)))


def _add_activation(field: Field, unit: Unit, found: list[Order]) -> None:
    for model in field.living(unit):
        _add_attacks(field, model, found)
        add_actions(field, model, found)
    _add_cyphers(field, found)
    # It seldom matters which model attacks first, so the search is spared all but one of them.
    shots = [order for order in found if order.verb == Verb.ATTACK]
    for order in shots:
        if order.model != shots[0].model:
            order.rated(appeal.of_gain(-1.0))
    if not field.has(Mark.MOVED):
        is_mid_volley = field.has(Mark.ATTACKED) and len(shots) > 0
        placements.add_moves(field, found, 2.0 if is_mid_volley else 0.0)
