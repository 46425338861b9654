"""Takes the messages that are due to the push services, on threads that no room waits for."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from gunbai.play.rooms import subscriptions, summonses
from gunbai.play.rooms.hall import Hall
from gunbai.play.rooms.summonses import Letter
from gunbai.server import push
from gunbai.server.clerk import Clerk

ROUND_SECONDS: Final = 1
_THREADS: Final = 16
# The rest stay in the database, for a later round or another process.
_MOST_CARRIED: Final = 200
_PARTING_SECONDS: Final = 3
_log = logging.getLogger(__name__)


class Courier:
    def __init__(self, hall: Hall, clerk: Clerk) -> None:
        self._hall, self._clerk = hall, clerk
        self._threads = ThreadPoolExecutor(_THREADS)
        self._carried: set[asyncio.Task[None]] = set()

    async def make_round(self) -> None:
        letters, signing_key = await self._clerk.do(self._claim, _MOST_CARRIED - len(self._carried))
        for letter in letters:
            task = asyncio.create_task(self._deliver(letter, signing_key))
            self._carried.add(task)
            task.add_done_callback(self._carried.discard)

    async def stop(self) -> None:
        """What has been claimed is nobody else's to send, so it is given a moment."""
        if self._carried:
            await asyncio.wait(self._carried, timeout=_PARTING_SECONDS)
        for task in self._carried:
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _deliver(self, letter: Letter, signing_key: str) -> None:
        try:
            sending = self._threads.submit(push.send, letter, signing_key)
            if not await asyncio.wrap_future(sending):
                await self._clerk.do(self._drop, letter.to.endpoint)
        except Exception:
            _log.exception("A push message could not be sent")

    # The rest run on the clerk's thread.

    def _claim(self, most: int) -> tuple[list[Letter], str]:
        now = self._hall.now()
        with self._hall.lodge.transaction() as connection:
            letters = summonses.claim(connection, now, self._hall.lodge.is_in_sight, most)
            return letters, subscriptions.signing_key(connection) if letters else ""

    def _drop(self, endpoint: str) -> None:
        with self._hall.lodge.transaction() as connection:
            subscriptions.drop(connection, endpoint)
