"""Fit a game's evaluation weights to the results of self-play.

Where dice make results noisy, a lower --decay with several --passes needs fewer games.
Keep new weights only if --against shows them beating the built-in ones on fresh seeds.
"""

import dataclasses
import json
import re
import tomllib
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from benchmarks.harness import (
    Effort,
    GameId,
    Workers,
    deal_for_fitting,
    play_all,
    play_out,
    write_numbers,
)
from gunbai.bots.levels import make_cpu
from gunbai.engine.core.tally import ItemisedTally
from gunbai.engine.documents import JsonObject
from gunbai.engine.state import machine_of
from gunbai.lab import arena
from gunbai.wargames import find_game

Floats = NDArray[np.float64]

# A few careless moves show the fit positions that the search must judge but would not play.
_STRAYING = 0.06
_RIDGE = 3.0


def self_play(
    game_id: str, options: JsonObject | None, seed: int, level: str, effort: float, number: int
) -> tuple[Floats, Floats]:
    """The features of each settled position of one game for seat 0, and the results.

    A result is NaN but at the last position of the game, or of a stage that has its own stakes.
    """
    state, rng = deal_for_fitting(game_id, seed, "fit", number, options)
    careful, careless = make_cpu(level, rng.word(), effort), make_cpu("novice", rng.word())
    weights = list(find_game(game_id).thinking.weights.values())
    rows, stakes = [], []
    while (seat := state.to_act) is not None:
        if machine_of(state).pending is None:
            tally = ItemisedTally(weights)
            machine_of(state).appraise(0, tally)
            rows.append(tally.amounts)
            stakes.append(tally.if_lost + tally.if_won)
        bot = careless if rng.fraction() < _STRAYING else careful
        state.apply(bot.choose(state.observe(seat)))
    assert state.outcome is not None
    results = [np.nan if now == later else float(later > now) for now, later in pairwise(stakes)]
    results += [state.outcome.score(0)] if rows else []
    return np.array(rows).reshape(-1, len(weights)), np.array(results)


def labels_of(estimates: Floats, results: Floats, decay: float) -> Floats:
    """TD(λ): `decay` is how much of a label comes from the next label, not the next estimate.

    The bare result is too noisy a teacher for the early game.
    """
    labels = results.copy()
    for at in np.flatnonzero(np.isnan(results))[::-1]:
        labels[at] = decay * labels[at + 1] + (1 - decay) * estimates[at + 1]
    return labels


def fit(features: Floats, labels: Floats, offsets: Floats | float = 0.0) -> Floats:
    """Ridge logistic regression, by Newton's method. `offsets` are log-odds already known."""
    weights = np.zeros(features.shape[1])
    ridge = _RIDGE * np.eye(len(weights))
    for _ in range(10):
        chance = 1 / (1 + np.exp(-features @ weights - offsets))
        gradient = features.T @ (chance - labels) + ridge @ weights
        curvature = (features.T * (chance * (1 - chance))) @ features + ridge
        weights -= np.linalg.solve(curvature, gradient)
    return weights


def refit(weights: dict[str, float], only: str, features: Floats, labels: Floats) -> Floats:
    """Fit afresh the weights whose names match `only`, and keep the others."""
    is_free = np.array([re.search(only, name) is not None for name in weights])
    fitted = np.where(is_free, 0.0, list(weights.values()))
    fitted[is_free] = fit(features[:, is_free], labels, features @ fitted)
    return fitted


def learn(
    weights: dict[str, float], only: str, features: Floats, results: Floats, decay: float
) -> dict[str, float]:
    """One pass: label the positions with the help of `weights`, and fit to those labels."""
    estimates = 1 / (1 + np.exp(-features @ np.array(list(weights.values()))))
    fitted = refit(weights, only, features, labels_of(estimates, results, decay))
    return dict(zip(weights, map(float, fitted), strict=True))


def trial(
    game_id: str,
    options: JsonObject | None,
    weights: dict[str, float],
    seed: int,
    level: str,
    effort: float,
    number: int,
) -> float:
    """The score of a bot with `weights` against one with the built-in weights."""
    usual, (pair, side) = find_game(game_id).thinking, divmod(number, 2)
    state, rng = deal_for_fitting(game_id, seed, "trial", pair, options)
    holder = make_cpu(level, rng.word(), effort)
    ordered = {name: weights.get(name, 0.0) for name in usual.weights}
    thinking = dataclasses.replace(usual, weights=ordered)
    challenger = make_cpu(level, rng.word(), effort, thinking=thinking)
    return play_out(state, challenger, holder, side).score(side)


def main(
    game: GameId,
    weights: Path,
    games: int = 2000,
    seed: int = 0,
    level: str = "veteran",
    effort: Effort = 1.0,
    against: Annotated[bool, typer.Option(help="Try WEIGHTS instead of writing it.")] = False,
    only: Annotated[str, typer.Option(help="Fit just the features that match this.")] = "",
    options: Annotated[str, typer.Option(help="Play only with these options, as JSON.")] = "null",
    decay: Annotated[float, typer.Option(help="The λ of TD(λ).")] = 0.93,
    passes: Annotated[int, typer.Option(help="Relabel and refit this often.")] = 1,
    workers: Workers = None,
) -> None:
    dealt = json.loads(options)
    if against:
        tried = tomllib.loads(weights.read_text(encoding="utf-8"))
        scores = play_all(partial(trial, game, dealt, tried, seed, level, effort), games, workers)
        print(arena.standing(scores))
        return
    played = play_all(partial(self_play, game, dealt, seed, level, effort), games, workers)
    features, results = map(np.concatenate, zip(*played, strict=True))
    fitted = dict(find_game(game).thinking.weights)
    for _ in range(passes):
        fitted = learn(fitted, only, features, results, decay)
    comments = [f"In log-odds. Fitted by {__name__} to {games} games of self-play."]
    if dealt is not None:
        comments.append(f"Their options were {json.dumps(dealt)}.")
    if only:
        comments.append(f"That fit was of the features matching {only}; the rest were kept.")
    write_numbers(weights, comments, fitted)
