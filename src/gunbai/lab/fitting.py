"""Fits a game's evaluation weights to the results of self-play. Needs NumPy.

    python -m gunbai.lab.fitting GAME WEIGHTS.toml [--games N] [--seed S] [--level L] [--effort X]

`--only REGEX` fits just some features, such as those of a new expansion.
Where dice make results noisy, a lower `--decay` with several `--passes` needs fewer games.
Keep new weights only if `--against` shows them beating the built-in ones on fresh seeds.
"""

import argparse
import dataclasses
import re
import tomllib
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gunbai.bots.levels import THINKING_LEVELS, make_cpu
from gunbai.engine import seeding
from gunbai.engine.core.tally import ItemisedTally
from gunbai.engine.state import begin, machine_of
from gunbai.games import find_game
from gunbai.lab import arena
from gunbai.lab.workers import run_all

Floats = NDArray[np.float64]

# A few careless moves show the fit positions that the search must judge but would not play.
_STRAYING = 0.06
_RIDGE = 3.0


def self_play(
    game_id: str, seed: int, level: str, effort: float, number: int
) -> tuple[Floats, Floats]:
    """The features of each settled position of one game for seat 0, and the results.

    A result is NaN but at the last position of the game, or of a stage that has its own stakes.
    """
    game = find_game(game_id)
    rng = seeding.seeded(seed, f"fit {number}")
    state, _ = begin(game, game.fitting_options[number % len(game.fitting_options)], rng.word())
    careful, careless = make_cpu(level, rng.word(), effort), make_cpu("novice", rng.word())
    weights = list(game.thinking.weights.values())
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
    game_id: str, weights: dict[str, float], seed: int, level: str, effort: float, number: int
) -> float:
    """The score of a bot with `weights` against one with the built-in weights."""
    game = find_game(game_id)
    pair, side = divmod(number, 2)
    rng = seeding.seeded(seed, f"trial {pair}")
    state, _ = begin(game, game.fitting_options[pair % len(game.fitting_options)], rng.word())
    holder = make_cpu(level, rng.word(), effort)
    ordered = {name: weights.get(name, 0.0) for name in game.thinking.weights}
    thinking = dataclasses.replace(game.thinking, weights=ordered)
    challenger = make_cpu(level, rng.word(), effort, thinking=thinking)
    while (seat := state.to_act) is not None:
        bot = challenger if machine_of(state).side_of(seat) == side else holder
        state.apply(bot.choose(state.observe(seat)))
    assert state.outcome is not None
    return state.outcome.score(side)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("weights", type=Path)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", choices=THINKING_LEVELS, default="veteran")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the level's budget")
    parser.add_argument("--against", action="store_true", help="try WEIGHTS instead of writing it")
    parser.add_argument("--only", default="", help="fit just the features that match this")
    parser.add_argument("--decay", type=float, default=0.93, help="the λ of TD(λ)")
    parser.add_argument("--passes", type=int, default=1, help="relabel and refit this often")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    if args.against:
        weights = tomllib.loads(args.weights.read_text(encoding="utf-8"))
        job = partial(trial, args.game, weights, args.seed, args.level, args.effort)
        print(arena.standing(list(run_all(job, range(args.games), args.workers))))
        return
    playing = partial(self_play, args.game, args.seed, args.level, args.effort)
    games = run_all(playing, range(args.games), args.workers)
    features, results = map(np.concatenate, zip(*games, strict=True))
    fitted = dict(find_game(args.game).thinking.weights)
    for _ in range(args.passes):
        fitted = learn(fitted, args.only, features, results, args.decay)
    lines = [f"# In log-odds. Fitted by gunbai.lab.fitting to {args.games} games of self-play."]
    if args.only:
        lines.append(f"# That fit was of the features matching {args.only}; the rest were kept.")
    lines += [f"{name} = {weight:.3f}" for name, weight in fitted.items()]
    args.weights.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
