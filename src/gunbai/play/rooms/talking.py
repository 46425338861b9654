"""What visitors do with their names and in the chat."""

import hashlib
from dataclasses import dataclass
from typing import Annotated

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.play.requests import Nothing
from gunbai.play.rooms import chat, people
from gunbai.play.rooms.asked import Asked
from gunbai.play.rooms.chat import Chat, Line, Place, Speaker


@dataclass
class ReadChat:
    place: Place
    # The last line that the page holds.
    heard: Annotated[int, Between(0, 1_000_000_000)]


@dataclass
class Speak(ReadChat):
    text: people.Utterance


@dataclass
class Gallery:
    is_closed: bool


def introduce(asked: Asked, request: Nothing) -> None:
    """Give the seat its player's nickname as it now is."""
    name = people.nickname(asked.connection, asked.visit.profile)
    asked.live.room.names[str(asked.seat())] = name


def read_chat(asked: Asked, request: ReadChat) -> list[Line]:
    return _chat(asked, request.place).lines(request.heard)


def speak(asked: Asked, request: Speak) -> None:
    heard = _chat(asked, request.place)
    if request.place == "gallery" and asked.live.room.chats.is_gallery_closed:
        raise Refusal(say("error-chat-closed"))
    if text := people.tidy(request.text, chat.LONGEST_LINE):
        heard.add(_speaker(asked), text, request.heard, asked.now)


def close_gallery(asked: Asked, request: Gallery) -> None:
    asked.require_host()
    asked.live.room.chats.is_gallery_closed = request.is_closed


def _chat(asked: Asked, place: Place) -> Chat:
    live = asked.live
    talk = live.room.chats.heard_by(asked.visit.key.role, live.is_over()).get(place)
    if talk is None:
        raise Refusal(say("error-not-your-chat"))
    return Chat(asked.connection, live.id, place, talk)


def _speaker(asked: Asked) -> Speaker:
    live, profile, seat = asked.live, asked.visit.profile, asked.visit.key.viewer()
    # Nobody can be followed by it from one room to another.
    alias = hashlib.sha256(f"{live.id} {profile}".encode()).hexdigest()[:8]
    if seat is None:
        return Speaker(alias, None, people.nickname(asked.connection, profile))
    return Speaker(alias, seat, live.room.name_of(seat))
