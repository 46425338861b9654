"""A machine whose turns are a few moves long, so that it can be searched turn by turn."""

from typing import Final

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64, vec

NO_MOVE: Final = -1
# A main move with this much appeal changes the game at once, so a search never passes over it.
SHARP: Final = 4.0
# The appeal of a main move that seems to give something away. Any below 0 is such a move.
RASH: Final = -2.0


class Tactical(Machine):
    """Two seats take turns. A turn is some *main* moves, any *extras*, and a closing move.

    Main moves are rationed, as a piece's move is. Extras are free, as a card is. Each list
    holds only legal moves, and may be empty.
    """

    def list_main(self, moves: Moves) -> None:
        """Add every main move."""
        raise NotImplementedError

    def list_blows(self, moves: Moves) -> None:
        """Add the main moves that win something at once, such as captures."""
        raise NotImplementedError

    def list_extras(self, moves: Moves) -> None:
        """Add the extras that are worth a look, which need not be all of them."""
        raise NotImplementedError

    def list_threats(self, moves: Moves) -> None:
        """Add those of `list_extras` that can help to win something this turn."""
        raise NotImplementedError

    def list_escapes(self, moves: Moves) -> None:
        """Add every main move that might save a seat that `is_threatened`."""
        raise NotImplementedError

    def weigh(self, moves: Moves, appeals: vec[float]) -> None:
        """Write down the appeal of each of some main moves, with more care than `appeal` takes."""
        raise NotImplementedError

    def has_extras(self, seat: i64) -> bool:
        """Whether a seat has any extras, or may come by some."""
        raise NotImplementedError

    def allows(self, move: i64) -> bool:
        """Whether a main move or an extra is legal here."""
        raise NotImplementedError

    def closing_move(self) -> i64:
        """The move that ends the turn. It is always legal."""
        raise NotImplementedError

    def winning_move(self) -> i64:
        """A move that wins at once unless something hidden stops it, or NO_MOVE."""
        raise NotImplementedError

    def is_threatened(self, seat: i64) -> bool:
        """Whether `seat` stands to lose by the enemy's next main move, or even before it."""
        raise NotImplementedError

    def take_turn(self, move: i64) -> None:
        """Play a main move, or the closing move, and end the turn."""
        raise NotImplementedError

    def stop_dealing(self) -> None:
        """From now on a new turn brings no new extras, so that luck does not sway a search."""
        raise NotImplementedError

    def become(self, other: "Tactical") -> None:
        """Turn into a copy of another position of this game, which is cheaper than making one."""
        raise NotImplementedError

    def key(self) -> i64:
        """A number that, within one search, two different positions almost never share."""
        raise NotImplementedError

    def moves_made(self) -> i64:
        """About how many moves this turn has had."""
        raise NotImplementedError
