"""How each action is given on the page: by touching cards in the hand (`card:rally`), units
(`unit:a1`), one's own lines (`line:reserve`), strategies (`strategy:dig_in`) and buttons.
What does not lie on the table is laid beside the hand: `offered:rally`, `theirs:rally`, `number:3`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.engine.percentages import percent
from gunbai.wargames.warcry.core import commands, flow, narration, plays
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import AIM
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import Phase
from gunbai.wargames.warcry.core.underway import Decision, Notes, Progress, Resolving, Window
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES
from gunbai.wargames.warcry.core.vocabulary import Event, Source, Timing
from gunbai.wargames.warcry.table import odds
from gunbai.wargames.warcry.table.refusals import decision_of

_Route = tuple[str, ...]

_PASS_BUTTONS: Final = {
    "muster": "end-muster",
    "block": "no-block",
    "by_hand": "text-done",
    **dict.fromkeys(("follow_up", "pursuit", "second_shot"), "halt"),
}
_VERBS: Final = {AIM: "select", **{number: verb for verb, number in vo.VERBS.items()}}
_BUTTONS: Final = {
    mv.PASS_COMBAT: "pass-combat",
    mv.PASS_ALWAYS: "pass-always",
    mv.ACCEPT: "accept",
    mv.KEEP_ALL: "keep-all",
    mv.FOLLOW_UP: "follow-up",
}
# By decision: what touching a unit, and nothing else, asks of it.
_LONE_TOUCHES: Final = {
    "block": "block",
    "offer": "offer",
    "champion": "champion",
    "commands": "move",
    "pick": "pick",
}
_STRIKE_VERBS: Final = {
    "assault": "attack",
    "pursuit": "attack",
    "volley": "shoot",
    "second_shot": "shoot",
}
_STRIKES: Final = (mv.ATTACK, mv.SHOOT)
_LINES: Final = {
    mv.KEEP_IN_BATTLE_LINE: "line:battle",
    mv.KEEP_IN_RESERVE: "line:reserve",
    mv.MUSTER_IN_BATTLE_LINE: "line:battle",
    mv.MUSTER_IN_RESERVE: "line:reserve",
}


def prompt(war: War) -> Message:
    frame = war.pending
    asked = f"prompt-{decision_of(war).replace('_', '-')}"
    below = frame.below if frame else None
    if isinstance(below, Window):
        return _at_window(war, asked, below)
    if isinstance(below, Resolving):
        return _of_effect(war, asked, below.notes)
    if frame is not None and Decision.FOLLOW_UP <= frame.kind < Decision.CHAMPION:
        return Message(asked, narration.unit_facts(war.unit(frame.subject)))
    if _passing_ends_battle(war):
        first, second = (flow.score(war, seat) for seat in range(2))
        return say("prompt-last-command", first=first, second=second)
    return say(asked)


def is_by_hand(war: War) -> bool:
    return war.pending is not None and war.pending.kind == Decision.BY_HAND


def is_out_of_turn(war: War) -> bool:
    return war.pending is not None and war.to_act != war.turn and war.phase != Phase.TIEBREAK


def choices(war: War, moves: Mapping[Action, int]) -> list[Choice]:
    strikers = {mv.unit_of(move) for move in moves.values() if mv.verb_of(move) in _STRIKES}
    return [
        replace(_choice(war, str(action), move), ask=_next_touch(war, move, strikers))
        for action, move in moves.items()
    ]


def attempt(war: War, route: Sequence[str]) -> str | None:
    """What was meant by touches that lead nowhere, so that the refusal can say why."""
    touches = [touch.partition(":")[::2] for touch in route]
    units = [name for kind, name in touches if kind == "unit"]
    kind, name = touches[0] if touches else ("", "")
    if kind == "card" and name in war.cards.by_id:
        return _attempt_card(war, name, units)
    if kind == "strategy" and name in war.cards.by_id:
        usable = (one for one in war.cards.by_id[name].abilities if one.when < Timing.ALWAYS)
        return next((f"use {ability.name}" for ability in usable), None)
    if kind != "unit":
        return None
    if war.phase == Phase.UPKEEP:
        return f"keep {name} battle"
    if war.pending is not None and decision_of(war) in _STRIKE_VERBS:
        return f"{_STRIKE_VERBS[decision_of(war)]} {UNIT_NAMES[war.pending.subject]} {name}"
    if len(units) == 2 and units[0][:1] != units[1][:1]:
        unit = war.find(UNIT_NAMES.index(name)) if name in UNIT_NAMES else None
        return f"{'shoot' if unit and unit.kit.range else 'attack'} {units[0]} {units[1]}"
    order = _LONE_TOUCHES.get(decision_of(war))
    return f"{order} {name}" if order and len(touches) == 1 else None


def _at_window(war: War, asked: str, window: Window) -> Message:
    happening = window.happening
    if happening.event == Event.PLAYING and happening.card >= 0:
        return Message(asked, narration.card_facts(war.card(happening.card)))
    if happening.event == Event.ROLLED and war.dice is not None:
        return say("prompt-rolled", seat=happening.seat, die=war.dice.face + war.dice.shift)
    if happening.event == Event.LOSING_ROLL:
        return say(asked)
    return say("prompt-reaction", moment=vo.EVENTS[happening.event])


def _of_effect(war: War, asked: str, notes: Notes) -> Message:
    facts = narration.card_facts(war.card(notes.ability.card))
    if notes.progress == Progress.FRESH or notes.step >= len(notes.ability.steps):
        return Message("prompt-by-hand", facts)
    effect = notes.ability.steps[notes.step]
    if notes.progress == Progress.ASKING:
        return Message("prompt-accept", facts)
    is_peeked = effect.source == Source.TOP and _VERBS[effect.verb] != "arrange"
    return Message(asked, {**facts, "verb": "discard_top" if is_peeked else _VERBS[effect.verb]})


def _resolving(war: War) -> Notes | None:
    below = war.pending.below if war.pending else None
    return below.notes if isinstance(below, Resolving) else None


def _attempt_card(war: War, card_id: str, units: list[str]) -> str | None:
    card = war.cards.by_id[card_id]
    if _resolving(war) is not None:
        return f"pick card {card_id}"
    if card.plays and not (card.plays[0].needs_unit or plays.is_for_fighter(card.plays[0])):
        return " on ".join([f"play {card_id}", *units[:1]])
    if card.is_unit():
        return f"muster {card_id} battle"
    own = war.seats[war.to_act].units
    likeliest = war.fighter(war.to_act) or next((one for one in own if not one.committed), None)
    if not units and likeliest is None:
        return f"muster {card_id} battle" if card.is_army() else None
    unit = units[0] if units or likeliest is None else UNIT_NAMES[likeliest.id]
    chosen = f" on {units[1]}" if len(units) > 1 else ""
    return f"attach {card_id} {unit}" if card.is_army() else f"play {card_id} {unit}{chosen}"


def _passing_ends_battle(war: War) -> bool:
    if decision_of(war) != "commands":
        return False
    return war.passes > 0 or not commands.might_command(war, 1 - war.turn)


def _next_touch(war: War, move: int, strikers: set[int]) -> Message:
    """What is asked once the card or unit that begins this move has been touched."""
    verb, chooses = mv.verb_of(move), mv.target_of(move) != NO_UNIT
    if verb in (mv.MUSTER_IN_BATTLE_LINE, mv.MUSTER_IN_RESERVE):
        return say("ask-line")
    if verb == mv.ATTACH:
        return say("ask-bearer")
    if war.phase == Phase.UPKEEP:
        return say("ask-keep")
    if verb == mv.PLAY and plays.asks_who_pays(war.cards.abilities[mv.what_of(move)]):
        return say("ask-payer-and-target" if chooses else "ask-payer")
    if verb >= mv.PLAY and chooses:
        return say("ask-effect-target")
    if verb == mv.DETACH:
        return say(f"ask-{_detaching(war)}")
    if war.pending is not None:
        return say("ask-use")
    return say("ask-order" if mv.unit_of(move) in strikers else "ask-move")


def _choice(war: War, action: str, move: int) -> Choice:
    verb = mv.verb_of(move)
    if verb == mv.PASS or verb in _BUTTONS:
        passing = "end-battle" if _passing_ends_battle(war) else "pass"
        button = _BUTTONS.get(verb) or _PASS_BUTTONS.get(decision_of(war), passing)
        return Choice(action, say(f"button-{button}"), ((f"button:{button}",),))
    if verb >= mv.PLAY:
        return _of_ability(war, action, move)
    if verb in (mv.PICK_CARD, mv.PICK_THEIRS):
        return _of_card(war, action, move)
    if verb == mv.NUMBER:
        number = mv.what_of(move)
        return Choice(action, say("choice-number", count=number), ((f"number:{number}",),))
    if verb in _STRIKES:
        return _of_strike(war, action, move)
    route: _Route = _units(mv.unit_of(move))
    facts = _units_named(war, move)
    word = _detaching(war) if verb == mv.DETACH else action.split()[0]
    if verb >= mv.MUSTER_IN_BATTLE_LINE:
        facts |= narration.card_facts(war.card(mv.what_of(move)))
    if verb in (mv.MUSTER_IN_BATTLE_LINE, mv.MUSTER_IN_RESERVE, mv.ATTACH):
        route = (f"card:{war.card(mv.what_of(move)).id}", *route)
    if verb == mv.MOVE:
        route += ("line:battle" if war.unit(mv.unit_of(move)).in_reserve else "line:reserve",)
    elif verb in _LINES:
        route += (_LINES[verb],)
    elif verb in (mv.DISMISS, mv.DETACH):
        route += (f"button:{word}",)
    if route[-1].startswith("line:"):
        facts["line"] = route[-1].removeprefix("line:")
    return Choice(action, Message(f"choice-{word}", facts), (route,))


def _detaching(war: War) -> str:
    """An attachment that is picked goes to another unit, or else to the discards."""
    notes = _resolving(war)
    is_kept = notes is not None and _VERBS[notes.ability.steps[notes.step].verb] == "take_gear"
    return "take-gear" if is_kept else "detach"


def _of_card(war: War, action: str, move: int) -> Choice:
    card, notes = war.card(mv.what_of(move)), _resolving(war)
    assert notes is not None
    facts = {**narration.card_facts(card), "die": card.die}
    if mv.verb_of(move) == mv.PICK_THEIRS:
        return Choice(
            action, Message("choice-theirs", facts), ((f"theirs:{card.id}",),), confirm=True
        )
    route = (f"{_place_of_cards(notes)}:{card.id}",)
    return Choice(action, Message("choice-card", facts), (route,), confirm=True)


def _place_of_cards(notes: Notes | None) -> str:
    effect = notes.ability.steps[notes.step] if notes else None
    is_own_hand = effect is None or (effect.source == Source.HAND and effect.by == effect.player)
    return "card" if is_own_hand else "offered"


def _of_strike(war: War, action: str, move: int) -> Choice:
    unit, target = war.unit(mv.unit_of(move)), war.unit(mv.target_of(move))
    ranged = mv.verb_of(move) == mv.SHOOT
    chance = odds.of_strike(war, unit, target, ranged)
    route = _units(unit.id, target.id)
    return Choice(
        action,
        say(
            "choice-shoot" if ranged else "choice-attack",
            percent=percent(chance),
            **_units_named(war, move),
        ),
        (route,) if war.pending is None else (route[1:],),
        hints={"target": UNIT_NAMES[target.id], "chance": chance, "ranged": ranged},
    )


def _of_ability(war: War, action: str, move: int) -> Choice:
    ability = war.cards.abilities[mv.what_of(move)]
    card, user = war.card(ability.card), mv.unit_of(move)
    facts = {**narration.card_facts(card), "when": f"when-{vo.TIMINGS[ability.when]}"}
    facts["place"] = max(1, ability.place)
    chosen = _units(mv.target_of(move))
    named = _units_named(war, move)
    is_paid_by_unit = plays.asks_who_pays(ability) and war.find(user) is not None
    facts["payer"] = say("by-unit", **named).to_json() if is_paid_by_unit else ""
    facts["aim"] = say("on-target", **named).to_json() if chosen else ""
    notes = _resolving(war)
    if mv.verb_of(move) == mv.PLAY:
        start = f"{_place_of_cards(notes)}:{card.id}"
        route = (start, *(_units(user) if is_paid_by_unit else ()), *chosen)
        return Choice(action, Message("choice-play", facts), (route,), confirm=len(route) == 1)
    if mv.verb_of(move) == mv.FORBID:
        label = say("choice-forbid", **narration.card_facts(card), place=ability.place)
        return Choice(action, label, (_units(user),), confirm=True)
    # A unit that has just fallen is no longer there to be touched.
    bearer = (
        (f"strategy:{card.id}",) if user == NO_UNIT else _units(user) * (war.find(user) is not None)
    )
    return Choice(action, Message("choice-use", facts), ((*bearer, "button:use", *chosen),))


def _units_named(war: War, move: int) -> JsonObject:
    facts: JsonObject = {}
    for role, unit_id in (("unit", mv.unit_of(move)), ("target", mv.target_of(move))):
        if (unit := war.find(unit_id)) is not None:
            facts |= narration.unit_facts(unit, role)
    return facts


def _units(*ids: int) -> _Route:
    return tuple(f"unit:{UNIT_NAMES[unit]}" for unit in ids if unit != NO_UNIT)
