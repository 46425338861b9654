"""Says what a move achieves, by playing it and measuring the position before and after.

Everything is played on deals of what the seat cannot see, so a reason gives nothing away.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from gunbai.engine import seeding
from gunbai.engine.core.machine import Machine
from gunbai.engine.game import AnyGame
from gunbai.engine.message import Message, say

WINS: Final = "wins"
_DEALS: Final = 24
# Following up takes a search, so fewer deals are followed up.
_DEALS_FOLLOWED: Final = 6
_LONGEST_FOLLOW_UP: Final = 4

# Moves, each with the position in which it is made.
Line = tuple[tuple[Machine, int], ...]


@dataclass(frozen=True)
class Reason:
    message: Message
    # The later moves that the message depends on.
    line: Line = ()


@dataclass(frozen=True)
class _Stage:
    """Where a move and some of its follow-up have led, in one deal."""

    machine: Machine
    line: Line
    themes: frozenset[str]
    # Chance has had a say in the themes; or only in what a hand holds, and so in later moves.
    is_lucky: bool
    has_drawn: bool


class Explainer:
    def __init__(
        self, game: AnyGame, machine: Machine, move: int, follow_up: Callable[[Machine], int]
    ) -> None:
        self._game, self._seat, self._follow_up = game, int(machine.to_act), follow_up
        self._before = game.measures(machine, self._seat)
        self._themes_by_events: dict[str, frozenset[str]] = {}
        deals = (machine.sample(self._seat, seeding.seeded(n, "reason")) for n in range(_DEALS))
        self._at_once = [self._play(deal, move) for deal in deals]
        self._lines = [list(self._followed(stage)) for stage in self._at_once[:_DEALS_FOLLOWED]]

    def win(self) -> Reason | None:
        return self._in_every_deal(WINS) or self._in_most_lines(WINS)

    def gain(self, is_open_anyway: Callable[[Machine, int], bool]) -> Reason | None:
        """The weightiest thing that the move does itself, or else that it opens the way to."""
        found = map(self._in_every_deal, self._before)
        hoped = filter(None, map(self._in_most_lines, self._before))
        opened = (one for one in hoped if not (one.line and is_open_anyway(*one.line[0])))
        return next(filter(None, found), None) or next(opened, None)

    def _in_every_deal(self, theme: str) -> Reason | None:
        if not all(theme in stage.themes for stage in self._at_once):
            return None
        claim = say(f"reason-{theme}")
        is_lucky = any(stage.is_lucky for stage in self._at_once)
        return Reason(say("reason-likely", claim=claim.to_json()) if is_lucky else claim)

    def _in_most_lines(self, theme: str) -> Reason | None:
        firsts = (next((s for s in line if theme in s.themes), None) for line in self._lines)
        reached = list(filter(None, firsts))
        if 2 * len(reached) < len(self._lines):
            return None
        line = min(reached, key=lambda stage: len(stage.line)).line
        is_lucky = len(reached) < len(self._lines) or any(stage.is_lucky for stage in reached)
        condition = "lucky" if not line else "later-lucky" if is_lucky else "later"
        return Reason(say(f"reason-{condition}", claim=say(f"reason-{theme}").to_json()), line)

    def _followed(self, stage: _Stage) -> Iterator[_Stage]:
        """The move, and the next few that the seat would make straight away."""
        yield stage
        while stage.machine.to_act == self._seat and len(stage.line) < _LONGEST_FOLLOW_UP:
            # A copy knows an unlisted move only if it is made after the search that found it.
            move = self._follow_up(stage.machine)
            stage = self._play(stage.machine.copy(), move, stage)
            yield stage

    def _play(self, machine: Machine, move: int, earlier: _Stage | None = None) -> _Stage:
        machine.start_narrating()
        machine.play(move)
        events = machine.stop_narrating()
        chances = [event for event in events if event.disclosure == "chance"]
        is_rolled = any(not event.audience for event in chances)
        if earlier is not None:
            line, is_lucky = (
                (*earlier.line, (earlier.machine, move)),
                earlier.is_lucky or earlier.has_drawn,
            )
            return _Stage(
                machine, line, self._themes(machine), is_lucky or is_rolled, bool(chances)
            )
        # Most moves go the same way in every deal, and need measuring only once.
        if (told := repr(events)) not in self._themes_by_events:
            self._themes_by_events[told] = self._themes(machine)
        return _Stage(machine, (), self._themes_by_events[told], is_rolled, bool(chances))

    def _themes(self, machine: Machine) -> frozenset[str]:
        if machine.outcome is not None:
            return frozenset([WINS] if self._seat in machine.outcome.winners else [])
        after = self._game.measures(machine, self._seat)
        return frozenset(theme for theme, was in self._before.items() if after[theme] > was)
