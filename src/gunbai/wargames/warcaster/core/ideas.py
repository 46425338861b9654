"""The features of a move, by which the CPU learns which to think about first."""

from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import SLACK, Body
from gunbai.wargames.warcaster.core import appeal, blows
from gunbai.wargames.warcaster.core.assets import nearness
from gunbai.wargames.warcaster.core.board import PHASES, Mark
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import VERBS, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit
from gunbai.wargames.warcaster.core.profiles import INCH, KINDS

# Each of these is followed by the kind of what is charged, activated, deployed or attacked.
_ACTS: Final = ["charges", "activates", "deploys", "attacks"]


class Idea:
    STOPS_UNMOVED: Final = 0
    STOPS_UNATTACKED: Final = 1
    MOVES_FIRST: Final = 2
    TAKES_POST: Final = 3
    KEEPS_POST: Final = 4
    LEAVES_POST: Final = 5
    HEADWAY: Final = 6
    HITS_OCCUPIER: Final = 7
    HITS_FRAIL: Final = 8
    IS_FURY: Final = 9
    CHARGES_SPENT: Final = 10
    CHARGES_POSTED: Final = 11
    CHARGES_LAST_ARC: Final = 12
    ACTIVATES_POSTED: Final = 13
    ACTIVATES_CHARGED: Final = 14
    DEPLOYS_COST: Final = 15
    GATE_ARC: Final = 16
    GATE_OF_ONE: Final = 17
    GATE_DRAINS_WELL: Final = 18
    GATE_HEADWAY: Final = 19


_FIRST_VERB: Final = len(names_of(Idea))
_FIRST_STOP: Final = _FIRST_VERB + len(VERBS)
_FIRST_ACT: Final = _FIRST_STOP + len(PHASES)
MOVE_FEATURES: Final = [
    *names_of(Idea),
    *VERBS,
    *[f"ends_{phase}" for phase in PHASES],
    *[f"{act}_{kind}" for act in _ACTS for kind in KINDS],
]


def describe(field: Field, order: Order, tally: Tally) -> None:
    verb = order.verb
    tally.mark(_FIRST_VERB + verb)
    if verb == Verb.DONE and field.pending is None:
        _describe_stopping(field, tally)
    elif verb == Verb.MOVE:
        _describe_move(field, field.models[order.model], order, tally)
    elif order.target != NONE:
        target = field.models[order.target]
        _mark_act("attacks", field.units[target.unit], tally)
        tally.add(Idea.HITS_OCCUPIER, float(blows.is_occupier(field, target)))
        tally.add(Idea.HITS_FRAIL, float(field.health(target) == 1))
        tally.add(Idea.IS_FURY, float(verb == Verb.CYPHER))
    elif verb in (Verb.CHARGE, Verb.ACTIVATE):
        _describe_choice_of_unit(field, verb, field.units[order.unit], tally)
    elif verb == Verb.DEPLOY:
        unit = field.units[field.models[order.model].home]
        _mark_act("deploys", unit, tally)
        tally.add(Idea.DEPLOYS_COST, float(unit.profile.cost) / 3.0)
    elif verb == Verb.GATE:
        x, y = order.path[0]
        tally.add(Idea.GATE_ARC, float(order.item) / 3.0)
        tally.add(Idea.GATE_OF_ONE, float(order.item == 1))
        tally.add(Idea.GATE_DRAINS_WELL, float(order.item == field.sides[field.seat()].well))
        tally.add(Idea.GATE_HEADWAY, nearness(_way_to_go(field, Body(x, y, 0, 0, 0))))


def _describe_stopping(field: Field, tally: Tally) -> None:
    if field.active == NONE:
        tally.mark(_FIRST_STOP + field.phase)
    else:
        tally.add(Idea.STOPS_UNMOVED, float(not field.has(Mark.MOVED)))
        tally.add(Idea.STOPS_UNATTACKED, float(not field.has(Mark.ATTACKED)))


def _describe_move(field: Field, model: Model, order: Order, tally: Tally) -> None:
    x, y = order.path[-1]
    before = _way_to_go(field, model.body)
    after = _way_to_go(field, field.setting.terrain.put(model.body, x, y))
    tally.add(Idea.MOVES_FIRST, float(not field.has(Mark.ATTACKED)))
    tally.add(Idea.HEADWAY, nearness(after) - nearness(before))
    if before <= INCH + SLACK:
        tally.mark(Idea.KEEPS_POST if after <= INCH + SLACK else Idea.LEAVES_POST)
    elif after <= INCH + SLACK:
        tally.mark(Idea.TAKES_POST)


def _describe_choice_of_unit(field: Field, verb: int, unit: Unit, tally: Tally) -> None:
    is_posted = any(blows.is_occupier(field, model) for model in field.living(unit))
    if verb == Verb.CHARGE:
        _mark_act("charges", unit, tally)
        tally.add(Idea.CHARGES_SPENT, float(unit.token))
        tally.add(Idea.CHARGES_POSTED, float(is_posted))
        tally.add(Idea.CHARGES_LAST_ARC, float(field.sides[unit.seat].well <= 1))
    else:
        _mark_act("activates", unit, tally)
        tally.add(Idea.ACTIVATES_POSTED, float(is_posted))
        tally.add(Idea.ACTIVATES_CHARGED, float(unit.arc > 0))


def _mark_act(act: str, unit: Unit, tally: Tally) -> None:
    tally.mark(_FIRST_ACT + _ACTS.index(act) * len(KINDS) + unit.profile.kind)


def _way_to_go(field: Field, body: Body) -> float:
    return appeal.way_to_go(field.setting.mission.objectives, body)
