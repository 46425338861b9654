"""Where a request is admitted, and handed to its sender's profile."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from gunbai.engine.documents import Json
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import json_text, requests
from gunbai.play.database import Busy
from gunbai.play.rooms.profile_keys import KeyChanged
from gunbai.play.service import Service
from gunbai.server import apart, guards
from gunbai.server.clerk import Clerk
from gunbai.server.profiles import (
    BrowserProfiles,
    Keyring,
    LocalProfile,
    Sender,
    digest_of,
    new_token,
    token_of,
)
from gunbai.server.rates import Rate
from gunbai.server.storage import Storage
from gunbai.server.thinkers import Thinkers

REQUESTS_A_SECOND: Final = 100
_BURST: Final = 1_000
# A large request counts as one for each so many bytes.
_BYTES_A_REQUEST: Final = 50_000
_TRIES_WHILE_BUSY: Final = 50
_BUSY_SECONDS: Final = 0.5
T = TypeVar("T")


class Desk:
    # The profile that a key's digest opens. When hosted, the rooms give this, since they know.
    profile_for: Callable[[str], Awaitable[str]]

    def __init__(self, place: Path | Storage) -> None:
        """A path is the folder of the one local profile."""
        self.storage = None if isinstance(place, Path) else place
        self.profiles = LocalProfile(place) if isinstance(place, Path) else BrowserProfiles(place)
        self._rate = Rate(REQUESTS_A_SECOND, _BURST)
        self._clerk = Clerk()
        # Not the CPU's own processes, or a slow file would keep every CPU waiting.
        self.readers = Thinkers()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def admit(self, request: HTTPConnection, size: int = 0) -> Sender:
        if self.storage is None:
            return Sender("", "")
        if (token := token_of(request)) is None:
            raise Refusal(say("error-needs-cookie"))
        address = request.client.host if request.client else ""
        self._rate.spend(address, 1 + size // _BYTES_A_REQUEST)
        return Sender(await self.profile_for(digest_of(token)), address)

    async def greet(self, request: Request, response: Response) -> None:
        """Renew a hosted browser's cookies. One whose key has been changed begins afresh."""
        if self.storage is None:
            return
        keyring = Keyring.of(request)
        try:
            await self.admit(request)
        except KeyChanged:
            keyring = Keyring(new_token(), keyring.aside)
        except Refusal:
            pass  # The page is served all the same, and its first request is told why.
        keyring.hand_to(request, response)

    async def read(self, request: Request) -> tuple[Sender, Json]:
        sender = await self.admit(request, guards.size_of(request))
        return sender, requests.parse(await guards.read_body(request))

    async def answer(self, request: Request, method: str) -> Response:
        sender = await self.admit(request, guards.size_of(request))
        body = await guards.read_body(request)
        if self.storage is None or not apart.is_heavy(method, body):
            return reply(await self.call(sender, method, requests.parse(body)))
        task = partial(apart.call, self.storage, sender.profile, method)
        # A new profile is counted, or refused, before a reader makes it.
        await self.work(sender, lambda service: None)
        text = await self._in_turn(sender, lambda: self.readers.think(task, body, sender.profile))
        return Response(text, media_type="application/json")

    async def work(self, sender: Sender, task: Callable[[Service], T]) -> T:
        """The task is one transaction, since it may be tried again."""
        return await self._in_turn(
            sender, lambda: self._clerk.do(lambda: task(self.profiles.service(sender)))
        )

    async def call(self, sender: Sender, method: str, params: Json) -> Json:
        return await self.work(sender, lambda service: service.call(method, params))

    def close(self) -> None:
        self.readers.stop(wait=True)
        self._clerk.stop(self.profiles.close)
        if self.storage is not None:
            self.storage.close()

    async def _in_turn(self, sender: Sender, attempt: Callable[[], Awaitable[T]]) -> T:
        """While another process has a profile locked, the clerk must not be the one to wait."""
        async with self._turns.setdefault(sender.profile, asyncio.Lock()):
            for _ in range(_TRIES_WHILE_BUSY):
                with suppress(Busy):
                    return await attempt()
                await asyncio.sleep(_BUSY_SECONDS)
            return await attempt()


def reply(result: Json) -> Response:
    return Response(json_text.compact({"result": result}), media_type="application/json")
