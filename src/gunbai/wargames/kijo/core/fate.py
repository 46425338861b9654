"""The exact chance of each number of HP that an AT may be left with."""

from typing import Final

from gunbai.engine.native import mypyc_attr, vec
from gunbai.wargames.kijo.core import dice
from gunbai.wargames.kijo.core.pieces import Unit

_UNKNOWN: Final = -1000


@mypyc_attr(acyclic=True)
class Fate:
    """`left[hp]` is a chance. The stakes are what a HP and the AT itself are worth to its side."""

    def __init__(self, unit: Unit, a_hp: float, itself: float, left: vec[float]) -> None:
        self.unit: Final = unit
        self._a_hp: Final = a_hp
        self._itself: Final = itself
        self._left: Final = left
        # How often, in the phase being forecast.
        self.attacked = 0
        # The last `loss` that was worked out, since most weapons share a power.
        self._power = _UNKNOWN
        self._loss = 0.0

    def survival(self) -> float:
        return 1.0 - self._left[0]

    def loss(self, power: int, soaked: int = 0) -> float:
        """What a hit would cost its side on average, if a shield soaks up so many points."""
        if soaked:
            return self._mean_loss(power, soaked)
        if power != self._power:
            self._power, self._loss = power, self._mean_loss(power, 0)
        return self._loss

    def _mean_loss(self, power: int, soaked: int) -> float:
        total, armour = 0.0, self.unit.loadout.armour
        for hp in range(1, len(self._left)):
            if self._left[hp] > 0.0:
                for face in range(1, 7):
                    points = min(hp, max(0, dice.damage(face, power, armour) - soaked))
                    lost = self._a_hp * float(points) + (self._itself if points == hp else 0.0)
                    total += self._left[hp] * lost
        return total / 6.0

    def wounded(self, chance: float, power: int, soaked: int = 0) -> "Fate":
        """A new fate, after a hit that has this chance of landing."""
        left, armour = self._left[:], self.unit.loadout.armour
        for hp in range(1, len(left)):
            hit = self._left[hp] * chance
            if hit > 0.0:
                left[hp] -= hit
                for face in range(1, 7):
                    points = min(hp, max(0, dice.damage(face, power, armour) - soaked))
                    left[hp - points] += hit / 6.0
        after = Fate(self.unit, self._a_hp, self._itself, left)
        after.attacked = self.attacked
        return after


def unharmed(unit: Unit, a_hp: float, itself: float) -> Fate:
    left = vec[float]([float(hp == unit.hp) for hp in range(unit.hp + 1)])
    return Fate(unit, a_hp, itself, left)
