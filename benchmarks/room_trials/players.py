"""A seat's socket. Like the page, it connects again by itself and repeats what is unanswered."""

import asyncio
import json
import random
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from gunbai.engine.documents import JsonObject
from gunbai.lab.local_server import LocalServer


class Player:
    def __init__(self, server: LocalServer, key: str) -> None:
        """It keeps to that server's port, whichever process is listening there."""
        self._server, self._key = server, key
        self._socket: ClientConnection | None = None
        self._unanswered: str | None = None
        self._replies: asyncio.Queue[JsonObject] = asyncio.Queue()
        self._heard = asyncio.Event()
        self.room: JsonObject = {}
        self.screen: JsonObject = {}
        self.log: list[JsonObject] = []
        self.repeats = 0
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def join(cls, server: LocalServer, key: str) -> "Player":
        player = cls(server, key)
        await player.until(lambda it: it.room)
        return player

    async def until(self, condition: Callable[["Player"], object]) -> None:
        while not condition(self):
            self._heard.clear()
            await self._heard.wait()

    def pick(self) -> JsonObject:
        """A random one of its choices, as the parameters of `act`."""
        choices, self.screen["choices"] = self.screen["choices"], []
        return {"revision": self.screen["revision"], "action": random.choice(choices)["action"]}

    async def ask(self, method: str, params: JsonObject) -> JsonObject:
        self._unanswered = json.dumps({"n": 0, "method": method, "params": params})
        if self._socket is not None:
            with suppress(ConnectionClosed):
                await self._socket.send(self._unanswered)
        return await self._replies.get()

    async def act(self, params: JsonObject) -> None:
        reply = await self.ask("act", params)
        if reply.get("result") != {"was_stale": False}:
            raise RuntimeError(f"{params}: {reply}")

    async def leave(self) -> None:
        self._listening.cancel()
        with suppress(asyncio.CancelledError):
            await self._listening

    async def _listen(self) -> None:
        while True:
            with suppress(OSError, ConnectionClosed, InvalidHandshake):
                async with self._server.connect() as socket:
                    await socket.send(json.dumps({"key": self._key}))
                    self._socket = socket
                    if self._unanswered is not None:
                        self.repeats += 1
                        await socket.send(self._unanswered)
                    async for text in socket:
                        self._hear(json.loads(text))
            self._socket = None
            await asyncio.sleep(0.25)

    def _hear(self, message: JsonObject) -> None:
        self.room = message.get("room", self.room)
        if screen := message.get("screen"):
            self.screen, self.log[screen["sequel"]["after"] :] = screen, screen["log"]
        if "n" in message:
            self._unanswered = None
            self._replies.put_nowait(message)
        self._heard.set()
