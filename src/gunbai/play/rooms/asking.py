"""All that a visitor can ask of a room. Who is asking comes from their key, never from them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from sqlite3 import Connection
from typing import Any, Final, Generic, TypeVar

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import questions, record_file
from gunbai.play.requests import Dice, Nothing
from gunbai.play.rooms import members
from gunbai.play.rooms.live import LiveRoom, Visit
from gunbai.play.rooms.room import Receipt, Topic

MOST_STEPS: Final = 20_000
Request = TypeVar("Request")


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

    def is_stale(self, revision: int) -> bool:
        return self.live.stored is not None and revision != self.live.stored.revision


@dataclass(frozen=True)
class Method(Generic[Request]):
    shape: type[Request]
    answer: Callable[[Asked, Request], Json]
    # Whether the room is then saved, and everyone in it told.
    changes: bool = False


@dataclass
class Bring:
    options: JsonObject = field(default_factory=dict)


@dataclass
class Act:
    revision: int
    action: str
    dice: Dice | None = None


@dataclass
class Propose:
    revision: int
    topic: Topic


@dataclass
class Adjust:
    revision: int
    number: int
    value: Json = None


@dataclass
class Ping:
    is_hidden: bool = False


def _ping(asked: Asked, request: Ping) -> Json:
    asked.visit.is_hidden = request.is_hidden


def _take_seat(asked: Asked, request: Bring) -> Json:
    live, key = asked.live, asked.visit.key
    if key.role != "invitation" or key.seat is None:
        raise Refusal(say("error-seat-taken"))
    live.room.seat(key.seat, request.options)
    live.begin_if_full(asked.connection, asked.now)
    own = live.keys["seat", key.seat]
    members.add(asked.connection, own, asked.visit.profile)
    return {"key": own.text}


def _act(asked: Asked, request: Act) -> Json:
    live, seat = asked.live, asked.seat()
    receipt = Receipt(seat, request.revision, request.action)
    if asked.is_stale(request.revision):
        return {"was_stale": receipt not in live.room.receipts}
    _check_length(live)
    live.room.act(live.match, seat, request.action, asked.now, request.dice)
    live.room.receipts = [*(old for old in live.room.receipts if old.seat != seat), receipt]
    return {"was_stale": False}


def _resign(asked: Asked, request: Nothing) -> Json:
    asked.live.room.resign(asked.live.match, asked.seat(), asked.now)


def _propose(asked: Asked, request: Propose) -> Json:
    live, seat = asked.live, asked.seat()
    if asked.is_stale(request.revision):
        return {"was_stale": True}
    carried = live.room.propose(live.match, seat, request.topic)
    if carried is None:
        return {"was_stale": False}
    if carried.topic == "take_back":
        live.room.take_back(live.match, carried.agreed[0], asked.now)
    elif carried.topic != "rematch":
        live.match.agree(carried.topic)
        live.room.proposal = None
    else:
        live.add_rematch(asked.connection, asked.now)
    return {"was_stale": False}


def _decline(asked: Asked, request: Nothing) -> Json:
    asked.live.room.decline(asked.live.match, asked.seat())


def _adjust(asked: Asked, request: Adjust) -> Json:
    if asked.is_stale(request.revision):
        return {"was_stale": True}
    _check_length(asked.live)
    asked.live.room.adjust(asked.live.match, asked.seat(), request.number, request.value, asked.now)
    return {"was_stale": False}


def _check_length(live: LiveRoom) -> None:
    if len(live.match.record.steps) >= MOST_STEPS:
        raise Refusal(say("error-too-long-a-game", steps=MOST_STEPS))


def _question(name: str, asked: Asked, params: JsonObject) -> Json:
    viewer = asked.visit.key.viewer()
    viewing = questions.Viewing(asked.live.match, viewer, lambda: asked.live.screen(viewer))
    return questions.answer(viewing, name, params)


def _export_record(asked: Asked, request: Nothing) -> Json:
    if not asked.live.is_over():
        raise Refusal(say("error-not-over"))
    return record_file.offer(asked.live.match, asked.live.id)


METHODS: Final[dict[str, Method[Any]]] = {
    "take_seat": Method(Bring, _take_seat, changes=True),
    "act": Method(Act, _act, changes=True),
    "resign": Method(Nothing, _resign, changes=True),
    "propose": Method(Propose, _propose, changes=True),
    "decline": Method(Nothing, _decline, changes=True),
    "adjust": Method(Adjust, _adjust, changes=True),
    "ping": Method(Ping, _ping),
    **{name: Method(JsonObject, partial(_question, name)) for name in questions.QUESTIONS},
    "export_record": Method(Nothing, _export_record),
}
