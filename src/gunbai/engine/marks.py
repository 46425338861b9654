"""Reads what a dataclass says of its fields: their types, and the marks in `Annotated[…]`.

A position is described once, by such a dataclass. Its marks give its limits (`schema`), what
each seat sees (`visibility`), how it is saved and loaded (`binding`), what a referee may change
(`adjustment`) and its type on the page.
"""

import dataclasses
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


@dataclasses.dataclass(frozen=True)
class Marked:
    """A field. `kind` is its type without its marks, and without None."""

    name: str
    kind: Any
    marks: tuple[object, ...]
    default: object
    is_nullable: bool

    def has(self, wanted: type) -> bool:
        return any(isinstance(mark, wanted) for mark in self.marks)

    def mark(self, wanted: type[T]) -> T | None:
        return next((mark for mark in self.marks if isinstance(mark, wanted)), None)


@dataclasses.dataclass(frozen=True)
class Like:
    """Says which shape some JSON has, where it is not read or made as that shape."""

    shape: Any
    # Whether keys that have their defaults may be left out.
    is_abridged: bool = False
    # Whether a request may name one that is ready-made or saved, in place of giving it.
    is_nameable: bool = False


@cache
def of(shape: Any) -> tuple[Marked, ...]:
    """The fields of a dataclass. Any other type has none."""
    if not dataclasses.is_dataclass(shape):
        return ()
    hints, found = get_type_hints(shape, include_extras=True), []
    for field in dataclasses.fields(shape):
        factory = field.default_factory
        default = field.default if factory is dataclasses.MISSING else factory()
        kind, marks, is_nullable = peel(hints[field.name])
        found.append(Marked(field.name, kind, marks, default, is_nullable))
    return tuple(found)


def picked(shape: Any, document: Mapping[str, T]) -> dict[str, T]:
    """The part of a document that a dataclass has fields for."""
    return {field.name: document[field.name] for field in of(shape) if field.name in document}


def peel(hint: Any) -> tuple[Any, tuple[object, ...], bool]:
    """The bare type, its marks, and whether None is allowed too."""
    parts = get_args(hint)
    if get_origin(hint) is Annotated:
        kind, marks, is_nullable = peel(parts[0])
        return kind, (*marks, *parts[1:]), is_nullable
    if get_origin(hint) in (Union, UnionType) and len(parts) == 2 and parts[1] is NoneType:
        return *peel(parts[0])[:2], True
    return hint, (), False


# Bounded, since a handler may be a method that holds a pack.
@lru_cache(maxsize=256)
def signature(handler: Callable[..., object]) -> tuple[Any, Any]:
    """The types of a handler's request, which is its last parameter, and of its reply."""
    *parameters, reply = get_type_hints(handler, include_extras=True).values()
    return parameters[-1] if parameters else None, reply
