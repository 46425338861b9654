"""The chance that a card beats one drawn from a full deck, for `gunbai odds tsunahiki`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, TypedDict

from gunbai.engine.schema import Between

from ..core.machine import CARDS, is_trip


@dataclass
class Question:
    """The chance that a card gains a step against one from a full deck."""

    card: Annotated[int, Between(1, 6), "The card that is played."]


class Odds(TypedDict):
    gain: float
    gain_exact: str


def answer(asked: Question) -> Odds:
    beaten = sum((asked.card > other) != is_trip(asked.card, other) for other in CARDS)
    return Odds(gain=beaten / len(CARDS), gain_exact=str(Fraction(beaten, len(CARDS))))
