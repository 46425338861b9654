"""An order: one action on a measured table, with its parts looked up."""

from typing import Final, Self, TypeVar

from gunbai.engine.native import i64, mypyc_attr

UNKEYED: Final = -1
# In every game, the verb for doing nothing more.
DONE: Final = 0


@mypyc_attr(acyclic=True)
class BaseOrder:
    """It belongs to one position, and is not changed once it has been listed or given."""

    def __init__(self, verb: int, unit: int, target: int, item: int) -> None:
        self.verb: Final = verb
        self.unit: Final = unit
        self.target: Final = target
        self.item: Final = item
        # Every waypoint of a move; the one point of a placement.
        self.path: list[tuple[int, int]] = []
        self.appeal = 1.0
        # Worked out when it is first wanted.
        self.key: i64 = UNKEYED

    def rated(self, appeal: float) -> Self:
        self.appeal = appeal
        return self


AnOrder = TypeVar("AnOrder", bound=BaseOrder)


def better(best: AnOrder, other: AnOrder) -> AnOrder:
    return other if other.appeal > best.appeal else best


def most_appealing(found: list[AnOrder]) -> AnOrder:
    best = found[0]
    for order in found:
        best = better(best, order)
    return best


def ranked(found: list[AnOrder]) -> list[AnOrder]:
    """The most appealing first. Equals keep their order."""
    places = sorted([(-order.appeal, place) for place, order in enumerate(found)])
    return [found[place] for _, place in places]
