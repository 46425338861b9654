"""Every room of one server. For one thread; a change is on the disk before anyone hears of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.play import cpu, match_store, questions
from gunbai.play.database import Connection, Database, StorageFailure
from gunbai.play.database.file import DatabaseFile
from gunbai.play.rooms import asking, members, store
from gunbai.play.rooms.clock import DAY, Stopwatch
from gunbai.play.rooms.live import LiveRoom, News, Visit

KEPT_DAYS: Final = 90
MOST_AT_ONE_SEAT: Final = 8
MOST_WATCHING: Final = 100
_CALLS_A_TICK: Final = 10
_RETRY_SECONDS: Final = 60
# The most seconds that a crash can give back to a clock.
_NOTED_EVERY: Final = 1


class Hall:
    def __init__(
        self, place: Path | Database, stopwatch: Callable[[], float] | None = None
    ) -> None:
        self.database = DatabaseFile(place, busy=True) if isinstance(place, Path) else place
        self._stopwatch = stopwatch or Stopwatch()
        with self.database.transaction() as connection:
            self._before = store.uptime(connection) - self._stopwatch()
        # Told of each room in which a CPU is to act.
        self.wake_cpu: Callable[[str], None] = lambda room_id: None
        self._live: dict[str, LiveRoom] = {}
        self._visits: dict[str, list[Visit]] = {}

    def now(self) -> float:
        """The seconds for which the hall has ever been open. No change of the date moves it."""
        return self._before + self._stopwatch()

    def enter(
        self, key_text: str, profile: str, send: Callable[[News], None], hidden: bool = False
    ) -> Visit:
        """Let a connection in. It is sent the room now, and again whenever the room changes."""
        with self.database.transaction() as connection:
            key = store.find_key(connection, key_text)
        with self._using(key.room_id) as (connection, live):
            if key.role == "invitation" and key.seat in live.room.seated:
                key = live.keys["seat", key.seat]
                if not members.holds(connection, key, profile):
                    raise Refusal(say("error-seat-taken"))
            elif key.role == "seat":
                members.add(connection, key, profile)
            others = sum(visit.key == key for visit in self._visits.get(live.id, []))
            if others >= (MOST_WATCHING if key.role == "watch" else MOST_AT_ONE_SEAT):
                raise Refusal(say("error-room-crowded"))
            visit = Visit(key, profile, send, hidden)
            self._start_clocks(connection, live, [visit])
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
        self._call_time(visit.key.room_id)
        with self._using(visit.key.room_id) as (connection, live):
            answer = schema.call(method, asking.Asked(connection, live, visit, self.now()), params)
            if name in asking.CHANGES:
                live.save(connection, self.now())
            is_newly_seen = self._start_clocks(connection, live, self._visits.get(live.id, []))
        if name in asking.CHANGES or is_newly_seen:
            self._tell(live)
        return answer

    def answer(self, key_text: str, question: str, params: Json) -> Json:
        """For a key's holder who asks from outside the room, as for the coach's jobs."""
        with self.database.transaction() as connection:
            key = store.find_key(connection, key_text)
        with self._using(key.room_id) as (_, live):
            return questions.answer(questions.Viewing(live.match, key.viewer()), question, params)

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
        now = self.now()
        with self.database.transaction() as connection:
            deadlines = store.soonest_deadlines(connection, _CALLS_A_TICK)
            if deadlines and now - store.uptime(connection) >= _NOTED_EVERY:
                store.note_uptime(connection, now)
        for room_id in (room_id for room_id, deadline in deadlines.items() if deadline <= now):
            # A room that fails is put off, so that it does not stop the others' clocks.
            deadline: float | None = now + _RETRY_SECONDS
            with suppress(Refusal):
                deadline = self._call_time(room_id).deadline()
            with self.database.transaction() as connection:
                store.set_deadline(connection, room_id, deadline)
        for room_id, live in list(self._live.items()):
            if room_id not in self._visits and not live.is_cpu_turn():
                del self._live[room_id]

    def sweep(self) -> set[str]:
        """Clear away forsaken rooms, and wake the CPUs that a restart left waiting.

        A room stays until its players have its record. Gives the profiles that lack one.
        """
        with self.database.transaction() as connection:
            store.note_uptime(connection, self.now())
            forsaken = store.unchanged_since(connection, self.now() - KEPT_DAYS * DAY)
            waiting = store.waiting_for_cpu(connection)
        for room_id in set(waiting) - set(forsaken):
            self.wake_cpu(room_id)
        owed: set[str] = set()
        for room_id in forsaken:
            with suppress(Refusal):
                owed.update(self._clear_away(room_id))
        return owed

    def close(self) -> None:
        with suppress(StorageFailure), self.database.transaction() as connection:
            store.note_uptime(connection, self.now())
        self.database.close()

    def _clear_away(self, room_id: str) -> list[str]:
        owed: list[str] = []
        # A damaged room has no record to give.
        with suppress(InvalidData):
            with self._using(room_id) as (connection, live):
                if live.stored is not None:
                    if not live.is_over():
                        live.match.abandon()
                        match_store.save(connection, live.stored)
                    owed = members.without_record(connection, room_id)
            self._tell(live)
        self._live.pop(room_id, None)
        if not owed:
            with self.database.transaction() as connection:
                store.delete(connection, room_id)
        return owed

    def _call_time(self, room_id: str) -> LiveRoom:
        if room_id in self._live and self._live[room_id].out_of_time(self.now()) is None:
            return self._live[room_id]
        with self._using(room_id) as (connection, live):
            seat = live.out_of_time(self.now())
            if seat is None:
                return live
            live.room.resign(live.match, seat, self.now(), out_of_time=True)
            live.save(connection, self.now())
        self._tell(live)
        return live

    def _start_clocks(self, connection: Connection, live: LiveRoom, visits: list[Visit]) -> bool:
        """Whether any of these visitors is now seeing their game for the first time."""
        looking = {visit.key.viewer() for visit in visits if not visit.is_hidden}
        seats = {seat for seat in live.room.yet_to_see if seat in looking}
        if seats:
            live.room.show_to(live.match, seats, self.now())
            live.save(connection, self.now())
        return bool(seats)

    @contextmanager
    def _using(self, room_id: str) -> Iterator[tuple[Connection, LiveRoom]]:
        try:
            with self.database.transaction() as connection:
                if room_id not in self._live:
                    self._live[room_id] = LiveRoom.load(connection, room_id)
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
