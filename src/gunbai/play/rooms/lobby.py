"""What visitors do before the game: sitting down and leaving, and the host's say in who plays.

A listed room has keys of its own for strangers, so taking it off the list spoils no invitation.
A game with a stranger in it waits for the host to begin it.
"""

from dataclasses import dataclass, field

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.position import Seat
from gunbai.play.requests import Nothing, OfKey
from gunbai.play.rooms import members, open_tables, people, store
from gunbai.play.rooms.asked import Asked


@dataclass
class Bring:
    options: JsonObject = field(default_factory=dict)


@dataclass
class Listing:
    is_listed: bool


@dataclass
class SendAway:
    seat: Seat
    # The guest whom the host saw there, who may have left since.
    guest: int


def take_seat(asked: Asked, request: Bring) -> OfKey:
    live, key, profile = asked.live, asked.visit.key, asked.visit.profile
    if key.role == "seat":
        # It was sent again, on a connection that the invitation has already let into the seat.
        return OfKey(key.text)
    if not key.offers_seat() or key.seat is None:
        raise Refusal(say("error-seat-taken"))
    is_stranger = key.role == "listing"
    if is_stranger and profile in live.room.barred:
        raise Refusal(say("error-sent-away"))
    live.room.seat(key.seat, request.options, profile, is_stranger)
    live.room.names[str(key.seat)] = people.nickname(asked.connection, profile)
    live.begin_if_agreed(asked.connection, asked.now)
    own = live.keys["seat", key.seat]
    members.add(asked.connection, own, profile)
    return OfKey(own.text)


def leave_seat(asked: Asked, request: Nothing) -> None:
    _vacate(asked, asked.seat())


def send_away(asked: Asked, request: SendAway) -> None:
    asked.require_host()
    live = asked.live
    guest = live.room.guests.get(str(request.seat))
    if guest is None or guest.number != request.guest:
        raise Refusal(say("error-not-now"))
    _vacate(asked, request.seat)
    live.room.bar(guest.profile)
    if not guest.is_stranger:
        store.renew_key(asked.connection, live.keys, live.id, "invitation", request.seat)


def list_room(asked: Asked, request: Listing) -> None:
    _require_host_in_lobby(asked)
    live = asked.live
    if not request.is_listed:
        store.drop_keys(asked.connection, live.keys, "listing")
    elif not open_tables.is_listed(live.keys):
        open_tables.check_room_for(asked.connection, asked.visit.profile)
        for seat in set(live.room.people()) - {live.room.host}:
            store.renew_key(asked.connection, live.keys, live.id, "listing", seat)


def begin(asked: Asked, request: Nothing) -> None:
    _require_host_in_lobby(asked)
    if asked.live.room.vacant():
        raise Refusal(say("error-not-now"))
    asked.live.begin(asked.connection, asked.now)


def _require_host_in_lobby(asked: Asked) -> None:
    asked.require_host()
    if asked.live.stored is not None:
        raise Refusal(say("error-not-now"))


def _vacate(asked: Asked, seat: int) -> None:
    live = asked.live
    live.room.unseat(seat)
    store.renew_key(asked.connection, live.keys, live.id, "seat", seat)
