"""Play a master against cheap tricks, such as a rush or turtling, from GAME.toml."""

from functools import partial
from typing import Annotated

import typer

from benchmarks.harness import Effort, GameId, Workers, deal, play_all, play_out
from benchmarks.tricks.trickster import Trick, Trickster, tricks_of
from gunbai.bots.levels import make_cpu
from gunbai.lab import arena
from gunbai.wargames import find_game


def masters_score(game_id: str, trick: Trick, seed: int, effort: float, number: int) -> float:
    game, (pair, tricky_side) = find_game(game_id), divmod(number, 2)
    options, usual = dict(trick.options), game.settle_options(trick.options)
    for name, brought in trick.brings.items():
        options[name] = [*usual[name], None, None][:2]
        options[name][tricky_side] = brought
    state, seeds = deal(game_id, options, seed, f"trick {pair}")
    master, trickster = make_cpu("master", seeds.word(), effort), Trickster(trick, seeds.fork())
    return play_out(state, trickster, master, tricky_side).score(1 - tricky_side)


def main(
    game: GameId,
    names: Annotated[list[str] | None, typer.Argument(help="Only these tricks.")] = None,
    games: int = 20,
    seed: int = 0,
    effort: Effort = 1.0,
    workers: Workers = None,
) -> None:
    tricks = tricks_of(game)
    if unknown := set(names or ()) - set(tricks):
        raise typer.BadParameter(f"no such trick: {min(unknown)} (there are {', '.join(tricks)})")
    for name in names or tricks:
        scores = play_all(partial(masters_score, game, tricks[name], seed, effort), games, workers)
        print(f"{name}: {arena.standing(scores)}", flush=True)
