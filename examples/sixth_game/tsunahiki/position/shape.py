"""Options and positions as JSON: their defaults, their limits and what each seat may see."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT
from gunbai.engine.schema import Between
from gunbai.engine.visibility import COUNTED, PER_SEAT, PRIVATE, PUBLIC

from ..content.built_in import Content

LONGEST_ROPE: Final = 9


@dataclass
class Options:
    goal: Annotated[int, Between(1, LONGEST_ROPE), PUBLIC, HELD] = 5
    trips: Annotated[bool, PUBLIC, HELD, ADJUSTABLE] = True


@dataclass
class Seat:
    """An omitted hand or deck is dealt from the cards that are left."""

    hand: Annotated[list[int] | None, PRIVATE, HELD, WORKED_OUT] = None
    deck: Annotated[list[int] | None, COUNTED, HELD, WORKED_OUT] = None
    laid: Annotated[list[int], PRIVATE, HELD] = field(default_factory=list)
    spent: Annotated[list[int], PUBLIC, HELD] = field(default_factory=list)


@dataclass
class Frame:
    name: Literal["answer"]
    seat: Literal[0, 1]


@dataclass
class Position(Options):
    rope: Annotated[int, Between(-LONGEST_ROPE, LONGEST_ROPE), PUBLIC, HELD] = 0
    seats: Annotated[list[Seat], Between(2, 2), PER_SEAT] = field(
        default_factory=lambda: [Seat(), Seat()]
    )
    pending: Annotated[list[Frame], Between(0, 1), PUBLIC] = field(default_factory=list)
    content: Annotated[Content, PUBLIC, SPARSE] = field(default_factory=Content)
