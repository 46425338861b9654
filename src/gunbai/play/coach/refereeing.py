"""The referee's hand: changing a position in mid-game, with each change in the log."""

import copy
from typing import Annotated, Literal, TypedDict

from gunbai.engine import schema
from gunbai.engine.adjustment import Adjustment, Deed, Option
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, Refusal, illegal, invalid
from gunbai.engine.events import Event
from gunbai.engine.marks import Like
from gunbai.engine.message import say
from gunbai.engine.state import State, machine_of
from gunbai.play.match import Match
from gunbai.play.record import ADJUST
from gunbai.play.replies import MessageJson


class _Offer(TypedDict):
    number: int
    label: MessageJson


class _NumberOffer(_Offer):
    kind: Literal["Number"]
    value: int | None
    low: int
    high: int


class _PlaceOffer(_Offer):
    kind: Literal["Place"]
    value: tuple[int, int]
    width: int
    depth: int
    scale: int


class _OneOfOffer(_Offer):
    kind: Literal["OneOf"]
    value: Json
    options: list[Option]


class _PlainOffer(_Offer):
    kind: Literal["Flag", "Deed"]
    value: Json


class Subject(TypedDict):
    name: MessageJson
    target: str | None
    offers: list[
        Annotated[JsonObject, Like(_NumberOffer | _PlaceOffer | _OneOfOffer | _PlainOffer)]
    ]


def offers(match: Match, viewer: int | None) -> list[Subject]:
    """Each subject, with its adjustments. An adjustment is named by its number."""
    subjects: dict[str, Subject] = {}
    for number, one in enumerate(_adjustments(match, viewer)):
        subject: Subject = schema.write(one.subject) | {"offers": []}
        kind = {"kind": type(one.kind).__name__, **schema.write(one.kind)}
        offer = {"number": number, "label": one.label.to_json(), "value": one.value, **kind}
        subjects.setdefault(repr(subject), subject)["offers"].append(offer)
    return list(subjects.values())


def adjust(match: Match, seat: int, number: int, value: Json) -> None:
    match.require_playing(seat)
    offered = _adjustments(match, seat)
    if not 0 <= number < len(offered):
        raise invalid("number", "range", value=str(number), low="0", high=str(len(offered) - 1))
    one = offered[number]
    value, worded = one.kind.read(value)

    def changed(position: JsonObject) -> State:
        position = copy.deepcopy(position)
        try:
            one.change(position, value)
            return match.restore(position)
        except InvalidData as fault:
            # Its place is in a document that the player has never seen.
            raise Refusal(fault.message, match.game.id) from None
        except Refusal as refusal:
            refusal.game = match.game.id
            raise

    # Tried first on what the seat knows, so that a refusal tells it nothing new.
    changed(_as_known(match, seat))
    what = {"subject": one.subject.name, "label": one.label, "value": worded}
    told: JsonObject = {name: message.to_json() for name, message in what.items()}
    told["form"] = "deed" if isinstance(one.kind, Deed) else "value"
    if one.known_to is None:
        event = Event("adjusted", {"seat": seat, **told}, disclosure="shown")
    else:
        event = Event("adjusted-hidden", {"seat": seat}, told, (seat, *one.known_to), "chance")
    match.intervene(ADJUST, changed(match.position), [event], seat)


def set_up(match: Match, seat: int, position: Json) -> None:
    """Go on from any position of this game. Whoever brings it knows all its secrets."""
    if not match.record.practice:
        raise Refusal(say("error-practice-only"))
    document = schema.read(position, JsonObject)
    if document.get("game") != match.game.id:
        raise schema.unknown("game", document.get("game"), [match.game.id])
    state = match.restore(document)
    found, seats = len(match.record.players), machine_of(state).seat_count
    if found != seats:
        raise invalid("", "players", found=found, seats=seats)
    match.intervene(ADJUST, state, [Event("set-up", {"seat": seat}, disclosure="chance")], seat)


def _adjustments(match: Match, viewer: int | None) -> list[Adjustment]:
    if not match.is_by_hand():
        match.require("referee")
    if match.state.outcome is not None:
        raise illegal("end", "game-over")
    return [
        one
        for one in match.game.adjustments(_as_known(match, viewer))
        if one.known_to is None or viewer in one.known_to or match.record.practice
    ]


def _as_known(match: Match, viewer: int | None) -> JsonObject:
    if match.record.practice:
        return match.position
    return match.state.observe(viewer).sample(0).position()
