"""A room that is held in memory, and what each of its visitors is told."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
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
from gunbai.play.rooms import members, neighbours, store
from gunbai.play.rooms.clock import Pace
from gunbai.play.rooms.room import Proposal, Room
from gunbai.play.rooms.store import Key, Keys, Role, Version


class Clocks(TypedDict):
    left: list[float]
    running: int | None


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
    watch: str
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


@dataclass(eq=False)
class Visit:
    """One open connection."""

    key: Key
    profile: str
    send: Callable[[News], None]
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
    def add(cls, connection: Connection, room: Room, now: float) -> "LiveRoom":
        live = cls.load(connection, store.add(connection, room))
        live.begin_if_full(connection, now)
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

    def begin_if_full(self, connection: Connection, now: float) -> None:
        if not self.room.vacant():
            self.stored = match_store.add(connection, self.room.begin(now))
            self.room.match_id = self.stored.id

    def add_rematch(self, connection: Connection, now: float) -> None:
        """It joins everyone's list at once, since some may have left the page."""
        again = replace(self.room, match_id=None, clock=None, proposal=None, receipts=[])
        rematch = LiveRoom.add(connection, again, now)
        self.room.successor, self.room.proposal, self.rematch_keys = rematch.id, None, rematch.keys
        for seat in again.people():
            members.hand_on(connection, self.keys["seat", seat], rematch.keys["seat", seat])

    def save(self, connection: Connection, now: float) -> None:
        if self.stored is not None and not self.stored.is_saved():
            match_store.save(connection, self.stored)
        store.save(connection, self.id, self.room, now, self.deadline(), self.is_cpu_turn())
        self.edition += 1

    def announce(self, connection: Connection) -> None:
        """That something has changed which `save` does not write, and which is not play."""
        store.raise_edition(connection, self.id)
        self.edition += 1

    def news_for(self, visit: Visit, present: list[int], now: float) -> News:
        """The room as a visitor may know it, with the screen too if the match has moved on."""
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

    def _facts(self, key: Key, present: list[int], now: float) -> RoomFacts:
        room = self.room
        to_invite = room.vacant() if key.viewer() == room.seated[0] else []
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
            "watch": self.keys["watch", None].text,
            "pace": schema.write(room.pace),
            "clock": clock,
            "proposal": schema.write(room.proposal),
            "rematch": rematch.text if rematch else None,
        }
