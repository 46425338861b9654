"""Arc, spikes and cyphers."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.events import Event
from gunbai.wargames.warcaster.core import arrivals, attacks, harm, scoring
from gunbai.wargames.warcaster.core.attacks import Shot
from gunbai.wargames.warcaster.core.field import Decision, Field, Mark, who, whose
from gunbai.wargames.warcaster.core.orders import Fault, Order
from gunbai.wargames.warcaster.core.pieces import NONE, Model, Side, Unit, cards_in
from gunbai.wargames.warcaster.core.profiles import (
    Condition,
    Cypher,
    Deed,
    Effect,
    Kind,
    School,
    Stat,
)

HAND_SIZE: Final = 5


def charge_fault(field: Field, unit: Unit) -> Fault | None:
    if not unit.present or unit.seat != field.seat():
        return Fault("charge", "not-your-unit")
    if field.has(Mark.CLEARED):
        return Fault("charge", "charge-after-clearing")
    if field.sides[unit.seat].well == 0:
        return Fault("charge", "empty-well")
    return Fault("charge", "fully-charged") if unit.arc >= unit.profile.arc_limit() else None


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


def spike_fault(field: Field, model: Model, spike: int) -> Fault | None:
    if not model.present or model.unit != field.active:
        return Fault("activation", "not-active")
    if field.units[model.unit].arc == 0:
        return Fault("spikes", "no-arc")
    return (
        Fault("spikes", "already-spiked")
        if model.profile.spikes[spike].id in field.spiked
        else None
    )


def spike(field: Field, model: Model, effect: Effect) -> None:
    unit = field.units[model.unit]
    field.spiked = [*field.spiked, effect.id]
    if field.narrating:
        field.say("spiked", {**who("actor", model), "effect": effect.id})
    harm.release_arc(field, unit, 1)
    _apply(field, effect, unit)


def can_aid(cypher: Cypher, unit: Unit) -> bool:
    """Whether a unit is of the kind that a cypher targets. It need not stand to gain."""
    if cypher.school == School.GEOMETRIC:
        return unit.profile.kind == Kind.SQUAD
    if cypher.school == School.OVERDRIVE:
        return unit.profile.kind == Kind.WARJACK
    return unit.profile.is_unit()


def cypher_fault(field: Field, order: Order) -> Fault | None:
    seat = field.seat()
    if not field.sides[seat].hand >> order.item & 1:
        return Fault("cyphers", "not-in-hand")
    cypher = field.setting.racks[seat][order.item]
    weapon = cypher.weapon
    if weapon is None:
        unit = field.units[order.unit]
        is_fit = unit.present and unit.seat == seat and can_aid(cypher, unit)
        return None if is_fit else Fault("cyphers", "wrong-target")
    if field.has(Mark.FURY):
        return Fault("furies", "one-fury")
    relay = field.models[order.model]
    if not relay.present or relay.seat != seat or field.stat(relay, Stat.RELAY) == 0:
        return Fault("furies", "no-relay")
    return Shot(field, relay, weapon, relay.body, fury=True).fault(field.models[order.target])


def play_cypher(field: Field, order: Order) -> None:
    cypher = field.setting.racks[field.seat()][order.item]
    weapon = cypher.weapon
    if field.narrating:
        aim = (
            who("target", field.models[order.target])
            if order.unit == NONE
            else whose("target", field.units[order.unit])
        )
        facts = {"seat": field.seat(), "cypher": cypher.id, **aim}
        field.tell(Event("cypher", facts, disclosure="shown"))
    discard(field.sides[field.seat()], order.item)
    if weapon is None:
        _apply(field, cypher.effect, field.units[order.unit])
    else:
        field.marks |= Mark.FURY
        relay = field.models[order.model]
        Shot(field, relay, weapon, relay.body, fury=True).resolve(field.models[order.target])


def discard(side: Side, card: int) -> None:
    side.hand &= ~(1 << card)
    side.known &= side.hand
    side.discards |= 1 << card


def refill(field: Field, seat: int) -> None:
    side = field.sides[seat]
    drawn: list[int] = []
    while len(cards_in(side.hand)) < HAND_SIZE and side.deck | side.discards != 0:
        if side.deck == 0:
            side.deck, side.discards, side.known = side.discards, 0, side.hand
        drawn.append(_draw(side, field.rng))
    if drawn and field.narrating:
        secret = {"cyphers": [field.setting.racks[seat][card].id for card in drawn]}
        field.tell(Event("drew", {"seat": seat, "count": len(drawn)}, secret, (seat,), "chance"))


def redeal(side: Side, rng: Rng) -> None:
    unknown = len(cards_in(side.hand & ~side.known))
    side.deck |= side.hand & ~side.known
    side.hand = side.known
    for _ in range(unknown):
        _draw(side, rng)


def _draw(side: Side, rng: Rng) -> int:
    deck = cards_in(side.deck)
    card = deck[rng.below(len(deck))]
    side.deck &= ~(1 << card)
    side.hand |= 1 << card
    return card


def _apply(field: Field, effect: Effect, unit: Unit) -> None:
    deed = effect.deed
    if deed == Deed.BOOST:
        if all(boon.id != effect.id for boon in unit.boons):
            unit.set_boons([*unit.boons, effect])
    elif deed == Deed.READY:
        unit.token = False
    elif deed == Deed.SHIFT:
        field.push(Decision.SHIFT, unit.seat, unit.index, effect.amount)
    elif deed == Deed.REVIVE:
        if arrivals.fallen(field, unit):
            field.push(Decision.REVIVE, unit.seat, unit.index)
    elif deed == Deed.CHARGE:
        if field.sides[unit.seat].well > 0 and unit.arc < unit.profile.arc_limit():
            charge(field, unit)
    else:
        for model in field.living(unit):
            _tend(field, effect, model)


def _tend(field: Field, effect: Effect, model: Model) -> None:
    if effect.deed == Deed.REPAIR:
        model.damage = max(0, model.damage - effect.amount)
    elif effect.deed == Deed.CLEANSE:
        model.conditions &= Condition.TUNE_UP
    else:
        attacks.afflict(field, model, Condition.TUNE_UP)
