"""The choices that the page offers: every legal result, and no question that makes no difference.

The rules list a Light Cavalry's single step twice, as a move and as its tactic. Both stay legal,
but a player who has touched the unit and the hex is not asked which was meant.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.core.machine import Machine
from gunbai.engine.documents import JsonObject
from gunbai.engine.game import AnyGame

_Route = tuple[str, ...]


def offered(game: AnyGame, machine: Machine, moves: Mapping[Action, int]) -> list[Choice]:
    """Of rivals with one result the first is kept, and takes over the others' routes."""
    choices = {choice.action: choice for choice in game.choices(machine, moves)}
    results: dict[str, JsonObject | None] = {}
    for group in rivals(list(choices.values())):
        kept: list[str] = []
        for action in filter(choices.__contains__, group):
            if action not in results:
                results[action] = sure_result(game, machine, moves[Action(action)])
            result = results[action]
            first = next((it for it in kept if result and results[it] == result), None)
            if first is None:
                kept.append(action)
            else:
                choices[first] = _standing_for(choices[first], choices.pop(action))
    return list(choices.values())


def rivals(choices: list[Choice]) -> list[list[str]]:
    """The actions between which the page must ask, once the same things have been touched."""
    groups: defaultdict[_Route, dict[str, None]] = defaultdict(dict)
    for choice in choices:
        for route in choice.routes:
            if touched := _on_the_table(route):
                groups[touched][choice.action] = None
    return [list(group) for group in groups.values() if len(group) > 1]


def sure_result(game: AnyGame, machine: Machine, move: int) -> JsonObject | None:
    """The position after a move, or None if a roll or a hidden card had a say in it.

    A draw has none: whoever draws from the same position has the same chances.
    """
    played = machine.copy()
    played.start_narrating()
    played.play(move)
    if any(it.disclosure == "chance" and not it.audience for it in played.stop_narrating()):
        return None
    return {**game.save(played), "to_act": played.to_act, "outcome": played.outcome}


def _on_the_table(route: _Route) -> _Route:
    return route[:-1] if route[-1].startswith(("button:", "offer:")) else route


def _standing_for(first: Choice, other: Choice) -> Choice:
    inherited = [route for route in other.routes if _on_the_table(route) == route]
    return replace(first, routes=tuple(dict.fromkeys([*first.routes, *inherited])))
