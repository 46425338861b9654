"""Saves and loads the fields of a position that a machine holds as plain attributes."""

from collections.abc import Sequence
from dataclasses import MISSING, dataclass
from functools import cache
from typing import Any, Final, get_origin

from gunbai.engine import marks, schema
from gunbai.engine.documents import Json, JsonObject


@dataclass(frozen=True, eq=False)
class Held:
    """The field is an attribute of the machine, or of the part of it that is being saved."""

    # Where it is not the field's own name.
    attribute: str = ""
    # The attribute is an index into these; or, for a list, has a bit for each that is set.
    names: Sequence[str] = ()
    # What the attribute holds in place of None.
    none: int | None = None

    def written(self, held: Any, is_list: bool) -> Json:
        if held is None or held == self.none:
            return None
        if not self.names:
            return list(held) if is_list else held
        if isinstance(held, list):
            return [self.names[index] for index in held]
        if is_list:
            return [name for index, name in enumerate(self.names) if held >> index & 1]
        return self.names[held]

    def read(self, value: Json, was: Any, place: str) -> Any:
        if value is None:
            return self.none
        if not isinstance(value, (list, tuple)):
            return schema.index_of(self.names, value, place) if self.names else value
        if not self.names:
            return list(value)
        indices = [schema.index_of(self.names, it, f"{place}[{n}]") for n, it in enumerate(value)]
        return indices if isinstance(was, list) else sum({1 << index for index in indices})


class Sparse:
    """The field is left out of a saved position while it has its default."""


class WorkedOut:
    """None, the default, leaves the value to set-up or to the loader. It is never saved."""


HELD: Final = Held()
SPARSE: Final = Sparse()
WORKED_OUT: Final = WorkedOut()


def save(shape: type, holder: object, /, **others: Json) -> JsonObject:
    """A `shape` as JSON: the fields that `holder` holds, and all the `others`."""
    saved = {}
    for name, attribute, held, is_list, left_out in _plan(shape):
        if attribute:
            value = getattr(holder, attribute)
            if held is not None:
                value = held.written(value, is_list)
        else:
            value = others.pop(name) if left_out is MISSING else others.pop(name, left_out)
        if left_out is MISSING or value != left_out:
            saved[name] = value
    assert not others, f"{shape.__name__} has no {', '.join(others)} to be given"
    return saved


def load(written: Any, holder: object, place: str = "") -> None:
    """Give `holder` the held fields of a dataclass that `schema.read` has made."""
    shape: Any = type(written)
    for name, attribute, held, is_worked_out in _held_fields(shape):
        value = getattr(written, name)
        if value is None and is_worked_out:
            continue
        if held is not None:
            value = held.read(value, getattr(holder, attribute), f"{place}.{name}".lstrip("."))
        setattr(holder, attribute, value)


@cache
def _held_fields(shape: Any) -> list[tuple[str, str, Held | None, bool]]:
    fields = (field for field in marks.of(shape) if field.has(Held))
    return [(it.name, _attribute(it), _conversion(it), it.has(WorkedOut)) for it in fields]


@cache
def _plan(shape: Any) -> list[tuple[str, str, Held | None, bool, object]]:
    return [
        (
            field.name,
            _attribute(field),
            _conversion(field),
            get_origin(field.kind) in (list, tuple),
            schema.write(field.default) if field.has(Sparse) else MISSING,
        )
        for field in marks.of(shape)
    ]


def _attribute(field: marks.Marked) -> str:
    """Empty unless the field is held."""
    return (held.attribute or field.name) if (held := field.mark(Held)) else ""


def _conversion(field: marks.Marked) -> Held | None:
    """None for the many attributes that hold just what is written."""
    held = field.mark(Held)
    is_scalar = field.kind in (int, bool, str)
    return None if held and is_scalar and not held.names and held.none is None else held
