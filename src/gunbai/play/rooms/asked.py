"""A visitor's request, as a room's methods are given it. Who asks comes from their key."""

from dataclasses import dataclass

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.database import Connection
from gunbai.play.rooms.live import LiveRoom, Visit


@dataclass
class Asked:
    connection: Connection
    live: LiveRoom
    visit: Visit
    now: float

    def seat(self) -> int:
        seat = self.visit.key.viewer()
        if seat is None:
            raise Refusal(say("error-only-watching"))
        return seat

    def require_host(self) -> None:
        if self.seat() != self.live.room.host:
            raise Refusal(say("error-only-host"))

    def is_stale(self, revision: int) -> bool:
        return self.live.stored is not None and revision != self.live.stored.revision
