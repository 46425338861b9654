"""Every room of one server. For one thread; a change is on the disk before anyone hears of it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import cpu
from gunbai.play.database import Database, StorageFailure
from gunbai.play.rooms import asking, store
from gunbai.play.rooms.clock import DAY
from gunbai.play.rooms.live import LiveRoom, Visit

KEPT_DAYS: Final = 90
MOST_AT_ONE_SEAT: Final = 8
MOST_WATCHING: Final = 100


class Hall:
    def __init__(self, folder: Path, now: Callable[[], float] = time.time) -> None:
        self.database = Database(folder, busy=True)
        self.now = now
        # Told of each room in which a CPU is to act.
        self.wake_cpu: Callable[[str], None] = lambda room_id: None
        self._started = now()
        self._live: dict[str, LiveRoom] = {}
        self._visits: dict[str, list[Visit]] = {}

    def enter(self, key_text: str, profile: str, send: Callable[[JsonObject], None]) -> Visit:
        """Let a connection in. It is sent the room now, and again whenever the room changes."""
        with self.database.transaction() as connection:
            key = store.find_key(connection, key_text)
        with self._using(key.room_id) as (connection, live):
            if key.role == "invitation" and key.seat in live.room.seated:
                key = live.keys["seat", key.seat]
                if key not in store.keys_of_profile(connection, profile):
                    raise Refusal(say("error-seat-taken"))
            elif key.role == "seat" and not live.is_over():
                store.remember(connection, key, profile)
        others = sum(visit.key == key for visit in self._visits.get(live.id, []))
        if others >= (MOST_WATCHING if key.role == "watch" else MOST_AT_ONE_SEAT):
            raise Refusal(say("error-room-crowded"))
        visit = Visit(key, profile, send)
        self._visits.setdefault(live.id, []).append(visit)
        self._tell(live)
        return visit

    def leave(self, visit: Visit) -> None:
        room_id = visit.key.room_id
        self._visits[room_id].remove(visit)
        if not self._visits[room_id]:
            del self._visits[room_id]
        elif room_id in self._live and visit.key.role == "seat":
            self._tell(self._live[room_id])

    def ask(self, visit: Visit, name: str, params: Json) -> Json:
        """Answer a visitor, or raise a `Refusal` having changed nothing."""
        method = schema.look_up(asking.METHODS, name, "method")
        request = schema.read(params, method.shape)
        self._call_time(visit.key.room_id)
        with self._using(visit.key.room_id) as (connection, live):
            answer = method.answer(asking.Asked(connection, live, visit, self.now()), request)
            if method.changes:
                live.save(connection, self.now())
        if method.changes:
            self._tell(live)
        return answer

    def cpu_job(self, room_id: str) -> JsonObject | None:
        with self._using(room_id) as (_, live):
            job = live.stored and cpu.job_for(live.match)
            return {**job, "revision": live.stored.revision} if job and live.stored else None

    def cpu_done(self, room_id: str, job: JsonObject, action: str) -> None:
        """Play a CPU's answer, unless the match has moved on while it thought."""
        with self._using(room_id) as (connection, live):
            if live.stored is None or live.stored.revision != job["revision"]:
                return
            live.room.act(live.match, job["position"]["to_act"], action, self.now())
            live.save(connection, self.now())
        self._tell(live)

    def tick(self) -> None:
        """Watch the clocks, and let go of the rooms that nobody is in. Call it often."""
        for room_id, live in list(self._live.items()):
            if room_id in self._visits:
                self._call_time(room_id)
            elif not live.is_cpu_turn():
                del self._live[room_id]

    def sweep(self) -> None:
        """Delete forsaken rooms, and wake the CPUs that a restart left waiting."""
        with self.database.transaction() as connection:
            for room_id in store.delete_older(connection, self.now() - KEPT_DAYS * DAY):
                self._live.pop(room_id, None)
            waiting = store.waiting_for_cpu(connection)
        for room_id in waiting:
            self.wake_cpu(room_id)

    def close(self) -> None:
        self.database.close()

    def _call_time(self, room_id: str) -> None:
        if room_id in self._live and self._live[room_id].out_of_time(self.now()) is None:
            return
        with self._using(room_id) as (connection, live):
            seat = live.out_of_time(self.now())
            if seat is None:
                return
            live.room.resign(live.match, seat, self.now(), out_of_time=True)
            live.save(connection, self.now())
        self._tell(live)

    @contextmanager
    def _using(self, room_id: str) -> Iterator[tuple[Connection, LiveRoom]]:
        try:
            with self.database.transaction() as connection:
                if room_id not in self._live:
                    live = self._live[room_id] = LiveRoom.load(connection, room_id)
                    if live.room.clock is not None:
                        live.room.clock.forgive_until(self._started)
                yield connection, self._live[room_id]
        except Exception as failure:
            # A rule refuses before it changes anything. After any other failure, trust the disk.
            if isinstance(failure, StorageFailure) or not isinstance(failure, Refusal):
                self._live.pop(room_id, None)
            raise

    def _tell(self, live: LiveRoom) -> None:
        visits = self._visits.get(live.id, [])
        present = sorted({seat for visit in visits if (seat := visit.key.viewer()) is not None})
        for visit in visits:
            visit.send(live.news_for(visit, present, self.now()))
        if live.is_cpu_turn():
            self.wake_cpu(live.id)
