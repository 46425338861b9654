"""Limits on how often something may be done."""

import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Final, Protocol

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say

_MOST_SENDERS: Final = 10_000


class TooFast(Refusal):
    """Asking again a little later will work."""


class Limit(Protocol):
    def spend(self, sender: str = "", cost: float = 1) -> None:
        """Raises `TooFast`, and then spends nothing."""


class Rate:
    """A token bucket for each sender: `burst` at once, and then `per_second`."""

    def __init__(
        self, per_second: float, burst: int, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_second, self._burst, self._now = per_second, burst, now
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, sender: str = "", cost: float = 1) -> None:
        now = self._now()
        tokens, then = self._buckets.pop(sender, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        self._buckets[sender] = tokens - cost if tokens >= cost else tokens, now
        if len(self._buckets) > _MOST_SENDERS:
            self._buckets.popitem(last=False)
        if tokens < cost:
            raise TooFast(say("error-too-fast"))
