"""Reads JSON and TOML into dataclasses, strictly, and says where it does not fit."""

import dataclasses
import difflib
import numbers
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import count, islice
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import cattrs
from cattrs.errors import ClassValidationError, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn

from gunbai.engine import marks, packaged
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid, newer, quote

T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]
_CHOICES_LISTED = 12
_SCALARS = frozenset({str, int, float, bool, NoneType})
_SCHEMA_BOUNDS = {
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}


@dataclasses.dataclass(frozen=True)
class Between:
    """Bounds a number, or the length of a text or list: `Annotated[int, Between(1, 9)]`."""

    low: int
    high: int

    def check(self, found: int, place: str = "", cause: str = "range") -> int:
        if not self.low <= found <= self.high:
            raise invalid(place, cause, value=quote(found), low=str(self.low), high=str(self.high))
        return found

    def __get_pydantic_json_schema__(self, inner: Json, handler: Callable[..., Json]) -> Json:
        """Says the same in a JSON Schema."""
        whole = handler(inner)
        for part in whole.get("anyOf", [whole]):
            bounded = _SCHEMA_BOUNDS.get(part.get("type"), ())
            part.update(zip(bounded, (self.low, self.high), strict=False))
        return whole


@dataclasses.dataclass(frozen=True)
class Suggested:
    """The words that an editor offers for a text which the game's own check judges."""

    words: tuple[str, ...]

    def __get_pydantic_json_schema__(self, inner: Json, handler: Callable[..., Json]) -> Json:
        return {**handler(inner), "enum": list(self.words)}


def read(data: Json, shape: type[T], place: str = "") -> T:
    """Build a `shape` from `data`, or raise `InvalidData` for the first fault in it."""
    try:
        return _converter.structure(data, shape)
    except (InvalidData, cattrs.BaseValidationError) as error:
        raise _first_fault(error).inside(place) from None


def read_versioned(data: Json, shape: type[T], version: int, place: str = "") -> T:
    """The version is checked first, since a newer document may have keys that are unknown here."""
    written = data.get("version") if isinstance(data, dict) else None
    if type(written) is int and written > version:
        raise newer("version", written, version).inside(place)
    return read(data, shape, place)


def read_packaged(package: str | None, name: str, shape: type[T]) -> T:
    """Read a TOML file that lies in one of our own packages."""
    return read(packaged.toml(package, name), shape, name)


def write(value: object) -> Json:
    """The inverse of `read`."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    given: Any = value
    if kind is dict:
        return {key: it if type(it) in _SCALARS else write(it) for key, it in given.items()}
    if kind is list or kind is tuple:
        return [it if type(it) in _SCALARS else write(it) for it in given]
    return _writer_of(kind)(value)


def call(handler: Callable[..., object], *arguments: Json) -> Json:
    """Ask in JSON and be answered in JSON. The last argument is read as the handler's type."""
    *others, request = arguments
    return write(handler(*others, read(request, marks.signature(handler)[0])))


def unknown(place: str, value: object, choices: Collection[object]) -> InvalidData:
    """The fault of naming something that does not exist, with the likeliest alternatives."""
    names = [str(choice) for choice in choices]
    if len(names) > _CHOICES_LISTED:
        nearest = difflib.get_close_matches(quote(value).lower(), names, n=3, cutoff=0)
        return invalid(place, "name", value=quote(value), choices=", ".join(nearest))
    return invalid(place, "choice", value=quote(value), choices=", ".join(names))


def look_up(table: Mapping[str, T], name: object, place: str) -> T:
    if not isinstance(name, str) or name not in table:
        raise unknown(place, name, table)
    return table[name]


def all_known(names: Iterable[str], known: Collection[str], place: str) -> None:
    for name in names:
        if name not in known:
            raise unknown(place, name, known)


def index_of(names: Sequence[str], name: str, place: str) -> int:
    if name not in names:
        raise unknown(place, name, names)
    return names.index(name)


def _first_fault(error: BaseException) -> InvalidData:
    if isinstance(error, InvalidData):
        return error
    if isinstance(error, ClassValidationError):
        of_fields, of_whole = error.group_exceptions()
        if of_whole:
            return _first_fault(of_whole[0])
        inner, field = of_fields[0]
        if isinstance(inner, KeyError):
            return invalid(field.name, "missing")
        return _first_fault(inner).inside(field.name)
    if isinstance(error, ForbiddenExtraKeysError):
        known = ", ".join(field.name for field in dataclasses.fields(error.cl))
        return invalid(quote(min(map(str, error.extra_fields))), "key", choices=known)
    raise error


def _expect(kind: type, cause: str, hook: _Hook) -> _Hook:
    """Guard a hook, since cattrs on its own would read "12" as 12 and "ab" as ["a", "b"]."""

    def guarded(value: Json, shape: Any) -> Any:
        if type(value) is not kind and (not isinstance(value, kind) or isinstance(value, bool)):
            raise invalid("", cause, value=quote(value))
        return hook(value, shape)

    return guarded


def _scalar(exact: type, kind: type, cause: str) -> _Hook:
    """Nearly every value has the exact type, and is spared the slower checks."""
    convert = _expect(kind, cause, lambda value, _: exact(value))
    return lambda value, shape: value if type(value) is exact else convert(value, shape)


def _literal(shape: Any) -> _Hook:
    choices = get_args(shape)
    kinds = {type(choice) for choice in choices}
    only_kind = kinds.pop() if len(kinds) == 1 else None

    def pick(value: Json, _: Any) -> Any:
        if type(value) is only_kind and value in choices:
            return value
        for choice in choices:
            if value == choice and isinstance(value, bool) == isinstance(choice, bool):
                return choice
        raise unknown("", value, choices)

    return pick


