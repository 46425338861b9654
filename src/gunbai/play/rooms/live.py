"""A room that is held in memory, and what each of its visitors is told."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import match_store, screens
from gunbai.play.match import Match
from gunbai.play.match_store import Stored
from gunbai.play.record import Step
from gunbai.play.rooms import members, store
from gunbai.play.rooms.room import Room
from gunbai.play.rooms.store import Key, Keys


@dataclass(eq=False)
class Visit:
    """One open connection."""

    key: Key
    profile: str
    send: Callable[[JsonObject], None]
    # Its page is in the background.
    is_hidden: bool = False
    # What it has been told, so that it is sent only what is new.
    revision: int | None = None
    steps: int = 0
    last_step: Step | None = None
    scenery: JsonObject = field(default_factory=dict)


@dataclass
class LiveRoom:
    id: str
    room: Room
    keys: Keys
    stored: Stored | None = None
    rematch_keys: Keys = field(default_factory=dict)

    @classmethod
    def load(cls, connection: Connection, room_id: str) -> "LiveRoom":
        room = store.load(connection, room_id)
        live = cls(room_id, room, store.keys_of_room(connection, room_id))
        if room.match_id is not None:
            live.stored = match_store.load(connection, room.match_id)
        if room.successor is not None:
            live.rematch_keys = store.keys_of_room(connection, room.successor)
        return live

    @classmethod
    def add(cls, connection: Connection, room: Room, now: float) -> "LiveRoom":
        live = cls.load(connection, store.add(connection, room, now))
        live.begin_if_full(connection, now)
        live.save(connection, now)
        return live

    @property
    def match(self) -> Match:
        if self.stored is None:
            raise Refusal(say("error-not-now"))
        return self.stored.match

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
        if self.stored is not None and self.stored.saved_steps != self.match.record.steps:
            match_store.save(connection, self.stored)
        store.save(connection, self.id, self.room, now)
        store.set_deadline(connection, self.id, self.deadline())

    def news_for(self, visit: Visit, present: list[int], now: float) -> JsonObject:
        """The room as a visitor may know it, with the screen too if the match has moved on."""
        news = {"room": self._facts(visit.key, present, now)}
        if self.stored is None or visit.revision == self.stored.revision:
            return news
        steps = self.match.record.steps
        is_unbroken = 0 < visit.steps <= len(steps) and steps[visit.steps - 1] is visit.last_step
        log_from = visit.steps + 1 if is_unbroken else 0
        visit.revision, visit.steps = self.stored.revision, len(steps)
        visit.last_step = steps[-1] if steps else None
        screen = self.screen(visit.key.viewer(), log_from)
        # Scenery is most of a screen, and little of it changes.
        known, visit.scenery = visit.scenery, screen["scenery"]
        kept = [key for key, part in known.items() if visit.scenery.get(key, ...) == part]
        screen["scenery"] = {key: part for key, part in visit.scenery.items() if key not in kept}
        return {**news, "screen": screen, "log_from": log_from, "kept_scenery": kept}

    def screen(self, viewer: int | None, log_from: int = 0) -> JsonObject:
        shown = screens.screen(self.match, viewer, log_from)
        point = None if viewer is None else self.match.last_step_of([viewer])
        is_open = not (self.is_over() or viewer in shown["out"])
        may_undo = point is not None and is_open and not self.match.has_resignation_from(point)
        return {
            **shown,
            "id": self.id,
            "revision": self.stored and self.stored.revision,
            "remote": "room",
            "here": [] if viewer is None else [viewer],
            "undo": "allowed" if may_undo else "none",
        }

    def _facts(self, key: Key, present: list[int], now: float) -> JsonObject:
        room = self.room
        to_invite = room.vacant() if key.viewer() == room.seated[0] else []
        rematch = self.rematch_keys.get((key.role, key.seat))
        clock = None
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
            "rematch": rematch and rematch.text,
        }
