"""Keeps what was lately built from a document, since self-play asks for it in every game."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")


def remembered(build: Callable[..., T], sort_keys: bool = False) -> Callable[..., T]:
    """The last argument is JSON, and any others are hashable. Results are shared."""

    @lru_cache(maxsize=32)
    def from_text(text: str, *others: Any) -> T:
        return build(*others, json.loads(text))

    def recall(*arguments: Any) -> T:
        try:
            text = json.dumps(arguments[-1], sort_keys=sort_keys)
        except (TypeError, ValueError, RecursionError):
            # Reading it afresh finds the value at fault, or takes one that JSON does not.
            return build(*arguments)
        return from_text(text, *arguments[:-1])

    return recall
