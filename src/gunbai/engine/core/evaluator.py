"""What a search has learned of a game: the value of a position, and a prior over moves."""

from typing import Final

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.network import Network
from gunbai.engine.core.odds import chance_of, odds_of
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, mypyc_attr


@mypyc_attr(acyclic=True)
class Evaluator:
    """It reuses one tally, so each search has its own. Their networks are shared."""

    def __init__(self, of_positions: Network, of_moves: Network) -> None:
        self._of_positions: Final = of_positions
        self._of_moves: Final = of_moves
        self._tally: Final = Tally()

    def value(self, machine: Machine, seat: i64) -> float:
        """The log-odds that a seat's side wins the present stage, which is mostly the game."""
        self._tally.clear()
        machine.appraise(seat, self._tally)
        return self._of_positions.run(self._tally)

    def chance(self, machine: Machine, seat: i64) -> float:
        """The chance that a seat's side wins a game that is not over."""
        chance, tally = chance_of(self.value(machine, seat)), self._tally
        return tally.if_lost + (tally.if_won - tally.if_lost) * chance

    def prior(self, machine: Machine, move: i64) -> float:
        """How likely a move is to be the best, as a weight. It is 0 where the appeal is."""
        self._tally.clear()
        machine.describe(move, self._tally)
        appeal = machine.appeal(move)
        return appeal * odds_of(self._of_moves.run(self._tally)) if self._tally.size else appeal
