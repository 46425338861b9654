"""A room's WebSocket.

The page first sends `{"key", "is_hidden"}`, so that the key stays out of any proxy's log, and then
requests as `{"n", "method", "params"}`. It gets `{"n", "result"}` or `{"n", "refusal"}` for each,
after any news that the request caused. A refusal with no `n` ends the connection.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import json_text, requests
from gunbai.play.database import Unreachable, is_by_rule
from gunbai.play.rooms import asking
from gunbai.play.rooms.live import Dismissal, News, Visit
from gunbai.play.rooms.together import Request
from gunbai.server import metrics
from gunbai.server.rates import Rate
from gunbai.server.rooms import Rooms

LARGEST_MESSAGE: Final = 1_000_000
MESSAGES_A_SECOND: Final = 60
_BURST: Final = 300
# A long message counts as one for each so many characters.
_CHARACTERS_A_MESSAGE: Final = 10_000
_KEY_SECONDS: Final = 10
_LONGEST_BACKLOG: Final = 200
_log = logging.getLogger(__name__)


@dataclass
class Greeting:
    key: requests.Name
    is_hidden: bool = False


@dataclass
class RoomRequest:
    n: int
    method: requests.Name
    params: JsonObject = field(default_factory=dict)


def _refusal(failure: Exception) -> JsonObject:
    if isinstance(failure, Refusal):
        return {"refusal": failure.to_json()}
    _log.error("A room could not answer", exc_info=failure)
    return {"refusal": say("error-unexpected").to_json()}


def _text_of(message: JsonObject | News | Dismissal) -> str:
    """Pydantic's encoder takes a third of the time, but refuses half of a surrogate pair."""
    try:
        return to_json(message).decode()
    except ValueError:
        return json_text.compact(message)


class RoomSocket:
    def __init__(self, socket: WebSocket, rooms: Rooms) -> None:
        self._socket, self._rooms = socket, rooms
        # None ends the connection.
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._is_ending = False
        self._rate = Rate(MESSAGES_A_SECOND, _BURST)
        self._visit: Visit | None = None

    async def serve(self, profile: str) -> None:
        listening = asyncio.create_task(self._listen(profile))
        try:
            while text := await self._outbox.get():
                await self._socket.send_text(text)
            await self._socket.close()
        except (WebSocketDisconnect, RuntimeError):
            pass
        finally:
            listening.cancel()
            with suppress(RuntimeError):  # The server is stopping.
                self._rooms.clerk.do_later(self._leave)

    async def _listen(self, profile: str) -> None:
        try:
            greeting = await asyncio.wait_for(self._receive(), _KEY_SECONDS)
            await self._rooms.clerk.do(self._enter, schema.read(greeting, Greeting), profile)
            assert self._visit is not None
            while True:
                request = schema.read(await self._receive(), RoomRequest)
                asked = Request(self._visit, request.method, request.params)
                await self._rooms.ask(asked, partial(self._reply, request, time.monotonic()))
        except Refusal as refusal:
            self._post(json_text.compact({"refusal": refusal.to_json()}))
        except (WebSocketDisconnect, TimeoutError):
            pass
        finally:
            self._post(None)

    async def _receive(self) -> Json:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = message.get("text") or message.get("bytes") or ""
        self._rate.spend(cost=1 + len(text) // _CHARACTERS_A_MESSAGE)
        return requests.parse(text)

    def _post(self, text: str | None) -> None:
        if not self._is_ending:
            # A page that has fallen this far behind does better to connect afresh.
            self._is_ending = text is None or self._outbox.qsize() >= _LONGEST_BACKLOG
            self._outbox.put_nowait(None if self._is_ending else text)

    # The rest run on the clerk's thread.

    def _enter(self, greeting: Greeting, profile: str) -> None:
        self._visit = self._rooms.hall.enter(greeting.key, profile, self._send, greeting.is_hidden)

    def _reply(self, request: RoomRequest, read_at: float, answer: Callable[[], Json]) -> None:
        result = "ok"
        try:
            reply = {"result": answer()}
        except Unreachable as failure:
            # The change may stand. The page connects again and repeats it, which is safe.
            self._send(_refusal(failure))
            return
        except Exception as failure:
            reply = _refusal(failure)
            result = "refused" if is_by_rule(failure) else "failed"
        method = request.method if request.method in asking.METHODS else "unknown"
        metrics.ROOM_SECONDS.labels(method, result).observe(time.monotonic() - read_at)
        self._send({"n": request.n, **reply})

    def _leave(self) -> None:
        if self._visit is not None:
            self._rooms.hall.leave(self._visit)

    def _send(self, message: JsonObject | News | Dismissal) -> None:
        self._rooms.clerk.hand_back(partial(self._post, _text_of(message)))
        if "refusal" in message and "n" not in message:
            self._rooms.clerk.hand_back(partial(self._post, None))
