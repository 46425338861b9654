"""Arc, and the playing of cyphers."""

from typing import Final

from gunbai.engine.events import Event
from gunbai.wargames.warcaster.core import piles, scoring, triggers
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.board import Mark, who, whose
from gunbai.wargames.warcaster.core.conditions import is_of
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Fault, Order
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Unit, cards_in
from gunbai.wargames.warcaster.core.profiles import Cypher, Kind, Stat
from gunbai.wargames.warcaster.core.rules import Allegiance, When, Whom
from gunbai.wargames.warcaster.core.tasks import Cause, Decision
from gunbai.wargames.warcaster.core.triggers import Occasion

# Among the actions of an activation: an adept has played a cypher.
_ADEPT: Final = "adept"


def charge_fault(field: Field, unit: Unit) -> Fault | None:
    if not unit.present or unit.seat != field.seat():
        return Fault("charge", "not-your-unit")
    if field.has(Mark.CLEARED):
        return Fault("charge", "charge-after-clearing")
    if field.sides[unit.seat].well == 0:
        return Fault("charge", "empty-well")
    return Fault("charge", "fully-charged") if unit.arc >= unit.profile.arc_limit() else None


def has_room(field: Field, unit: Unit) -> bool:
    """Whether it could be charged from the well."""
    return field.sides[unit.seat].well > 0 and unit.arc < unit.profile.arc_limit()


def charge(field: Field, unit: Unit) -> None:
    unit.arc += 1
    field.sides[unit.seat].well -= 1
    field.say_of_unit("charged", unit, unit.arc)


def clear_fault(field: Field, unit: Unit) -> Fault | None:
    if not unit.present or unit.seat != field.seat():
        return Fault("charge", "not-your-unit")
    if unit.arc == 0:
        return Fault("charge", "no-arc")
    is_closing = unit.profile.kind == Kind.GATE and unit.arc == 1
    return (
        Fault("recall", "last-model")
        if is_closing and scoring.footholds(field, unit.seat) == 1
        else None
    )


def adept(field: Field, seat: int) -> Model | None:
    """The model that can be given cyphers."""
    for model in field.models:
        if model.present and model.seat == seat and model.profile.stats[Stat.ADEPT] > 0:
            return model
    return None


def may_give(field: Field) -> bool:
    has_space = len(cards_in(field.sides[field.seat()].held)) < piles.MOST_HELD
    return has_space and adept(field, field.seat()) is not None


def playable(field: Field) -> int:
    """The cards that may be played: from the hand, or in an adept's activation one of its own."""
    side = field.sides[field.seat()]
    if field.active == NONE or field.pending is not None:
        return side.hand
    is_adept = field.units[field.active].profile.stats[Stat.ADEPT] > 0
    return side.held if is_adept and _ADEPT not in field.spiked else 0


def relays(field: Field) -> list[Model]:
    """The models that a Fury may be channelled through."""
    task = field.task()
    if task is not None:
        return [field.models[task.subject]]
    if field.active != NONE:
        return field.living(field.units[field.active])
    return [model for model in field.models_of(field.seat()) if field.stat(model, Stat.RELAY) > 0]


def is_fury_spent(field: Field) -> bool:
    """The limit of one in a turn is on the cypher steps, not on what a model's rule plays."""
    return field.active == NONE and field.pending is None and field.has(Mark.FURY)


def can_aid(field: Field, cypher: Cypher, unit: Unit) -> bool:
    """Whether a friend is of the sort that a cypher targets. It need not stand to gain."""
    if not unit.present or unit.seat != field.seat() or field.pending is not None:
        return False
    model = field.models[unit.members[0]]
    return is_of(field, model, cypher.target, model)


def cypher_fault(field: Field, order: Order) -> Fault | None:
    if not playable(field) >> order.item & 1:
        return Fault("cyphers", "not-in-hand")
    cypher = field.setting.racks[field.seat()][order.item]
    weapon = cypher.weapon
    if weapon is None:
        is_fit = can_aid(field, cypher, field.units[order.unit])
        return None if is_fit else Fault("cyphers", "wrong-target")
    if is_fury_spent(field):
        return Fault("furies", "one-fury")
    relay = field.models[order.model]
    if relay not in relays(field):
        return Fault("furies", "no-relay")
    return Shot(field, relay, weapon, relay.body).fault(field.models[order.target])


def play_cypher(field: Field, order: Order) -> None:
    """Declare it. It is cast once the rules that answer its targeting have had their say."""
    seat, side = field.seat(), field.sides[field.seat()]
    cypher = field.setting.racks[seat][order.item]
    is_fury = cypher.weapon is not None
    targets = [field.models[order.target]] if is_fury else field.living(field.units[order.unit])
    if field.narrating:
        aim = who("target", targets[0]) if is_fury else whose("target", field.units[order.unit])
        field.tell(Event("cypher", {"seat": seat, "cypher": cypher.id, **aim}, disclosure="shown"))
    if side.held >> order.item & 1:
        field.spiked = [*field.spiked, _ADEPT]
    elif is_fury and field.active == NONE:
        field.marks |= Mark.FURY
    piles.take_out(side, order.item)
    if cypher.is_once:
        side.removed |= 1 << order.item
    else:
        side.discards |= 1 << order.item
    bearer = order.model if is_fury else targets[0].index
    cause = Cause(cypher.effect, bearer, targets[0].index, NONE, order.item)
    field.owe(Decision.CAST, seat, targets[0].index, 0, cause)
    if is_targeted(cypher):
        triggers.announce(field, Occasion(When.AFTER_CYPHER, targets))
        triggers.announce(field, Occasion(When.TARGETED, targets))


def is_targeted(cypher: Cypher) -> bool:
    """One for every friend of a sort is played by naming any of them, and targets none."""
    effect = cypher.effect
    return effect.to != Whom.ALL or effect.whom.side == Allegiance.UNIT or effect.whom.reach > 0
