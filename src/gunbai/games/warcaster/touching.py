"""What the page asks, and how each listed order is given by touch."""

from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.games.warcaster import notation
from gunbai.games.warcaster.core import arrivals, movement, orders
from gunbai.games.warcaster.core.battle import Battle
from gunbai.games.warcaster.core.field import FRAMES, PHASES, SET_UP, who, whose
from gunbai.games.warcaster.core.formation import COHERENCY
from gunbai.games.warcaster.core.orders import VERBS, Order
from gunbai.games.warcaster.core.pieces import NONE
from gunbai.games.warcaster.core.profiles import ATTACHMENT, INCH, RELAY

_BUTTONS = (orders.DONE, orders.GO_FIRST, orders.TAKE_EDGE, orders.TAKE_SECONDARY)
_NAMED = ("card", "spike", "arc")


def prompt(battle: Battle) -> Message:
    frame = battle.pending
    if frame is not None:
        facts = whose("actor", battle.units[frame.subject])
        return Message(f"prompt-{FRAMES[frame.kind]}", {**facts, "inches": frame.detail})
    if battle.active != NONE:
        return Message("prompt-activation", whose("actor", battle.units[battle.active]))
    if battle.phase == SET_UP:
        return say("prompt-set_up", left=arrivals.opening_budget(battle))
    return say(f"prompt-{PHASES[battle.phase]}")


def choice(battle: Battle, action: str, order: Order) -> Choice:
    verb = VERBS[order.verb]
    hints: JsonObject = {"verb": verb}
    if order.verb in _BUTTONS:
        button = _done_button(battle) if order.verb == orders.DONE else action.replace(" ", "-")
        return Choice(action, say(f"button-{button}"), ((f"button:{button}",),), hints=hints)
    if order.unit != NONE:
        hints["unit"] = battle.units[order.unit].label
    if order.verb in (orders.PLAY_CYPHER, orders.DISCARD_CYPHER):
        hints["card"] = battle.setting.racks[battle.to_act][order.item].id
    if order.model != NONE:
        hints |= _model_hints(battle, order)
    if order.path:
        hints |= {"at": list(order.path[-1]), "arc": order.item, **_tether(battle, order)}
    return Choice(
        action, _label(battle, order, hints), (_route(battle, order, hints),), hints=hints
    )


def _label(battle: Battle, order: Order, hints: JsonObject) -> Message:
    """For a list of hints. A place goes unnamed, since the page marks it on the table."""
    verb, facts = VERBS[order.verb], {key: hints[key] for key in _NAMED if key in hints}
    if order.model != NONE:
        model = battle.models[order.model]
        facts |= who("actor", model)
        if order.verb == orders.ATTACK:
            weapon = model.profile.weapons[order.item]
            facts |= {"weapon_id": weapon.id, "weapon_name": weapon.name}
    elif order.unit != NONE:
        facts |= whose("actor", battle.units[order.unit])
    if order.target != NONE:
        facts |= who("target", battle.models[order.target])
        verb = "fury" if order.verb == orders.PLAY_CYPHER else verb
    if order.verb == orders.MOVE:
        walk = movement.walker(battle, battle.models[order.model]).follow(order.path)
        facts["inches"] = round(walk.cost / INCH, 1)
    if attachments := _attachments(battle, order):
        verb, facts["others"] = "deploy-with", " ".join(attachments)
    return Message(f"order-{verb}", facts)


def _route(battle: Battle, order: Order, hints: JsonObject) -> tuple[str, ...]:
    if order.path:
        point = f"point:{notation.point(*order.path[-1])}"
        return (*_placed(battle, order), point, "plan:confirm")
    if order.verb == orders.ATTACK:
        return f"weapon:{hints['model']}:{hints['weapon']}", f"model:{hints['target']}"
    if order.verb == orders.SPIKE:
        return (f"spike:{hints['spike']}",)
    if order.verb in (orders.CLEAR_UNIT, orders.RECALL):
        return (f"{hints['verb']}:{hints['unit']}",)
    route = [f"card:{hints['card']}"] if "card" in hints else []
    if order.target != NONE:
        relays = sum(it.profile.stats[RELAY] > 0 for it in battle.models_of(battle.to_act))
        route += [f"relay:{hints['model']}"] * (relays > 1) + [f"model:{hints['target']}"]
    elif order.unit != NONE:
        route.append(f"model:{battle.living(battle.units[order.unit])[0].label}")
    return tuple(route)


def _placed(battle: Battle, order: Order) -> list[str]:
    """The touches that pick what is to be set down."""
    if order.verb == orders.OPEN_GATE:
        return [f"subject:{order.item}"]
    model = battle.models[order.model]
    if order.verb == orders.DEPLOY_UNIT:
        party = [battle.units[model.home].label, *_attachments(battle, order)]
        return [f"reserve:{label}" for label in party]
    return [f"model:{model.label}" if order.verb == orders.MOVE else f"subject:{model.label}"]


def _attachments(battle: Battle, order: Order) -> list[str]:
    followers = order.followers if order.verb == orders.DEPLOY_UNIT else []
    models = (battle.models[spot.model] for spot in followers)
    return [model.label for model in models if model.profile.kind == ATTACHMENT]


def _tether(battle: Battle, order: Order) -> JsonObject:
    """The models that a placement may be `near`, and how far from them it may `reach`."""
    if order.verb == orders.OPEN_GATE:
        near, reach = arrivals.anchors(battle), arrivals.GATE_RANGE
    elif order.verb == orders.PLACE:
        near, reach = battle.living(battle.units[battle.models[order.model].unit]), COHERENCY
    elif order.unit != NONE:
        near, reach = battle.living(battle.units[order.unit]), INCH
    else:
        return {}
    return {"near": [model.label for model in near], "reach": reach}


def _done_button(battle: Battle) -> str:
    if battle.pending is not None:
        return "decline"
    return "end-activation" if battle.active != NONE else f"end-{PHASES[battle.phase]}"


def _model_hints(battle: Battle, order: Order) -> JsonObject:
    model = battle.models[order.model]
    hints: JsonObject = {"model": model.label}
    if order.verb == orders.ATTACK:
        hints["weapon"] = notation.weapon_names(model)[order.item]
    elif order.verb == orders.SPIKE:
        hints["spike"] = model.profile.spikes[order.item].id
    elif order.verb == orders.MOVE:
        hints["allowance"] = movement.allowance(battle, model)
    if order.target != NONE:
        hints["target"] = battle.models[order.target].label
    return hints
