"""What happens in the rooms. For one thread; a change is on the disk before anyone hears of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.play import cpu, match_store, questions
from gunbai.play.database import Connection, Database, StorageFailure, Unreachable
from gunbai.play.database.file import DatabaseFile
from gunbai.play.rooms import asking, members, neighbours, store, summonses, together
from gunbai.play.rooms.asked import Asked
from gunbai.play.rooms.clock import DAY, Stopwatch
from gunbai.play.rooms.live import Dismissal, LiveRoom, News, Visit
from gunbai.play.rooms.lodge import Lodge

KEPT_DAYS: Final = 90
MOST_AT_ONE_SEAT: Final = 8
MOST_WATCHING: Final = 100
_CALLS_A_TICK: Final = 10
_RETRY_SECONDS: Final = 60
# The most seconds that a crash can give back to a clock.
_NOTED_EVERY: Final = 1


class Hall:
    """One to a process. Any number may serve a database that `is_shared`."""

    def __init__(
        self, place: Path | Database, stopwatch: Callable[[], float] | None = None
    ) -> None:
        self.database = DatabaseFile(place, busy=True) if isinstance(place, Path) else place
        self.lodge = Lodge(self.database, stopwatch or Stopwatch())
        self.now, self.present = self.lodge.uptime.now, self.lodge.present
        # Told of each room in which a CPU is to act.
        self.wake_cpu: Callable[[str], None] = lambda room_id: None

    def enter(
        self,
        key_text: str,
        profile: str,
        send: Callable[[News | Dismissal], None],
        hidden: bool = False,
    ) -> Visit:
        """Let a connection in. It is sent the room now, and again whenever the room changes."""
        key = self._find_key(key_text)
        visits = self.lodge.visits.get(key.room_id, [])
        with self._using(key.room_id, tells=False) as (connection, live):
            if fault := live.fault_of(key):
                raise fault
            if key.offers_seat() and key.seat in live.room.seated:
                key = live.keys["seat", key.seat]
                if not members.holds(connection, key, profile):
                    raise Refusal(say("error-seat-taken"))
            others = sum(visit.key == key for visit in visits)
            if others >= (MOST_WATCHING if key.role == "watch" else MOST_AT_ONE_SEAT):
                raise Refusal(say("error-room-crowded"))
            if key.role == "seat":
                members.add(connection, key, profile)
            visit = Visit(key, profile, send, hidden)
            self._start_clocks(connection, live, [visit])
            self.lodge.note_presence(connection, live, [*visits, visit])
        self.lodge.visits[live.id] = [*visits, visit]
        self._tell(live)
        return visit

    def leave(self, visit: Visit) -> None:
        room_id, visits = visit.key.room_id, self.lodge.visits
        visits[room_id].remove(visit)
        if not visits[room_id]:
            del visits[room_id]
        if visit.key.role == "seat":
            self.catch_up(room_id)

    def ask(self, visit: Visit, name: str, params: Json) -> Json:
        """Answer a visitor, or raise a `Refusal` having changed nothing."""
        method = schema.look_up(asking.METHODS, name, "method")
        with self._using(visit.key.room_id) as (connection, live):
            if fault := live.fault_of(visit.key):
                raise fault
            answer = schema.call(method, Asked(connection, live, visit, self.now()), params)
            if name in asking.CHANGES:
                live.save(connection, self.now())
            self._start_clocks(connection, live, self.lodge.visits.get(live.id, []))
        return answer

    def ask_together(self, requests: Sequence[together.Request]) -> list[Callable[[], Json]]:
        """As `ask`, but the actions share one commit. Call each result in turn for its answer."""

        def finish(number: int) -> Json:
            if number not in played:
                return self.ask(*requests[number])
            room_id = requests[number].visit.key.room_id
            # An earlier request may have failed, and so put the room out of memory.
            if live := self.lodge.live.get(room_id):
                self._tell(live)
            else:
                self.catch_up(room_id)
            return played[number]

        played = together.play(self.lodge, requests)
        return [partial(finish, number) for number in range(len(requests))]

    def answer(self, key_text: str, question: str, params: Json) -> Json:
        """For a key's holder who asks from outside the room, as for the coach's jobs."""
        key = self._find_key(key_text)
        with self._using(key.room_id) as (_, live):
            return questions.answer(questions.Viewing(live.match, key.viewer()), question, params)

    def hear(self, room_id: str | None) -> None:
        """Another process has changed this room; or for None, perhaps any."""
        if room_id is None:
            self.lodge.behind.update(self.lodge.visits)
        elif room_id in self.lodge.visits:
            self.catch_up(room_id)

    def catch_up(self, room_id: str) -> None:
        """Bring a room's visitors up to date, and the record of who they are."""
        self.lodge.behind.discard(room_id)
        try:
            with self._using(room_id) as (connection, live):
                visits = self.lodge.visits.get(room_id, [])
                self._start_clocks(connection, live, visits)
                self.lodge.note_presence(connection, live, visits)
        except StorageFailure:
            self.lodge.behind.add(room_id)
        except Refusal:
            pass  # It is gone, or damaged. Its visitors are told when they next ask.

    def cpu_job(self, room_id: str) -> JsonObject | None:
        with self.lodge.transaction(room_id) as connection:
            if not neighbours.claim_cpu(connection, room_id, self.lodge.id, self.now()):
                return None
        with self._using(room_id, tells=False) as (_, live):
            job = live.stored and cpu.job_for(live.match)
            return {**job, "revision": live.stored.revision} if job and live.stored else None

    def cpu_done(self, room_id: str, job: JsonObject, action: str) -> None:
        """Play a CPU's answer, unless the match has moved on while it thought."""
        with self._using(room_id) as (connection, live):
            if live.stored is not None and live.stored.revision == job["revision"]:
                live.room.act(live.match, job["position"]["to_act"], action, self.now())
                live.save(connection, self.now())

    def tick(self) -> None:
        """Watch the clocks and the other halls, and let go of empty rooms. Call it often."""
        lodge = self.lodge
        if self.database.is_shared:
            lodge.report()
        with lodge.transaction(lodge.id) as connection:
            now = self.now()
            deadlines = store.soonest_deadlines(connection, _CALLS_A_TICK)
            if deadlines and now - store.uptime(connection) >= _NOTED_EVERY:
                store.note_uptime(connection, now)
            forsaken = neighbours.forsaken_cpus(connection, lodge.id, now, _CALLS_A_TICK)
            thinking = neighbours.cpus_of(connection, lodge.id)
        for room_id, deadline in deadlines.items():
            if deadline <= now:
                self._look_at_clock(room_id, deadline)
        for room_id in forsaken:
            self.wake_cpu(room_id)
        for room_id in lodge.live.keys() - lodge.visits.keys() - set(thinking):
            del lodge.live[room_id]

    def sweep(self) -> set[str]:
        """Clear away forsaken rooms, and wake the CPUs that a fault left waiting.

        A room stays until its players have its record. Gives the profiles that lack one.
        """
        with self.lodge.transaction() as connection:
            store.note_uptime(connection, self.now())
        with self.lodge.transaction() as connection:
            neighbours.forget_the_dead(connection, self.now())
            then = self.now() - KEPT_DAYS * DAY
            forsaken = store.unchanged_since(connection, then)
            waiting = neighbours.cpus_of(connection, self.lodge.id)
        for room_id in set(waiting) - set(forsaken):
            self.wake_cpu(room_id)
        owed: set[str] = set()
        for room_id in forsaken:
            with suppress(Refusal):
                owed.update(self._clear_away(room_id, then))
        return owed

    def close(self) -> None:
        with suppress(StorageFailure), self.lodge.transaction(self.lodge.id) as connection:
            neighbours.retire(connection, self.lodge.id)
            store.note_uptime(connection, self.now())
        self.database.close()

    def _find_key(self, text: str) -> store.Key:
        with self.lodge.transaction(self.lodge.id) as connection:
            return store.find_key(connection, text)

    def _clear_away(self, room_id: str, then: float) -> list[str]:
        """Unless it has changed since `then`, as it may have in another process."""
        owed: list[str] = []
        # A damaged room has no record to give.
        with suppress(InvalidData), self._using(room_id) as (connection, live):
            if live.stored is not None and store.is_unchanged_since(connection, room_id, then):
                if not live.is_over():
                    live.match.abandon()
                    match_store.save(connection, live.stored)
                    summonses.note(connection, live.room, live.match, live.keys, self.now())
                    live.announce(connection)
                owed = members.without_record(connection, room_id)
        self.lodge.live.pop(room_id, None)
        with self.lodge.transaction(room_id) as connection:
            if not owed and store.is_unchanged_since(connection, room_id, then):
                store.delete(connection, room_id)
        return owed

    def _look_at_clock(self, room_id: str, noted: float) -> None:
        """Every hall may do this at once. The first to hold the room finds its time up."""
        try:
            with self._using(room_id) as (connection, live):
                store.move_deadline(connection, room_id, noted, live.deadline())
        except Unreachable:
            raise
        except Refusal:
            # A room that fails is put off, so that it does not stop the others' clocks.
            with self.lodge.transaction(room_id) as connection:
                store.move_deadline(connection, room_id, noted, self.now() + _RETRY_SECONDS)

    def _start_clocks(self, connection: Connection, live: LiveRoom, visits: list[Visit]) -> None:
        """For any of these visitors who is now seeing their game for the first time."""
        looking = {visit.key.viewer() for visit in visits if not visit.is_hidden}
        if seats := {seat for seat in live.room.yet_to_see if seat in looking}:
            live.room.show_to(live.match, seats, self.now())
            live.save(connection, self.now())

    @contextmanager
    def _using(self, room_id: str, tells: bool = True) -> Iterator[tuple[Connection, LiveRoom]]:
        """Hold a room. A clock that has run out falls first, whatever becomes of the rest."""
        while True:
            with self.lodge.holding(room_id) as (connection, live):
                if (late := live.out_of_time(self.now())) is None:
                    yield connection, live
                else:
                    live.room.resign(live.match, late, self.now(), out_of_time=True)
                    live.save(connection, self.now())
            if tells or late is not None:
                self._tell(live)
            if late is None:
                return

    def _tell(self, live: LiveRoom) -> None:
        self.lodge.tell(live)
        if live.is_cpu_turn():
            self.wake_cpu(live.id)
