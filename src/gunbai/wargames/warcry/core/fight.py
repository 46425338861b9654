"""A combat in progress."""

from typing import Final

from gunbai.engine.native import i64, mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.core.unit import seat_of


class Combat:
    MELEE: Final = 0
    BLOCKED: Final = 1
    FOLLOW_UP: Final = 2
    DUEL: Final = 3
    RANGED: Final = 4


FIGHTS: Final = names_of(Combat)


@mypyc_attr(acyclic=True)
class Corner:
    """One side of a fight."""

    def __init__(self, unit: i64) -> None:
        self.unit = unit
        # Zero until it is rolled.
        self.die: i64 = 0
        # Whether its player has played a tactic, has just passed, and passes from now on.
        self.acted = False
        self.passed = False
        self.standing = False

    def copy(self) -> "Corner":
        other = Corner(self.unit)
        other.die = self.die
        other.acted = self.acted
        other.passed = self.passed
        other.standing = self.standing
        return other


@mypyc_attr(acyclic=True)
class Fight:
    def __init__(self, kind: i64, attacker: Corner, defender: Corner) -> None:
        self.kind = kind
        self.attacker: Final = attacker
        self.defender: Final = defender
        self.aggressor: Final = seat_of(attacker.unit)
        # Set by effects and read within the same move, so neither is part of a position.
        self.cancelled = False
        self.called_off = False

    def copy(self) -> "Fight":
        return Fight(self.kind, self.attacker.copy(), self.defender.copy())

    def corner(self, seat: i64) -> Corner:
        return self.attacker if seat == self.aggressor else self.defender

    def reopen(self) -> None:
        """Something was played, so earlier passes no longer count."""
        self.attacker.passed = False
        self.defender.passed = False
