"""One process's hold on the rooms: those in its memory, their visitors, and their locks.

Memory is only a cache. Where other processes serve the same database, a room is brought up to date
under its lock each time that it is used, so a missed announcement can delay news but no more.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

from gunbai.play.database import Connection, Database, Unreachable, is_by_rule
from gunbai.play.rooms import neighbours, store
from gunbai.play.rooms.clock import Uptime
from gunbai.play.rooms.live import LiveRoom, Visit


class Lodge:
    def __init__(self, database: Database, stopwatch: Callable[[], float]) -> None:
        self.database = database
        self.id = secrets.token_hex(4)
        self.uptime = Uptime(stopwatch)
        self.live: dict[str, LiveRoom] = {}
        self.visits: dict[str, list[Visit]] = {}
        # Rooms whose visitors may have missed something, or whose presence is not on record.
        self.behind: set[str] = set()
        self._alive = {self.id}
        with self.transaction() as connection:
            self.uptime.reach(store.latest_uptime(connection))
            if database.is_shared:
                neighbours.report(connection, self.id, self.uptime.now())
                self._alive = neighbours.alive(connection, self.uptime.now())

    @contextmanager
    def transaction(self, lock: str = "") -> Iterator[Connection]:
        try:
            with self.database.transaction(lock) as connection:
                if self.uptime.is_paused:
                    self.uptime.reach(store.latest_uptime(connection))
                yield connection
        except Unreachable:
            if not self.uptime.is_paused:
                self.uptime.pause()
                self.behind.update(self.visits)
                # The pages' clocks run on, and will need setting back.
                for visit in chain(*self.visits.values()):
                    visit.told = None
            raise

    @contextmanager
    def holding(self, room_id: str) -> Iterator[tuple[Connection, LiveRoom]]:
        """The room as it now is, which nobody else can change meanwhile."""
        era = None
        try:
            with self.transaction(room_id) as connection:
                era = connection.era
                live = self.live[room_id] = self._current(connection, room_id)
                yield connection, live
        except Exception as failure:
            if era is not None and not (is_by_rule(failure) and era == connection.era):
                self.live.pop(room_id, None)
            raise

    def present(self, live: LiveRoom) -> list[int]:
        """The seats that have a page open, here or at any living hall."""
        others = (self._alive - {self.id}) & live.seats_by_hall.keys()
        here = _seats(self.visits.get(live.id, []))
        return sorted(here.union(*(live.seats_by_hall[hall] for hall in others)))

    def is_in_sight(self, key: store.Key) -> bool:
        """Whether one of this process's visitors has the room in front of them by that key."""
        return any(it.key == key and not it.is_hidden for it in self.visits.get(key.room_id, []))

    def note_presence(self, connection: Connection, live: LiveRoom, visits: list[Visit]) -> None:
        seats = _seats(visits)
        if self.database.is_shared and seats != live.seats_by_hall.get(self.id, set()):
            neighbours.note_seats(connection, live.id, self.id, seats)
            live.seats_by_hall[self.id] = seats
            live.announce(connection)

    def tell(self, live: LiveRoom) -> None:
        """Each visitor who has yet to hear of the room as it now is."""
        present = self.present(live)
        for visit in self.visits.get(live.id, []):
            if visit.told != (told := (*live.version(), present)):
                visit.told = told
                visit.send(live.news_for(visit, present, self.uptime.now()))

    def report(self) -> None:
        """Tell the other halls that this one is alive, and learn which of them are."""
        with self.transaction(self.id) as connection:
            self.uptime.reach(store.uptime(connection))
            now = self.uptime.now()
            alive = neighbours.alive(connection, now)
            neighbours.report(connection, self.id, now)
            store.note_uptime(connection, now)
        if self.id not in alive:
            self.behind.update(self.visits)
        known, self._alive = self._alive, alive | {self.id}
        if known != self._alive:
            for room_id in self.visits.keys() & self.live.keys():
                self.tell(self.live[room_id])

    def _current(self, connection: Connection, room_id: str) -> LiveRoom:
        known = self.live.get(room_id)
        if not self.database.is_shared:
            return known or LiveRoom.load(connection, room_id)
        stored = known.stored if known else None
        version, reading = store.version(connection, room_id, stored.id if stored else None)
        self.uptime.reach(reading)
        if known is not None and known.version() == version:
            return known
        # It must not stay in memory if this fails half-way.
        self.live.pop(room_id, None)
        return LiveRoom.load(connection, room_id, stored)


def _seats(visits: list[Visit]) -> set[int]:
    return {seat for visit in visits if (seat := visit.key.viewer()) is not None}
