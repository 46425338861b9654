"""What a referee may change in a position, described so that one form serves every game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Annotated, Any, Final, TypeAlias, get_args

from gunbai.engine import marks, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.message import Message, say
from gunbai.engine.schema import Between

Change: TypeAlias = Callable[[JsonObject, Json], None]


@dataclass(frozen=True)
class Number:
    low: int
    high: int

    def read(self, value: Json) -> tuple[Json, Message]:
        number = Between(self.low, self.high).check(schema.read(value, int, "value"), "value")
        return number, say("verbatim", text=str(number))


@dataclass(frozen=True)
class Place:
    """A point of a measured table, of whose units `scale` make an inch or a centimetre."""

    width: int
    depth: int
    scale: int

    def read(self, value: Json) -> tuple[Json, Message]:
        pair: Any = Annotated[list[int], Between(2, 2)]
        point: list[int] = schema.read(value, pair, "value")
        shown = [f"{length / self.scale:g}" for length in point]
        for axis, size in enumerate((self.width, self.depth)):
            if not 0 <= point[axis] <= size:
                high = f"{size / self.scale:g}"
                raise invalid(f"value[{axis}]", "range", value=shown[axis], low="0", high=high)
        return point, say("verbatim", text=", ".join(shown))


@dataclass(frozen=True)
class Flag:
    def read(self, value: Json) -> tuple[Json, Message]:
        is_on = schema.read(value, bool, "value")
        return is_on, say("flag-on" if is_on else "flag-off")


@dataclass(frozen=True)
class Option:
    value: str | int | None
    label: Message
    # What to touch on the table in order to pick it, such as `hex:d4`.
    target: str | None = None


@dataclass(frozen=True)
class OneOf:
    options: Sequence[Option]

    def read(self, value: Json) -> tuple[Json, Message]:
        for option in self.options:
            if option.value == value:
                return option.value, option.label
        raise schema.unknown("value", value, [option.value for option in self.options])


@dataclass(frozen=True)
class Deed:
    """Something that is simply done, such as taking a piece off the table."""

    def read(self, value: Json) -> tuple[Json, Message]:
        return None, say("verbatim", text="")


Kind: TypeAlias = Number | Place | Flag | OneOf | Deed


@dataclass(frozen=True)
class Subject:
    """What some adjustments are about: a piece, a seat, or the game itself."""

    name: Message
    # What to touch on the table in order to pick it.
    target: str | None = None


@dataclass(frozen=True)
class Adjustment:
    """`change` rewrites a copy of the position, which must then load as any other does."""

    subject: Subject
    label: Message
    kind: Kind
    # As it stands. None where there is no such thing, as for adding a card.
    value: Json
    change: Change
    # For a secret, such as a hand: the seats that know it. Only practice shows it to others.
    known_to: Sequence[int] | None = None


class Adjustable:
    """A referee may give the field any value of its type. Its label is `adjust-FIELD`."""


ADJUSTABLE: Final = Adjustable()


class Part:
    """Makes the adjustments to one part of a position: the `shape` that lies at `path`."""

    def __init__(
        self, subject: Subject, shape: type, position: JsonObject, *path: str | int
    ) -> None:
        self.subject, self._path = subject, path
        self._fields = {field.name: field for field in marks.of(shape)}
        self._values: JsonObject = _holder(position, (*path, ""))

    def adjustable(self) -> Iterator[Adjustment]:
        return (self.field(name) for name, it in self._fields.items() if it.has(Adjustable))

    def field(
        self, name: str, kind: Kind | None = None, change: Change | None = None
    ) -> Adjustment:
        """`kind` narrows what the field's type allows, and `change` does more than set it."""
        field = self._fields[name]
        value = self._values.get(name, field.default)
        change = change or setting(*self._path, name)
        return Adjustment(self.subject, say(f"adjust-{name}"), kind or _kind(field), value, change)

    def offer(
        self, label: str, kind: Kind, value: Json, change: Change, **args: Json
    ) -> Adjustment:
        return Adjustment(self.subject, say(f"adjust-{label}", **args), kind, value, change)

    def deed(self, label: str, do: Callable[[JsonObject], object], **args: Json) -> Adjustment:
        def change(position: JsonObject, _: None) -> None:
            do(position)

        return self.offer(label, Deed(), None, change, **args)


def named(ids: Iterable[str]) -> list[Option]:
    return [Option(id_, say(f"name-{id_}")) for id_ in ids]


def seats(numbers: Iterable[int]) -> list[Option]:
    return [Option(number, say(f"seat-{number}")) for number in numbers]


def setting(*path: str | int) -> Change:
    """The change that puts the new value at a path."""

    def change(position: JsonObject, value: Json) -> None:
        _holder(position, path)[path[-1]] = value

    return change


def appending(*path: str | int) -> Change:
    return lambda position, item: _holder(position, path)[path[-1]].append(item)


def removing(*path: str | int) -> Callable[[JsonObject], object]:
    return lambda position: _holder(position, path).pop(path[-1])


def including(item: Json, *path: str | int) -> Change:
    """The change by which a `Flag` puts an item into the list at a path, or takes it out."""

    def change(position: JsonObject, is_in: bool) -> None:
        holder = _holder(position, path)
        holder[path[-1]] = [it for it in holder.get(path[-1], ()) if it != item] + [item] * is_in

    return change


def _holder(position: JsonObject, path: Sequence[Any]) -> Json:
    return reduce(getitem, path[:-1], position)


def _kind(field: marks.Marked) -> Kind:
    if bounds := field.mark(Between):
        return Number(bounds.low, bounds.high)
    return Flag() if field.kind is bool else OneOf(named(get_args(field.kind)))
