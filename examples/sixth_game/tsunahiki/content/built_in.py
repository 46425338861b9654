"""The numbers that a pack may change."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine.schema import Between

StepCount = Annotated[int, Between(1, 9)]
STEPS: dict[Literal["pull", "trip"], StepCount] = {"pull": 1, "trip": 1}


@dataclass
class Content:
    # How far the rope moves for the higher card, and for a 1 against a 6.
    steps: dict[Literal["pull", "trip"], StepCount] = field(default_factory=dict)
