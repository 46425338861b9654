"""Runs the hall: its thread, its clocks, its CPUs, and the records that it hands out."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import islice
from typing import Final, TypeAlias, TypeVar, TypeVarTuple

from gunbai.engine.documents import Json
from gunbai.engine.errors import Refusal
from gunbai.play.database import Connection, StorageFailure, Unreachable
from gunbai.play.requests import OfKey
from gunbai.play.rooms import membership, profile_keys
from gunbai.play.rooms.hall import Hall
from gunbai.play.rooms.together import Request
from gunbai.server import courier, metrics
from gunbai.server.clerk import Clerk
from gunbai.server.desk import Desk
from gunbai.server.profiles import Sender
from gunbai.server.rates import TooFast
from gunbai.server.storage import Storage
from gunbai.server.thinkers import Thinkers

_TICK_SECONDS: Final = 0.5
_SWEEP_SECONDS: Final = 3600
_RETRY_SECONDS: Final = 5
_HEALTHY_SECONDS: Final = 10
_CATCH_UPS: Final = 250
_MOST_TOGETHER: Final = 16
Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")
_log = logging.getLogger(__name__)
# Runs on the clerk's thread, and calls its argument for the answer.
Replier: TypeAlias = Callable[[Callable[[], Json]], None]


class Rooms:
    def __init__(self, storage: Storage, thinkers: Thinkers, desk: Desk) -> None:
        self.storage = storage
        self.hall = Hall(storage.rooms())
        self.clerk = Clerk()
        self._courier = courier.Courier(self.hall, self.clerk)
        self._thinkers, self._desk = thinkers, desk
        desk.profile_for = self.profile_for
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._waiting: deque[tuple[Request, Replier]] = deque()
        self._healthy_until = time.monotonic() + _HEALTHY_SECONDS
        metrics.ROOMS.set_function(self.hall.lodge.live.__len__)

    def is_healthy(self) -> bool:
        """Whether the last tick, which uses the database, went well and was not long ago."""
        return time.monotonic() < self._healthy_until

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def wake(room_id: str) -> None:
            loop.call_soon_threadsafe(self._wake, room_id)

        def hear(room_id: str | None) -> None:
            loop.call_soon_threadsafe(self.clerk.do_later, partial(self.hall.hear, room_id))

        self.hall.wake_cpu = wake
        chores = [
            asyncio.create_task(self._repeat(self.sweep, _SWEEP_SECONDS)),
            asyncio.create_task(self._repeat(self._tick, _TICK_SECONDS)),
            asyncio.create_task(self._repeat(self._courier.make_round, courier.ROUND_SECONDS)),
        ]
        with self.storage.hearing(hear):
            yield
        self.hall.wake_cpu = lambda room_id: None
        # What the other threads have just handed to the loop must find the clerk still there.
        await self.clerk.do(lambda: None)
        for task in [*chores, *self._thinking.values()]:
            task.cancel()
        await self._courier.stop()
        self.clerk.stop(self.hall.close)

    async def ask(self, request: Request, reply: Replier) -> None:
        """It is answered together with any others that are waiting by then."""
        self._waiting.append((request, reply))
        await self.clerk.do(self._answer_waiting)

    async def transact(self, work: Callable[[Connection, *Arguments], T], *args: *Arguments) -> T:
        """In the rooms' database, taking turns with all other work that is about no one room."""

        def run() -> T:
            with self.hall.lodge.transaction() as connection:
                return work(connection, *args)

        return await self.clerk.do(run)

    async def profile_for(self, digest: str) -> str:
        lodge = self.hall.lodge

        def look_up() -> str:
            # Under this process's own lock, since every request waits for it.
            with lodge.transaction(lodge.id) as connection:
                return profile_keys.profile_for(connection, digest)

        return await self.clerk.do(look_up)

    async def keep(self, sender: Sender, seat: OfKey) -> str:
        """Add a room's finished match to a player's own games, and give its id there."""
        match, remote = await self.clerk.do(membership.finished_match, self.hall, seat)
        kept = await self._desk.work(sender, lambda service: service.keep(match, remote))
        await self.clerk.do(membership.note_kept, self.hall, sender.profile, seat)
        return kept

    async def hand_records(self, sender: Sender) -> None:
        """One that cannot be kept now, as in a full profile, stays among the player's rooms."""
        for seat in await self.clerk.do(membership.records_due, self.hall, sender.profile):
            with suppress(Refusal):
                await self.keep(sender, seat)

    async def sweep(self) -> None:
        for profile in await self.clerk.do(self.hall.sweep):
            await self.hand_records(Sender(profile, address=""))

    def _answer_waiting(self) -> None:
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_TOGETHER))]
        answers = self.hall.ask_together([request for request, _ in taken])
        for (_, reply), answer in zip(taken, answers, strict=True):
            reply(answer)

    async def _tick(self) -> None:
        try:
            await self.clerk.do(self.hall.tick)
        except Exception:
            self._healthy_until = 0
            raise
        self._healthy_until = time.monotonic() + _HEALTHY_SECONDS
        # One at a time, so that the players' own requests are answered in between.
        for room_id in await self.clerk.do(
            lambda: list(islice(self.hall.lodge.behind, _CATCH_UPS))
        ):
            await self.clerk.do(self.hall.catch_up, room_id)

    async def _repeat(self, chore: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            try:
                await chore()
                await asyncio.sleep(seconds)
            except Unreachable:
                await asyncio.sleep(_TICK_SECONDS)
            except Exception:
                _log.exception("The rooms could not be tended")
                await asyncio.sleep(seconds + _RETRY_SECONDS)

    def _wake(self, room_id: str) -> None:
        self._woken.add(room_id)
        if room_id not in self._thinking:
            self._thinking[room_id] = asyncio.create_task(self._play_cpus(room_id))

    async def _play_cpus(self, room_id: str) -> None:
        """One thought at a time for each room, so that no room can keep the others waiting."""
        while room_id in self._woken:
            self._woken.remove(room_id)
            try:
                job = await self.clerk.do(self.hall.cpu_job, room_id)
                if job is not None:
                    action = await self._thinkers.choose(job, room_id)
                    await self.clerk.do(self.hall.cpu_done, room_id, job, action)
            except (TooFast, StorageFailure):
                self._woken.add(room_id)
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                _log.exception("A CPU could not play")
        del self._thinking[room_id]
