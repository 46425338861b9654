"""All that a visitor can ask of a room. Who is asking comes from their key, never from them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final, TypedDict

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import questions, record_file
from gunbai.play.database import Connection
from gunbai.play.replies import Download
from gunbai.play.requests import Dice, Nothing, OfKey
from gunbai.play.rooms import members
from gunbai.play.rooms.live import LiveRoom, Visit
from gunbai.play.rooms.room import Receipt, Topic

MOST_STEPS: Final = 20_000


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


class Heard(TypedDict):
    was_stale: bool


@dataclass
class Bring:
    options: JsonObject = field(default_factory=dict)


@dataclass
class RoomAct:
    revision: int
    action: str
    dice: Dice | None = None


@dataclass
class Propose:
    revision: int
    topic: Topic


@dataclass
class RoomAdjust:
    revision: int
    number: int
    value: Json = None


@dataclass
class Ping:
    is_hidden: bool = False


def _ping(asked: Asked, request: Ping) -> None:
    asked.visit.is_hidden = request.is_hidden


def _take_seat(asked: Asked, request: Bring) -> OfKey:
    live, key = asked.live, asked.visit.key
    if key.role != "invitation" or key.seat is None:
        raise Refusal(say("error-seat-taken"))
    live.room.seat(key.seat, request.options)
    live.begin_if_full(asked.connection, asked.now)
    own = live.keys["seat", key.seat]
    members.add(asked.connection, own, asked.visit.profile)
    return OfKey(own.text)


def _act(asked: Asked, request: RoomAct) -> Heard:
    live, seat = asked.live, asked.seat()
    receipt = Receipt(seat, request.revision, request.action)
    if asked.is_stale(request.revision):
        return {"was_stale": receipt not in live.room.receipts}
    _check_length(live)
    live.room.act(live.match, seat, request.action, asked.now, request.dice)
    live.room.receipts = [*(old for old in live.room.receipts if old.seat != seat), receipt]
    return {"was_stale": False}


def _resign(asked: Asked, request: Nothing) -> None:
    asked.live.room.resign(asked.live.match, asked.seat(), asked.now)


def _propose(asked: Asked, request: Propose) -> Heard:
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


def _decline(asked: Asked, request: Nothing) -> None:
    asked.live.room.decline(asked.live.match, asked.seat())


def _adjust(asked: Asked, request: RoomAdjust) -> Heard:
    if asked.is_stale(request.revision):
        return {"was_stale": True}
    _check_length(asked.live)
    asked.live.room.adjust(asked.live.match, asked.seat(), request.number, request.value, asked.now)
    return {"was_stale": False}


def _check_length(live: LiveRoom) -> None:
    if len(live.match.record.steps) >= MOST_STEPS:
        raise Refusal(say("error-too-long-a-game", steps=MOST_STEPS))


def _of_room(question: str) -> Callable[[Asked, JsonObject], Json]:
    def ask(asked: Asked, params: JsonObject) -> Json:
        viewing = questions.Viewing(asked.live.match, asked.visit.key.viewer())
        return questions.answer(viewing, question, params)

    return ask


def _export_record(asked: Asked, request: Nothing) -> Download:
    if not asked.live.is_over():
        raise Refusal(say("error-not-over"))
    return record_file.offer(asked.live.match, asked.live.id)


_Methods = dict[str, Callable[[Asked, Any], object]]
# After these the room is saved, and everyone in it told.
CHANGES: Final[_Methods] = {
    "take_seat": _take_seat,
    "act": _act,
    "resign": _resign,
    "propose": _propose,
    "decline": _decline,
    "adjust": _adjust,
}
METHODS: Final[_Methods] = {
    **CHANGES,
    "ping": _ping,
    "export_record": _export_record,
    **{name: _of_room(name) for name in questions.QUESTIONS},
}
