"""The bot that `gunbai --bot` names. It has a process of its own, which can be ended."""

import asyncio
import os
import signal
import traceback
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import lru_cache
from typing import Final

from gunbai.bots.entrants import Entrant
from gunbai.engine import seeding
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.state import restore
from gunbai.lab.workers import new_pool
from gunbai.wargames import game_of_position

_GAMES_REMEMBERED: Final = 8


class OwnBot:
    """After any failure it is imported afresh, so that its author can mend it and try again."""

    def __init__(self, name: str, seconds: float) -> None:
        self.name, self.seconds = name, seconds
        self._pool: ProcessPoolExecutor | None = None
        self._process_id: int | None = None
        self._turn = asyncio.Lock()

    async def think(self, match_id: str, job: JsonObject) -> str:
        async with self._turn:
            try:
                return await self._ask(match_id, job["position"])
            except BaseException:
                self.stop()
                raise

    def stop(self) -> None:
        if self._process_id is not None:
            with suppress(OSError):
                os.kill(self._process_id, getattr(signal, "SIGKILL", signal.SIGTERM))
        if self._pool is not None:
            self._pool.shutdown(wait=False)
        self._pool = self._process_id = None

    async def _ask(self, match_id: str, position: JsonObject) -> str:
        try:
            if self._pool is None:
                # Ctrl-C is left to the server.
                self._pool = new_pool(1, signal.SIG_IGN)
                self._process_id = await asyncio.wrap_future(self._pool.submit(os.getpid))
            answer = self._pool.submit(_choose, self.name, match_id, position)
            return await asyncio.wait_for(asyncio.wrap_future(answer), self.seconds)
        except TimeoutError:
            raise Refusal(say("error-bot-slow", bot=self.name, seconds=self.seconds)) from None
        except BrokenProcessPool:
            self._process_id = None
            raise Refusal(say("error-bot-died", bot=self.name)) from None


def _choose(name: str, match_id: str, position: JsonObject) -> str:
    """The position is a sample of the seat's observation, on which the action is tried first."""
    sample = restore(game_of_position(position), position)
    try:
        return _entrant(name, match_id).play(sample.observe(sample.to_act), sample.apply)
    except Refusal as refusal:
        traceback.print_exception(refusal.__cause__ or refusal)
        raise


@lru_cache(_GAMES_REMEMBERED)
def _entrant(name: str, match_id: str) -> Entrant:
    return Entrant(name, seeding.seeded(None).word())
