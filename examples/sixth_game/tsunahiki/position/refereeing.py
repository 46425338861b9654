"""What a referee may change."""

from collections.abc import Iterator

from gunbai.engine.adjustment import Adjustment, Number, OneOf, Part, Subject, seats, setting
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import say

from .shape import LONGEST_ROPE, Position


def adjustments(position: JsonObject) -> Iterator[Adjustment]:
    game, reach = Part(Subject(say("game-title")), Position, position), position["goal"] - 1
    yield game.field("rope", Number(-reach, reach))
    yield game.field("goal", Number(abs(position["rope"]) + 1, LONGEST_ROPE))
    yield from game.adjustable()
    yield game.offer("to_act", OneOf(seats(range(2))), position["to_act"], setting("to_act"))
