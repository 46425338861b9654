"""Measure what the CPU's draft wins in War Chest."""

import json
from functools import partial

from benchmarks.harness import Effort, Options, Workers, deal, play_all, play_out
from gunbai.bots.levels import make_cpu
from gunbai.engine.documents import JsonObject
from gunbai.lab import arena


def drafted_battle(options: JsonObject, seed: int, effort: float, number: int) -> float:
    """The score of the side that the CPU drafts for."""
    pair, side = divmod(number, 2)
    state, rng = deal("warchest", {"setup": "draft", **options}, seed, f"draft {pair}")
    cpu, careless = make_cpu("veteran", rng.word(), effort), make_cpu("random", rng.word())
    while state.position()["round"] == 0 and (seat := state.to_act) is not None:
        state.apply((cpu if seat % 2 == side else careless).choose(state.observe(seat)))
    return play_out(state, cpu).score(side)


def main(
    options: Options = "{}",
    games: int = 1000,
    seed: int = 0,
    effort: Effort = 1.0,
    workers: Workers = None,
) -> None:
    """Score the CPU's draft against a random one."""
    play = partial(drafted_battle, json.loads(options), seed, effort)
    print(arena.standing(play_all(play, games, workers)))
