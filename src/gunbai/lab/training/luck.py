"""What a move's dice and draws were worth. It averages nothing, so a label can do without it."""

import statistics

from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng


def play_noting_luck(
    machine: Machine, move: int, evaluator: Evaluator, rerolls: int, rng: Rng
) -> float:
    """Play a move. Give seat 0's chance after it, less its mean chance after so many rerolls."""
    before = machine.copy() if rerolls else machine
    machine.play(move)
    if machine.rng.counter == before.rng.counter:
        return 0.0
    others = [before.copy() for _ in range(rerolls)]
    for other in others:
        other.rng = rng.fork()
        other.play(move)
    usual = statistics.fmean(_chance(other, evaluator) for other in others)
    return _chance(machine, evaluator) - usual


def _chance(machine: Machine, evaluator: Evaluator) -> float:
    return evaluator.chance(machine, 0) if machine.outcome is None else machine.outcome.score(0)
