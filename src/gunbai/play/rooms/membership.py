"""A profile's dealings with rooms from outside them: opening, listing, keeping and leaving."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Final

from gunbai.engine import bounded, schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.play import match_store, requests
from gunbai.play.bringing import MOST_OPTION_ITEMS
from gunbai.play.database import Connection
from gunbai.play.match import Match
from gunbai.play.match_store import Remote, Summary
from gunbai.play.requests import OfKey
from gunbai.play.rooms import members, people, store
from gunbai.play.rooms.clock import Pace
from gunbai.play.rooms.hall import Hall
from gunbai.play.rooms.live import LiveRoom
from gunbai.play.rooms.room import Room
from gunbai.play.rooms.store import Key
from gunbai.wargames import find_game

MOST_OF_ONE_PROFILE: Final = 100


@dataclass
class NewRoom(requests.NewMatchApart):
    pace: Pace | None = None


def open_room(hall: Hall, profile: str, request: NewRoom) -> OfKey:
    """A new room, and its host's key."""
    request.check_seats()
    if len(request.here) > 1:
        raise Refusal(say("error-one-seat-each"))
    for name in find_game(request.game).uneven_options:
        if name in request.options:
            raise invalid(f"options.{name}", "not-in-a-room")
    bounded.check_items(request.options, MOST_OPTION_ITEMS)
    options = Match.begin(request.game, request.options, request.players).record.options
    room = Room(request.game, options, request.players, request.pace, list(request.here))
    with hall.database.transaction() as connection:
        have_records = members.keys_of(connection, profile).values()
        if sum(not has_record for has_record in have_records) >= MOST_OF_ONE_PROFILE:
            raise Refusal(say("error-too-many-rooms", rooms=MOST_OF_ONE_PROFILE))
        room.names[str(room.host)] = people.nickname(connection, profile)
        key = LiveRoom.add(connection, room, hall.now()).keys["seat", request.here[0]]
        members.add(connection, key, profile)
    return OfKey(key.text)


def rooms_of(hall: Hall, profile: str) -> list[JsonObject]:
    """A line for each room whose record the profile lacks, or that offers it a rematch."""
    lines = []
    with hall.database.transaction() as connection:
        for key, has_record in members.keys_of(connection, profile).items():
            # A damaged room must not hide the others, nor one that has just been deleted.
            with suppress(Refusal):
                room = store.load(connection, key.room_id)
                if not has_record or room.awaits_answer(key.seat, "rematch"):
                    lines.append(schema.write(_line(connection, key, room)))
    return lines


def records_due(hall: Hall, profile: str) -> list[OfKey]:
    """The profile's keys to the rooms that have ended, and that it has yet to keep."""
    with hall.database.transaction() as connection:
        lacking = {key.text for key, has in members.keys_of(connection, profile).items() if not has}
    ended = (line["key"] for line in rooms_of(hall, profile) if line["outcome"])
    return [OfKey(key) for key in ended if key in lacking]


def finished_match(hall: Hall, request: OfKey) -> tuple[Match, Remote]:
    """A room's whole match, for one of its players to keep once it is over."""
    with hall.database.transaction() as connection:
        key = store.find_key(connection, request.key)
    with hall.database.transaction(key.room_id) as connection:
        live = LiveRoom.load(connection, key.room_id)
    if key.viewer() is None:
        raise Refusal(say("error-only-watching"))
    if not live.is_over():
        raise Refusal(say("error-not-over"))
    return live.match, remote_of(key)


def remote_of(key: Key) -> Remote:
    """What a profile keeps beside a room's match."""
    return Remote("room", f"room {key.room_id}", [key.seat or 0], room_key=key.text)


def note_kept(hall: Hall, profile: str, request: OfKey) -> None:
    with hall.database.transaction() as connection:
        members.note_record(connection, store.find_key(connection, request.key), profile)


def forget(hall: Hall, profile: str, request: OfKey) -> None:
    """Take a room off a profile's list. Its links go on working."""
    with hall.database.transaction() as connection:
        members.remove(connection, store.find_key(connection, request.key), profile)


def renew_seat(hall: Hall, profile: str, old: Key) -> Key:
    """Give a seat a new key, which this profile alone holds. Its open pages are turned away."""
    assert old.seat is not None
    with hall.lodge.holding(old.room_id) as (connection, live):
        if fault := live.fault_of(old):
            raise fault
        enrol = members.note_record if members.has_record(connection, old, profile) else members.add
        store.renew_key(connection, live.keys, live.id, "seat", old.seat)
        new = live.keys["seat", old.seat]
        enrol(connection, new, profile)
        # Its summons went with the old key, and must be written again.
        live.room.summoned.pop(str(old.seat), None)
        live.save(connection, hall.now())
    hall.lodge.tell(live)
    return new


def renew_rematch_link(hall: Hall, room_id: str) -> None:
    """A room in memory holds the keys of its rematch, so each process must read them again."""
    with hall.lodge.holding(room_id) as (connection, live):
        if live.room.successor is not None:
            live.rematch_keys = store.keys_of_room(connection, live.room.successor)
            live.announce(connection)
    hall.lodge.tell(live)


def _line(connection: Connection, key: Key, room: Room) -> Summary:
    line = match_store.summary(connection, room.match_id) if room.match_id else None
    if line is None:
        opened = datetime.fromtimestamp(store.updated(connection, key.room_id), UTC).isoformat()
        line = Summary(
            id="",
            game=room.game,
            players=room.players,
            practice=False,
            started=opened,
            updated=opened,
            steps=0,
            to_act=None,
            outcome=None,
        )
    here, is_asked = [key.seat or 0], room.awaits_answer(key.seat, "rematch")
    return replace(
        line, id=key.room_id, key=key.text, here=here, offers_rematch=is_asked, names=room.names
    )
