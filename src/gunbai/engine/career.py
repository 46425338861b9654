"""A single player's progress across many games, for a game that has such a thing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.events import Event
from gunbai.engine.message import Message

M = TypeVar("M", bound=Machine)


@dataclass(frozen=True)
class Sortie:
    """A game that a career wants played, by the person in seat 0 against a CPU in seat 1."""

    # A career has one game in each slot. A new one takes the place of the last.
    slot: str
    options: JsonObject
    opponent: str
    # What the game is to the career. It is handed back with every question about it.
    ticket: JsonObject
    practice: bool = False
    # It must be played out, and cannot be deleted, replaced or made a practice game.
    is_binding: bool = False
    # `Career.reply` plays the CPU's seat, and the record is dropped when it is replaced.
    is_exercise: bool = False


@dataclass(frozen=True)
class Played(Generic[M]):
    """A sortie's game as it stands, with all that has happened in it."""

    ticket: JsonObject
    machine: M
    events: Sequence[Event]
    practice: bool


@dataclass(frozen=True)
class CareerShapes:
    """The types of what a career tells the page, and by order, of the query that it takes."""

    camp: type
    ticket: type
    briefing: type
    hint: object
    orders: Mapping[str, type]


class Career(ABC, Generic[M]):
    """Pure functions of a versioned document, which play/ keeps. Each may raise a `Refusal`."""

    shapes: CareerShapes

    @abstractmethod
    def begin(self, rng: Rng) -> JsonObject:
        """A new document. It holds its own generator, so that nothing can be rolled twice."""

    @abstractmethod
    def camp(self, document: JsonObject) -> JsonObject:
        """All that the page shows between games."""

    @abstractmethod
    def outline(self, document: JsonObject) -> list[Message]:
        """A few lines by which to tell one saved career from another."""

    @abstractmethod
    def answer(self, document: JsonObject, question: str, query: JsonObject) -> Json:
        """One of the game's `questions`, as it stands for this career. Nothing changes."""

    @abstractmethod
    def order(
        self, document: JsonObject, order: str, query: JsonObject, in_hand: Collection[str]
    ) -> tuple[JsonObject, Sortie | None]:
        """Do as the player asks. `in_hand` is the slots whose games are unfinished."""

    @abstractmethod
    def title(self, ticket: JsonObject) -> list[str]:
        """The ids of the messages that name a sortie's game, from its series down to itself."""

    @abstractmethod
    def settle(self, document: JsonObject, played: Played[M]) -> tuple[JsonObject, JsonObject]:
        """The document and the ticket once a game has ended. Each ending comes here once."""

    @abstractmethod
    def briefing(self, document: JsonObject, played: Played[M]) -> JsonObject:
        """What the page shows beside the table. It must hold none of the game's secrets."""

    @abstractmethod
    def reopen(
        self, document: JsonObject, played: Played[M]
    ) -> tuple[JsonObject, JsonObject, M, list[Event]]:
        """Play on after a defeat: the document, the ticket, the position and how it came about."""

    @abstractmethod
    def deal_afresh(self, machine: M, rng: Rng) -> None:
        """Deal anew the CPU's hidden cards and all later luck, which the player may have seen."""

    @abstractmethod
    def hint(self, played: Played[M]) -> Json:
        """Help with an exercise. It runs while the page waits, so it must be quick."""

    @abstractmethod
    def reply(self, ticket: JsonObject, machine: M) -> int:
        """The CPU's move in an exercise, in which nothing is hidden."""
