"""A room's two chats: the players' at the table, and the spectators' in the gallery.

Spectators never hear the table. So that nobody is coached, the players hear the gallery only once
the game is over. A page is told how far each has got, and asks for the lines that it lacks.
"""

import time
from dataclasses import dataclass, field
from typing import Final, Literal, TypedDict

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.database import Connection, put

LONGEST_LINE: Final = 300
KEPT_LINES: Final = 200
SPELL_SECONDS: Final = 30
# In one spell. The second limit holds against a spectator who keeps changing their cookie.
MOST_OF_ONE_SPEAKER: Final = 10
MOST_OF_ALL: Final = 40

Place = Literal["table", "gallery"]


class Line(TypedDict):
    number: int
    # Tells people apart within one room, whatever they call themselves.
    speaker: str
    seat: int | None
    name: str
    text: str
    # Seconds since 1970.
    said: float


@dataclass
class Talk:
    """The lines that are numbered above `after`, up to `last`."""

    after: int = 0
    last: int = 0


@dataclass
class Chats:
    table: Talk = field(default_factory=Talk)
    gallery: Talk = field(default_factory=Talk)
    is_gallery_closed: bool = False

    def heard_by(self, role: str, is_over: bool) -> dict[str, Talk]:
        if role == "watch":
            return {"gallery": self.gallery}
        if role == "seat":
            return {"table": self.table, **({"gallery": self.gallery} if is_over else {})}
        return {}


@dataclass
class Speaker:
    id: str
    seat: int | None
    name: str


@dataclass
class Chat:
    """One of the two, as it is stored."""

    connection: Connection
    room_id: str
    place: Place
    talk: Talk

    def lines(self, after: int) -> list[Line]:
        query = """SELECT number, speaker, seat, name, text, said FROM chat_lines
                   WHERE room_id = ? AND place = ? AND number > ? ORDER BY number"""
        values = self.room_id, self.place, max(after, self.talk.after)
        return [
            Line(number=number, speaker=speaker, seat=seat, name=name, text=text, said=said)
            for number, speaker, seat, name, text, said in self.connection.execute(query, values)
        ]

    def add(self, speaker: Speaker, text: str, heard: int, now: float) -> None:
        """`heard` is the last line that the speaker knew of, so a line sent twice is said once."""
        if any((it["speaker"], it["text"]) == (speaker.id, text) for it in self.lines(heard)):
            return
        self._check_rate(speaker, now)
        self.talk.last += 1
        self.talk.after = max(self.talk.after, self.talk.last - KEPT_LINES)
        key = {"room_id": self.room_id, "place": self.place, "number": self.talk.last}
        who = {"speaker": speaker.id, "seat": speaker.seat, "name": speaker.name}
        put(self.connection, "chat_lines", key, **who, text=text, said=time.time(), uptime=now)
        query = "DELETE FROM chat_lines WHERE room_id = ? AND place = ? AND number <= ?"
        self.connection.execute(query, (self.room_id, self.place, self.talk.last - KEPT_LINES))

    def _check_rate(self, speaker: Speaker, now: float) -> None:
        query = "SELECT speaker FROM chat_lines WHERE room_id = ? AND place = ? AND uptime > ?"
        rows = self.connection.execute(query, (self.room_id, self.place, now - SPELL_SECONDS))
        lately = [each for (each,) in rows]
        if lately.count(speaker.id) >= MOST_OF_ONE_SPEAKER or len(lately) >= MOST_OF_ALL:
            raise Refusal(say("error-chat-too-fast"))
