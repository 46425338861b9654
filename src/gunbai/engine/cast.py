"""What people call the pieces that the rules and the notation know by a label, such as `a1.2`.

A game with such pieces puts its `Cast` in its scenery, under "cast". Messages go on carrying
labels, and `WHO($label)` words them, here and in the page's `ui/words.ts`.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from gunbai.engine.message import Message


@dataclass(frozen=True)
class Figure:
    """The arguments of the message `figure`."""

    name: Message
    # The name of its side, where its own would not tell that.
    side: Message | None = None
    # Its number among the namesakes on its side, and in its squad. 0 where it needs none.
    twin: int = 0
    member: int = 0


Cast: TypeAlias = Mapping[str, Figure]


def told_apart(figures: Cast) -> dict[str, Figure]:
    """Each is given with its side and its number, and keeps only those that it needs."""
    namesakes = Counter((repr(it.name), repr(it.side)) for it in figures.values())
    sides = Counter(name for name, _ in namesakes)
    return {
        label: replace(
            it,
            side=it.side if sides[repr(it.name)] > 1 else None,
            twin=it.twin if namesakes[repr(it.name), repr(it.side)] > 1 else 0,
        )
        for label, it in figures.items()
    }
