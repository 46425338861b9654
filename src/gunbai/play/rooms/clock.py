"""A chess clock for any number of seats, and the time that it runs by."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine.schema import Between

DAY: Final = 86_400
_LONGEST_GAP: Final = 10.0


@dataclass
class Pace:
    """Each seat starts with `seconds`, and regains up to `increment` when it passes the turn."""

    seconds: Annotated[int, Between(1, 14 * DAY)]
    increment: Annotated[int, Between(0, 14 * DAY)] = 0


@dataclass
class Clock:
    pace: Pace
    left: list[float]
    # When the seat to act began to think.
    since: float

    def remaining(self, running: int | None, now: float) -> list[float]:
        spent = max(0.0, now - self.since)
        return [max(0.0, t - spent) if seat == running else t for seat, t in enumerate(self.left)]

    def press(self, running: int | None, passes_turn: bool, now: float) -> None:
        self.left, self.since = self.remaining(running, now), now
        if running is not None and passes_turn:
            self.left[running] = min(self.pace.seconds, self.left[running] + self.pace.increment)


class Stopwatch:
    """The seconds for which this process has been awake, if it is read often."""

    def __init__(self, read: Callable[[], float] = time.monotonic) -> None:
        self._read, self._last, self._total = read, read(), 0.0

    def __call__(self) -> float:
        last, self._last = self._last, self._read()
        # On Windows even the monotonic clock runs while the machine sleeps.
        self._total += min(self._last - last, _LONGEST_GAP)
        return self._total


class Uptime:
    """The seconds for which anyone could ever play here. No change of the date moves it.

    Each process counts by its own stopwatch, and jumps ahead to any later reading that it meets.
    """

    def __init__(self, stopwatch: Callable[[], float]) -> None:
        self._stopwatch = stopwatch
        self._offset = -stopwatch()
        self._confirmed = 0.0
        self.is_paused = False

    def now(self) -> float:
        return self._confirmed if self.is_paused else self._offset + self._stopwatch()

    def reach(self, reading: float) -> None:
        """The database has answered, with this reading. That ends a pause."""
        self._confirmed, self.is_paused = max(self.now(), reading), False
        self._offset = self._confirmed - self._stopwatch()

    def pause(self) -> None:
        """The database is lost, so the time since it last answered does not count."""
        self.is_paused = True
