"""What the page asks, and how each listed order is given by touch."""

import math

from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.tabletop import planning
from gunbai.wargames.kijo.core import attacks, equipment, reactions
from gunbai.wargames.kijo.core.field import FRAMES, STEPS, Field
from gunbai.wargames.kijo.core.orders import VERBS, Order, Verb
from gunbai.wargames.kijo.core.pieces import POSES, Unit
from gunbai.wargames.kijo.core.profiles import CM, NONE
from gunbai.wargames.kijo.position.shape import SWINGS
from gunbai.wargames.kijo.table import notation, previews, prospects
from gunbai.wargames.kijo.table.messages import Hints

_NAMED = ("item", "weapon", "pose", "swing")
_ANSWERS = (Verb.SHIELD, Verb.ENDURE, Verb.DODGE)
_HANDLING = (Verb.DROP, Verb.SWAP, Verb.RELOAD, Verb.TAKE, Verb.GIVE)


def prompt(field: Field) -> Message:
    frame = field.pending
    if frame is None:
        return say(f"prompt-{STEPS[field.step]}")
    attacker, unit = field.units[reactions.attack_of(field).unit], field.units[frame.subject]
    return say(f"prompt-{FRAMES[frame.kind]}", at=unit.label.upper(), by=attacker.label.upper())


def choice(field: Field, action: str, order: Order) -> Choice:
    verb = VERBS[order.verb]
    if button := _button(field, order):
        place = "answer" if order.verb in _ANSWERS else "button"
        return planning.button(action, button, Hints(verb=verb), place)
    unit = field.units[order.unit]
    hints = _hints(field, order)
    words: JsonObject = {key: value for key, value in hints.items() if key in _NAMED}
    words["at"] = unit.label.upper()
    words |= _whither(field, unit, order) if order.path else {"cm": 0, "hour": 12}
    if order.target != NONE:
        words["target"] = hints["target"].upper()
    if order.verb == Verb.COUNTER and reactions.throws_down(unit, order.arm()):
        verb, words["item"] = "throw-down", unit.loadout.gear[unit.loadout.held].item.id
        hints["item"] = words["item"]
    route = _route(field, action, order, hints)
    return Choice(action, say(f"choice-{verb}", **words), (route,), hints=dict(hints))


def _whither(field: Field, unit: Unit, order: Order) -> JsonObject:
    """A distance, and a bearing by the clock, on the desk as the AT's side is shown it."""
    (x, y), is_turned = order.path[-1], unit.side == 1
    if order.verb == Verb.DEPLOY:
        along = y if unit.side > 1 else field.setting.terrain.width - x if is_turned else x
        return {"cm": round(along / CM)}
    dx, dy = x - unit.body.x, y - unit.body.y
    hour = (round(math.degrees(math.atan2(dx, dy)) / 30) + 6 * is_turned) % 12
    return {"cm": max(1, round(math.hypot(dx, dy) / CM)), "hour": hour or 12}


def _route(field: Field, action: str, order: Order, hints: Hints) -> tuple[str, ...]:
    """`offer:ACTION` is a tile in the tray. An attack shows its odds until it is confirmed."""
    verb, at, offer = order.verb, f"at:{hints['by']}", f"offer:{action}"
    if verb == Verb.RESOLVE:
        return (at,)
    if verb in (Verb.RELOAD, Verb.TAKE):
        return at, offer
    if verb in (Verb.SWAP, Verb.DROP, Verb.GIVE):
        return at, f"gear:{hints['by']}.{order.item}", offer
    if verb == Verb.COUNTER:
        return offer, "confirm"
    if verb in (Verb.FIRE, Verb.STRIKE):
        others = attacks.options(field, field.units[order.unit], verb)
        has_rivals = sum(other.target == order.target for other in others) > 1
        return at, f"at:{hints['target']}", *[offer] * has_rivals, "confirm"
    route = [] if verb == Verb.DEPLOY else [at]
    route += [f"gait:{hints['verb']}"] * (verb in (Verb.WALK, Verb.DASH))
    route += [f"pose:{hints['pose']}"] * (verb in (Verb.WALK, Verb.DEPLOY))
    if not order.path:
        return *route, "stay"
    return *route, *planning.setting_down(hints)


def _button(field: Field, order: Order) -> str | None:
    if order.verb == Verb.DONE:
        return "no-counter" if field.pending is not None else f"end-{STEPS[field.step]}"
    if order.unit == NONE:
        return f"{VERBS[order.verb]}-all"
    if order.verb in _ANSWERS and not order.path:
        return VERBS[order.verb]
    return None


def _hints(field: Field, order: Order) -> Hints:
    frame, verb, unit = field.pending, order.verb, field.units[order.unit]
    hints = Hints(verb=VERBS[verb], by=unit.label)
    planning.mark_end(hints, order.path, notation.SCALE)
    if order.target != NONE:
        hints["target"] = field.units[order.target].label
    if verb in _HANDLING:
        hints["item"] = equipment.handled(field, order).item.id
        index = unit.loadout.held if verb == Verb.RELOAD else order.item
        hints["dropped" if verb == Verb.TAKE else "gear"] = index
    elif verb == Verb.COUNTER and frame is not None:
        need = reactions.counter_need(field, frame, order.arm())
        chances = prospects.of_counter(field.units[order.target], order.arm(), need)
        hints |= {"weapon": order.arm().id, "odds": [chances]}
    elif verb in (Verb.FIRE, Verb.STRIKE):
        swing = SWINGS.get(order.swing, "none")
        hints = {**hints, **previews.aim(field, order), "weapon": order.arm().id, "swing": swing}
    else:
        hints["pose"] = POSES[order.pose]
    return hints
