"""Have newcomers of a known strength play even matches, and see how soon they win half."""

import statistics
from functools import partial
from typing import Annotated

import typer

from benchmarks.harness import GameId, Workers, deal, play_all, play_out
from gunbai.bots.strengths import cpu_at
from gunbai.play.coach.even_match import Series, next_strength
from gunbai.play.record import STRONGEST, WEAKEST
from gunbai.wargames import find_game

_STRETCH = 4


def play_series(
    game: str, player: float, games: int, seed: int, number: int
) -> list[tuple[float, float]]:
    """The CPU's strength in each game, and the player's score."""
    thinking, played = find_game(game).thinking, []
    results: list[Series] = []
    for turn in range(games):
        strength = next_strength(results, [])
        state, seeds = deal(game, {}, seed, f"even {player} {number} {turn}")
        ours, rival = (cpu_at(each, thinking, seeds.word()) for each in (player, strength))
        side = (number + turn) % 2
        score = play_out(state, ours, rival, side).score(side)
        results.append(Series(strength, score == 1, 0 < score < 1, score == 0))
        played.append((strength, score))
    return played


def main(
    game: GameId,
    player: Annotated[float, typer.Option(min=WEAKEST, max=STRONGEST, help="Their strength.")] = 3,
    players: int = 20,
    games: Annotated[int, typer.Option(help="For each of them.")] = 12,
    seed: int = 0,
    workers: Workers = None,
) -> None:
    every = play_all(partial(play_series, game, player, games, seed), players, workers)
    for first in range(0, games, _STRETCH):
        played = [one for series in every for one in series[first : first + _STRETCH]]
        strength, score = map(statistics.fmean, zip(*played, strict=True))
        last = min(first + _STRETCH, games)
        print(f"Games {first + 1} to {last}: {score:.0%} of {len(played)}, against {strength:.2f}")
