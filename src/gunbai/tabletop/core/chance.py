"""Chance as a step: a move stops at each roll, and lists every way in which the dice can fall.

The rules roll in the middle of a move, so the move is played afresh on a copy, up to the first
roll whose result has not been picked. Hidden draws are no steps: a sample's generator makes them.
"""

from typing import Final

from gunbai.engine.core.machine import Machine
from gunbai.engine.native import i64, mypyc_attr
from gunbai.tabletop.core.machine import Tabletop
from gunbai.tabletop.core.script import Script


class _UnpickedError(Exception):
    """The move has come to a roll whose result has not been picked."""


class _Picks(Script):
    def __init__(self, picked: list[int]) -> None:
        self._picked: Final = picked
        self._taken = 0
        # The weights of the roll at which the move stopped.
        self.wanted: list[int] = []

    def settle(self, weights: list[int]) -> int:
        if self._taken == len(self._picked):
            self.wanted = weights
            raise _UnpickedError
        self._taken += 1
        return self._picked[self._taken - 1]


@mypyc_attr(acyclic=True)
class Fall:
    """One result of a roll, which comes in `ways` out of `all_ways`.

    Its key is the result itself, such as a face, a margin or points of damage. Results that the
    rules cannot tell apart are one fall.
    """

    def __init__(self, key: i64, ways: int, all_ways: int) -> None:
        self.key: Final = key
        self.ways: Final = ways
        self.all_ways: Final = all_ways

    def chance(self) -> float:
        return self.ways / self.all_ways


class Step:
    """A move that waits for one of its `falls`; or if there are none, has led to `machine`.

    `before` is never changed, and must stay as it is while its steps are in use.
    """

    def __init__(self, before: Machine, move: i64, picked: list[int] | None = None) -> None:
        self._before: Final = before
        self._move: Final = move
        self._picked: Final = picked or []
        self.falls: list[Fall] = []
        self.machine: Machine | None = None
        machine, script = before.copy(), _Picks(self._picked)
        assert isinstance(machine, Tabletop)
        try:
            machine.play_scripted(machine.order_for(move), script)
        except _UnpickedError:
            total = sum(script.wanted)
            self.falls = [Fall(key, ways, total) for key, ways in enumerate(script.wanted) if ways]
        else:
            self.machine = machine

    def after(self, key: i64) -> "Step":
        """Play one of the falls."""
        return Step(self._before, self._move, [*self._picked, key])
