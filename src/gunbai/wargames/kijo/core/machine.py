"""Kijō Sensen as a machine. A move is an index into the present list of orders, or WRITTEN."""

from typing import Final

from gunbai.engine.core.foresight import Seer
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.wargames.kijo.core import foresight, listing, referee, turns
from gunbai.wargames.kijo.core.evaluation import Appraisal
from gunbai.wargames.kijo.core.field import Field
from gunbai.wargames.kijo.core.forecast import Forecast
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.orders import Order, Verb
from gunbai.wargames.kijo.core.setting import Setting
from gunbai.wargames.kijo.core.unit import Unit

WRITTEN: Final = -1
_BLANK: Final = Order(Verb.DONE)


class Battle(Field):
    def __init__(self, setting: Setting, rng: Rng, units: list[Unit]) -> None:
        super().__init__(setting, rng, units)
        # The order last read from text. It is no part of the position.
        self.written = _BLANK
        # Empty until it is asked for.
        self._listed: list[Order] = []

    def listed(self) -> list[Order]:
        if not self._listed:
            self._listed[:] = listing.list_orders(self)
        return self._listed

    def order_for(self, move: int) -> Order:
        return self.written if move == WRITTEN else self.listed()[move]

    def list_moves(self, moves: Moves) -> None:
        for index in range(len(self.listed())):
            moves.add(index)

    def play(self, move: i64) -> None:
        referee.carry_out(self, self.order_for(move))
        self._listed = []

    def appeal(self, move: i64) -> float:
        return self.order_for(move).appeal

    def appraise(self, seat: i64, tally: Tally) -> None:
        Appraisal(Forecast(self.copy(), Lines()), self.side_of(seat), tally).count()

    def seer(self) -> Seer:
        return _Seer(self)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        """Nothing on the desk is secret."""

    def is_out(self, seat: i64) -> bool:
        sides = turns.surviving_sides(self)
        return len(sides) > 1 and self.side_of(seat) not in sides and seat != self.to_act

    def resign(self, seat: i64) -> None:
        referee.concede(self, self.side_of(seat))
        self._listed = []

    def copy(self) -> "Battle":
        other = Battle(self.setting, self.rng.copy(), [unit.copy() for unit in self.units])
        self.copy_state_to(other)
        other.written = self.written
        other._listed = self._listed.copy()
        return other

    def sample(self, viewer: i64, rng: Rng) -> "Battle":
        """A bot lists the orders of a sample, and that saves the game from listing them again."""
        other = self.copy()
        other.rng = rng.fork()
        other._listed = self._listed
        return other


class _Seer(Seer):
    def __init__(self, battle: Battle) -> None:
        self._battle: Final = battle
        self._lines: Final = Lines()

    def appraise_after(self, move: i64, tally: Tally) -> None:
        foresight.appraise_after(self._battle, self._battle.order_for(move), self._lines, tally)
