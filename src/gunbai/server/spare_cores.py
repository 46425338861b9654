"""Processes that think beside a master, on cores that nothing else wants."""

import asyncio
import os
import signal
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final

from gunbai.bots.pooling import Finding
from gunbai.engine.documents import JsonObject
from gunbai.lab.workers import cores, new_pool
from gunbai.play import cpu

MOST_HELPERS: Final = 3
# The lowest priority. The system stops there, however often it is added.
_NICENESS: Final = 19


class SpareCores:
    """They are a pool apart and run at the lowest priority, so no other work waits for them."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._at_work: list[Future[list[Finding]]] = []

    def lend(self, job: JsonObject, taken: int) -> list[Future[list[Finding]]]:
        """Start a search on each core beyond those that are `taken` or already lent."""
        self._at_work = [search for search in self._at_work if not search.done()]
        free = min(cores() - taken, MOST_HELPERS) - len(self._at_work)
        try:
            lent = [self._submit(job) for _ in range(free)]
        except (BrokenProcessPool, OSError):
            # A helper was killed from outside, or the system has no room for one.
            self.stop()
            return []
        self._at_work += lent
        return lent

    def stop(self) -> None:
        """At once, since on a busy machine a helper might not be let finish for minutes."""
        if self._pool is not None:
            # From Python 3.14 this is `kill_workers`.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(wait=False)
            self._pool = None

    def _submit(self, job: JsonObject) -> Future[list[Finding]]:
        # Ctrl-C is left to the server.
        self._pool = self._pool or new_pool(MOST_HELPERS, signal.SIG_IGN)
        return self._pool.submit(_ponder_meekly, job, _NICENESS)


async def findings_of(lent: list[Future[list[Finding]]], seconds: float) -> list[Finding]:
    """What the helpers have found within so long. One that is late or has failed is left out."""
    every = asyncio.gather(*map(asyncio.wrap_future, lent), return_exceptions=True)
    await asyncio.wait([every], timeout=seconds)
    finished = [search for search in lent if search.done() and not search.exception()]
    return [found for search in finished for found in search.result()]


def _ponder_meekly(job: JsonObject, niceness: int) -> list[Finding]:
    if hasattr(os, "nice"):
        os.nice(niceness)
    return cpu.ponder(job)
