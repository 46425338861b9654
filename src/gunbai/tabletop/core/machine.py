"""A machine whose choices are orders. A move is an order's key."""

from typing import Generic

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64
from gunbai.tabletop.core.orders import UNKEYED, AnOrder, most_appealing
from gunbai.tabletop.core.script import Script


class Tabletop(Machine, Generic[AnOrder]):
    """It can play the key of any order that it lists, or that has been written for it."""

    def __init__(self, seat_count: i64, rng: Rng) -> None:
        super().__init__(seat_count, rng)
        # Both belong to the present decision. The first is empty until it is asked for.
        self._listed: list[AnOrder] = []
        self._written: list[AnOrder] = []
        # Where the last key was found, since moves are mostly looked up in turn.
        self._cursor: i64 = 0
        # While this is set, the rules take their rolls from it. See `chance` and `luck`.
        self.script: Script | None = None

    # What each game provides.

    def list_orders(self) -> list[AnOrder]:
        """Every discrete choice and a menu of placements, each with its appeal."""
        raise NotImplementedError

    def carry_out(self, order: AnOrder) -> None:
        """Obey an order and run on to the next decision."""
        raise NotImplementedError

    def make_key(self, order: AnOrder) -> i64:
        """From all that the order's text says, and from nothing else. See `keys`."""
        raise NotImplementedError

    def impulsive_order(self) -> AnOrder:
        """A good order for a playout, which need not be a listed one."""
        return most_appealing(self.listed())

    def vary(self, order: AnOrder, rng: Rng) -> AnOrder | None:
        """A legal placement at random near this one, if it is a placement and one is found."""
        raise NotImplementedError

    def foreseen(self, order: AnOrder) -> "Tabletop[AnOrder] | None":
        """A copy that is appraised as what the order leads to on average, if the game can tell."""
        return None

    def fingerprint(self) -> i64:
        """Tells apart the positions to which the dice of one move can lead."""
        raise NotImplementedError

    def bulk(self) -> float:
        """How many times as costly as on the usual table it is to play and appraise, at least 1."""
        raise NotImplementedError

    # What the table provides.

    def pick(self, count: int) -> int:
        """One of so many equally likely results, which everyone will see."""
        script = self.script
        return int(self.rng.below(count)) if script is None else script.take([1] * count)

    def listed(self) -> list[AnOrder]:
        if not self._listed:
            self._listed.extend(self.list_orders())
        return self._listed

    def forget_orders(self) -> None:
        """Call after changing the position in any way but by a move."""
        self._listed, self._cursor = [], 0
        if self._written:
            self._written = []

    def key_of(self, order: AnOrder) -> i64:
        if order.key == UNKEYED:
            order.key = self.make_key(order)
        return order.key

    def distinct(self, found: list[AnOrder]) -> list[AnOrder]:
        """The first of each action, where several ways of choosing have come to the same one."""
        seen: set[i64] = set()
        kept: list[AnOrder] = []
        for order in found:
            if self.key_of(order) not in seen:
                seen.add(order.key)
                kept.append(order)
        return kept

    def write(self, order: AnOrder) -> i64:
        """The move for a legal order, listed or not. Copies made afterwards know it too."""
        self._written = [*self._written, order]
        return self.key_of(order)

    def order_for(self, move: i64) -> AnOrder:
        order = self._find_listed(move)
        if order is not None:
            return order
        for written in self._written:
            if written.key == move:
                return written
        self.listed()
        order = self._find_listed(move)
        if order is None:
            raise KeyError(f"move {move} is neither listed nor written")
        return order

    def _find_listed(self, move: i64) -> AnOrder | None:
        count: i64 = len(self._listed)
        for _ in range(count):
            order = self._listed[self._cursor]
            if self.key_of(order) == move:
                return order
            self._cursor = self._cursor + 1 if self._cursor + 1 < count else 0
        return None

    def list_moves(self, moves: Moves) -> None:
        for order in self.listed():
            moves.add(self.key_of(order))

    def appeal(self, move: i64) -> float:
        return self.order_for(move).appeal

    def play(self, move: i64) -> None:
        self.carry_out(self.order_for(move))
        self.forget_orders()

    def play_scripted(self, order: AnOrder, script: Script) -> None:
        self.script = script
        self.carry_out(order)
        self.script = None
        self.forget_orders()

    def impulse(self, moves: Moves) -> i64:
        return self.write(self.impulsive_order())

    def play_impulse(self, moves: Moves) -> None:
        """Without the cost of a key."""
        self.carry_out(self.impulsive_order())
        self.forget_orders()

    def copy_orders_to(self, other: "Tabletop[AnOrder]") -> None:
        other._written = self._written
        if self._listed:
            other._listed = self._listed

    def sample(self, viewer: i64, rng: Rng) -> Machine:
        """A bot lists the orders of a sample, and that saves the game from listing them again."""
        other = super().sample(viewer, rng)
        if viewer == self.to_act:
            assert isinstance(other, Tabletop)
            other._listed = self._listed
        return other
