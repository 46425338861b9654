"""A thread that owns a database, which keeps the disk's waits off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Clerk:
    """Work is done in the order in which it was given, even if its caller is cancelled."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._errands: list[Callable[[], None]] = []

    def do(self, work: Callable[[*Arguments], T], *args: *Arguments) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()

        def conclude(errands: list[Callable[[], None]], settle: Callable[[], None]) -> None:
            for errand in errands:
                errand()
            if not outcome.cancelled():
                settle()

        def run() -> None:
            try:
                settle = partial(outcome.set_result, work(*args))
            except Exception as failure:
                settle = partial(outcome.set_exception, failure)
            errands, self._errands = self._errands, []
            loop.call_soon_threadsafe(conclude, errands, settle)

        self._thread.submit(run)
        return outcome

    def do_later(self, work: Callable[[], None]) -> None:
        """For tidying up, which nobody waits for."""
        self.do(work).add_done_callback(_log_failure)

    def hand_back(self, errand: Callable[[], None]) -> None:
        """From a piece of work: have the event loop do this once that work is over.

        Waking the loop once for all of them saves the two threads much fighting over the GIL.
        """
        self._errands.append(errand)

    def stop(self, last: Callable[[], None]) -> None:
        self._thread.submit(last)
        self._thread.shutdown()


def _log_failure(done: asyncio.Future[None]) -> None:
    if (failure := done.exception()) is not None:
        logging.getLogger(__name__).error("The rooms could not be tended", exc_info=failure)
