"""The difference between two JSON documents.

A patch is a list of changes: `[path, value]` sets a value, and `[path]` removes a key. Unlike
RFC 6902 it has no `copy` or `move`, so a file cannot grow far beyond its own size when opened.
"""

import copy
import marshal
from collections.abc import Iterator
from typing import TypeAlias

from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid

Patch: TypeAlias = list[list[Json]]
_DEEPEST_PATH = 32


def between(old: JsonObject, new: JsonObject) -> Patch:
    return list(_changes(old, new, []))


def apply(document: JsonObject, patch: Patch) -> None:
    """Change `document` in place, or raise `InvalidData`."""
    for index, change in enumerate(patch):
        try:
            path, *value = change
            if not isinstance(path, list) or len(path) > _DEEPEST_PATH:
                raise TypeError
            holder: Json = document
            for key in path[:-1]:
                holder = holder[key]
            if not isinstance(path[-1], str if isinstance(holder, dict) else int):
                raise TypeError
            if value:
                (holder[path[-1]],) = copy.deepcopy(value)
            else:
                del holder[path[-1]]
        except (LookupError, TypeError, ValueError):
            raise invalid(f"patch[{index}]", "patch") from None


def _changes(old: Json, new: Json, path: list[str | int]) -> Iterator[list[Json]]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [[*path, key], value]
            elif not _are_same(old[key], value):
                yield from _changes(old[key], value, [*path, key])
    elif _are_parallel(old, new):
        for index, value in enumerate(new):
            if not _are_same(old[index], value):
                yield from _changes(old[index], value, [*path, index])
    elif old != new or type(old) is not type(new):
        yield [path, new]


def _are_same(old: Json, new: Json) -> bool:
    """A short cut, since most of a position stays as it was. == alone takes 1 for True."""
    try:
        # Version 2 is the last that writes equal values alike, whether or not they are one object.
        return old is new or (old == new and marshal.dumps(old, 2) == marshal.dumps(new, 2))
    except ValueError:
        return False


def _are_parallel(old: Json, new: Json) -> bool:
    """Lists of objects are compared item by item. A list of plain values is shorter whole."""
    both_lists = isinstance(old, list) and isinstance(new, list)
    return both_lists and len(old) == len(new) and any(isinstance(item, dict) for item in new)
