"""A room that is held in memory, and what each of its visitors is told."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, NotRequired, TypedDict

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.marks import Like
from gunbai.engine.message import say
from gunbai.play import match_store, screens
from gunbai.play.database import Connection
from gunbai.play.match import Match
from gunbai.play.match_store import Stored
from gunbai.play.record import Player
from gunbai.play.replies import Screen
from gunbai.play.requests import Held
from gunbai.play.rooms import codes, members, neighbours, open_tables, store, summonses
from gunbai.play.rooms.chat import Talk
from gunbai.play.rooms.clock import Pace
from gunbai.play.rooms.room import Proposal, Reason, Room
from gunbai.play.rooms.store import Key, Keys, Role, Version


class Clocks(TypedDict):
    left: list[float]
    running: int | None


class Hosting(TypedDict):
    """What the host is told until the game begins."""

    # By seat: each invitation's short code, and the number of each guest who has sat down.
    codes: dict[str, str]
    guests: dict[str, int]
    is_listed: bool


class RoomFacts(TypedDict):
    game: str
    players: list[Player]
    # Until the game begins.
    options: JsonObject | None
    key: str
    role: Role
    seat: int | None
    vacant: list[int]
    present: list[int]
    # By seat, for the host.
    invitations: dict[str, str]
    hosting: Hosting | None
    # A stranger gets it once the game has begun.
    watch: str | None
    host: int
    # By seat.
    names: dict[str, str]
    # Those that this visitor may hear, by place.
    chats: dict[str, Annotated[JsonObject, Like(Talk)]]
    is_gallery_closed: bool
    summons: Reason | None
    pace: Annotated[JsonObject, Like(Pace)] | None
    clock: Clocks | None
    proposal: Annotated[JsonObject, Like(Proposal)] | None
    # The key to the room of the rematch.
    rematch: str | None


class News(TypedDict):
    room: RoomFacts
    # Only when the match has moved on.
    screen: NotRequired[Screen]
    # The parts of the last scenery that still hold, which `screen` leaves out.
    kept_scenery: NotRequired[list[str]]


class Dismissal(TypedDict):
    """The last that a visitor is sent, if their key is withdrawn."""

    refusal: JsonObject


@dataclass(eq=False)
class Visit:
    """One open connection."""

    key: Key
    profile: str
    send: Callable[[News | Dismissal], None]
    # Its page is in the background.
    is_hidden: bool = False
    # What it has been told, so that it is sent only what is new.
    told: object = None
    revision: int | None = None
    held: Held = field(default_factory=dict)
    scenery: JsonObject = field(default_factory=dict)


@dataclass
class LiveRoom:
    id: str
    room: Room
    edition: int
    keys: Keys
    # The seats that have a page open. It is kept only where several halls share the rooms.
    seats_by_hall: dict[str, set[int]]
    stored: Stored | None = None
    rematch_keys: Keys = field(default_factory=dict)

    @classmethod
    def load(cls, connection: Connection, room_id: str, known: Stored | None = None) -> "LiveRoom":
        """A `known` match is brought up to date, which costs less than reading it."""
        room, edition = store.load_with_edition(connection, room_id)
        keys = store.keys_of_room(connection, room_id)
        live = cls(room_id, room, edition, keys, neighbours.seats_by_hall(connection, room_id))
        if known is not None:
            live.stored = match_store.catch_up(connection, known)
        elif room.match_id is not None:
            live.stored = match_store.read(connection, room.match_id)
        if room.successor is not None:
            live.rematch_keys = store.keys_of_room(connection, room.successor)
        return live

    @classmethod
    def add(
        cls, connection: Connection, room: Room, now: float, before: Keys | None = None
    ) -> "LiveRoom":
        """Whoever holds a seat in the room `before` it has that seat at once, present or not."""
        live = cls.load(connection, store.add(connection, room))
        if before is not None:
            for seat in room.people():
                members.hand_on(connection, before["seat", seat], live.keys["seat", seat])
        live.begin_if_agreed(connection, now)
        live.save(connection, now)
        return live

    @property
    def match(self) -> Match:
        if self.stored is None:
            raise Refusal(say("error-not-now"))
        return self.stored.match

    def version(self) -> Version:
        return self.edition, self.stored.revision if self.stored else None

    def is_over(self) -> bool:
        return self.stored is not None and self.match.state.outcome is not None

    def is_cpu_turn(self) -> bool:
        return self.stored is not None and self.match.is_cpu_turn()

    def deadline(self) -> float | None:
        return None if self.stored is None else self.room.deadline(self.match)

    def out_of_time(self, now: float) -> int | None:
        deadline = self.deadline()
        return self.match.state.to_act if deadline is not None and deadline <= now else None

    def fault_of(self, key: Key) -> Refusal | None:
        """Why a key that a visitor came in by no longer opens the room."""
        if self.keys.get((key.role, key.seat)) == key:
            return None
        return Refusal(say("error-seat-lost" if key.role == "seat" else "error-not-on-offer"))

    def begin_if_agreed(self, connection: Connection, now: float) -> None:
        if not (self.room.vacant() or self.room.has_stranger()):
            self.begin(connection, now)

    def begin(self, connection: Connection, now: float) -> None:
        self.stored = match_store.add(connection, self.room.begin(now))
        self.room.match_id = self.stored.id
        store.drop_keys(connection, self.keys, "listing")
        open_tables.note(connection, self.room, self.keys)

    def add_rematch(self, connection: Connection, now: float) -> None:
        rematch = LiveRoom.add(connection, self.room.again(), now, self.keys)
        self.room.successor, self.room.proposal, self.rematch_keys = rematch.id, None, rematch.keys

    def save(self, connection: Connection, now: float) -> None:
        if self.stored is not None and not self.stored.is_saved():
            match_store.save(connection, self.stored)
        if self.stored is None:
            open_tables.note(connection, self.room, self.keys)
        summonses.note(connection, self.room, self._match_if_begun(), self.keys, now)
        store.save(connection, self.id, self.room, now, self.deadline(), self.is_cpu_turn())
        self.edition += 1

    def announce(self, connection: Connection) -> None:
        """That something has changed which `save` does not write, and which is not play."""
        store.raise_edition(connection, self.id)
        self.edition += 1

    def news_for(self, visit: Visit, present: list[int], now: float) -> News | Dismissal:
        """The room as a visitor may know it, with the screen too if the match has moved on."""
        if fault := self.fault_of(visit.key):
            return {"refusal": fault.to_json()}
        news: News = {"room": self._facts(visit.key, present, now)}
        if self.stored is None or visit.revision == self.stored.revision:
            return news
        viewer = visit.key.viewer()
        screen = self._screen(self.stored, viewer, visit.held)
        visit.revision = self.stored.revision
        visit.held = {screen["sequel"]["eyes"]: self.match.timeline.bookmark()}
        # Scenery is most of a screen, and little of it changes.
        known, visit.scenery = visit.scenery, screen["scenery"]
        kept = [key for key, part in known.items() if visit.scenery.get(key, ...) == part]
        screen["scenery"] = {key: part for key, part in visit.scenery.items() if key not in kept}
        return {**news, "screen": screen, "kept_scenery": kept}

    def _screen(self, stored: Stored, viewer: int | None, held: Held) -> Screen:
        shown = screens.screen(self.match, viewer, held)
        point = None if viewer is None else self.match.last_step_of([viewer])
        is_open = not (self.is_over() or viewer in shown["out"])
        may_undo = point is not None and is_open and not self.match.has_resignation_from(point)
        return {
            **shown,
            "id": self.id,
            "revision": stored.revision,
            "remote": "room",
            "here": [] if viewer is None else [viewer],
            "undo": "allowed" if may_undo else "none",
        }

    def _match_if_begun(self) -> Match | None:
        return None if self.stored is None else self.stored.match

    def _hosting(self) -> Hosting:
        invitations = {str(seat): self.keys["invitation", seat] for seat in self.room.vacant()}
        return {
            "codes": {seat: codes.short(key.text) for seat, key in invitations.items()},
            "guests": {seat: guest.number for seat, guest in self.room.guests.items()},
            "is_listed": open_tables.is_listed(self.keys),
        }

    def _facts(self, key: Key, present: list[int], now: float) -> RoomFacts:
        room, viewer, match = self.room, key.viewer(), self._match_if_begun()
        is_hosting = viewer == room.host and match is None
        to_invite = room.vacant() if is_hosting else []
        guest = room.guests.get(str(viewer))
        is_stranger = key.role == "listing" or (guest is not None and guest.is_stranger)
        chats = room.chats.heard_by(key.role, self.is_over())
        rematch = self.rematch_keys.get((key.role, key.seat))
        clock: Clocks | None = None
        if room.clock is not None:
            running = room.running(self.match)
            clock = {"left": room.clock.remaining(running, now), "running": running}
        return {
            "game": room.game,
            "players": room.players,
            "options": room.options_for(key.seat) if self.stored is None else None,
            "key": key.text,
            "role": key.role,
            "seat": key.seat,
            "vacant": room.vacant(),
            "present": present,
            "invitations": {str(seat): self.keys["invitation", seat].text for seat in to_invite},
            "hosting": self._hosting() if is_hosting else None,
            "watch": None if is_stranger else self.keys["watch", None].text,
            "host": room.host,
            "names": dict(room.names),
            "chats": {place: dict(vars(talk)) for place, talk in chats.items()},
            "is_gallery_closed": room.chats.is_gallery_closed,
            "summons": None if viewer is None else summonses.reason_for(room, match, viewer),
            "pace": schema.write(room.pace),
            "clock": clock,
            "proposal": schema.write(room.proposal),
            "rematch": rematch.text if rematch else None,
        }
