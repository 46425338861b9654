"""The unbroken part of a match's record, counted in actions as links count it."""

from gunbai.engine.documents import JsonObject
from gunbai.play import json_text
from gunbai.play.match import Match
from gunbai.play.match_store import Remote


class History:
    def __init__(self, match: Match, remote: Remote) -> None:
        self._timeline, self._whole_from = match.timeline, remote.whole_from
        steps = list(enumerate(match.record.steps))[remote.whole_from :]
        self._acted = [(index, step) for index, step in steps if step.seat is not None]
        # The first and last counts of actions for which this device holds the position.
        self.first = remote.actions_before
        self.last = self.first + len(self._acted)

    def position(self, played: int) -> JsonObject:
        """The position after so many actions."""
        if played == self.first:
            return self._timeline.position_after(self._whole_from)
        index, _ = self._acted[played - self.first - 1]
        return self._timeline.position_after(index + 1)

    def actions_after(self, played: int) -> list[str]:
        return [step.action for _, step in self._acted[played - self.first :]]

    def last_acted(self, seat: int) -> int:
        """How many actions had been played once a seat took its last, as far as is known here."""
        counts = (n for n, (_, step) in enumerate(self._acted, 1) if step.seat == seat)
        return self.first + max(counts, default=0)


def edition(match: Match) -> str:
    game = match.game
    return json_text.digest([game.rules_version, game.position_version, match.record.content])
