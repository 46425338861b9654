"""The games of a course of training: how they are dealt, and how a decision is thought about."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from gunbai.bots.searches import Search, search
from gunbai.engine import seeding
from gunbai.engine.action import Action
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.state import State, begin, machine_of, moves_of
from gunbai.engine.thinking import Thinking
from gunbai.engine.weights import Weights
from gunbai.lab.balance.study import Study
from gunbai.wargames import find_game

# So that the weights suit the forces that players bring, and not only the ready-made ones.
_RANDOM_FORCES: Final = 0.3


@dataclass(frozen=True)
class Decision:
    """What a seat saw and chose. There is no search where the move was forced or in the book."""

    seen: Machine
    move: int
    search: Search | None = None


@dataclass(frozen=True)
class Practice:
    """`effort` scales a veteran's budget. Without `options`, games go through the game's own."""

    game: str
    seed: int = 0
    effort: float = 1.0
    options: JsonObject | None = None

    def deal(self, label: str, number: int) -> tuple[State, Rng]:
        game, rng = find_game(self.game), seeding.seeded(self.seed, f"{label} {number}")
        state = begin(game, self._options(rng), rng.word())[0]
        machine = machine_of(state)
        if len({machine.side_of(seat) for seat in range(machine.seat_count)}) != 2:
            raise Refusal(say("error-two-sides"))
        return state, rng

    def _options(self, rng: Rng) -> JsonObject:
        if self.options is not None:
            return self.options
        each = find_game(self.game).fitting_options
        study = Study(self.game, seed=rng.word(), options=each[rng.below(len(each))])
        if rng.fraction() >= _RANDOM_FORCES:
            return study.options
        first, second, *_ = study.deal(0)
        return study.survey().seated(study.options, first.value, second.value)

    def decide(self, state: State, weights: str, rng: Rng) -> Decision:
        assert state.to_act is not None
        observation, thinking = state.observe(state.to_act), thinking_with(self.game, weights)
        seen, moves = machine_of(observation), list(moves_of(observation).values())
        if len(moves) == 1:
            return Decision(seen, moves[0])
        if thinking.book and (known := thinking.book(seen)) is not None:
            return Decision(seen, known)
        done = search(seen, thinking, thinking.levels["veteran"].work * self.effort, rng.fork())
        return Decision(seen, done.best(), done)

    def play(self, state: State, decision: Decision) -> None:
        state.apply(Action(find_game(self.game).spell(decision.seen, decision.move)))


# Weights travel to the workers as text, and each reads them once.
@lru_cache(maxsize=4)
def thinking_with(game: str, weights: str) -> Thinking:
    return replace(find_game(game).thinking, weights=Weights.from_text(weights))
