"""The best few choices, each with its chance of winning and a reason."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final, TypedDict

from gunbai.bots.advice import Adviser
from gunbai.bots.explaining import Reason
from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import illegal
from gunbai.engine.message import say
from gunbai.engine.offering import sure_result
from gunbai.engine.state import State, game_of, machine_of, move_of, restore
from gunbai.play.match import Match
from gunbai.play.replies import ChoiceJson, MessageJson
from gunbai.wargames import game_of_position

SHOWN: Final = 3
# One survey and a search for each hint come to about one of a master's decisions.
_SHARE_OF_A_MASTER: Final = 1 / (SHOWN + 2)
_HOPELESS: Final = 0.05


@dataclass
class Job:
    position: JsonObject


class Hint(TypedDict):
    choice: ChoiceJson
    chance: float
    reason: MessageJson
    # The later moves that the reason depends on.
    line: list[ChoiceJson]


def job_for(match: Match, viewer: int | None) -> JsonObject:
    """The position is a sample with a fixed seed: it neither holds a secret nor varies with one."""
    match.require("hints")
    if viewer is None or viewer != match.state.to_act:
        raise illegal("turns", "not-your-turn")
    return {"kind": "hints", "position": match.state.observe(viewer).sample(0).position()}


def work(job: Job, effort: float = 1.0, timed: bool = True) -> list[Hint]:
    game = game_of_position(job.position)
    state = restore(game, job.position)
    if state.to_act is None:
        raise illegal("end", "game-over")
    budget = game.thinking.levels["master"].work * _SHARE_OF_A_MASTER * effort
    adviser = Adviser(state.observe(state.to_act), budget, timed)
    if (known := adviser.book_move()) is not None:
        return [_hint(adviser, known, adviser.chance_after(known), Reason(say("reason-book")))]
    is_in_danger, hints = adviser.idle_chance() < _HOPELESS, []
    for move in islice(_unlike(adviser, state, adviser.survey().ranked()), SHOWN):
        chance = adviser.chance_after(move)
        reason = adviser.reason(move, is_in_danger and chance > 3 * _HOPELESS)
        is_won = reason.message == say("reason-wins")
        hints.append(_hint(adviser, move, 1.0 if is_won else chance, reason))
    return sorted(hints, key=lambda hint: -hint["chance"])


def _unlike(adviser: Adviser, state: State, moves: Iterable[int]) -> Iterator[int]:
    """Less those that do just what an earlier one does."""
    seen: list[JsonObject | None] = []
    for move in moves:
        own = move_of(state, adviser.choice(move).action)
        result = sure_result(game_of(state), machine_of(state), own)
        if result is None or result not in seen:
            yield move
        seen.append(result)


def _hint(adviser: Adviser, move: int, chance: float, reason: Reason) -> Hint:
    return {
        "choice": schema.write(adviser.choice(move)),
        "chance": chance,
        "reason": reason.message.to_json(),
        "line": schema.write(adviser.steps(reason.line)),
    }
