"""A game's history. It keeps what each action changed, so reading it runs no rule."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Final, Literal

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside
from gunbai.engine.events import Event
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.play import patches

PERSON: Final = "person"
# A CPU whose strength follows the player's results, from a novice's to a master's.
EVEN: Final = "even"
WEAKEST: Final = 1
STRONGEST: Final = 4
FIRST_STRENGTH: Final = 2.0
# Whichever bot the server was started with. A record never names one, so it cannot import one.
BOT: Final = "bot"
# The step at which a level took over from that bot.
STAND_IN: Final = "stand-in"
# Steps that a seat takes which are not among the game's actions.
RESIGN: Final = "resign"
ADJUST: Final = "adjust"
# The event that opens the record of a game that arrived by link.
JOINED: Final = "link-joined"
# How a game ends when its room is cleared away.
ABANDONED: Final = "abandoned"
Level = Literal["random", "novice", "veteran", "elite", "master"]
Player = Literal["person", Level, "even", "bot"]
Aid = Literal["hints", "referee"]
# Ids of messages.
Title = Annotated[list[Annotated[str, Between(1, 80)]], Between(0, 4)]
Players = Annotated[list[Player], Between(1, MOST_SEATS)]


@dataclass(frozen=True)
class Step:
    """An action and its effects. A step with no seat is one that Gunbai itself took."""

    seat: Seat | None
    action: str
    patch: patches.Patch
    events: list[Event]


@dataclass
class Record:
    game: str
    rules_version: int
    options: JsonObject
    content: JsonObject
    players: Players
    practice: bool
    # When it began, in ISO 8601.
    started: Annotated[str, Between(0, 40)]
    start: JsonObject
    opening: list[Event]
    steps: list[Step] = field(default_factory=list)
    # The aids that all its people have agreed to.
    agreed: list[Aid] = field(default_factory=list)
    # Of its even CPUs. It is set as the game begins, and kept to the end.
    strength: Annotated[float, Between(WEAKEST, STRONGEST)] | None = None
    # What a career called it. That is only a name, and ties it to no career.
    title: Title | None = None

    def positions(self) -> Iterator[JsonObject]:
        """The start, then the position after each step. It is one object, changed in place."""
        position = copy.deepcopy(self.start)
        yield position
        for index, step in enumerate(self.steps):
            with inside(f"steps[{index}]"):
                patches.apply(position, step.patch)
            yield position

    def cut_at(self, steps: int) -> "Record":
        return replace(self, steps=self.steps[:steps], agreed=[], title=None)

    def position_after(self, steps: int) -> JsonObject:
        return next(position for index, position in enumerate(self.positions()) if index == steps)

    def even_strength(self) -> float | None:
        """None unless it is an even match."""
        return (self.strength or FIRST_STRENGTH) if EVEN in self.players else None

    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == PERSON]
