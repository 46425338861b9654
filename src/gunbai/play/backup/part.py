"""One kind of thing that a backup holds."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any, Final, Generic, Literal, TypeVar

from gunbai.play.database import Connection

T = TypeVar("T")
# What restoring did with a thing. With "both", it differed from its namesake and lies beside it.
Fate = Literal["added", "advanced", "both", "present"]
_NUMBER: Final = re.compile(r" \(\d+\)$")


@dataclass(frozen=True)
class Part(Generic[T]):
    name: str
    shape: type[T]
    # A row for each thing, and the thing that a row leads to.
    rows: Callable[[Connection], Iterable[Any]]
    take: Callable[..., T]
    # It overwrites nothing that the thing lacks, and refuses before it writes.
    merge: Callable[[Connection, T], Fate]


def free_name(name: str, taken: Collection[str], longest: int) -> str:
    """The name with the first number after it that is not taken, as in “Vanguard (2)”."""
    numbered = (f"{stem(name, longest)} ({number})" for number in count(2))
    return next(it for it in numbered if it not in taken)


def stem(name: str, longest: int) -> str:
    """What a name shares with those that `free_name` makes of it."""
    return _NUMBER.sub("", name)[: longest - len(" (9999)")]
