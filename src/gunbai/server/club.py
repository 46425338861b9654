"""The routes by which a hosting server's players find rooms, are told of them, and are known."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from ipaddress import IPv6Address, IPv6Network
from typing import Any, Final, TypedDict

from fastapi import APIRouter, Request, Response

from gunbai.engine import marks, schema
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.requests import Nothing, OfKey
from gunbai.play.rooms import codes, open_tables, people, profile_keys, subscriptions, summonses
from gunbai.play.rooms.subscriptions import Subscription
from gunbai.server import push, seat_keys
from gunbai.server.desk import Desk, reply
from gunbai.server.profiles import Keyring, Sender, digest_of, new_token
from gunbai.server.rates import Limit, TooFast
from gunbai.server.rooms import Rooms

# Right codes count too, and a whole club may share an address.
GUESSES_AT_ONCE: Final = 50
GUESSES_A_MINUTE: Final = 1
# A change of key has two.
KEY_STEPS_IN_AN_HOUR: Final = 40


class Carried(TypedDict):
    key: str
    nickname: str


@dataclass
class Call:
    """One request, and what answering it takes."""

    desk: Desk
    rooms: Rooms
    guesses: Limit
    key_steps: Limit
    request: Request
    sender: Sender
    # The browser's cookies, if they are to change.
    keyring: Keyring | None = field(default=None, init=False)

    async def enrol(self) -> None:
        """Count a new profile, or refuse it, before anything is stored for it."""
        await self.desk.work(self.sender, lambda service: None)

    async def spend_key_step(self) -> None:
        """By address, so that whoever else has the key cannot use up its owner's."""
        await self.rooms.clerk.do(self.key_steps.spend, _household(self.sender.address))


async def list_waiting(call: Call, request: Nothing) -> list[summonses.Waiting]:
    return await call.rooms.transact(summonses.waiting_for, call.sender.profile)


async def list_tables(call: Call, request: Nothing) -> list[open_tables.OpenTable]:
    return await call.rooms.transact(open_tables.shown_to, call.sender.profile)


async def find_invitation(call: Call, request: codes.Typed) -> OfKey:
    code = codes.read_short(request.text)
    try:
        await call.rooms.clerk.do(call.guesses.spend, _household(call.sender.address))
    except TooFast:
        raise TooFast(say("error-too-many-guesses")) from None
    return await call.rooms.transact(codes.find_invitation, code)


async def nickname(call: Call, request: Nothing) -> str:
    return await call.rooms.transact(people.nickname, call.sender.profile)


async def set_nickname(call: Call, request: people.Nickname) -> str:
    await call.enrol()
    return await call.rooms.transact(people.set_nickname, call.sender.profile, request.nickname)


async def push_key(call: Call, request: Nothing) -> str:
    return await asyncio.to_thread(
        push.public_key, await call.rooms.transact(subscriptions.signing_key)
    )


async def subscribe(call: Call, request: subscriptions.Subscribe) -> None:
    await asyncio.to_thread(push.check, request)
    await call.enrol()
    subscription = Subscription(**vars(request), site=call.request.url.hostname or "")
    await call.rooms.transact(subscriptions.add, call.sender.profile, subscription)


async def unsubscribe(call: Call, request: subscriptions.OfEndpoint) -> None:
    await call.rooms.transact(subscriptions.remove, call.sender.profile, request.endpoint)


async def profile_key(call: Call, request: Nothing) -> str:
    await call.enrol()
    await call.rooms.transact(people.add, call.sender.profile)
    return codes.whole(Keyring.of(call.request).in_use)


async def take_new_key(call: Call, request: Nothing) -> None:
    """The old one works until the browser shows that it has the new, by `withdraw_old_keys`."""
    await profile_key(call, Nothing())
    await call.spend_key_step()
    old, token = Keyring.of(call.request), new_token()
    await call.rooms.transact(profile_keys.add, digest_of(old.in_use), digest_of(token))
    call.keyring = Keyring(token, old.aside)


async def withdraw_old_keys(call: Call, request: Nothing) -> None:
    await call.spend_key_step()
    await call.rooms.transact(profile_keys.keep_only, digest_of(Keyring.of(call.request).in_use))
    await seat_keys.renew(call.desk, call.rooms, call.sender)


async def list_profiles_aside(call: Call, request: Nothing) -> list[Carried]:
    return [await _carried(call, token) for token in Keyring.of(call.request).aside]


async def use_profile(call: Call, request: codes.Typed) -> None:
    """Takes a key, or any text with its link in it, whichever address that points to."""
    _, is_link, rest = request.text.rpartition("#/profile/")
    token = codes.read_whole("".join(rest.split()[:1]) if is_link else rest)
    profile = await call.rooms.profile_for(digest_of(token))
    if not await call.rooms.transact(people.is_known, profile):
        raise Refusal(say("error-no-such-profile"))
    await profile_key(call, Nothing())
    call.keyring = Keyring.of(call.request).using(token)


async def forget_profile(call: Call, request: codes.Typed) -> None:
    call.keyring = Keyring.of(call.request).without(codes.read_whole(request.text))


_Method = Callable[[Call, Any], Awaitable[object]]
_ALL: Final[tuple[_Method, ...]] = (
    *(list_waiting, list_tables, find_invitation, nickname, set_nickname),
    *(push_key, subscribe, unsubscribe),
    *(profile_key, take_new_key, withdraw_old_keys),
    *(list_profiles_aside, use_profile, forget_profile),
)
METHODS: Final = {method.__name__: method for method in _ALL}


def routes(desk: Desk, rooms: Rooms) -> APIRouter:
    router = APIRouter()
    guesses = rooms.storage.rate("guesses", GUESSES_A_MINUTE / 60, GUESSES_AT_ONCE)
    key_steps = rooms.storage.rate("keys", KEY_STEPS_IN_AN_HOUR / 3600, KEY_STEPS_IN_AN_HOUR)

    async def answer(method: _Method, request: Request) -> Response:
        sender, params = await desk.read(request)
        call = Call(desk, rooms, guesses, key_steps, request, sender)
        result = await method(call, schema.read(params, marks.signature(method)[0]))
        response = reply(schema.write(result))
        if call.keyring is not None:
            call.keyring.hand_to(request, response)
        return response

    for name, method in METHODS.items():
        router.add_route(f"/internal/{name}", partial(answer, method), ["POST"], name)
    return router


async def _carried(call: Call, token: str) -> Carried:
    """One whose key has been changed is still listed, so that it can be forgotten."""
    name = ""
    with suppress(profile_keys.KeyChanged):
        profile = await call.rooms.profile_for(digest_of(token))
        name = await call.rooms.transact(people.nickname, profile)
    return {"key": codes.whole(token), "nickname": name}


def _household(address: str) -> str:
    """Whoever has one IPv6 address has the 64 bits' worth around it."""
    with suppress(ValueError):
        found = IPv6Address(address)
        return str(found.ipv4_mapped or IPv6Network((int(found), 64), strict=False))
    return address
