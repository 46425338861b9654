"""The shapes of the page's requests."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Final

from gunbai.engine import bounded, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.play.record import BOT, EVEN, PERSON, Level, Players
from gunbai.play.timeline import Bookmark

Dice = Annotated[list[Annotated[list[int], Between(0, 100)]], Between(0, 200)]
LONGEST_NAME: Final = 100
Name = Annotated[str, Between(1, LONGEST_NAME)]
# What the page keeps by itself, such as its language.
Preferences = Annotated[
    dict[Annotated[str, Between(1, 200)], Annotated[str, Between(0, 200)]], Between(0, 1_000)
]
StepNumber = Annotated[int, Between(0, 1_000_000)]
# How much the page holds of each log, by whose eyes it is for.
Held = Annotated[dict[str, Bookmark], Between(0, MOST_SEATS + 2)]


def parse(text: str | bytes | bytearray) -> Json:
    """Refuses also what could be parsed but never stored: NaN, and halves of surrogate pairs."""
    try:
        params = bounded.load_json(text if isinstance(text, str) else text.decode())
        json.dumps(params, allow_nan=False, ensure_ascii=False).encode()
    except Refusal:
        raise
    except (ValueError, RecursionError):
        raise invalid("", "request") from None
    return params


@dataclass
class Nothing:
    pass


@dataclass
class OfGame:
    game: str


@dataclass
class OfContent(OfGame):
    """About a game's content, with the pack that is in force."""

    pack: JsonObject | None = field(default=None, kw_only=True)


@dataclass
class NewMatch(OfGame):
    players: Players
    options: JsonObject = field(default_factory=dict)
    practice: bool = False


@dataclass
class NewMatchApart(OfGame):
    """A match by link or in a room. `here` are the seats of the people who ask for it."""

    players: Players
    here: Annotated[list[Seat], Between(0, MOST_SEATS)]
    options: JsonObject = field(default_factory=dict)

    def check_seats(self) -> None:
        if not self.here:
            raise Refusal(say("error-needs-you"))
        if BOT in self.players:
            raise Refusal(say("error-own-bot-apart"))
        if EVEN in self.players:
            raise Refusal(say("error-even-apart"))
        for seat in self.here:
            if self.players[seat : seat + 1] != [PERSON] or self.here.count(seat) > 1:
                raise invalid("here", "seat", value=seat)


@dataclass
class Page:
    """Part of the list of games, in which the one played last comes first."""

    skip: Annotated[int, Between(0, 1_000_000)] = 0
    most: Annotated[int, Between(1, 200)] = 50
    only_unfinished: bool = False


@dataclass
class OfKey:
    """A room, and who one is in it."""

    key: Name


@dataclass
class Pasted:
    text: str


@dataclass
class Question(OfContent):
    question: Name
    query: JsonObject = field(default_factory=dict)


@dataclass
class Trials(OfContent):
    """Sets of options by name, each to be tried with the same pack."""

    trials: Annotated[dict[str, JsonObject], Between(0, 200)]


@dataclass
class OfShelf(OfContent):
    kind: Name


@dataclass
class OfShelved(OfShelf):
    name: Name


@dataclass
class Shelve(OfShelved):
    document: JsonObject


@dataclass
class Upload:
    base64: str

    def data(self) -> bytes:
        return text_files.from_base64(self.base64, "base64")


@dataclass(kw_only=True)
class OfMatch:
    """`seat` is the person who is looking. `revision` is the one that they are looking at."""

    id: Name
    seat: Seat | None = None
    revision: int | None = None
    held: Held | None = None


@dataclass
class Act(OfMatch):
    action: str
    dice: Dice | None = None


@dataclass
class StandIn(OfMatch):
    level: Level
