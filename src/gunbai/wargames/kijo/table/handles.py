"""Which ATs can be given an order, and what a tap on the desk would begin for each."""

from collections.abc import Sequence

from gunbai.wargames.kijo.core import orders, turns
from gunbai.wargames.kijo.core.field import STANDINGS, Field, Step
from gunbai.wargames.kijo.core.movement import Mover
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import POSES, Unit
from gunbai.wargames.kijo.core.profiles import NONE
from gunbai.wargames.kijo.table import notation, previews
from gunbai.wargames.kijo.table.messages import Handle


def of(field: Field, listed: Sequence[Order]) -> list[Handle]:
    found = []
    for unit in _actors(field, listed):
        ways = [_handle(field, unit, verb) for verb in _placing_verbs(field, unit, listed)]
        found += ways or [Handle(verb="", subject=unit.label)]
    standings = {
        name: notation.spell(field, Order(Verb.STANDING, item=index))
        for index, name in enumerate(STANDINGS)
    }
    return [*found, Handle(verb=VERBS[Verb.STANDING], subject="", ready=standings)]


def _actors(field: Field, listed: Sequence[Order]) -> list[Unit]:
    """Those with a target come first."""
    if field.pending is not None:
        return [field.units[field.pending.subject]]
    waiting = [u for u in field.units if u.seat == field.to_act and turns.is_waiting(field, u)]
    if field.step == Step.DEPLOY:
        return waiting
    armed_first = sorted(listed, key=lambda order: order.verb not in (Verb.FIRE, Verb.STRIKE))
    actors = [field.units[order.unit] for order in armed_first if order.unit != NONE]
    # A way out of a melee may exist though none is listed.
    actors += [unit for unit in waiting if unit.foes and field.step == Step.BREAK]
    return list(dict.fromkeys(actors))


def _placing_verbs(field: Field, unit: Unit, listed: Sequence[Order]) -> list[int]:
    for order in listed:
        if order.verb in (Verb.DODGE, Verb.SMOKE) and order.unit == unit.index:
            return [order.verb]
    if field.step == Step.MOVE:
        return [Verb.WALK] if unit.foes else [Verb.WALK, Verb.DASH]
    return {Step.DEPLOY: [Verb.DEPLOY], Step.BREAK: [Verb.BREAK]}.get(field.step, [])


def _handle(field: Field, unit: Unit, verb: int) -> Handle:
    handle = Handle(verb=VERBS[verb], subject=unit.label)
    handle["takes_pose"] = verb in (Verb.DEPLOY, Verb.WALK)
    if verb in previews.ALONG_A_PATH:
        handle["reach"] = Mover(field, unit, verb).allowance
    if verb == Verb.WALK:
        handle["ready"] = {
            name: notation.spell(field, orders.motion(verb, unit.index, [], pose))
            for pose, name in enumerate(POSES)
        }
    return handle
