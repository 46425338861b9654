"""What the page asks, and what to touch for each action."""

from collections.abc import Mapping, Sequence

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.message import Message, say

from ..core.machine import Tug, card_of
from .notation import verb


def prompt(tug: Tug) -> Message:
    return say(f"prompt-{verb(tug)}")


def is_out_of_turn(tug: Tug) -> bool:
    return tug.pending is not None


def choices(tug: Tug, moves: Mapping[Action, int]) -> list[Choice]:
    cards = {action: card_of(move) for action, move in moves.items()}
    return [
        Choice(action, say("choice-card", card=card), routes=((f"card:{card}",),))
        for action, card in cards.items()
    ]


def attempt(tug: Tug, route: Sequence[str]) -> str | None:
    return f"{verb(tug)} {route[-1].removeprefix('card:')}" if route else None