def _bounded(shape: Any) -> _Hook:
    inner, *marked = get_args(shape)
    structure = _converter.get_structure_hook(inner)
    limits = [mark for mark in marked if isinstance(mark, Between)]
    if not limits:
        # Only cattrs's own hooks, and the one for a word or a list, read the type they are given.
        is_direct = structure.__module__ == __name__ and structure is not _word_or_list
        return structure if is_direct else lambda value, _: structure(value, inner)
    collection, is_plain_number = get_origin(marks.peel(inner)[0]), inner in (int, int | None)
    low, high = max(it.low for it in limits), min(it.high for it in limits)

    def check(value: Json, _: Any) -> Any:
        if is_plain_number and type(value) is int and low <= value <= high:
            return value
        is_overlong = type(value) is collection and len(value) > high
        result = value if is_overlong else structure(value, inner)
        is_sized = isinstance(value, (str, list, tuple, dict))
        if result is not None and not low <= (found := len(result) if is_sized else result) <= high:
            for bounds in limits:
                bounds.check(found, "", "length" if is_sized else "range")
        return result

    return check


def _hook_of(shape: Any) -> Callable[[], _Hook]:
    """Looked up once, since hashing a type is slow; and late, since a type may hold itself."""
    return cache(lambda: _converter.get_structure_hook(shape))


def _each(shape: Any) -> Callable[[Collection[Json], Iterable[Json]], Iterable[Any]]:
    """Stops at the first fault, where cattrs would gather one for each of a million items."""
    find_hook, as_they_are = _hook_of(shape), _SCALARS & {shape}

    def build(values: Collection[Json], places: Iterable[Json]) -> Iterable[Any]:
        if shape is Any or as_they_are.issuperset(map(type, values)):
            return values
        hook, built = find_hook(), []
        try:
            for value in values:
                built.append(hook(value, shape))
        except (InvalidData, cattrs.BaseValidationError) as error:
            place = next(islice(places, len(built), None))
            raise _first_fault(error).inside(f"[{quote(place)}]") from None
        return built

    return build


def _sequence(shape: Any) -> _Hook:
    kind, each = get_origin(shape), _each(get_args(shape)[0])

    def build(given: Json, _: Any) -> Any:
        if not isinstance(given, (list, tuple)):
            raise invalid("", "not-list", value=quote(given))
        return kind(each(given, count()) if given else ())

    return build


def _mapping(shape: Any) -> _Hook:
    each_key, each_item = map(_each, get_args(shape))

    def build(given: dict[Json, Json], _: Any) -> dict[Any, Any]:
        return dict(zip(each_key(given, given), each_item(given.values(), given), strict=True))

    return _expect(dict, "not-object", build)


def _is_optional(shape: Any) -> bool:
    return get_origin(shape) in (Union, UnionType) and get_args(shape)[1:] == (NoneType,)


def _optional(shape: Any) -> _Hook:
    inner = get_args(shape)[0]
    find_hook = _hook_of(inner)
    return lambda value, _: None if value is None else find_hook()(value, inner)


def _is_word_or_list(shape: Any) -> bool:
    kinds = [get_origin(marks.peel(part)[0]) for part in get_args(shape) if part is not NoneType]
    return get_origin(shape) is Union and kinds == [Literal, tuple]


def _word_or_list(value: Json, shape: Any) -> Any:
    word, listed, *rest = get_args(shape)
    if value is None and rest:
        return None
    return _converter.structure(value, listed if isinstance(value, list | tuple) else word)


def _is_sequence(shape: Any) -> bool:
    return _is(list)(shape) or (_is(tuple)(shape) and get_args(shape)[-1] is ...)


def _sequence_writer(shape: Any) -> Callable[[Any], Json]:
    if (inner := get_args(shape)[0]) in _SCALARS:
        return list
    find_hook = cache(lambda: _converter.get_unstructure_hook(inner))
    return lambda items: list(map(find_hook(), items))


def _is(origin: object) -> Callable[[object], bool]:
    return lambda shape: get_origin(shape) is origin


_converter = cattrs.Converter(unstruct_collection_overrides={tuple: list})
_writer_of = cache(_converter.get_unstructure_hook)
_converter.register_unstructure_hook_func(lambda shape: shape in (Any, JsonObject), write)
_converter.register_unstructure_hook_factory(_is_sequence, _sequence_writer)
_converter.register_structure_hook(int, _scalar(int, numbers.Integral, "not-integer"))
_converter.register_structure_hook(float, _scalar(float, numbers.Real, "not-number"))
_converter.register_structure_hook(bool, _scalar(bool, bool, "not-boolean"))
_converter.register_structure_hook(str, _scalar(str, str, "not-text"))
_converter.register_structure_hook_factory(_is(Literal), _literal)
_converter.register_structure_hook_factory(_is_optional, _optional)
_converter.register_structure_hook_func(_is_word_or_list, _word_or_list)
_converter.register_structure_hook_factory(_is(Annotated), _bounded)
_converter.register_structure_hook_factory(_is(dict), _mapping)
_converter.register_structure_hook_factory(_is_sequence, _sequence)
_converter.register_structure_hook_factory(
    dataclasses.is_dataclass,
    lambda shape: _expect(
        dict,
        "not-object",
        make_dict_structure_fn(shape, _converter, _cattrs_forbid_extra_keys=True),
    ),
)
