"""The position: everything that the rules read and change."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json
from gunbai.engine.events import Event
from gunbai.engine.native import i64, mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.geometry.core.body import Body
from gunbai.tabletop.core.machine import Tabletop
from gunbai.wargames.kijo.core.orders import Order
from gunbai.wargames.kijo.core.pieces import Dropped, Unit
from gunbai.wargames.kijo.core.setting import Setting


class Step:
    """Where a side can have something to decide. The other phases pass by themselves."""

    DEPLOY: Final = 0
    MOVE: Final = 1
    AIM: Final = 2
    FIRE: Final = 3
    CLOSE: Final = 4
    STRIKE: Final = 5
    BREAK: Final = 6


class Reaction:
    """A frame's subject is the AT that reacts, and its detail how far off the attacker was."""

    EVADE: Final = 0
    COUNTER: Final = 1
    COUNTER_AFTER_DODGE: Final = 2


class Standing:
    """How an AT reacts without its player being asked."""

    ASK: Final = 0
    FIGHT: Final = 1
    GUARD: Final = 2
    EVADE: Final = 3


STEPS: Final = names_of(Step)
FRAMES: Final = names_of(Reaction)
STANDINGS: Final = names_of(Standing)


@mypyc_attr(acyclic=True)
class Blow:
    """A roll that an attack has yet to make: against whom, and the face that it needs."""

    def __init__(self, victim: int, need: int) -> None:
        self.victim: Final = victim
        self.need: Final = need


class Field(Tabletop[Order]):
    """Its lists other than `units` are replaced and never changed, so copies share them."""

    def __init__(self, setting: Setting, rng: Rng, units: list[Unit]) -> None:
        super().__init__(len(setting.sides), rng)
        self.setting: Final = setting
        self.units: Final = units
        self.turn = 0
        self.step = Step.DEPLOY
        # The sides in this turn's order, and the place in it of the one that is acting.
        self.order: list[int] = []
        self.place = 0
        # For each side: this turn's initiative modifier, and the tally towards the next.
        self.modifiers: list[int] = []
        self.tallies: list[int] = []
        # Each seat's standing reaction.
        self.standing: list[int] = []
        self.smoke: list[Body] = []
        self.dropped: list[Dropped] = []
        self.declared: list[Order] = []
        # Whether the side has chosen to resolve the rest as they were declared.
        self.in_order = False
        # The attack being resolved.
        self.attack: Order | None = None
        self.blows: list[Blow] = []

    def side_of(self, seat: i64) -> i64:
        return self.setting.sides[seat]

    def acting_side(self) -> int:
        return self.order[self.place]

    def enemies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.side != unit.side and other.in_play()]

    def bodies_besides(self, unit: Unit) -> list[Body]:
        return [other.body for other in self.units if other is not unit and other.in_play()]

    def strength(self, side: int) -> int:
        """The HP that a side has left."""
        total = 0
        for unit in self.units:
            if unit.side == side:
                total += unit.hp
        return total

    def report(self, kind: str, unit: Unit, **facts: Json) -> None:
        """Tell of something that an AT did. Test `narrating` first."""
        told = {"seat": unit.seat, "at": unit.label.upper(), **facts}
        self.tell(Event(kind, told, disclosure="chance" if "roll" in facts else "none"))

    def copy(self) -> "Field":
        raise NotImplementedError

    def copy_state_to(self, other: "Field") -> None:
        self.copy_flow_to(other)
        self.copy_orders_to(other)
        other.turn = self.turn
        other.step = self.step
        other.order = self.order
        other.place = self.place
        other.modifiers = self.modifiers
        other.tallies = self.tallies
        other.standing = self.standing
        other.smoke = self.smoke
        other.dropped = self.dropped
        other.declared = self.declared
        other.in_order = self.in_order
        other.attack = self.attack
        other.blows = self.blows


def changed(numbers: list[int], index: int, value: int) -> list[int]:
    result = numbers.copy()
    result[index] = value
    return result
