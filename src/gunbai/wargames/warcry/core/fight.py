"""A combat in progress."""

from typing import Final

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.native import i64, mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.core.unit import seat_of


class Combat:
    MELEE: Final = 0
    BLOCKED: Final = 1
    FOLLOW_UP: Final = 2
    DUEL: Final = 3
    RANGED: Final = 4


class Stage:
    """What comes next in a combat, once all that is pending has been dealt with (173)."""

    BLOCK: Final = 0
    OPENING: Final = 1
    TACTICS: Final = 2
    ATTACKER_ROLLS: Final = 3
    DEFENDER_ROLLS: Final = 4
    LAST_REACTIONS: Final = 5
    TOTALS: Final = 6
    VERDICT: Final = 7
    ROUT_CHECK: Final = 8
    ROUT_RESULT: Final = 9
    LOSSES: Final = 10
    STAND_DOWN: Final = 11
    CLOSE: Final = 12


FIGHTS: Final = names_of(Combat)
STAGES: Final = names_of(Stage)


@mypyc_attr(acyclic=True)
class Corner:
    """One side of a fight. Its unit may have left the table."""

    def __init__(self, unit: i64) -> None:
        self.unit = unit
        # Zero while it has no roll; and what effects have added to the roll.
        self.die: i64 = 0
        self.shift: i64 = 0
        # Whether its player has played a tactic, has just passed, and passes from now on.
        self.acted = False
        self.passed = False
        self.standing = False
        # Whether it was committed as the tactics ended, and so cannot destroy (174).
        self.weary = False

    def copy(self) -> "Corner":
        other = Corner(self.unit)
        other.die = self.die
        other.shift = self.shift
        other.acted = self.acted
        other.passed = self.passed
        other.standing = self.standing
        other.weary = self.weary
        return other


@mypyc_attr(acyclic=True)
class Fight:
    def __init__(self, kind: i64, attacker: Corner, defender: Corner) -> None:
        self.kind = kind
        self.attacker: Final = attacker
        self.defender: Final = defender
        self.aggressor: Final = seat_of(attacker.unit)
        self.stage: i64 = Stage.BLOCK
        # Whether the next tactic is the defender's.
        self.defender_next = False
        # The ranged value that the shooter began with (210).
        self.volley: i64 = 0
        self.called_off = False
        # From the verdict on: who won, the attacker's lead, and what a rout roll must beat (272).
        self.winner: i64 = NOBODY
        self.lead: i64 = 0
        self.nerve: i64 = 0
        self.routed = False
        # Whether the winner has earned a follow-up or a second shot.
        self.goes_on = False

    def copy(self) -> "Fight":
        other = Fight(self.kind, self.attacker.copy(), self.defender.copy())
        other.stage = self.stage
        other.defender_next = self.defender_next
        other.volley = self.volley
        other.called_off = self.called_off
        other.winner = self.winner
        other.lead = self.lead
        other.nerve = self.nerve
        other.routed = self.routed
        other.goes_on = self.goes_on
        return other

    def corner(self, seat: i64) -> Corner:
        return self.attacker if seat == self.aggressor else self.defender

    def is_decided(self) -> bool:
        return self.stage > Stage.VERDICT

    def reopen(self) -> None:
        """Something was played, so earlier passes no longer count."""
        self.attacker.passed = False
        self.defender.passed = False
