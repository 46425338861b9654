"""Our annotations as plain typed dicts: the JSON that really passes between Python and the page."""

import dataclasses
import typing
from functools import reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from typing_extensions import TypedDict, is_typeddict

from gunbai.engine import marks, visibility
from gunbai.engine.binding import Sparse, WorkedOut
from gunbai.engine.position import Shared
from gunbai.engine.schema import Between

# As Python writes it, as Python will read it, or as a seat sees it in a view.
Way = Literal["told", "given", "seen"]
_Fields = dict[str, Any]
# The page puts the document in its place before it sends a request: see ui/saved.ts.
_Saved = TypedDict("_Saved", {"$shelf": str, "name": str})


class Wire:
    """The types of one file. Each has its class's name, after its way if that is taken."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[object, _Fields, Any]] = {}

    def record(self, name: str, fields: _Fields, source: object = None, way: str = "") -> Any:
        for title in (name, f"{way.title()}{name}"):
            if title not in self._made:
                self._made[title] = source, fields, TypedDict(title, fields)  # type: ignore[operator]
            if self._made[title][1] == fields:
                return self._made[title][2]
            if self._made[title][0] is not source:
                break
        raise TypeError(f"{source} and {self._made[name][0]} cannot both be the page's {name}")

    def view(self, position: type) -> Any:
        fields = {
            "seat": int | None,
            **self._fields(Shared, "seen"),
            **self._fields(position, "seen"),
        }
        return self.record("View", fields)

    def of(self, hint: Any, way: Way = "told") -> Any:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._marked(parts[0], parts[1:], way)
        if dataclasses.is_dataclass(hint) or is_typeddict(hint):
            return self.record(hint.__name__.lstrip("_"), self._fields(hint, way), hint, way)
        if origin in (Union, UnionType):
            return reduce(or_, (self.of(part, way) for part in parts))
        if origin is tuple and parts[-1] is not ...:
            return _generic(tuple, *(self.of(part, way) for part in parts))
        if origin is None or origin is Literal:
            return Any if hint is object else hint
        if issubclass(origin, typing.Mapping):
            return _generic(dict, str, self.of(parts[1], way))
        return _generic(list, self.of(parts[0], way))

    def _marked(self, hint: Any, marked: tuple[object, ...], way: Way) -> Any:
        for mark in marked:
            if isinstance(mark, marks.Like) and mark.is_nameable and way == "given":
                return self.of(str | mark.shape | _Saved)
            if isinstance(mark, marks.Like):
                return self.of(mark.shape, "given" if mark.is_abridged else way)
            if mark == Between(2, 2) and marks.peel(get_args(hint)[0])[0] in (int, float):
                return tuple[float, float]
        return self.of(hint, way)

    def _fields(self, shape: Any, way: Way) -> _Fields:
        if is_typeddict(shape):
            needed = shape.__required_keys__
            hints = get_type_hints(shape, include_extras=True)
            bare = {
                n: get_args(h)[0] if get_origin(h) in _PRESENCE else h for n, h in hints.items()
            }
            return {name: _key(self.of(hint, way), name in needed) for name, hint in bare.items()}
        listed = dict.fromkeys(field.name for field, _ in visibility.listed(shape))
        fields = [it for it in marks.of(shape) if way != "seen" or not listed or it.name in listed]
        return {field.name: self._field(field, way) for field in fields}

    def _field(self, field: marks.Marked, way: Way) -> Any:
        kind, seen = self._marked(field.kind, field.marks, way), field.mark(visibility.Seen)
        if way == "given":
            return _key(
                kind | None if field.is_nullable else kind, field.default is dataclasses.MISSING
            )
        if way == "seen" and seen is visibility.PRIVATE:
            kind = _generic(list, get_args(kind)[0] | None)
        elif way == "seen" and seen is not None and seen.through is not None:
            kind = self.of(marks.signature(seen.through)[1], way)
        # Only a saved position leaves keys out, and has no gaps to be worked out.
        is_sparse = way == "seen" and field.has(Sparse)
        is_filled = (way == "seen" and field.has(WorkedOut)) or (
            is_sparse and field.default is None
        )
        return _key(kind | None if field.is_nullable and not is_filled else kind, not is_sparse)


_PRESENCE = (NotRequired, typing.Required)


def _key(kind: Any, is_needed: bool) -> Any:
    return kind if is_needed else NotRequired[kind]


def _generic(origin: Any, *parts: Any) -> Any:
    return origin[parts]
