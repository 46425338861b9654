"""What a game tells a balance report: who can meet whom, and what each side holds and uses."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.packs import Tables

M = TypeVar("M", bound=Machine)
T = TypeVar("T")


@dataclass(frozen=True)
class Force:
    """What one side brings. `value` is in the game's own terms; None leaves it to the options."""

    name: str
    value: Json = None


Pairing: TypeAlias = tuple[Force, Force]


class Survey(ABC, Generic[M]):
    """A *part* is a unit, card or item, named `SECTION.ID`. Options come as the user gave them."""

    # Whether to deal forces at random unless the ready-made ones are asked for.
    deals_at_random = False
    # What a side holds up to this round was dealt to it, not earned by playing well.
    opening_rounds = 1
    # The sections of a pack that bear on every game, whatever the forces.
    always_in_force: Sequence[str] = ()

    @abstractmethod
    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        """Every part that a game with these options could use."""

    def passive(self, content: Tables) -> Iterable[str]:
        """The parts that work without any action."""
        return ()

    def unread(self, options: JsonObject, section: str, old: Any, new: Any) -> str | None:
        """Why these options make nothing of an entry's change, as `balance-idle-CAUSE` says."""
        return None

    def options_for(self, changes: Tables) -> JsonObject:
        """The options that bring in a pack's entries which belong to no force."""
        return {}

    # The next four suit a game in which both sides always bring the same.

    def chosen(self, options: JsonObject) -> Pairing | None:
        """The forces that the options ask for, if they do."""
        return None

    def ready_made(self, options: JsonObject, content: Tables) -> list[Pairing]:
        """Each way in which ready-made forces can meet, in one order of the seats."""
        return [(Force("usual"), Force("usual"))]

    def at_random(self, options: JsonObject, content: Tables, rng: Rng) -> Pairing:
        """Two legal forces, drawn from all of the content."""
        return self.ready_made(options, content)[0]

    def seated(self, options: JsonObject, first: Json, second: Json) -> JsonObject:
        """The options that give these forces to sides 0 and 1."""
        return options

    @abstractmethod
    def held(self, machine: M, seat: int) -> Iterable[str]:
        """The parts in a seat's hand or army now."""

    @abstractmethod
    def used(self, machine: M, action: str) -> Iterable[str]:
        """The parts that a legal action would use."""

    @abstractmethod
    def round(self, machine: M) -> int:
        """The game's own measure of time, from 1."""

    def leader(self, machine: M) -> int | None:
        """The seat that has the first turn, or None while that is being decided."""
        return machine.to_act


def every(content: Tables, *sections: str) -> list[str]:
    return [f"{section}.{key}" for section in sections for key in content[section]]


def named(values: Sequence[Json]) -> Pairing:
    """A force for each side, given as a ready-made one's id or as a document."""
    first, second = (
        Force(value if isinstance(value, str) else f"own_{side + 1}", value)
        for side, value in enumerate(values)
    )
    return first, second


def shuffled(items: Iterable[T], rng: Rng) -> list[T]:
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in range(len(left))]
