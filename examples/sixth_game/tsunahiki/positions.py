"""Options and positions as JSON, and what each seat may see of one."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from gunbai.engine import binding, schema
from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.schema import Between
from gunbai.engine.visibility import COUNTED, PER_SEAT, PRIVATE, PUBLIC

from .core.tug import ANSWER, CARDS, HAND_SIZE, Team, Tug, shuffled

LONGEST_ROPE: Final = 9


@dataclass
class Options:
    goal: Annotated[int, Between(1, LONGEST_ROPE), PUBLIC, HELD] = 5
    trips: Annotated[bool, PUBLIC, HELD, ADJUSTABLE] = True


@dataclass
class _Seat:
    """An omitted hand or deck is dealt from the cards that are left."""

    hand: Annotated[list[int] | None, PRIVATE, HELD, WORKED_OUT] = None
    deck: Annotated[list[int] | None, COUNTED, HELD, WORKED_OUT] = None
    laid: Annotated[list[int], PRIVATE, HELD] = field(default_factory=list)
    spent: Annotated[list[int], PUBLIC, HELD] = field(default_factory=list)


@dataclass
class _Decision:
    name: Literal["answer"]
    seat: Literal[0, 1]


@dataclass
class Position(Options):
    rope: Annotated[int, Between(-LONGEST_ROPE, LONGEST_ROPE), PUBLIC, HELD] = 0
    seats: Annotated[list[_Seat], Between(2, 2), PER_SEAT] = field(
        default_factory=lambda: [_Seat(), _Seat()]
    )
    pending: Annotated[list[_Decision], Between(0, 1), PUBLIC] = field(default_factory=list)
    # A record keeps each game's content. This game has none.
    content: Annotated[JsonObject, SPARSE] = field(default_factory=dict)


def save(tug: Tug) -> JsonObject:
    seats = [binding.save(_Seat, team) for team in tug.teams]
    pending = [{"name": "answer", "seat": frame.seat} for frame in tug.frames()]
    return binding.save(Position, tug, seats=seats, pending=pending)


def load(document: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Tug:
    position = schema.read(document, Position)
    teams = [_team(seat, f"seats[{number}]", rng) for number, seat in enumerate(position.seats)]
    tug = Tug(teams, position.rope, position.goal, position.trips, rng)
    if (to_act or 0) > 1:
        raise invalid("to_act", "seat", value=to_act)
    tug.to_act = to_act or 0
    if over:
        return tug
    if abs(tug.rope) >= tug.goal or not teams[tug.to_act].hand:
        raise invalid("outcome", "missing")
    if len(teams[0].spent) != len(teams[1].spent):
        raise invalid("seats", "uneven")
    answering = [decision.seat for decision in position.pending]
    waited_for = [1 - seat for seat, team in enumerate(teams) for _ in team.laid]
    if answering != waited_for or answering not in ([], [tug.to_act]):
        raise invalid("pending", "no-lead")
    for seat in answering:
        tug.push(ANSWER, seat)
    return tug


def _team(seat: _Seat, place: str, rng: Rng) -> Team:
    given = [*(seat.hand or []), *(seat.deck or []), *seat.laid, *seat.spent]
    left = list((Counter(CARDS) - Counter(given)).elements())
    left = shuffled(left, rng) if left else left
    held = min(HAND_SIZE, len(CARDS) - len(seat.spent)) - len(seat.laid)
    hand = left[:held] if seat.hand is None else seat.hand
    deck = (left[held:] if seat.hand is None else left) if seat.deck is None else seat.deck
    if sorted(hand + deck + seat.laid + seat.spent) != CARDS or len(hand) != held:
        raise invalid(place, "cards")
    return Team(hand, deck, seat.laid, seat.spent)
