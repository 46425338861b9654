"""All that a visitor can ask of a room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, TypedDict

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import questions, record_file
from gunbai.play.replies import Download
from gunbai.play.requests import Dice, Nothing
from gunbai.play.rooms import lobby, talking
from gunbai.play.rooms.asked import Asked
from gunbai.play.rooms.live import LiveRoom
from gunbai.play.rooms.room import Receipt, Topic

MOST_STEPS: Final = 20_000


class Heard(TypedDict):
    was_stale: bool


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


def _see_result(asked: Asked, request: Nothing) -> None:
    room, seat = asked.live.room, asked.seat()
    if asked.live.is_over() and seat not in room.know_result:
        room.know_result.append(seat)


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
    "take_seat": lobby.take_seat,
    "leave_seat": lobby.leave_seat,
    "send_away": lobby.send_away,
    "list_room": lobby.list_room,
    "begin": lobby.begin,
    "introduce": talking.introduce,
    "speak": talking.speak,
    "close_gallery": talking.close_gallery,
    "see_result": _see_result,
    "act": _act,
    "resign": _resign,
    "propose": _propose,
    "decline": _decline,
    "adjust": _adjust,
}
METHODS: Final[_Methods] = {
    **CHANGES,
    "ping": _ping,
    "read_chat": talking.read_chat,
    "export_record": _export_record,
    **{name: _of_room(name) for name in questions.QUESTIONS},
}
