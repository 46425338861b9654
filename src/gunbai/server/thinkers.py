"""Processes in which the CPU thinks, so that the server keeps answering meanwhile."""

import asyncio
import signal
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from gunbai.bots.pooling import pooled_choice
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.message import say
from gunbai.lab.workers import cores, new_pool
from gunbai.play import cpu
from gunbai.server import metrics
from gunbai.server.rates import TooFast
from gunbai.server.spare_cores import SpareCores, findings_of

MOST_WAITING = 64
MOST_OF_ONE_ASKER = 4
_IDLE_SECONDS = 60
_MOST_PROCESSES = 4
# A helper may take longer than the master by this share of the master's time.
_GRACE = 0.25
T = TypeVar("T")


class Thinkers:
    """Started when first needed, and stopped when idle, to give their memory back."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._askers: list[str] = []
        self._idle_timer: asyncio.TimerHandle | None = None
        self._spare = SpareCores()

    async def choose(self, job: JsonObject, asker: str) -> str:
        """A CPU's action. A master has the help of any cores that are idle as it begins."""
        lent = self._spare.lend(job, len(self._askers) + 1) if job["is_shared"] else []
        if not lent:
            return await self.think(cpu.think, job, asker)
        began = time.monotonic()
        own = await self.think(cpu.ponder, job, asker)
        return pooled_choice(own + await findings_of(lent, _GRACE * (time.monotonic() - began)))

    async def think(self, task: Callable[[Json], T], job: Json, asker: str) -> T:
        if len(self._askers) >= MOST_WAITING or self._askers.count(asker) >= MOST_OF_ONE_ASKER:
            raise TooFast(say("error-cpu-busy"))
        self._askers.append(asker)
        metrics.JOBS.inc()
        if self._idle_timer is not None:
            self._idle_timer.cancel()
        try:
            return await self._run(task, job)
        except BrokenProcessPool:
            # A thinker was killed from outside. The job is safe to repeat.
            self.stop()
            return await self._run(task, job)
        finally:
            self._askers.remove(asker)
            metrics.JOBS.dec()
            if not self._askers:
                self._idle_timer = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.stop)

    def stop(self, wait: bool = False) -> None:
        self._spare.stop()
        if self._pool is not None:
            self._pool.shutdown(wait)
            self._pool = None

    async def _run(self, task: Callable[[Json], T], job: Json) -> T:
        if self._pool is None:
            # Ctrl-C is left to the server.
            self._pool = new_pool(min(cores(), _MOST_PROCESSES), signal.SIG_IGN)
        return await asyncio.wrap_future(self._pool.submit(task, job))
