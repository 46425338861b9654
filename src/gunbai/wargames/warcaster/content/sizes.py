"""The sizes of game. All but the full game are played by a skirmish's rules."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

Size: TypeAlias = Literal[
    "starter", "modified_demo", "demo", "skirmish", "modified_skirmish", "full"
]


@dataclass(frozen=True)
class Limits:
    units: int
    # The hero solos that may come on top.
    heroes: int
    # The table's side, in inches.
    width: int


# From the smallest.
SIZES: Final[dict[Size, Limits]] = {
    "starter": Limits(4, 0, 30),
    "modified_demo": Limits(5, 1, 30),
    "demo": Limits(6, 0, 30),
    "skirmish": Limits(8, 1, 30),
    "modified_skirmish": Limits(11, 2, 36),
    "full": Limits(15, 3, 48),
}
