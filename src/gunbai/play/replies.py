"""The shapes of the replies that several parts of play/ give. The page's types come from them."""

from typing import Annotated, Literal, NotRequired, TypedDict

from gunbai.engine.choice import Choice
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import Message
from gunbai.engine.outcome import Outcome
from gunbai.engine.wording import Names
from gunbai.play.links.ledger import Verdict
from gunbai.play.record import Aid, Player
from gunbai.play.timeline import Bookmark


class Refusal(TypedDict):
    id: str
    args: JsonObject
    game: NotRequired[str | None]
    rule: NotRequired[str]
    place: NotRequired[str]
    names: NotRequired[Names]


MessageJson = Annotated[JsonObject, Like(Message)]
ChoiceJson = Annotated[JsonObject, Like(Choice)]
RefusalJson = Annotated[JsonObject, Like(Refusal)]
Undo = Literal["none", "allowed", "practice-only"]


class About(TypedDict):
    compiled: bool
    hosted: NotRequired[bool]
    # The static site that links should point to.
    site: NotRequired[str | None]
    # The name of the user's own bot, if the server has one.
    bot: NotRequired[str | None]


class Download(TypedDict):
    name: str
    text: str


class LogEntry(TypedDict):
    seat: int | None
    events: list[MessageJson]


class Sequel(TypedDict):
    """A log goes on from the first `after` entries of the one that the page holds for `eyes`."""

    eyes: str
    after: int
    bookmark: Annotated[JsonObject, Like(Bookmark)]


class Sight(TypedDict):
    """A match at one step, as one viewer saw it."""

    viewer: int | None
    view: JsonObject
    scenery: JsonObject
    to_act: int | None
    outcome: Annotated[JsonObject, Like(Outcome)] | None
    # An entry for the opening, and one for each step.
    log: list[LogEntry]
    sequel: NotRequired[Sequel]


class Sealed(TypedDict):
    """How a game by link stands."""

    # It has yet to be set up, so its view is only a trial of the options.
    is_seating: bool
    # A step waits for another device, and whether the end of the turn can go along with it.
    is_settling: bool
    may_close: bool
    # This device wrote last, so the others have yet to hear of it.
    is_news: bool
    verdict: Annotated[JsonObject, Like(Verdict)] | None


class Screen(Sight):
    id: str
    revision: int
    remote: Literal["link", "room"] | None
    # None for a game that began with links of version 1, which hide nothing.
    sealed: Sealed | None
    game: str
    players: list[Player]
    # Of the CPUs in an even match.
    strength: float | None
    # The people at this device. Any others play by link or in a room.
    here: list[int]
    sides: list[int]
    practice: bool
    rules_changed: bool
    # The seats that have lost while other sides fought on.
    out: list[int]
    prompt: MessageJson | None
    # The seat to act is answering in another's turn.
    out_of_turn: bool
    choices: list[ChoiceJson]
    handles: list[JsonObject]
    undo: Undo
    aids: list[Aid]
    # A card is being applied by hand, which opens the referee's hand until that is done.
    by_hand: bool
    # False if its record began with a link, so that another like it cannot be begun.
    knows_options: bool
    # Opens the room that it was played in.
    room_key: str | None
    # The request was made from an older screen, and was not carried out.
    was_stale: bool
    # What there is to say about the link that brought it.
    notice: MessageJson | None
