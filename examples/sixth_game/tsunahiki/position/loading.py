"""A JSON position as a game, refusing any that the rules could not play on from."""

from collections import Counter

from gunbai.engine import binding, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid

from ..content.built_in import STEPS
from ..core.machine import ANSWER, CARDS, HAND_SIZE, Team, Tug, shuffled
from .shape import Position, Seat


def load(document: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Tug:
    position = schema.read(document, Position)
    teams = [_team(seat, f"seats[{n}]", rng.of(n)) for n, seat in enumerate(position.seats)]
    steps = STEPS | position.content.steps
    tug = Tug(teams, steps["pull"], steps["trip"], rng)
    binding.load(position, tug)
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


def _team(seat: Seat, place: str, rng: Rng) -> Team:
    given = [*(seat.hand or []), *(seat.deck or []), *seat.laid, *seat.spent]
    left = list((Counter(CARDS) - Counter(given)).elements())
    left = shuffled(left, rng) if left else left
    held = min(HAND_SIZE, len(CARDS) - len(seat.spent)) - len(seat.laid)
    hand = left[:held] if seat.hand is None else seat.hand
    deck = (left[held:] if seat.hand is None else left) if seat.deck is None else seat.deck
    if sorted(hand + deck + seat.laid + seat.spent) != CARDS or len(hand) != held:
        raise invalid(place, "cards")
    return Team(hand, deck, seat.laid, seat.spent)
