"""How each action is given on the page, by touching squares (`square:e2`), cards (`card:snipe`)
and buttons."""

from collections.abc import Mapping, Sequence
from typing import Final

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.core.moves import Moves
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.wargames.saihai.core import combat, effects
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.appeal import effect_of
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.table.notation import AIMS, VERBS, squares_of

_BUTTONS: Final = {mv.GUARD: "guard", mv.CAST: "cast", mv.TRAIT: "trait", mv.END: "end"}


def prompt(battle: Battle) -> Message:
    if any(pc.belongs(it, battle.to_act) and it & pc.PURSUING for it in battle.board):
        return say("prompt-pursue")
    if battle.actions_left:
        return say("prompt-act", actions=battle.actions_left)
    return say("prompt-second-move" if battle.second_move_left else "prompt-finish")


def choices(battle: Battle, moves: Mapping[Action, int]) -> list[Choice]:
    return [
        Choice(
            str(action),
            _label(battle, move),
            (_route(battle, move),),
            hints=_hints(battle, move),
            ask=_ask(battle, move),
        )
        for action, move in moves.items()
    ]


def attempt(battle: Battle, route: Sequence[str]) -> str | None:
    touched: dict[str, list[str]] = {"square": [], "card": [], "button": []}
    for touch in route:
        kind, _, name = touch.partition(":")
        touched.get(kind, []).append(name)
    squares = touched["square"]
    if touched["card"]:
        return " ".join(["play", touched["card"][0], *squares])
    if touched["button"]:
        return " ".join([touched["button"][0], *squares])
    if len(squares) not in (1, 2) or not sq.BY_NAME.keys() >= set(squares):
        return None
    actor, there = (battle.board[sq.BY_NAME[squares[end]]] for end in (0, -1))
    if len(squares) == 1:
        return _step_forward(battle, sq.BY_NAME[squares[0]]) if actor > 0 else None
    if actor > 0 and pc.belongs(there, 1 - battle.to_act):
        return " ".join(["shoot" if battle.kind(actor).shot else "attack", *squares])
    return " ".join(["move", *squares])


def _step_forward(battle: Battle, at: int) -> str | None:
    """What a piece that can do nothing is refused, in order to say why."""
    battle.list_moves(moves := Moves())
    if any(_route(battle, move)[0] == f"square:{sq.NAMES[at]}" for move in moves.to_list()):
        return None
    ahead = at + (-sq.WIDTH if battle.to_act else sq.WIDTH)
    return f"move {sq.NAMES[at]} {sq.NAMES[ahead if 0 <= ahead < sq.SQUARES else at]}"


def _label(battle: Battle, move: int) -> Message:
    verb, squares = mv.verb_of(move), squares_of(move)
    if verb == mv.END:
        return say("choice-end")
    if verb in (mv.CAST, mv.TRAIT, mv.PLAY):
        name = effect_of(battle, move).name
        return say("choice-use-at" if squares else "choice-use", name=name, at=" → ".join(squares))
    piece = battle.kind(battle.board[mv.origin_of(move)]).name
    return say(f"choice-{VERBS[verb]}", piece=piece, at=squares[0], to=squares[-1])


def _ask(battle: Battle, move: int) -> Message | None:
    verb, squares = mv.verb_of(move), squares_of(move)
    if verb in (mv.MOVE, mv.ATTACK, mv.SHOOT):
        return say("ask-piece", piece=battle.kind(battle.board[mv.origin_of(move)]).name)
    if verb in (mv.GUARD, mv.END):
        return None
    effect = effect_of(battle, move)
    if not effect.chosen:
        return say("ask-use", name=effect.name)
    if verb == mv.PLAY and len(squares) == 2:
        return say("ask-recall", name=effect.name)
    return say("ask-target", name=effect.name, aim=AIMS[effect.aim])


def _route(battle: Battle, move: int) -> tuple[str, ...]:
    verb = mv.verb_of(move)
    squares = [f"square:{name}" for name in squares_of(move)]
    if verb == mv.PLAY:
        # A card without a target takes a second touch, so that it can be read first.
        card = f"card:{battle.book.cards[mv.card_of(move)].name}"
        return (card, *(squares or ["button:play"]))
    if verb in _BUTTONS:
        return (*squares[:1], f"button:{_BUTTONS[verb]}", *squares[1:])
    return tuple(squares)


def _hints(battle: Battle, move: int) -> JsonObject:
    """What an attack would cost its target; whom an effect without a chosen target falls on."""
    verb, user, target = mv.verb_of(move), mv.origin_of(move), mv.target_of(move)
    if verb in (mv.ATTACK, mv.SHOOT) and not battle.book.one_hit:
        force = combat.force_of_attack(battle, user, target)
        return {"wound": combat.hp_lost(battle, target, force)}
    if verb in (mv.CAST, mv.TRAIT, mv.PLAY):
        return {
            "affects": [
                sq.NAMES[at] for at in effects.affected(battle, effect_of(battle, move), move)
            ]
        }
    return {}
