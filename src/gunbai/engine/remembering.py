"""Keeps what was lately built from a document, since self-play asks for it in every game."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


def remembered(build: Callable[..., T], sort_keys: bool = False) -> Callable[..., T]:
    """The last argument is JSON, and any others are hashable. Results are shared."""

    # A server has more games in hand than the cache has places, and asks for each at every step.
    in_use: WeakValueDictionary[tuple[Any, ...], T] = WeakValueDictionary()

    @lru_cache(maxsize=32)
    def from_text(text: str, *others: Any) -> T:
        if (result := in_use.get((text, *others))) is None:
            result = build(*others, json.loads(text))
            with suppress(TypeError):  # Plain data cannot be watched.
                in_use[text, *others] = result
        return result

    def recall(*arguments: Any) -> T:
        try:
            text = json.dumps(arguments[-1], sort_keys=sort_keys)
        except (TypeError, ValueError, RecursionError):
            # Reading it afresh finds the value at fault, or takes one that JSON does not.
            return build(*arguments)
        return from_text(text, *arguments[:-1])

    return recall
