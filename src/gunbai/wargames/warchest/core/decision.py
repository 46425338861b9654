"""The kinds of decision that can wait on the stack."""

from typing import Final

from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core.move import NONE
from gunbai.wargames.warchest.core.table import Table


class Decision:
    """One kind of decision. Saved positions hold its name, so a name never changes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.kind: i64 = 0

    def is_due(self, table: Table, frame: Frame) -> bool:
        """Whether there is anything to decide. Only public facts may settle that."""
        raise NotImplementedError

    def begin(self, table: Table, frame: Frame) -> bool:
        """Do what precedes the question, such as drawing a coin, and say whether it is asked."""
        return self.is_due(table, frame)

    def lapse(self, table: Table, frame: Frame) -> None:
        """Do what happens when it is not asked. The frame is already off the stack."""

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        raise NotImplementedError

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        """Carry out any answer but a skip. The frame is already off the stack."""
        raise NotImplementedError

    def decline(self, table: Table, frame: Frame) -> None:
        """Carry out a skip."""


class Decree(Decision):
    """A decree, and the decision that proclaiming it leaves. Its `kind` is its number."""

    def list_options(self, table: Table, seat: i64, moves: Moves) -> None:
        raise NotImplementedError

    def is_possible(self, table: Table, seat: i64) -> bool:
        """Whether the seat could carry it out in full."""
        return self._has_options(table, seat)

    def enact(self, table: Table, seat: i64) -> None:
        table.push(self.kind, seat, 0, NONE)

    def is_due(self, table: Table, frame: Frame) -> bool:
        return self._has_options(table, frame.seat)

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        self.list_options(table, frame.seat, moves)

    def _has_options(self, table: Table, seat: i64) -> bool:
        moves = Moves()
        self.list_options(table, seat, moves)
        return moves.count > 0


# Filled by the roster.
DECISION_OF_KIND: Final[list[Decision]] = []
DECREE_OF_KIND: Final[list[Decree]] = []


def enrol(decisions: list[Decision]) -> list[Decision]:
    """The decrees must come first, so that their kinds count from 0."""
    for kind, decision in enumerate(decisions):
        decision.kind = kind
        DECISION_OF_KIND.append(decision)
        if isinstance(decision, Decree):
            DECREE_OF_KIND.append(decision)
    return decisions
