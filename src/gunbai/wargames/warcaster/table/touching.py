"""What the page asks, and how each listed order is given by touch."""

from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.tabletop import planning
from gunbai.wargames.warcaster.core import actions, answers, arcana, arrivals, movement, triggers
from gunbai.wargames.warcaster.core.board import PHASES, Phase, who, whose
from gunbai.wargames.warcaster.core.formation import COHERENCY
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import VERBS, Order, Verb
from gunbai.wargames.warcaster.core.pieces import NONE, Model
from gunbai.wargames.warcaster.core.profiles import INCH, Kind
from gunbai.wargames.warcaster.core.rules import DEEDS, WHENS, Cost, Deed, When
from gunbai.wargames.warcaster.core.tasks import FRAMES, Decision, Task
from gunbai.wargames.warcaster.table import notation, shoves
from gunbai.wargames.warcaster.table.messages import Hints

_ANSWERS = (Verb.FIRST, Verb.EDGE, Verb.SECONDARY, Verb.ALWAYS, Verb.NEVER)
_NAMED = ("card", "spike", "arc")


def prompt(battle: Battle) -> Message:
    if (task := battle.task()) is not None:
        return _question(battle, task)
    if battle.active != NONE:
        stage = "manoeuvre" if _may_manoeuvre(battle) else "activation"
        return Message(f"prompt-{stage}", whose("actor", battle.units[battle.active]))
    if battle.phase == Phase.SET_UP:
        return say("prompt-set_up", left=arrivals.opening_budget(battle))
    return say(f"prompt-{PHASES[battle.phase]}")


def _may_manoeuvre(battle: Battle) -> bool:
    return any(
        rule.when == When.MANOEUVRE and actions.fault(battle, model, rule) is None
        for model in battle.living(battle.units[battle.active])
        for rule in model.profile.actions
    )


def _question(battle: Battle, task: Task) -> Message:
    rule, model, kind = task.cause.rule, battle.models[task.subject], FRAMES[task.kind]
    is_whole = task.kind in (Decision.REVIVE, Decision.ARC) or (
        task.kind == Decision.SHIFT and rule.is_whole
    )
    facts = whose("actor", battle.units[model.unit]) if is_whole else who("actor", model)
    facts |= {"inches": task.detail, "count": task.detail, "deed": DEEDS[rule.deed]}
    facts["cost"] = "spike" if rule.cost == Cost.SPIKE else "free"
    ending = triggers.find(battle, [Decision.DISPEL])
    if kind == "offer" and rule.deed == Deed.REROLL:
        kind, facts["when"] = "reroll", WHENS[rule.when]
    elif kind == "offer" and rule.deed == Deed.COUNTER and ending is not None:
        kind, facts["cypher"] = "keep", ending.cause.rule.id
    asked = Message(f"prompt-{'rule-gate' if kind == 'gate' else kind}", facts)
    return say("prompt-rule", effect=rule.id, asked=asked.to_json()) if rule.id else asked


def choice(battle: Battle, action: str, order: Order) -> Choice:
    hints = _hints(battle, order)
    if order.verb in _ANSWERS:
        return planning.button(action, action.replace(" ", "-"), hints, "answer")
    if order.verb == Verb.ACCEPT:
        return Choice(action, say("button-accept"), (("confirm",),), hints=dict(hints))
    if order.verb == Verb.DONE:
        return planning.button(action, _done_button(battle), hints)
    return Choice(
        action, _label(battle, order, hints), _routes(battle, order, hints), hints=dict(hints)
    )


