"""A record's steps as they are added and taken back, at a cost that ignores their number."""

import json
import secrets
from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside
from gunbai.engine.schema import Between
from gunbai.play import patches
from gunbai.play.record import Record, Step

STEPS_A_CHECKPOINT: Final = 64
# A small record can stand for more positions than memory would hold.
_MOST_CHARACTERS_KEPT: Final = 20_000_000
Count = Annotated[int, Between(0, 1_000_000_000)]


@dataclass(frozen=True)
class Bookmark:
    """How far one timeline had got: its take-backs, and its steps. It holds no secret."""

    timeline: str
    cuts: Count
    steps: Count


class Timeline:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._id = secrets.token_hex(6)
        # The number of steps that each take-back left.
        self._cuts: list[int] = []
        self._checkpoints = [json.dumps(record.start)]

    def bookmark(self) -> Bookmark:
        return Bookmark(self._id, len(self._cuts), len(self._record.steps))

    def standing(self, mark: Bookmark | None) -> int | None:
        """How many of a bookmark's steps still stand, or None if it is not one of ours."""
        if mark is None or mark.timeline != self._id:
            return None
        return min(mark.steps, len(self._record.steps), *self._cuts[mark.cuts :])

    def add(self, step: Step, position: JsonObject) -> None:
        self._record.steps.append(step)
        self._pass(len(self._record.steps), position)

    def cut(self, steps: int) -> None:
        del self._record.steps[steps:]
        del self._checkpoints[steps // STEPS_A_CHECKPOINT + 1 :]
        self._cuts.append(steps)

    def position_after(self, steps: int) -> JsonObject:
        nearest = min(steps // STEPS_A_CHECKPOINT, len(self._checkpoints) - 1)
        position: JsonObject = json.loads(self._checkpoints[nearest])
        for index in range(nearest * STEPS_A_CHECKPOINT, steps):
            with inside(f"steps[{index}]"):
                patches.apply(position, self._record.steps[index].patch)
            self._pass(index + 1, position)
        return position

    def _pass(self, steps: int, position: JsonObject) -> None:
        is_due = steps == len(self._checkpoints) * STEPS_A_CHECKPOINT
        if is_due and sum(map(len, self._checkpoints)) < _MOST_CHARACTERS_KEPT:
            self._checkpoints.append(json.dumps(position))
