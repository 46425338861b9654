"""Warcaster as a machine. A move is an index into the present list of orders, or WRITTEN."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.wargames.warcaster.core import arcana, evaluation, impulse, listing, referee
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.orders import Order, Verb
from gunbai.wargames.warcaster.core.pieces import Model, Side, Unit
from gunbai.wargames.warcaster.core.setting import Setting

WRITTEN: Final = -1


class Battle(Field):
    def __init__(
        self, setting: Setting, rng: Rng, units: list[Unit], models: list[Model], sides: list[Side]
    ) -> None:
        super().__init__(setting, rng, units, models, sides)
        # The order last read from text, or made on impulse. It is no part of the position.
        self.written = Order(Verb.DONE)
        self._listed: list[Order] | None = None

    def listed(self) -> list[Order]:
        listed = self._listed
        if listed is None:
            listed = self._listed = listing.list_orders(self)
        return listed

    def order(self, move: int) -> Order:
        return self.written if move == WRITTEN else self.listed()[move]

    def list_moves(self, moves: Moves) -> None:
        for index in range(len(self.listed())):
            moves.add(index)

    def play(self, move: i64) -> None:
        referee.carry_out(self, self.order(move))
        self._listed = None

    def appeal(self, move: i64) -> float:
        return self.order(move).appeal

    def impulse(self, moves: Moves) -> i64:
        self.written = impulse.choose(self)
        return WRITTEN

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, seat, tally)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        for seat, side in enumerate(self.sides):
            if seat != viewer:
                arcana.redeal(side, rng)
        if viewer != self.to_act:
            self._listed = None

    def copy(self) -> "Battle":
        other = Battle(
            self.setting,
            self.rng.copy(),
            [unit.copy() for unit in self.units],
            [model.copy() for model in self.models],
            [side.copy() for side in self.sides],
        )
        self.copy_flow_to(other)
        other.phase = self.phase
        other.turn = self.turn
        other.first = self.first
        other.south = self.south
        other.marks = self.marks
        other.active = self.active
        other.written = self.written
        other.spiked = self.spiked
        other._listed = self._listed
        return other
