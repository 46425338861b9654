"""Play one level against itself, to see whether the seats are even and how games end."""

import json
from collections import Counter
from functools import partial

from benchmarks.harness import Effort, GameId, Options, Workers, deal, play_all, play_out
from gunbai.bots.levels import make_cpu
from gunbai.engine.documents import JsonObject
from gunbai.engine.outcome import Outcome
from gunbai.lab import arena


def play_one(
    game: str, options: JsonObject, level: str, effort: float, seed: int, number: int
) -> Outcome:
    state, seeds = deal(game, options, seed, f"self-play {number}")
    return play_out(state, make_cpu(level, seeds.word(), effort))


def main(
    game: GameId,
    level: str = "veteran",
    effort: Effort = 1.0,
    games: int = 100,
    seed: int = 0,
    options: Options = "{}",
    workers: Workers = None,
) -> None:
    play = partial(play_one, game, json.loads(options), level, effort, seed)
    outcomes = play_all(play, games, workers)
    print("seat 0:", arena.standing([outcome.score(0) for outcome in outcomes]))
    print("endings:", dict(Counter(outcome.reason for outcome in outcomes).most_common()))
