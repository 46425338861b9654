"""Why a hint is good: an order's exact odds, or what it gains."""

import math

from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.wargames.kijo.core import aiming, attacks, dice, reactions, zones
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.pieces import Unit
from gunbai.wargames.kijo.table import prospects
from gunbai.wargames.kijo.table.messages import Odds


def measures(field: Field, seat: int) -> dict[str, float]:
    standing = [unit for unit in field.units if unit.in_play()]
    ours = [unit for unit in standing if unit.side == field.side_of(seat)]
    theirs = [unit for unit in standing if unit not in ours]
    gaps = [min((zones.gap(a.body, b.body) for b in theirs), default=math.inf) for a in ours]
    return {
        "damage": sum(
            unit.hp if unit.side == field.side_of(seat) else -unit.hp for unit in field.units
        ),
        "deployed": len(ours),
        "melee": sum(bool(unit.foes) for unit in ours),
        "weapon": sum(any(map(unit.loadout.feeds, unit.loadout.weapons)) for unit in ours),
        "attack": sum(_best_shot(field, unit, theirs) for unit in ours),
        "safety": -sum(_best_shot(field, unit, ours) for unit in theirs),
        "approach": sum(1 / (1 + gap) for gap in gaps),
    }


def _best_shot(field: Field, unit: Unit, enemies: list[Unit]) -> int:
    """How many faces would hit, with the gun in its hand and from where it stands."""
    faces = (
        dice.hitting_faces(aiming.need(field, unit, gun, enemy))
        for gun in unit.loadout.weapons
        if gun.shoots() and unit.loadout.feeds(gun) and not unit.foes
        for enemy in enemies
        if not aiming.sight_fault(field, unit, gun, enemy)
    )
    return max(faces, default=0)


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
        chances = prospects.of_counter(field.units[order.target], order.arm(), need)
        return say("reason-counter", **_in_words(chances))
    if order.verb in (Verb.FIRE, Verb.STRIKE):
        return _of_attack(field, order)
    return None


def _of_attack(field: Field, order: Order) -> Message:
    target, (blow, *others) = field.units[order.target], attacks.blows(field, order)
    if order.verb == Verb.FIRE and target.foes:
        among = len(zones.melee_of(field, target))
        return say("reason-into-melee", need=min(6, blow.need), among=among)
    chances = prospects.of_attack(field, target, order.arm(), blow.need)
    return say("reason-odds", **_in_words(chances), others=len(others))


def _in_words(chances: Odds) -> JsonObject:
    kill = chances["kill"] and percent(chances["kill"])
    lands = percent(chances["lands"])
    return {"target": chances["on"].upper(), "need": chances["need"], "lands": lands, "kill": kill}
