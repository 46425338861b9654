"""The games of a course of training: how they are dealt, and how a decision is thought about.

They are played on bare machines, since most of a hasty game's time would go on masks and text.
A search deals what is hidden afresh, so it learns nothing from being given the true position.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from gunbai.bots.searches import Search, search
from gunbai.engine import seeding
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.state import begin, machine_of
from gunbai.engine.thinking import Thinking
from gunbai.engine.weights import Weights
from gunbai.lab.balance.study import Study
from gunbai.wargames import find_game

# So that the weights suit the forces that players bring, and not only the ready-made ones.
_RANDOM_FORCES: Final = 0.3


@dataclass(frozen=True)
class Practice:
    """Without `options`, games go through the game's own."""

    game: str
    seed: int = 0
    # The budget of a search, in the game's unit of work.
    work: int = 200
    options: JsonObject | None = None
    # The share of self-play's decisions that get only `hasty_work`, or with none, an impulse.
    haste: float = 0.0
    hasty_work: int = 1
    # How often self-play repeats a move's dice and draws, to tell how lucky they were.
    rerolls: int = 0

    def deal(self, label: str, number: int) -> tuple[Machine, Rng]:
        game, rng = find_game(self.game), seeding.seeded(self.seed, f"{label} {number}")
        machine = machine_of(begin(game, self._options(rng), rng.word())[0])
        if len({machine.side_of(seat) for seat in range(machine.seat_count)}) != 2:
            raise Refusal(say("error-two-sides"))
        return machine, rng

    def _options(self, rng: Rng) -> JsonObject:
        if self.options is not None:
            return self.options
        each = find_game(self.game).fitting_options
        study = Study(self.game, seed=rng.word(), options=each[rng.below(len(each))])
        if rng.fraction() >= _RANDOM_FORCES:
            return study.options
        first, second, *_ = study.deal(0)
        return study.survey().seated(study.options, first.value, second.value)


def decide(machine: Machine, thinking: Thinking, work: int, rng: Rng) -> tuple[int, Search | None]:
    """The move, and the search that chose it if one was needed."""
    moves = Moves()
    if work == 0:
        return machine.impulse(moves), None
    machine.list_moves(moves)
    if moves.count == 1:
        return moves.at(0), None
    if (known := thinking.by_the_book(machine)) is not None:
        return known, None
    done = search(machine, thinking, work, rng.fork())
    return done.best(), done


# Weights travel to the workers as text, and each reads them once.
@lru_cache(maxsize=4)
def thinking_with(game: str, weights: str) -> Thinking:
    return replace(find_game(game).thinking, weights=Weights.from_text(weights))
