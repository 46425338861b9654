"""Games of the reigning weights against themselves, turned into examples.

A value needs many games, and a prior needs good decisions. So most decisions may be hasty, and
only the others teach the prior.
"""

import math
from dataclasses import dataclass
from random import Random
from typing import Final

import numpy as np

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.odds import chance_of
from gunbai.engine.core.playout import pick_by_appeal
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.thinking import Thinking
from gunbai.lab.training.examples import Examples, Row, matrix, row_of
from gunbai.lab.training.luck import play_noting_luck
from gunbai.lab.training.playing import Practice, decide, thinking_with
from gunbai.tabletop.core.machine import Tabletop

# A few moves made at a glance show the fit positions that a search must judge but would not play.
_STRAYING: Final = 0.05
# The moments of one game are much alike, so more games teach more than more moments do.
_POSITIONS_A_GAME: Final = 32
_DECISIONS_A_GAME: Final = 40
MOST_MOVES: Final = 32

# The features and appeal of the search's move, and then of some that it passed over.
Choice = list[tuple[Row, float]]


@dataclass
class _Moment:
    """See `Examples`. Only a settled position has a `row`, which is as `side` sees it."""

    searched: float = math.nan
    luck: float = 0.0
    result: float = math.nan
    row: Row | None = None
    side: int = 0


def play_batch(practice: Practice, weights: str, label: str, numbers: range) -> bytes:
    thinking, chance = thinking_with(practice.game, weights), Random(numbers.start)
    moments: list[_Moment] = []
    kept: list[int] = []
    choices: list[Choice] = []
    for number in numbers:
        game = _Game(practice, thinking, *practice.deal(label, number))
        game.play()
        settled = [at for at, one in enumerate(game.moments, len(moments)) if one.row is not None]
        kept += chance.sample(settled, min(len(settled), _POSITIONS_A_GAME + len(settled) // 4))
        choices += chance.sample(game.choices, min(len(game.choices), _DECISIONS_A_GAME))
        moments += game.moments
    return Examples(
        np.array([moment.searched for moment in moments], np.float32),
        np.array([moment.luck for moment in moments], np.float32),
        np.array([moment.result for moment in moments], np.float32),
        matrix([row for at in kept if (row := moments[at].row)], len(thinking.features)),
        np.array(kept, np.int64),
        np.array([moments[at].side for at in kept], np.int8),
        matrix([row for choice in choices for row, _ in choice], len(thinking.move_features)),
        np.array([appeal for choice in choices for _, appeal in choice], np.float32),
        np.array([len(choice) for choice in choices], np.int64),
    ).to_bytes()


class _Game:
    def __init__(self, practice: Practice, thinking: Thinking, machine: Machine, rng: Rng) -> None:
        self._practice, self._thinking, self._machine, self._rng = practice, thinking, machine, rng
        self._network, self._tally = thinking.value_network(), Tally()
        # Side 0's chances in the game, once it has lost the present stage and once it has won it.
        self._stakes = (0.0, 1.0)
        self.moments: list[_Moment] = []
        self.choices: list[Choice] = []

    def play(self) -> None:
        machine, evaluator = self._machine, self._thinking.evaluator()
        while (outcome := machine.outcome) is None:
            moment = _Moment() if machine.is_unsettled() else self._settled_moment()
            self.moments.append(moment)
            move = self._choose(moment)
            luck = play_noting_luck(machine, move, evaluator, self._practice.rerolls, self._rng)
            if math.isnan(moment.result):
                moment.luck = luck / (self._stakes[1] - self._stakes[0])
        self.moments[-1].result = outcome.score(0)

    def _settled_moment(self) -> _Moment:
        machine, tally = self._machine, self._tally
        seat = self._rng.below(machine.seat_count)
        side = int(machine.side_of(seat) != machine.side_of(0))
        tally.clear()
        machine.appraise(seat, tally)
        stakes = (1 - tally.if_won, 1 - tally.if_lost) if side else (tally.if_lost, tally.if_won)
        if self.moments and stakes != self._stakes:
            self.moments[-1].result = float(sum(stakes) > sum(self._stakes))
        self._stakes, chance = stakes, chance_of(self._network.run(tally))
        return _Moment(1 - chance if side else chance, row=row_of(tally), side=side)

    def _choose(self, moment: _Moment) -> int:
        practice, machine, rng = self._practice, self._machine, self._rng
        is_hasty = rng.fraction() < practice.haste
        work = practice.hasty_work if is_hasty else practice.work
        move, done = decide(machine, self._thinking, work, rng)
        if done is not None:
            moment.searched = self._of_stage(chance_of(done.value()))
            if not is_hasty and len(choice := self._choice(move)) > 1:
                self.choices.append(choice)
        if (done is None and work > 0) or rng.fraction() >= _STRAYING:
            return move
        stray = _stray(machine, rng)
        # What follows a stray move says little about the position before it.
        if done is not None and stray != move:
            moment.result = moment.searched
        return stray

    def _of_stage(self, chance: float) -> float:
        """From the acting seat's chance in the game, side 0's in the present stage."""
        machine, (if_lost, if_won) = self._machine, self._stakes
        ours = chance if machine.side_of(machine.to_act) == machine.side_of(0) else 1 - chance
        return min(1.0, max(0.0, (ours - if_lost) / (if_won - if_lost)))

    def _choice(self, chosen: int) -> Choice:
        machine, tally = self._machine, self._tally
        if not self._thinking.move_features:
            return []
        machine.list_moves(listed := Moves())
        moves = [move for move in listed.to_list() if machine.appeal(move) > 0]
        if chosen not in moves:
            return []
        moves.remove(chosen)
        choice = []
        for move in [chosen, *Random(chosen).sample(moves, min(len(moves), MOST_MOVES - 1))]:
            tally.clear()
            machine.describe(move, tally)
            choice.append((row_of(tally), machine.appeal(move)))
        return choice


def _stray(machine: Machine, rng: Rng) -> int:
    """On a measured table it may be off the menu, as a long search's placements are."""
    machine.list_moves(moves := Moves())
    move = moves.at(pick_by_appeal(machine, moves, rng))
    if isinstance(machine, Tabletop) and rng.below(2):
        near = machine.vary(machine.order_for(move), rng)
        return move if near is None else machine.write(near)
    return move