def _hints(battle: Battle, order: Order) -> Hints:
    hints = Hints(verb=VERBS[order.verb])
    planning.mark_end(hints, order.path, notation.SCALE)
    if order.unit != NONE:
        hints["unit"] = battle.units[order.unit].label
    if order.target != NONE:
        hints["target"] = battle.models[order.target].label
    if order.verb in notation.CARD_VERBS:
        hints["card"] = notation.card_name(battle, order.item)
    if order.model != NONE:
        model = battle.models[order.model]
        hints["model"] = model.label
        if order.verb == Verb.ATTACK:
            hints["weapon"] = notation.weapon_names(battle.arms(model))[order.item]
        elif order.verb in (Verb.SPIKE, Verb.USE):
            hints["spike"] = model.profile.actions[order.item].id
    if order.path:
        near, reach = _tether(battle, order)
        hints |= {"near": [each.label for each in near], "reach": reach, "arc": order.item}
        hints["attachments"] = _attachments(battle, order)
    if forced := shoves.of_order(battle, order):
        hints["shoves"] = forced
    return hints


def _label(battle: Battle, order: Order, hints: Hints) -> Message:
    """For a list of hints. A place goes unnamed, since the page marks it on the table."""
    verb = VERBS[order.verb]
    facts: JsonObject = {key: value for key, value in hints.items() if key in _NAMED}
    if order.model != NONE:
        model = battle.models[order.model]
        facts |= who("actor", model)
        if order.verb == Verb.ATTACK:
            weapon = battle.arms(model)[order.item]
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
        verb, facts["others"] = "deploy-with", attachments
    return Message(f"order-{verb}", facts)


def _routes(battle: Battle, order: Order, hints: Hints) -> tuple[tuple[str, ...], ...]:
    """What has odds, a landing or a text to be read first is confirmed."""
    task = battle.task()
    if order.verb != Verb.PICK or task is None:
        return (_route(battle, order, hints),)
    kind = "reserve" if task.kind == Decision.REPLACE else "model"
    ending = ("confirm",) if kind == "reserve" or "shoves" in hints else ()
    models = answers.stood_for(battle, task, battle.models[order.model])
    return tuple((f"{kind}:{model.label}", *ending) for model in models)


def _route(battle: Battle, order: Order, hints: Hints) -> tuple[str, ...]:
    if order.path:
        return (*_placed(battle, order), *planning.setting_down(hints))
    if order.verb == Verb.ATTACK:
        return f"weapon:{hints['model']}:{hints['weapon']}", f"model:{hints['target']}", "confirm"
    if order.verb in (Verb.SPIKE, Verb.USE):
        return f"spike:{hints['spike']}", "confirm"
    if order.verb in (Verb.DISCARD, Verb.GIVE):
        return f"card:{hints['card']}", f"{hints['verb']}:{hints['card']}"
    if order.verb == Verb.ASK:
        return ("answer:ask",)
    if order.verb == Verb.CHOOSE:
        return f"choose:{hints['card']}", "confirm"
    if order.verb == Verb.RECALL:
        return f"recall:{hints['unit']}", "confirm"
    if order.verb == Verb.CLEAR:
        return (f"clear:{hints['unit']}",)
    route = [f"card:{hints['card']}"] if "card" in hints else []
    if order.target != NONE:
        route += [f"relay:{hints['model']}"] * (len(arcana.relays(battle)) > 1)
        route += [f"model:{hints['target']}", "confirm"]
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
    homes = (battle.units[battle.models[spot.model].home] for spot in followers)
    return list(dict.fromkeys(it.label for it in homes if it.profile.kind == Kind.ATTACHMENT))


def _tether(battle: Battle, order: Order) -> tuple[list[Model], int]:
    if order.verb == Verb.GATE:
        return arrivals.anchors(battle), arrivals.GATE_RANGE
    if (task := battle.task()) is not None and task.kind == Decision.REPOSITION:
        return movement.anchors(battle, task), task.detail * INCH
    if order.verb == Verb.PLACE:
        return battle.living(battle.units[battle.models[order.model].unit]), COHERENCY
    return [] if order.unit == NONE else battle.living(battle.units[order.unit]), INCH


def _done_button(battle: Battle) -> str:
    if (task := battle.task()) is not None:
        return "end-arc" if task.kind == Decision.ARC else "decline"
    return "end-activation" if battle.active != NONE else f"end-{PHASES[battle.phase]}"
