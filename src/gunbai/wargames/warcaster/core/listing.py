"""Every discrete choice, and a menu of placements, each with its appeal."""

from gunbai.wargames.warcaster.core import (
    actions,
    answers,
    appeal,
    arcana,
    arrivals,
    attacks,
    blows,
    choices,
    effects,
    eligibility,
    orders,
    placements,
    referee,
    turns,
)
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.board import Mark, Phase
from gunbai.wargames.warcaster.core.boons import Fitting
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit, cards_in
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
        fitting = Fitting(field)
        for order in _options(field, task):
            if answers.fault(field, task, order) is None:
                found.append(order.rated(choices.of_answer(fitting, task, order)))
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
        _add_discards(field, found)
    else:
        _add_cyphers(field, found)


def _add_charges(field: Field, found: list[Order]) -> None:
    for unit in field.units:
        if not unit.present or unit.seat != field.seat():
            continue
        if arcana.charge_fault(field, unit) is None:
            worth = appeal.charge_worth(field, unit)
            found.append(Order(Verb.CHARGE, unit.index).rated(appeal.of_gain(worth)))
        if arcana.clear_fault(field, unit) is None:
            worth = appeal.clear_worth(field, unit)
            found.append(Order(Verb.CLEAR, unit.index).rated(appeal.of_gain(worth)))


def _add_arrivals(field: Field, found: list[Order]) -> None:
    for gate in field.gates_of(field.seat()):
        if gate.present:
            placements.add_deployments(field, gate.index, found)
    fitting = Fitting(field)
    for unit in field.units_of(field.seat()):
        if arrivals.recall_fault(field, unit) is None:
            worth = effects.recall_worth(fitting, unit)
            found.append(Order(Verb.RECALL, unit.index).rated(appeal.of_use(worth)))


def _add_discards(field: Field, found: list[Order]) -> None:
    seat, fitting = field.seat(), Fitting(field)
    for card in cards_in(field.sides[seat].hand):
        found.append(
            Order(Verb.DISCARD, item=card).rated(choices.of_discarding(fitting, seat, card))
        )
        if arcana.may_give(field):
            is_fury = field.setting.racks[seat][card].weapon is not None
            found.append(Order(Verb.GIVE, item=card).rated(appeal.of_use(0.3 if is_fury else 0.0)))


def _add_cyphers(field: Field, found: list[Order]) -> None:
    fitting = Fitting(field)
    for card in cards_in(arcana.playable(field)):
        weapon = field.setting.racks[field.seat()][card].weapon
        if weapon is None:
            add_aids(fitting, card, found)
        elif not arcana.is_fury_spent(field):
            for relay in arcana.relays(field):
                _add_targets(Shot(field, relay, weapon, relay.body), Verb.CYPHER, card, found)


def add_aids(fitting: Fitting, card: int, found: list[Order]) -> None:
    field = fitting.field
    cypher = field.setting.racks[field.seat()][card]
    for unit in field.units:
        if arcana.can_aid(field, cypher, unit):
            worth = effects.aid_worth(fitting, cypher, unit)
            found.append(Order(Verb.CYPHER, unit.index, item=card).rated(appeal.of_use(worth)))


def _add_targets(shot: Shot, verb: int, item: int, found: list[Order]) -> None:
    is_free = shot.field.pending is None
    for target in shot.field.models_of(1 - shot.model.seat):
        if shot.allows(target) if is_free else attacks.target_fault(shot, target) is None:
            worth = blows.shot_worth(shot, target, shot.meets_cover(target))
            order = Order(verb, NONE, shot.model.index, item, target.index)
            found.append(order.rated(appeal.of_gain(worth + 0.01) if worth > 0.0 else 0.0))


def _add_attacks(field: Field, model: Model, found: list[Order]) -> None:
    for item, weapon in enumerate(field.arms(model)):
        if attacks.weapon_fault(field, model, weapon) is None:
            _add_targets(Shot(field, model, weapon, model.body), Verb.ATTACK, item, found)


def add_actions(fitting: Fitting, model: Model, latest: int, found: list[Order]) -> None:
    """Those whose moment is no later than `latest`."""
    for item, rule in enumerate(model.profile.actions):
        if actions.fault(fitting.field, model, rule) is None and choices.moment_of(rule) <= latest:
            order = Order(actions.verb_for(rule), NONE, model.index, item)
            found.append(order.rated(choices.of_action(fitting, rule, model)))


def _add_activation(field: Field, unit: Unit, found: list[Order]) -> None:
    fitting = Fitting(field)
    for model in field.living(unit):
        _add_attacks(field, model, found)
        add_actions(fitting, model, choices.Moment.LAST, found)
    _add_cyphers(field, found)
    # It seldom matters which model attacks first, so the search is spared all but one of them.
    shots = [order for order in found if order.verb == Verb.ATTACK and order.appeal > 0.0]
    for order in shots:
        if order.model != shots[0].model:
            order.rated(appeal.of_gain(-1.0))
    if not field.has(Mark.MOVED):
        is_mid_volley = field.has(Mark.ATTACKED) and len(shots) > 0
        placements.add_moves(field, found, 2.0 if is_mid_volley else 0.0)
