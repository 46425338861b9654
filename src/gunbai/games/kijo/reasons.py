"""Why a hint is good: an order's exact odds, or what the evaluation gains by it."""

from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.games.kijo import odds
from gunbai.games.kijo.core import attacks, dice, reactions, zones
from gunbai.games.kijo.core.field import Field
from gunbai.games.kijo.core.orders import Order, Verb

THEMES: Final = {
    "force": "damage",
    "loaded": "weapon",
    "clinch": "melee",
    "volley": "attack",
    "next_volley": "safety",
    "exposure": "safety",
}


def odds_of(field: Field, order: Order) -> Message | None:
    frame = field.pending
    if order.verb == Verb.BREAK:
        return say("reason-break", need=dice.TO_BREAK_AWAY)
    if order.verb == Verb.DODGE:
        return say("reason-dodge")
    if order.verb == Verb.SHIELD:
        return say("reason-shield")
    if order.verb == Verb.COUNTER and frame is not None:
        need = reactions.counter_need(field, frame, order.arm())
        chances = odds.against(field.units[order.target], order.arm(), need, None)
        return say("reason-counter", **_in_words(chances))
    if order.verb in (Verb.FIRE, Verb.STRIKE):
        return _of_attack(field, order)
    return None


def _of_attack(field: Field, order: Order) -> Message:
    """The odds are those of resolving the side's attacks in the order of their declaring."""
    target, (blow, *others) = field.units[order.target], attacks.blows(field, order)
    if order.verb == Verb.FIRE and target.foes:
        among = len(zones.melee_of(field, target))
        return say("reason-into-melee", need=min(6, blow.need), among=among)
    earlier = odds.attacks_declared_on(field, target)
    chances = odds.against(target, order.arm(), blow.need, earlier)
    return say("reason-odds", **_in_words(chances), others=len(others))


def _in_words(chances: JsonObject) -> JsonObject:
    kill = chances["kill"] and percent(chances["kill"])
    lands = percent(chances["lands"])
    return {"target": chances["on"].upper(), "need": chances["need"], "lands": lands, "kill": kill}
