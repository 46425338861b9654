"""A host: its processes, and a way into its database while they are not running."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.local_postgresql import LocalPostgreSQL
from gunbai.lab.local_server import LocalServer
from gunbai.play.record import Step
from gunbai.play.rooms.clock import Pace
from gunbai.play.rooms.hall import Hall
from gunbai.play.rooms.live import LiveRoom
from gunbai.play.rooms.room import Room
from gunbai.server import storage
from gunbai.wargames import GAME_IDS


@dataclass
class Table:
    room_id: str
    keys: list[str]
    # What its match had when it was opened.
    steps: int
    revision: int


class Site:
    def __init__(self, data: Path, postgresql: LocalPostgreSQL | None, processes: int) -> None:
        self.postgresql = postgresql
        self._data, self._processes = data, processes
        self.servers: list[LocalServer] = []

    def start(self) -> None:
        """All at once, as a machine that boots would."""
        with ThreadPoolExecutor() as threads:
            self.servers = list(threads.map(self._started, [0] * self._processes))

    def restart(self, number: int) -> None:
        port = self.servers[number].port
        self.servers[number] = self._started(port)
        if self.servers[number].port != port:
            raise RuntimeError(f"something else has taken port {port}")

    def close(self) -> None:
        while self.servers:
            self.servers.pop().__exit__()

    def open_rooms(
        self,
        count: int,
        most_actions: int,
        pace: Pace | None = None,
        games: Sequence[str] = GAME_IDS,
    ) -> list[Table]:
        """Rooms of each game in turn, each some way into its match."""
        tables = []
        with self._hall() as hall, hall.database.transaction() as connection:
            for number in range(count):
                room = Room(games[number % len(games)], {}, ["person", "person"], pace, [0, 1])
                live = LiveRoom.add(connection, room, hall.now())
                for _ in range(random.randint(0, most_actions)):
                    state = live.match.state
                    if state.to_act is not None:
                        live.match.act(state.to_act, random.choice(state.legal_actions()))
                live.save(connection, hall.now())
                assert live.stored is not None
                keys = [live.keys["seat", seat].text for seat in (0, 1)]
                tables.append(
                    Table(live.id, keys, len(live.match.record.steps), live.stored.revision)
                )
        return tables

    def steps_since_opening(self, tables: list[Table]) -> list[list[Step]]:
        with self._hall() as hall, hall.database.transaction() as connection:
            return [
                LiveRoom.load(connection, it.room_id).match.record.steps[it.steps :]
                for it in tables
            ]

    def _started(self, port: int) -> LocalServer:
        flags = ["--database", self.postgresql.url] if self.postgresql else []
        return LocalServer(self._data, port, hosted=True, more_flags=flags)

    @contextmanager
    def _hall(self) -> Iterator[Hall]:
        place = storage.at(self.postgresql.url) if self.postgresql else storage.Folder(self._data)
        with closing(place), closing(Hall(place.rooms())) as hall:
            yield hall
