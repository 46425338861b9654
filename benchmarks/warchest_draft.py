"""Measure what War Chest's traits are worth, and what drafting by those values wins."""

import json
from functools import partial
from pathlib import Path

import numpy as np
import typer

from benchmarks.harness import Effort, Options, Workers, deal, play_all, play_out, write_numbers
from gunbai.bots.levels import make_cpu
from gunbai.engine.documents import JsonObject
from gunbai.lab import arena
from gunbai.lab.training.trial import logistic_fit
from gunbai.wargames.warchest.content.chest import UNITS
from gunbai.wargames.warchest.core.roster import TRAITS

app = typer.Typer()

# Two games in three are duels. The base units also meet where there is no fort or decree.
_DEALS: tuple[JsonObject, ...] = ({"sets": "all"}, {"sets": "all", "players": 4}, {})


def random_battle(seed: int, effort: float, number: int) -> tuple[list[int], float]:
    """How many more units with each trait side 0 was dealt than side 1, and side 0's score."""
    state, rng = deal("warchest", _DEALS[number % len(_DEALS)], seed, f"values {number}")
    signs = dict.fromkeys(TRAITS, 0)
    for seat, zones in enumerate(state.position()["seats"]):
        for trait in (trait for unit in zones["army"] for trait in UNITS[unit].traits):
            signs[trait] += -1 if seat % 2 else 1
    return list(signs.values()), play_out(state, make_cpu("veteran", rng.word(), effort)).score(0)


def drafted_battle(options: JsonObject, seed: int, effort: float, number: int) -> float:
    """The score of the side that the CPU drafts for."""
    pair, side = divmod(number, 2)
    state, rng = deal("warchest", {"setup": "draft", **options}, seed, f"draft {pair}")
    cpu, careless = make_cpu("veteran", rng.word(), effort), make_cpu("random", rng.word())
    while state.position()["round"] == 0 and (seat := state.to_act) is not None:
        state.apply((cpu if seat % 2 == side else careless).choose(state.observe(seat)))
    return play_out(state, cpu).score(side)


@app.command()
def values(
    file: Path, games: int = 1000, seed: int = 0, effort: Effort = 1.0, workers: Workers = None
) -> None:
    """Fit the traits' values, and write them as a trait_values.toml."""
    played = play_all(partial(random_battle, seed, effort), games, workers)
    signs, scores = zip(*played, strict=True)
    fitted = logistic_fit(np.array(signs, dtype=float), np.array(scores))
    ranked = sorted(zip(fitted, TRAITS, strict=True), reverse=True)
    comments = [
        f"What each trait adds to its side's log-odds of winning. Fitted by {__name__}",
        f"to {games} games between random armies, by veterans at effort {effort:g}.",
    ]
    write_numbers(file, comments, {trait: value for value, trait in ranked})


@app.command()
def trial(
    options: Options = "{}",
    games: int = 1000,
    seed: int = 0,
    effort: Effort = 1.0,
    workers: Workers = None,
) -> None:
    """Score the CPU's draft against a random one."""
    play = partial(drafted_battle, json.loads(options), seed, effort)
    print(arena.standing(play_all(play, games, workers)))
