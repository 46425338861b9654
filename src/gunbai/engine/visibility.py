"""The one door by which a position reaches a seat: an allow-list.

A field of a position leaves only if it has one of these marks, so a new secret is safe until
someone marks it. A part whose own fields have none is seen whole, or not at all.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Final, TypeAlias, get_args, get_origin

from gunbai.engine import marks
from gunbai.engine.documents import Json

# Given a value, the viewer (None for a spectator) and the seat that owns the value.
Filter: TypeAlias = Callable[[Json, int | None, int | None], Json]


@dataclass(frozen=True)
class Seen:
    """A field is seen through this filter, whose return type is what the page is told."""

    through: Filter | None = None
    is_per_seat: bool = False


def _whole(value: Json, viewer: int | None, owner: int | None) -> Json:
    return value


def _counted(value: Json, viewer: int | None, owner: int | None) -> list[None]:
    return [None] * len(value)


def _private(value: Json, viewer: int | None, owner: int | None) -> Json:
    return value if viewer is not None and viewer == owner else [None] * len(value)


PUBLIC: Final = Seen()
# A list with an item for each seat, which that seat owns.
PER_SEAT: Final = Seen(is_per_seat=True)
# Lists whose length everyone sees. Only its owner sees what is in a hand, and nobody in a deck.
PRIVATE: Final = Seen(_private)
COUNTED: Final = Seen(_counted)


def listed(shape: Any) -> list[tuple[marks.Marked, Seen]]:
    """The fields of a dataclass that may be seen."""
    return [(field, seen) for field in marks.of(shape) if (seen := field.mark(Seen))]


@cache
def allow_list(shape: Any, is_per_seat: bool = False) -> Filter:
    shape = marks.peel(shape)[0]
    if allowed := {
        field.name: seen.through or allow_list(field.kind, seen.is_per_seat)
        for field, seen in listed(shape)
    }:
        return lambda value, viewer, owner: {
            key: None if value[key] is None else allow(value[key], viewer, owner)
            for key, allow in allowed.items()
            if key in value
        }
    if get_origin(shape) is dict and (allow := allow_list(get_args(shape)[1])) is not _whole:
        return lambda value, viewer, owner: {
            key: allow(item, viewer, owner) for key, item in value.items()
        }
    if (
        get_origin(shape) in (list, tuple)
        and (each := allow_list(get_args(shape)[0])) is not _whole
    ):
        return lambda value, viewer, owner: [
            each(item, viewer, seat if is_per_seat else owner) for seat, item in enumerate(value)
        ]
    if any(allow_list(f.kind) is not _whole for f in marks.of(shape)):
        raise TypeError(f"{shape} holds a part with secrets, so its own fields need marks")
    return _whole
