"""The routes that only a hosting server has: those of rooms."""

from typing import Final, TypedDict

from fastapi import APIRouter, Request, Response, WebSocket

from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.requests import OfKey, Page
from gunbai.play.rooms import membership
from gunbai.server import guards, metrics
from gunbai.server.desk import Desk, reply
from gunbai.server.rates import TooFast
from gunbai.server.rooms import Rooms
from gunbai.server.sockets import RoomSocket

MOST_SOCKETS: Final = 5_000
ROOMS_IN_AN_HOUR: Final = 200


class Kept(TypedDict):
    """The id that a room's match has among a player's own games."""

    id: str


def routes(desk: Desk, rooms: Rooms) -> APIRouter:
    router, hall = APIRouter(), rooms.hall
    opening = rooms.storage.rate("rooms", ROOMS_IN_AN_HOUR / 3600, ROOMS_IN_AN_HOUR)

    @router.post("/internal/new_room")
    async def new_room(request: Request) -> Response:
        sender, params = await desk.read(request)
        asked = schema.read(params, membership.NewRoom)
        await rooms.clerk.do(opening.spend, sender.address)
        key = await rooms.clerk.do(membership.open_room, hall, sender.profile, asked)
        return reply(schema.write(key))

    @router.post("/internal/list_matches")
    async def list_matches(request: Request) -> Response:
        sender, params = await desk.read(request)
        await rooms.hand_records(sender)
        lines = await desk.call(sender, "list_matches", params)
        # A profile has few rooms, so they are all on the first page.
        if not schema.read(params, Page).skip:
            lines += await rooms.clerk.do(membership.rooms_of, hall, sender.profile)
        return reply(sorted(lines, key=lambda line: line["updated"], reverse=True))

    @router.post("/internal/list_results")
    async def list_results(request: Request) -> Response:
        sender, params = await desk.read(request)
        await rooms.hand_records(sender)
        return reply(await desk.call(sender, "list_results", params))

    @router.post("/internal/keep_room")
    async def keep_room(request: Request) -> Response:
        sender, params = await desk.read(request)
        return reply(Kept(id=await rooms.keep(sender, schema.read(params, OfKey))))

    @router.post("/internal/forget_room")
    async def forget_room(request: Request) -> Response:
        sender, params = await desk.read(request)
        asked = schema.read(params, OfKey)
        await rooms.clerk.do(membership.forget, hall, sender.profile, asked)
        return reply(None)

    router.add_api_websocket_route("/internal/room", _Door(desk, rooms).open)
    return router


class _Door:
    def __init__(self, desk: Desk, rooms: Rooms) -> None:
        self._desk, self._rooms = desk, rooms
        self._sockets = 0
        metrics.SOCKETS.set_function(lambda: self._sockets)

    async def open(self, socket: WebSocket) -> None:
        try:
            guards.check_sender(socket, loopback_only=False)
        except Refusal:
            await socket.close()
            return
        await socket.accept()
        self._sockets += 1
        try:
            sender = await self._desk.admit(socket)
            if self._sockets > MOST_SOCKETS:
                raise TooFast(say("error-server-full"))
            await RoomSocket(socket, self._rooms).serve(sender.profile)
        except Refusal as refusal:
            await socket.send_json({"refusal": refusal.to_json()})
            await socket.close()
        finally:
            self._sockets -= 1
