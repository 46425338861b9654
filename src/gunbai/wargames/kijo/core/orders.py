"""What a player can ask for."""

from typing import Final

from gunbai.engine.native import mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.tabletop.core.orders import BaseOrder
from gunbai.wargames.kijo.core.profiles import NONE, Weapon


class Verb:
    DONE: Final = 0
    DEPLOY: Final = 1
    WALK: Final = 2
    DASH: Final = 3
    DROP: Final = 4
    SWAP: Final = 5
    RELOAD: Final = 6
    TAKE: Final = 7
    GIVE: Final = 8
    FIRE: Final = 9
    SMOKE: Final = 10
    STRIKE: Final = 11
    RESOLVE: Final = 12
    DODGE: Final = 13
    SHIELD: Final = 14
    ENDURE: Final = 15
    COUNTER: Final = 16
    BREAK: Final = 17
    STANDING: Final = 18


VERBS: Final = names_of(Verb)

# Which way a spread is swung from its target, as the shooter sees it.
LEFT: Final = 1
RIGHT: Final = -1


@mypyc_attr(acyclic=True)
class Order(BaseOrder):
    """`deploy` and `resolve` with no unit mean all of them.

    `item` is an index into the unit's gear, the dropped items or the standing reactions.
    """

    def __init__(self, verb: int, unit: int = NONE, target: int = NONE, item: int = NONE) -> None:
        super().__init__(verb, unit, target, item)
        self.weapon: Weapon | None = None
        self.swing = 0
        self.pose = 0

    def arm(self) -> Weapon:
        weapon = self.weapon
        assert weapon is not None
        return weapon


def attack(verb: int, unit: int, weapon: Weapon, target: int, swing: int = 0) -> Order:
    order = Order(verb, unit, target)
    order.weapon = weapon
    order.swing = swing
    return order


def motion(verb: int, unit: int, path: list[tuple[int, int]], pose: int) -> Order:
    order = Order(verb, unit)
    order.path = path
    order.pose = pose
    return order
