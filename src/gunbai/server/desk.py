"""Where a request is admitted, and handed to its sender's profile."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from gunbai.engine.documents import Json
from gunbai.play import json_text, requests
from gunbai.play.service import Service
from gunbai.server import apart, guards
from gunbai.server.clerk import Clerk
from gunbai.server.profiles import BrowserProfiles, LocalProfile, Sender
from gunbai.server.rates import Rate
from gunbai.server.thinkers import Thinkers

REQUESTS_A_SECOND: Final = 100
_BURST: Final = 1_000
# A large request counts as one for each so many bytes.
_BYTES_A_REQUEST: Final = 50_000
T = TypeVar("T")


class Desk:
    def __init__(self, folder: Path, hosted: bool) -> None:
        self.profiles = BrowserProfiles(folder / "profiles") if hosted else LocalProfile(folder)
        self._rate = Rate(REQUESTS_A_SECOND, _BURST) if hosted else None
        self._clerk = Clerk()
        # Not the CPU's own processes, or a slow file would keep every CPU waiting.
        self.readers = Thinkers()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def admit(self, request: HTTPConnection, size: int = 0) -> Sender:
        sender = self.profiles.identify(request)
        if self._rate is not None:
            self._rate.spend(sender.address, 1 + size // _BYTES_A_REQUEST)
        return sender

    async def read(self, request: Request) -> tuple[Sender, Json]:
        sender = self.admit(request, guards.size_of(request))
        return sender, requests.parse(await guards.read_body(request))

    async def answer(self, request: Request, method: str) -> Response:
        sender = self.admit(request, guards.size_of(request))
        body = await guards.read_body(request)
        if not (isinstance(self.profiles, BrowserProfiles) and apart.is_heavy(method, body)):
            return reply(await self.call(sender, method, requests.parse(body)))
        task = partial(apart.call, self.profiles.folder(sender), method)
        async with self._turn_of(sender):
            # A new profile is counted, or refused, before it has a file.
            await self._clerk.do(self.profiles.service, sender)
            text = await self.readers.think(task, body, sender.profile)
        return Response(text, media_type="application/json")

    async def work(self, sender: Sender, task: Callable[[Service], T]) -> T:
        async with self._turn_of(sender):
            return await self._clerk.do(lambda: task(self.profiles.service(sender)))

    async def call(self, sender: Sender, method: str, params: Json) -> Json:
        return await self.work(sender, lambda service: service.call(method, params))

    def close(self) -> None:
        self.readers.stop(wait=True)
        self._clerk.stop(self.profiles.close)

    def _turn_of(self, sender: Sender) -> asyncio.Lock:
        """While a reader has a profile's file locked, the clerk must not be the one to wait."""
        return self._turns.setdefault(sender.profile, asyncio.Lock())


def reply(result: Json) -> Response:
    return Response(json_text.compact({"result": result}), media_type="application/json")
