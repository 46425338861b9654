"""Games of the reigning weights against themselves, turned into examples."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Final

import numpy as np

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.odds import chance_of
from gunbai.engine.core.playout import pick_by_appeal
from gunbai.engine.core.tally import Tally
from gunbai.engine.state import machine_of
from gunbai.engine.thinking import Thinking
from gunbai.lab.training.examples import Examples, Row, joined, matrix, row_of
from gunbai.lab.training.playing import Decision, Practice
from gunbai.wargames import find_game

# A few moves made at a glance show the fit positions that a search must judge but would not play.
_STRAYING: Final = 0.05
# The moments of one game are much alike, so more games teach more than more moments do.
_POSITIONS_A_GAME: Final = 80
_DECISIONS_A_GAME: Final = 40
MOST_MOVES: Final = 32


@dataclass
class _Moment:
    machine: Machine
    decision: Decision
    # Side 0's chances in the game, once it has lost the present stage and once it has won it.
    stakes: tuple[float, float]
    searched: float = math.nan
    result: float = math.nan


def play_batch(practice: Practice, weights: str, label: str, numbers: range) -> bytes:
    thinking = find_game(practice.game).thinking
    games = (_play(practice, weights, label, number) for number in numbers)
    return joined([_examples(game, thinking, Random(len(game))) for game in games]).to_bytes()


def _play(practice: Practice, weights: str, label: str, number: int) -> list[_Moment]:
    (state, rng), moments = practice.deal(label, number), list[_Moment]()
    while state.to_act is not None:
        machine, decision = machine_of(state).copy(), practice.decide(state, weights, rng)
        machine.appraise(0, tally := Tally())
        moment = _Moment(machine, replace(decision, search=None), (tally.if_lost, tally.if_won))
        if moments and moments[-1].stakes != moment.stakes:
            moments[-1].result = float(sum(moment.stakes) > sum(moments[-1].stakes))
        moments.append(moment)
        if decision.search is not None:
            moment.searched = _of_stage(moment, chance_of(decision.search.value()))
            if rng.fraction() < _STRAYING:
                decision.seen.list_moves(moves := Moves())
                stray = moves.at(pick_by_appeal(decision.seen, moves, rng))
                # What follows a stray move says little about the position before it.
                moment.result = moment.searched if stray != decision.move else math.nan
                decision = Decision(decision.seen, stray)
        practice.play(state, decision)
    assert state.outcome is not None
    moments[-1].result = state.outcome.score(0)
    return moments


def _of_stage(moment: _Moment, chance: float) -> float:
    """From the acting seat's chance in the game, side 0's in the present stage."""
    machine, (if_lost, if_won) = moment.machine, moment.stakes
    ours = chance if machine.side_of(machine.to_act) == machine.side_of(0) else 1 - chance
    return min(1.0, max(0.0, (ours - if_lost) / (if_won - if_lost)))


def _examples(game: list[_Moment], thinking: Thinking, chance: Random) -> Examples:
    settled = [at for at, moment in enumerate(game) if not moment.machine.is_unsettled()]
    kept = chance.sample(settled, min(len(settled), _POSITIONS_A_GAME))
    views = [(game[at].machine, chance.randrange(game[at].machine.seat_count)) for at in kept]
    thought = [moment.decision for moment in game if not math.isnan(moment.searched)]
    decisions = chance.sample(thought, min(len(thought), _DECISIONS_A_GAME))
    choices = [_choice(one, chance) for one in decisions] if thinking.move_features else []
    choices = [choice for choice in choices if len(choice) > 1]
    return Examples(
        np.array([moment.searched for moment in game], np.float32),
        np.array([moment.result for moment in game], np.float32),
        matrix([_position(*view) for view in views], len(thinking.features)),
        np.array(kept, np.int64),
        np.array([machine.side_of(seat) != machine.side_of(0) for machine, seat in views], np.int8),
        matrix([row for choice in choices for row, _ in choice], len(thinking.move_features)),
        np.array([appeal for choice in choices for _, appeal in choice], np.float32),
        np.array([len(choice) for choice in choices], np.int64),
    )


def _position(machine: Machine, seat: int) -> Row:
    machine.appraise(seat, tally := Tally())
    return row_of(tally)


def _choice(decision: Decision, chance: Random) -> list[tuple[Row, float]]:
    """The features and appeal of the search's move, and of some that it passed over."""
    seen = decision.seen
    seen.list_moves(listed := Moves())
    moves = [move for move in listed.to_list() if seen.appeal(move) > 0]
    if decision.move not in moves:
        return []
    moves.remove(decision.move)
    choice = []
    for move in [decision.move, *chance.sample(moves, min(len(moves), MOST_MOVES - 1))]:
        seen.describe(move, tally := Tally())
        choice.append((row_of(tally), seen.appeal(move)))
    return choice
