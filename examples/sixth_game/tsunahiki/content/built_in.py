"""The numbers that a pack may change."""

from dataclasses import dataclass, field
from typing import Annotated

from gunbai.engine.schema import Between

StepCount = Annotated[int, Between(1, 9)]
STEPS: dict[str, StepCount] = {"pull": 1, "trip": 1}


@dataclass
class Content:
    # How far the rope moves for the higher card, and for a 1 against a 6.
    steps: dict[str, StepCount] = field(default_factory=dict)
