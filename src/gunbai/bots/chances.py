"""Turns a search's values into chances of winning, as self-play has shown them to be."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Final

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.tally import Tally, chance_of, log_odds
from gunbai.engine.game import AnyGame

FILE_NAME: Final = "mind/chances.toml"
# In log-odds. A search that has found the game's end gives values far beyond this.
_FURTHEST: Final = 8.0


@dataclass(frozen=True)
class Calibration:
    """The weights of `terms`. Until a game has been fitted, its values are taken as they are."""

    bias: float = 0.0
    slope: float = 1.0
    bend: float = 0.0

    def chance(self, value: float) -> float:
        weights = (self.bias, self.slope, self.bend)
        return chance_of(sum(w * term for w, term in zip(weights, terms(value), strict=True)))


def terms(value: float) -> tuple[float, float, float]:
    return 1.0, max(-_FURTHEST, min(_FURTHEST, value)), math.tanh(value)


@cache
def calibration(game: AnyGame) -> Calibration:
    return game.read_own(FILE_NAME, Calibration)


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
    own, rivals = calibration(game).chance(value), _rivals(machine, machine.to_act)
    if len(rivals) < 2:
        return own
    return own / (own + sum(_glance(game, machine, rival) for rival in rivals))


def _rivals(machine: Machine, seat: int) -> list[int]:
    """One seat of each other side that can still win."""
    seats = {machine.side_of(n): n for n in range(machine.seat_count) if not machine.is_out(n)}
    return [rival for side, rival in seats.items() if side != machine.side_of(seat)]


def _glance(game: AnyGame, machine: Machine, seat: int) -> float:
    tally = Tally(list(game.thinking.weights.values()))
    machine.appraise(seat, tally)
    return calibration(game).chance(log_odds(tally.chance()))
