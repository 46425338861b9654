"""The part of a game that search never needs: set-up, positions, notation and words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from types import MappingProxyType
from typing import Any, Generic, TypeAlias, TypeVar

from gunbai.engine import schema
from gunbai.engine.action import Action
from gunbai.engine.adjustment import Adjustment
from gunbai.engine.career import Career
from gunbai.engine.choice import Choice
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.events import Event
from gunbai.engine.file_report import FileReport
from gunbai.engine.message import Message
from gunbai.engine.packs import Packing, Tables
from gunbai.engine.secrecy import Secrecy
from gunbai.engine.sketch import Sketch
from gunbai.engine.thinking import Thinking

M = TypeVar("M", bound=Machine)
T = TypeVar("T")
# By name: functions from a typed request to a typed reply.
Handlers: TypeAlias = Mapping[str, Callable[[Any], object]]


@dataclass(frozen=True)
class Shapes:
    """The types of a game's documents. With those of its methods, they give the page's types."""

    # A marked dataclass (see `marks`) of the keys that `save` writes.
    position: type
    options: type
    # Typed dicts of every name that an event's facts, or a choice's hints, may have.
    facts: Any = JsonObject
    hints: Any = JsonObject


class Game(ABC, Generic[M]):
    """One game. It holds no state: every method is given the machine to look at.

    `read`, `prompt`, `choices`, `handles` and `attempt` get a machine whose secrets were dealt
    afresh for the acting seat, so nothing that they say can give a secret away.
    """

    id: str
    # Raised when a rule changes, so that a record can say that it was played under others.
    rules_version: int
    # Raised when the shape of a position changes; `migrate` must then read the older ones.
    position_version: int
    shapes: Shapes
    thinking: Thinking
    # The sets of options over which the conformance suite runs.
    main_options: Sequence[JsonObject] = ({},)
    # Options that are lists with an entry for each seat, which a guest brings to a room.
    seat_options: Sequence[str] = ()
    # Those that favour a seat or reveal secrets. A guest cannot see them, so rooms refuse them.
    uneven_options: Sequence[str] = ()
    # Those over which the evaluation is fitted.
    fitting_options: Sequence[JsonObject] = ({},)
    # What the page may ask outside any game: to check a deck, read a list or give odds.
    questions: Handlers = MappingProxyType({})
    # By kind: checks something that a player wants kept, such as a deck, and gives it as it is
    # kept, with its own "version". It passes through again whenever it is read.
    shelves: Handlers = MappingProxyType({})
    career: Career[M] | None = None
    packing: Packing[M] | None = None
    secrecy: Secrecy[M] = Secrecy()

    @abstractmethod
    def settle_options(self, options: JsonObject, /) -> JsonObject:
        """Check the options and fill in their defaults, or raise `InvalidData`."""

    def guest_terms(self, options: JsonObject, seat: int) -> JsonObject:
        """What a room's guest must know of the other seats' options, to bring one that fits."""
        return {}

    @abstractmethod
    def start(self, options: JsonObject, rng: Rng, /) -> tuple[M, list[Event]]:
        """A new game at its first decision, and what happened on the way there.

        Other games begin from the same `options`, so it must not change them.
        """

    @abstractmethod
    def save(self, machine: M, /) -> JsonObject:
        """The position with its "pending" decisions, less the keys that the engine writes."""

    @abstractmethod
    def load(self, position: JsonObject, to_act: int | None, rng: Rng, over: bool, /) -> M:
        """The inverse of `save`, with defaults for omitted keys; or raise `InvalidData`.

        A "content" key, as `content` gives it, replaces the built-in content. A fault in a
        pending decision must be reported at a place that begins with "pending".
        """

    def migrate(self, position: JsonObject, version: int, /) -> JsonObject:
        """Rewrite a position of an older `version` in the shape of the next."""
        raise NotImplementedError

    @abstractmethod
    def content(self, machine: M, /) -> JsonObject:
        """The cards, profiles or pieces in use, for a record to keep."""

    def conceal(self, view: JsonObject, /) -> JsonObject:
        """Take out of a view what the allow-list cannot judge key by key."""
        return view

    def forget_unseen(self, redealt: M, /) -> M:
        """A redealt machine without the content that only the cards dealt away had brought."""
        return redealt

    @abstractmethod
    def spell(self, machine: M, move: int, /) -> str:
        """A move's text: tidy (see `action.tidy`), and unlike that of any other legal move."""

    def spellings(self, machine: M, /) -> Spellings | None:
        """A cache for `spell`, shared by machines in which one move always has one text."""
        return None

    @abstractmethod
    def read(self, machine: M, text: str, /) -> int:
        """The move for a text that is not listed, or else the `IllegalAction` that says why.

        Such a move is a free placement, or another spelling of a listed action. It must
        change nothing that `save` writes, and the move must hold for copies made afterwards.
        """

    @abstractmethod
    def prompt(self, machine: M, /) -> Message:
        """What the acting seat is being asked. Everyone may hear it."""

    def is_out_of_turn(self, machine: M, /) -> bool:
        """Whether the acting seat is answering in another's turn. Everyone may hear it."""
        return False

    @abstractmethod
    def choices(self, machine: M, moves: Mapping[Action, int], /) -> list[Choice]:
        """How the page offers each legal action."""

    def handles(self, machine: M, moves: Mapping[Action, int], /) -> Sequence[object]:
        """What the acting seat may pick up, where it can give more actions than are listed."""
        return []

    def attempt(self, machine: M, route: Sequence[str], /) -> str | None:
        """The action that a player probably meant by touches that lead to no choice."""
        return None

    def scenery(self, view: JsonObject, /) -> Mapping[str, object]:
        """What the page needs besides a view in order to draw it, such as the board's shape."""
        return {}

    def public_scenery(self, machine: M, view: JsonObject, /) -> Mapping[str, object]:
        """The part of it that everyone is shown, from a spectator's observation and view.

        A live game has a machine at hand, which spares laying the view out again.
        """
        return self.scenery(view)

    def own_scenery(self, machine: M, view: JsonObject, /) -> Mapping[str, object]:
        """The rest, from the viewer's own."""
        return {}

    def catalogue(self) -> object:
        """The built-in content that the page needs before a game exists, such as armies."""
        return {}

    def with_content(self, content: Tables, /) -> "Game[M]":
        """This game, with a pack's content in its `catalogue`, `questions` and `shelves`."""
        return self

    def preview(self, machine: M, seat: int | None, query: Any, /) -> object:
        """Answer the page about a game in progress (ranges, sight, odds), as `seat` knows it."""
        raise invalid("query", "unsupported")

    def look(self, machine: M, viewpoint: Any, /) -> object:
        """What can be seen from one model's eyes, in a game of height and sight."""
        raise invalid("query", "unsupported")

    def answer(self, question: str, query: JsonObject) -> Json:
        return schema.call(schema.look_up(self.questions, question, "question"), query)

    def shelve(self, kind: str, document: JsonObject) -> JsonObject:
        return dict(schema.call(schema.look_up(self.shelves, kind, "kind"), document))

    def check_file(self, name: str, data: bytes, /) -> FileReport | None:
        """What `gunbai check` understood of a file, or None if it is not one of this game's."""
        return None

    def odds_of(self, machine: M, move: int, /) -> Message | None:
        """A hint's reason for a move whose odds are known exactly, such as an attack."""
        return None

    def measures(self, machine: M, seat: int, /) -> Mapping[str, float]:
        """Plain facts of a game in progress, by theme, the weightiest first.

        A hint says `reason-THEME` only of a move that raises that measure, so the message
        must be true of any rise.
        """
        return {}

    def adjustments(self, position: JsonObject, /) -> Iterable[Adjustment]:
        """What a referee may change in a position, always in the same order."""
        return ()

    def is_by_hand(self, machine: M, /) -> bool:
        """Whether the acting seat is carrying out a card's text itself, with the referee's hand."""
        return False

    def read_own(self, name: str, shape: type[T]) -> T:
        """A TOML file in the game's folder. One that is missing reads as empty."""
        package = type(self).__module__.rpartition(".")[0]
        if not (files(package) / name).is_file():
            return schema.read({}, shape)
        return schema.read_packaged(package, name, shape)

    @abstractmethod
    def diagram(self, machine: M, /) -> str:
        """The whole position as text."""

    def sketch(self, machine: M, /) -> Sketch | None:
        """The table as a picture, for notebooks."""
        return None

    @abstractmethod
    def census(self, machine: M, /) -> Mapping[str, int]:
        """Counts that no action changes, taken afresh from wherever the pieces lie."""


AnyGame: TypeAlias = Game[Any]
