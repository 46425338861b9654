"""A challenger against the reigning weights, for as many games as it takes to tell."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from gunbai.bots.chances import terms
from gunbai.lab.training.examples import Floats
from gunbai.lab.training.playing import Practice, decide, thinking_with

# The test tells a challenger that scores this from one that scores half, wrongly one time in ten.
_WORTHY: Final = 0.53
_EVIDENCE: Final = math.log(0.9 / 0.1)
FEWEST_PAIRS: Final = 20
_VALUES_A_GAME: Final = 12
_RIDGE: Final = 3.0


@dataclass(frozen=True)
class Bout:
    """One game: the challenger's score, and some of the values that each side's searches found."""

    score: float
    values: list[float]
    holders_values: list[float]


Pair = tuple[Bout, ...]


def play_pairs(
    practice: Practice, challenger: str, holder: str, label: str, numbers: range
) -> list[Pair]:
    return [
        tuple(_play(practice, (challenger, holder), label, number, side) for side in (0, 1))
        for number in numbers
    ]


def _play(practice: Practice, weights: tuple[str, str], label: str, number: int, side: int) -> Bout:
    machine, rng = practice.deal(label, number)
    values: tuple[list[float], list[float]] = [], []
    minds = [thinking_with(practice.game, text) for text in weights]
    while (outcome := machine.outcome) is None:
        is_holder = machine.side_of(machine.to_act) != machine.side_of(side)
        move, done = decide(machine, minds[is_holder], practice.work, rng)
        if done is not None:
            values[is_holder].append(round(done.value(), 3))
        machine.play(move)
    return Bout(outcome.score(side), *(one[:: 1 + len(one) // _VALUES_A_GAME] for one in values))


def verdict(pairs: Sequence[Pair]) -> bool | None:
    """Whether the challenger is better, or None if it is too soon to say.

    This is the generalised sequential probability ratio test, on the scores of pairs.
    """
    if len(pairs) < FEWEST_PAIRS:
        return None
    scores = [statistics.fmean(bout.score for bout in pair) for pair in pairs]
    lead = 2 * statistics.fmean(scores) - 0.5 - _WORTHY
    spread = max(statistics.variance(scores), 0.01)
    evidence = len(scores) * (_WORTHY - 0.5) * lead / (2 * spread)
    return evidence > 0 if abs(evidence) >= _EVIDENCE else None


def calibration(pairs: Sequence[Pair], of_challenger: bool) -> tuple[float, ...]:
    """What one side's values turned out to mean."""
    rows = [
        (terms(value), bout.score if of_challenger else 1 - bout.score)
        for pair in pairs
        for bout in pair
        for value in (bout.values if of_challenger else bout.holders_values)
    ]
    fitted = _logistic_fit(*map(np.array, zip(*rows, strict=True)))
    return tuple(round(float(weight), 3) for weight in fitted)


def _logistic_fit(features: Floats, labels: Floats) -> Floats:
    """Ridge logistic regression, by Newton's method."""
    weights = np.zeros(features.shape[1])
    ridge = _RIDGE * np.eye(len(weights))
    for _ in range(10):
        chance = 1 / (1 + np.exp(-features @ weights))
        gradient = features.T @ (chance - labels) + ridge @ weights
        curvature = (features.T * (chance * (1 - chance))) @ features + ridge
        weights -= np.linalg.solve(curvature, gradient)
    return weights
