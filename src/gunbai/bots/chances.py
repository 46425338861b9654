"""Turns a search's values into chances of winning, as self-play has shown them to be."""

import math
from typing import Final

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.odds import chance_of, log_odds
from gunbai.engine.game import AnyGame

# In log-odds. A search that has found the game's end gives values far beyond this.
_FURTHEST: Final = 8.0


def terms(value: float) -> tuple[float, float, float]:
    """What a game's `Weights.calibration` weighs."""
    return 1.0, max(-_FURTHEST, min(_FURTHEST, value)), math.tanh(value)


def calibrated(game: AnyGame, value: float) -> float:
    weighted = zip(game.thinking.weights.calibration, terms(value), strict=True)
    return chance_of(sum(weight * term for weight, term in weighted))


def glanced_chance(game: AnyGame, machine: Machine, seat: int) -> float:
    """A seat's chance without a search. Those of all the sides come to 1."""
    if machine.outcome is not None:
        return machine.outcome.score(seat)
    if machine.is_out(seat):
        return 0.0
    own = _glance(game, machine, seat)
    return own / (own + sum(_glance(game, machine, rival) for rival in _rivals(machine, seat)))


def searched_chance(game: AnyGame, machine: Machine, value: float) -> float:
    """The acting seat's chance. The fit is to duels, so among more sides it is only a share."""
    own, rivals = calibrated(game, value), _rivals(machine, machine.to_act)
    if len(rivals) < 2:
        return own
    return own / (own + sum(_glance(game, machine, rival) for rival in rivals))


def _rivals(machine: Machine, seat: int) -> list[int]:
    """One seat of each other side that can still win."""
    seats = {machine.side_of(n): n for n in range(machine.seat_count) if not machine.is_out(n)}
    return [rival for side, rival in seats.items() if side != machine.side_of(seat)]


def _glance(game: AnyGame, machine: Machine, seat: int) -> float:
    return calibrated(game, log_odds(game.thinking.evaluator().chance(machine, seat)))
