"""What the benchmarks share: their options, and dealing and playing games."""

import statistics
from collections.abc import Callable, Collection
from typing import Annotated, TypeVar

import typer

from gunbai.bots.levels import Bot
from gunbai.engine import seeding
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.outcome import Outcome
from gunbai.engine.state import State, begin, machine_of
from gunbai.lab.workers import run_all
from gunbai.wargames import GAME_IDS, find_game

Result = TypeVar("Result")

GameId = Annotated[
    str, typer.Argument(help=", ".join(GAME_IDS), callback=lambda game: find_game(game).id)
]
Effort = Annotated[float, typer.Option(help="Scales the CPU's budget.")]
Options = Annotated[str, typer.Option(help="The game's options, as JSON.")]
Workers = Annotated[int | None, typer.Option(help="By default, one for each core.")]


def play_all(play: Callable[[int], Result], games: int, workers: int | None) -> list[Result]:
    """`play` is given each game's number. Where seats are swapped, 2n and 2n + 1 share a deal."""
    return list(run_all(play, range(games), workers))


def deal(game: str, options: JsonObject, seed: int, label: str) -> tuple[State, Rng]:
    """A new game, and a source of seeds for its bots."""
    seeds = seeding.seeded(seed, label)
    return begin(find_game(game), options, seeds.word())[0], seeds


def play_out(state: State, bot: Bot, rival: Bot | None = None, side: int = 0) -> Outcome:
    """`bot` plays for `side`, and for the others too unless there is a `rival`."""
    while (seat := state.to_act) is not None:
        is_ours = machine_of(state).side_of(seat) == side
        state.apply((bot if is_ours else rival or bot).choose(state.observe(seat)))
    assert state.outcome is not None
    return state.outcome


def spread(times: Collection[float], unit: str = "s") -> str:
    return f"median {statistics.median(times):.2f} {unit}, slowest {max(times):.2f} {unit}"
