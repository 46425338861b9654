"""The routes by which a hosting server's players find rooms, are told of them, and are known."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from ipaddress import IPv6Address, IPv6Network
from typing import Any, Final, TypedDict, TypeVar, TypeVarTuple

from fastapi import APIRouter, Request, Response

from gunbai.engine import marks, schema
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.database import Connection
from gunbai.play.requests import Nothing, OfKey
from gunbai.play.rooms import codes, open_tables, people, subscriptions, summonses
from gunbai.play.rooms.subscriptions import Subscription
from gunbai.server import push
from gunbai.server.desk import Desk, reply
from gunbai.server.profiles import Keyring, Sender, profile_of
from gunbai.server.rates import Limit, TooFast
from gunbai.server.rooms import Rooms

# Right codes count too, and a whole club may share an address.
GUESSES_AT_ONCE: Final = 50
GUESSES_A_MINUTE: Final = 1
Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Carried(TypedDict):
    key: str
    nickname: str


@dataclass
class Call:
    """One request, and what answering it takes."""

    desk: Desk
    rooms: Rooms
    guesses: Limit
    request: Request
    sender: Sender
    # The browser's cookies, if they are to change.
    keyring: Keyring | None = field(default=None, init=False)

    async def in_hall(self, work: Callable[[Connection, *Arguments], T], *args: *Arguments) -> T:
        def run() -> T:
            with self.rooms.hall.lodge.transaction() as connection:
                return work(connection, *args)

        return await self.rooms.clerk.do(run)

    async def enrol(self) -> None:
        """Count a new profile, or refuse it, before anything is stored for it."""
        await self.desk.work(self.sender, lambda service: None)


async def list_waiting(call: Call, request: Nothing) -> list[summonses.Waiting]:
    return await call.in_hall(summonses.waiting_for, call.sender.profile)


async def list_tables(call: Call, request: Nothing) -> list[open_tables.OpenTable]:
    return await call.in_hall(open_tables.shown_to, call.sender.profile)


async def find_invitation(call: Call, request: codes.Typed) -> OfKey:
    code = codes.read_short(request.text)
    try:
        await call.rooms.clerk.do(call.guesses.spend, _household(call.sender.address))
    except TooFast:
        raise TooFast(say("error-too-many-guesses")) from None
    return await call.in_hall(codes.find_invitation, code)


async def nickname(call: Call, request: Nothing) -> str:
    return await call.in_hall(people.nickname, call.sender.profile)


async def set_nickname(call: Call, request: people.Nickname) -> str:
    await call.enrol()
    return await call.in_hall(people.set_nickname, call.sender.profile, request.nickname)


async def push_key(call: Call, request: Nothing) -> str:
    return await asyncio.to_thread(push.public_key, await call.in_hall(subscriptions.signing_key))


async def subscribe(call: Call, request: subscriptions.Subscribe) -> None:
    await asyncio.to_thread(push.check, request)
    await call.enrol()
    subscription = Subscription(**vars(request), site=call.request.url.hostname or "")
    await call.in_hall(subscriptions.add, call.sender.profile, subscription)


async def unsubscribe(call: Call, request: subscriptions.OfEndpoint) -> None:
    await call.in_hall(subscriptions.remove, call.sender.profile, request.endpoint)


async def profile_key(call: Call, request: Nothing) -> str:
    await call.enrol()
    await call.in_hall(people.add, call.sender.profile)
    return codes.whole(Keyring.of(call.request).in_use)


async def list_profiles_aside(call: Call, request: Nothing) -> list[Carried]:
    return [
        {"key": codes.whole(it), "nickname": await call.in_hall(people.nickname, profile_of(it))}
        for it in Keyring.of(call.request).aside
    ]


async def use_profile(call: Call, request: codes.Typed) -> None:
    """Takes a key, or any text with its link in it, whichever address that points to."""
    _, is_link, rest = request.text.rpartition("#/profile/")
    token = codes.read_whole("".join(rest.split()[:1]) if is_link else rest)
    if not await call.in_hall(people.is_known, profile_of(token)):
        raise Refusal(say("error-no-such-profile"))
    await profile_key(call, Nothing())
    call.keyring = Keyring.of(call.request).using(token)


async def forget_profile(call: Call, request: codes.Typed) -> None:
    call.keyring = Keyring.of(call.request).without(codes.read_whole(request.text))


_Method = Callable[[Call, Any], Awaitable[object]]
_ALL: Final[tuple[_Method, ...]] = (
    *(list_waiting, list_tables, find_invitation, nickname, set_nickname),
    *(push_key, subscribe, unsubscribe),
    *(profile_key, list_profiles_aside, use_profile, forget_profile),
)
METHODS: Final = {method.__name__: method for method in _ALL}


def routes(desk: Desk, rooms: Rooms) -> APIRouter:
    router = APIRouter()
    guesses = rooms.storage.rate("guesses", GUESSES_A_MINUTE / 60, GUESSES_AT_ONCE)

    async def answer(method: _Method, request: Request) -> Response:
        sender, params = await desk.read(request)
        call = Call(desk, rooms, guesses, request, sender)
        result = await method(call, schema.read(params, marks.signature(method)[0]))
        response = reply(schema.write(result))
        if call.keyring is not None:
            call.keyring.hand_to(request, response)
        return response

    for name, method in METHODS.items():
        router.add_route(f"/internal/{name}", partial(answer, method), ["POST"], name)
    return router


def _household(address: str) -> str:
    """Whoever has one IPv6 address has the 64 bits' worth around it."""
    with suppress(ValueError):
        found = IPv6Address(address)
        return str(found.ipv4_mapped or IPv6Network((int(found), 64), strict=False))
    return address
