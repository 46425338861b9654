"""What the page asks, and how each listed order is given by touch."""

from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.tabletop import planning
from gunbai.wargames.warcaster.core import arrivals, movement
from gunbai.wargames.warcaster.core.field import FRAMES, PHASES, Phase, who, whose
from gunbai.wargames.warcaster.core.formation import COHERENCY
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import VERBS, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Kind, Stat
from gunbai.wargames.warcaster.table import notation
from gunbai.wargames.warcaster.table.messages import Hints

_BUTTONS = (Verb.DONE, Verb.FIRST, Verb.EDGE, Verb.SECONDARY)
_NAMED = ("card", "spike", "arc")


def prompt(battle: Battle) -> Message:
    frame = battle.pending
    if frame is not None:
        facts = whose("actor", battle.units[frame.subject])
        return Message(f"prompt-{FRAMES[frame.kind]}", {**facts, "inches": frame.detail})
    if battle.active != NONE:
        return Message("prompt-activation", whose("actor", battle.units[battle.active]))
    if battle.phase == Phase.SET_UP:
        return say("prompt-set_up", left=arrivals.opening_budget(battle))
    return say(f"prompt-{PHASES[battle.phase]}")


def choice(battle: Battle, action: str, order: Order) -> Choice:
    if order.verb in _BUTTONS:
        button = _done_button(battle) if order.verb == Verb.DONE else action.replace(" ", "-")
        return planning.button(action, button, VERBS[order.verb])
    hints = _hints(battle, order)
    route = _route(battle, order, hints)
    return Choice(action, _label(battle, order, hints), (route,), hints=dict(hints))


def _hints(battle: Battle, order: Order) -> Hints:
    hints = Hints(verb=VERBS[order.verb])
    planning.mark_end(hints, order.path, notation.SCALE)
    if order.unit != NONE:
        hints["unit"] = battle.units[order.unit].label
    if order.target != NONE:
        hints["target"] = battle.models[order.target].label
    if order.verb in (Verb.CYPHER, Verb.DISCARD):
        hints["card"] = battle.setting.racks[battle.to_act][order.item].id
    if order.model != NONE:
        model = battle.models[order.model]
        hints["model"] = model.label
        if order.verb == Verb.ATTACK:
            hints["weapon"] = notation.weapon_names(model)[order.item]
        elif order.verb == Verb.SPIKE:
            hints["spike"] = model.profile.spikes[order.item].id
    if order.path:
        near, reach = _tether(battle, order)
        hints |= {"near": [each.label for each in near], "reach": reach, "arc": order.item}
        hints["attachments"] = _attachments(battle, order)
    return hints


def _label(battle: Battle, order: Order, hints: Hints) -> Message:
    """For a list of hints. A place goes unnamed, since the page marks it on the table."""
    verb = VERBS[order.verb]
    facts: JsonObject = {key: value for key, value in hints.items() if key in _NAMED}
    if order.model != NONE:
        model = battle.models[order.model]
        facts |= who("actor", model)
        if order.verb == Verb.ATTACK:
            weapon = model.profile.weapons[order.item]
            facts |= {"weapon_id": weapon.id, "weapon_name": weapon.name}
    elif order.unit != NONE:
        facts |= whose("actor", battle.units[order.unit])
    if order.target != NONE:
        facts |= who("target", battle.models[order.target])
        verb = "fury" if order.verb == Verb.CYPHER else verb
    if order.verb == Verb.MOVE:
        walk = movement.walker(battle, battle.models[order.model]).follow(order.path)
        facts["inches"] = round(walk.cost / INCH, 1)
    if attachments := hints.get("attachments"):
        verb, facts["others"] = "deploy-with", " ".join(attachments)
    return Message(f"order-{verb}", facts)


def _route(battle: Battle, order: Order, hints: Hints) -> tuple[str, ...]:
    if order.path:
        return (*_placed(battle, order), *planning.setting_down(hints))
    if order.verb == Verb.ATTACK:
        return f"weapon:{hints['model']}:{hints['weapon']}", f"model:{hints['target']}"
    if order.verb == Verb.SPIKE:
        return (f"spike:{hints['spike']}",)
    if order.verb == Verb.DISCARD:
        return f"card:{hints['card']}", f"discard:{hints['card']}"
    if order.verb in (Verb.CLEAR, Verb.RECALL):
        return (f"{hints['verb']}:{hints['unit']}",)
    route = [f"card:{hints['card']}"] if "card" in hints else []
    if order.target != NONE:
        relays = sum(it.profile.stats[Stat.RELAY] > 0 for it in battle.models_of(battle.to_act))
        route += [f"relay:{hints['model']}"] * (relays > 1) + [f"model:{hints['target']}"]
    elif order.unit != NONE:
        route.append(f"model:{battle.living(battle.units[order.unit])[0].label}")
    return tuple(route)


def _placed(battle: Battle, order: Order) -> list[str]:
    """The touches that pick what is to be set down."""
    if order.verb == Verb.GATE:
        return [f"subject:{order.item}"]
    model = battle.models[order.model]
    if order.verb == Verb.DEPLOY:
        party = [battle.units[model.home].label, *_attachments(battle, order)]
        return [f"reserve:{label}" for label in party]
    return [f"model:{model.label}" if order.verb == Verb.MOVE else f"subject:{model.label}"]


def _attachments(battle: Battle, order: Order) -> list[str]:
    followers = order.followers if order.verb == Verb.DEPLOY else []
    models = (battle.models[spot.model] for spot in followers)
    return [model.label for model in models if model.profile.kind == Kind.ATTACHMENT]


def _tether(battle: Battle, order: Order) -> tuple[list[Model], int]:
    if order.verb == Verb.GATE:
        return arrivals.anchors(battle), arrivals.GATE_RANGE
    if order.verb == Verb.PLACE:
        return battle.living(battle.units[battle.models[order.model].unit]), COHERENCY
    return [] if order.unit == NONE else battle.living(battle.units[order.unit]), INCH


def _done_button(battle: Battle) -> str:
    if battle.pending is not None:
        return "decline"
    return "end-activation" if battle.active != NONE else f"end-{PHASES[battle.phase]}"
