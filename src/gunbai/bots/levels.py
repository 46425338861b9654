"""The built-in bots."""

from typing import Final, Protocol

from gunbai.bots.pooling import Finding
from gunbai.bots.searches import Search, search
from gunbai.engine import schema, seeding
from gunbai.engine.action import Action
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.errors import illegal, invalid, quote
from gunbai.engine.state import Observation, game_of, machine_of
from gunbai.engine.thinking import Level, Thinking

THINKING_LEVELS: Final = ("novice", "veteran", "elite", "master")
LEVELS: Final = ("random", *THINKING_LEVELS)
LEAST_EFFORT: Final = 0.0001
MOST_EFFORT: Final = 1000


class Bot(Protocol):
    """Anything that can play: it is given what its seat knows, and answers with an action."""

    def choose(self, observation: Observation, /) -> Action | str: ...


class Cpu:
    """A built-in bot."""

    def __init__(
        self, level: str | Level, rng: Rng, effort: float, timed: bool, thinking: Thinking | None
    ) -> None:
        self._level, self._rng = level, rng
        self._effort, self._timed, self._thinking = effort, timed, thinking

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"

    def choose(self, observation: Observation) -> Action:
        if not isinstance(observation, Observation):
            raise TypeError("a bot chooses from an observation: pass state.observe(state.to_act)")
        game, machine = game_of(observation), machine_of(observation)
        if observation.seat != machine.to_act:
            raise illegal("turns", "not-your-turn")
        thought = self._think(machine, self._thinking or game.thinking)
        return Action(game.spell(machine, thought if isinstance(thought, int) else thought.best()))

    # The compiled generator does not pickle, so it travels as text.
    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_rng": seeding.to_text(self._rng)}

    def __setstate__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields, _rng=seeding.from_text(str(fields["_rng"])))

    def _think(self, machine: Machine, thinking: Thinking) -> Search | int:
        """A search that has done its work, or the move if none is needed."""
        moves = Moves()
        machine.list_moves(moves)
        if self._level == "random" or moves.count == 1:
            return moves.at(self._rng.below(moves.count))
        level = thinking.levels[self._level] if isinstance(self._level, str) else self._level
        if (known := thinking.by_the_book(machine)) is not None:
            return known
        work = level.work * self._effort
        return search(machine, thinking, work, self._rng.fork(), self._timed)


def ponder(cpu: Cpu, observation: Observation) -> list[Finding]:
    """What a CPU would choose from, to be pooled. It is no method, since users see those."""
    game, machine = game_of(observation), machine_of(observation)
    thought = cpu._think(machine, cpu._thinking or game.thinking)
    found = [(thought, 1.0, 0.5)] if isinstance(thought, int) else thought.findings()
    return [(game.spell(machine, move), tries, chance) for move, tries, chance in found]


def make_cpu(
    level: str,
    seed: int | None,
    effort: float = 1.0,
    timed: bool = False,
    thinking: Thinking | None = None,
) -> Cpu:
    """`effort` scales the budget, `timed` adds the time cap, and `thinking` replaces the game's."""
    if level not in LEVELS:
        raise schema.unknown("level", level, LEVELS)
    if not LEAST_EFFORT <= schema.read(effort, float, "effort") <= MOST_EFFORT:
        bounds = {"low": str(LEAST_EFFORT), "high": str(MOST_EFFORT)}
        raise invalid("effort", "range", value=quote(effort), **bounds)
    return Cpu(level, seeding.seeded(seed, "bot"), effort, timed, thinking)
