"""A thread that owns a database, which keeps the disk's waits off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Clerk:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._errands: list[Callable[[], None]] = []

    async def do(self, work: Callable[[*Arguments], T], *args: *Arguments) -> T:
        return await asyncio.wrap_future(self._submit(lambda: work(*args)))

    def do_later(self, work: Callable[[], None]) -> None:
        """For tidying up, which must happen even if the caller is being cancelled."""
        self._submit(work).add_done_callback(_log_failure)

    def hand_back(self, errand: Callable[[], None]) -> None:
        """From a piece of work: have the event loop do this once that work is over.

        Waking the loop once for all of them saves the two threads much fighting over the GIL.
        """
        self._errands.append(errand)

    def stop(self, last: Callable[[], None]) -> None:
        self._thread.submit(last)
        self._thread.shutdown()

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        loop = asyncio.get_running_loop()

        def run() -> T:
            try:
                return work()
            finally:
                errands, self._errands = self._errands, []
                if errands:
                    loop.call_soon_threadsafe(_run_each, errands)

        return self._thread.submit(run)


def _log_failure(done: Future[None]) -> None:
    if (failure := done.exception()) is not None:
        logging.getLogger(__name__).error("The rooms could not be tended", exc_info=failure)


def _run_each(errands: list[Callable[[], None]]) -> None:
    for errand in errands:
        errand()
