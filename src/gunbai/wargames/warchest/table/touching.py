"""How each action is given on the page, by touching coins (`coin:archer`), hexes (`hex:d4`),
the supply (`supply:archer`), cards (`card:archer`, `decree:march`), a spied hand (`seen:archer`)
and buttons."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.core.bits import has, listed, lowest
from gunbai.engine.message import Message, say
from gunbai.wargames.warchest.core import draft, ordering, subjects
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.base_tactics import BothManeuver
from gunbai.wargames.warchest.core.board import NOWHERE
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD, Order
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.nightfall import CULL
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.core.siege import SHIELD
from gunbai.wargames.warchest.core.tactics import Charge, Command
from gunbai.wargames.warchest.core.unit import NO_TACTIC, Tactic, unit_numbered
from gunbai.wargames.warchest.table.notation import VERBS

_Route = tuple[str, ...]
# These have a button, and are also offered by touching the unit itself.
_IN_PLACE: Final = (mv.BOLSTER, mv.CONTROL, mv.BUILD, mv.SHIELD, mv.LOSE_FROM_STACK)
# These end on something that may have been touched only to read it.
_ON_A_CARD: Final = (mv.PICK, mv.BAN, mv.PROCLAIM, mv.DISCARD)
# By verb: the kind of thing that stands for the unit which the move names.
_UNIT_AS: Final = {
    mv.RECRUIT: "supply",
    mv.REINFORCE: "supply",
    mv.DISCARD: "seen",
    mv.PICK: "card",
    mv.BAN: "card",
}


def prompt(battle: Battle) -> Message:
    frame = battle.pending
    if battle.round == 0:
        return say("prompt-ban" if draft.bans_left(battle) else "prompt-pick")
    if frame is None:
        return say("prompt-play-coin")
    decision = DECISIONS[frame.kind]
    message = f"prompt-{decision.name.replace('_', '-')}"
    if decision is SPY_DISCARD:
        return say(message, victim=frame.subject)
    if not isinstance(decision, FollowUp):
        return say(message)
    unit = battle.setting.coin_name(frame.detail)
    if decision is SHIELD:
        return say(message, unit=unit, friend=battle.name_at(lowest(frame.subject)))
    if decision is CULL:
        return say(message, unit=unit, target=battle.setting.coin_name(subjects.target(frame)))
    return say(message, unit=unit)


def is_out_of_turn(battle: Battle) -> bool:
    return battle.pending is not None and battle.to_act != battle.turn


def choices(battle: Battle, moves: Mapping[Action, int]) -> list[Choice]:
    ways: defaultdict[tuple[int, int, bool], set[int]] = defaultdict(set)
    aimed = {move: _blow(battle, move) for move in moves.values() if _is_aimed(battle, move)}
    for move, blow in aimed.items():
        ways[blow].add(mv.via_of(move))
    return [
        Choice(
            str(action),
            _label(battle, move),
            _routes(battle, move, move in aimed and len(ways[aimed[move]]) > 1),
            confirm=_needs_confirming(battle, move),
            hints={"attacks": _name(battle, mv.target_of(move))} if move in aimed else {},
            ask=_ask(battle, move),
        )
        for action, move in moves.items()
    ]


def tactic_of(battle: Battle, move: int) -> Tactic:
    is_tactic = mv.verb_of(move) == mv.TACTIC
    return unit_numbered(battle, mv.unit_of(move)).tactic if is_tactic else NO_TACTIC


def is_attack(battle: Battle, move: int) -> bool:
    return mv.verb_of(move) == mv.ATTACK or tactic_of(battle, move).attacks


def _is_aimed(battle: Battle, move: int) -> bool:
    return is_attack(battle, move) or tactic_of(battle, move).poisons


def _directs_friend(battle: Battle, move: int) -> bool:
    return isinstance(tactic_of(battle, move), Command)


def _blow(battle: Battle, move: int) -> tuple[int, int, bool]:
    return mv.origin_of(move), mv.target_of(move), is_attack(battle, move)


def _needs_confirming(battle: Battle, move: int) -> bool:
    side, target = battle.side_of(battle.to_act), mv.target_of(move)
    if is_attack(battle, move):
        # A fort that the enemy neither holds nor stands in is seldom meant as a target.
        return not has(battle.side(1 - side).units | battle.barred(side), target)
    helps_friend = mv.verb_of(move) == mv.TACTIC and has(battle.side(side).units, target)
    return helps_friend or mv.verb_of(move) in (*_IN_PLACE, *_ON_A_CARD)


def _label(battle: Battle, move: int) -> Message:
    """Unlike that of any other choice, since a hint shows it alone."""
    coins = {"unit": mv.unit_of(move), "coin": mv.coin_of(move)}
    hexes = {"at": mv.origin_of(move), "via": mv.via_of(move), "to": mv.target_of(move)}
    args = {key: battle.setting.coin_name(coin) for key, coin in coins.items() if coin != mv.NONE}
    args |= {key: _name(battle, at) for key, at in hexes.items() if at != NOWHERE}
    if mv.verb_of(move) == mv.TACTIC:
        args["path"] = " → ".join(args[key] for key in hexes if key in args)
    if tactic_of(battle, move).poisons:
        return Message("choice-poison", args)
    if tactic_of(battle, move).controls and "to" in args:
        return Message("choice-infiltrate", args)
    if mv.verb_of(move) == mv.FIRST:
        effect = {"id": f"effect-{DECISIONS[mv.topic_of(move)].name}", "args": {}}
        return say("choice-first", unit=args["unit"], effect=effect)
    if mv.verb_of(move) in (mv.SPY, mv.DECEIVE):
        args["victim"] = str(mv.topic_of(move))
    if mv.verb_of(move) == mv.RECRUIT and "coin" not in args:
        return Message("choice-recruit-free", args)
    if mv.verb_of(move) == mv.PROCLAIM:
        args["decree"] = DECISIONS[mv.topic_of(move)].name
    is_razing = mv.verb_of(move) == mv.ATTACK and has(battle.forts, mv.target_of(move))
    return Message(f"choice-{'raze' if is_razing else _verb(move)}", args)


def _ask(battle: Battle, move: int) -> Message | None:
    if _directs_friend(battle, move):
        order = "attack" if is_attack(battle, move) else "step"
        return say(f"ask-order-{order}", unit=battle.name_at(mv.via_of(move)))
    if mv.verb_of(move) == mv.PUSH:
        return say("ask-push", unit=battle.name_at(mv.via_of(move)))
    if _is_aimed(battle, move) and mv.coin_of(move) != mv.NONE:
        tactic = unit_numbered(battle, mv.unit_of(move)).tactic
        if isinstance(tactic, Charge) and tactic.attacks == is_attack(battle, move):
            return say("ask-charge" if tactic.attacks else "ask-poison")
    return None


def _verb(move: int) -> str:
    return VERBS[mv.verb_of(move)].replace(" ", "-")


def _routes(battle: Battle, move: int, several_ways: bool) -> tuple[_Route, ...]:
    verb = mv.verb_of(move)
    paying: _Route = ()
    if mv.coin_of(move) != mv.NONE:
        paying = (f"coin:{battle.setting.coin_name(mv.coin_of(move))}",)
    button = (f"button:{_verb(move)}",)
    if verb in _UNIT_AS:
        return ((*paying, f"{_UNIT_AS[verb]}:{battle.setting.coin_name(mv.unit_of(move))}"),)
    if verb == mv.PROCLAIM:
        card = (f"decree:{DECISIONS[mv.topic_of(move)].name}",)
        return (paying + card, card) if paying else (card,)
    if verb in (mv.SPY, mv.DECEIVE):
        return ((f"button:{_verb(move)}-{mv.topic_of(move)}",),)
    if verb == mv.FIRST:
        return tuple(_hexes(battle, at) for at in _owed_at(battle, move))
    if verb == mv.CURE:
        poisoned = listed(battle.stacks[mv.unit_of(move)] & battle.poisoned())
        return (paying + button, *(_hexes(battle, at) + button for at in poisoned))
    if verb in (mv.DEPLOY, mv.PUSH):
        return (paying + _hexes(battle, mv.via_of(move), mv.target_of(move)),)
    if mv.origin_of(move) == NOWHERE:
        return (paying + button,)
    if verb == mv.LOSE_FROM_SUPPLY:
        return button, (f"supply:{battle.setting.coin_name(mv.unit_of(move))}",)
    return _maneuver_routes(battle, move, paying, several_ways)


def _owed_at(battle: Battle, move: int) -> list[int]:
    """Where the unit stands whose effect a move puts first."""
    assert battle.pending is not None
    stacks = battle.stacks[mv.unit_of(move)]
    for effect in ordering.candidates(battle, battle.pending):
        if (effect.detail, effect.kind) == (mv.unit_of(move), mv.topic_of(move)):
            stacks = stacks & effect.subject or stacks
    return listed(stacks)


def _maneuver_routes(
    battle: Battle, move: int, paying: _Route, several_ways: bool
) -> tuple[_Route, ...]:
    """A maneuver begins at the coin or at the unit itself, whichever the player touches."""
    origin = _hexes(battle, mv.origin_of(move))
    stacks = listed(battle.stacks[mv.unit_of(move)])
    if mv.verb_of(move) == mv.TACTIC and mv.target_of(move) == NOWHERE:
        unit = unit_numbered(battle, mv.unit_of(move))
        button = (f"button:tactic-{unit.traits[0]}",)
        actors = stacks if isinstance(unit.tactic, BothManeuver) else [mv.origin_of(move)]
        return (paying + button, *(_hexes(battle, at) + button for at in actors))

    frame = battle.pending
    any_unit_may = frame is not None and isinstance(DECISIONS[frame.kind], Order)
    starts = [paying + origin if len(stacks) > 1 or any_unit_may else paying]
    if paying:
        starts.append(origin)
    if mv.verb_of(move) in _IN_PLACE:
        ends = ((f"button:{_verb(move)}",), origin)
        return tuple(start + end for start in starts for end in ends)
    via, target = _hexes(battle, mv.via_of(move)), _hexes(battle, mv.target_of(move))
    endings = [via + target]
    if not _directs_friend(battle, move):
        # An attack may also begin at the enemy, and asks where from only if there is a choice.
        endings.insert(0, target + (via or origin) if several_ways else target)
    return tuple(start + ending for ending in dict.fromkeys(endings) for start in starts)


def _name(battle: Battle, at: int) -> str:
    return battle.board.names[at]


def _hexes(battle: Battle, *hexes: int) -> _Route:
    return tuple(f"hex:{_name(battle, at)}" for at in hexes if at != NOWHERE)
