"""An army's hold on the board, by which the CPU judges positions and orders moves."""

from typing import Final

from gunbai.engine.native import i64, mypyc_attr
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import reach, regions
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Kind, Role
from gunbai.wargames.saihai.core.table import Table

# An officer of this worth or more is major, and any other is minor.
MAJOR: Final = 5


@mypyc_attr(acyclic=True)
class Grip:
    """It begins with the pawns. The other pieces are to be added."""

    def __init__(self, table: Table, seat: i64) -> None:
        self.seat: Final = seat
        # Where its pieces stand, apart from the king.
        self.foot = table.pawns(seat)
        self.minors = self.majors = regions.nowhere()
        # What they strike or guard: at all, with two pieces, and with the lesser ones.
        self.struck = self.by_foot = regions.ahead(self.foot, seat)
        self.twice = self.by_minors = regions.nowhere()
        # What they can strike from afar, and so with no risk.
        self.shot = regions.nowhere()

    def add(self, table: Table, at: i64, piece: i64, kind: Kind) -> Region:
        """Take in a piece, and say where it could move or attack."""
        strides = blows = regions.nowhere()
        if not piece & pc.BOUND:
            strides = blows = reach.strides(table, at, piece, kind)
            if kind.role >= Role.SHOOTER:
                shots = _from_afar(table, at, kind)
                self.shot, blows = regions.either(self.shot, shots), regions.either(blows, shots)
        self.twice = regions.either(self.twice, regions.both(self.struck, blows))
        self.struck = regions.either(self.struck, blows)
        if kind.role <= Role.LANCER:
            self.foot = regions.either(self.foot, regions.only(at))
            self.by_foot = regions.either(self.by_foot, blows)
        elif kind.value >= MAJOR:
            self.majors = regions.either(self.majors, regions.only(at))
        elif pc.kind_of(piece) != pc.KING:
            self.minors = regions.either(self.minors, regions.only(at))
            self.by_minors = regions.either(self.by_minors, blows)
        return strides

    def officers(self) -> Region:
        return regions.either(self.minors, self.majors)

    def prey(self, enemy: "Grip") -> Region:
        """The enemies that it could take with profit, apart from the king."""
        easy = regions.either(regions.minus(self.struck, enemy.struck), self.shot)
        found = regions.both(enemy.foot, easy)
        easy = regions.either(easy, self.by_foot)
        found = regions.either(found, regions.both(enemy.minors, easy))
        easy = regions.either(easy, self.by_minors)
        return regions.either(found, regions.both(enemy.majors, easy))


def grip_of(table: Table, seat: i64) -> Grip:
    grip, army = Grip(table, seat), regions.minus(table.army(seat), table.pawns(seat))
    while regions.has_any(army):
        at, army = regions.first(army), regions.rest(army)
        grip.add(table, at, table.board[at], table.kind(table.board[at]))
    return grip


def _from_afar(table: Table, at: i64, kind: Kind) -> Region:
    found, spell = reach.shots(table, at, kind), kind.spell
    if spell is None or kind.role != Role.CASTER:
        return found
    near = regions.either(regions.within(at, spell.within), regions.around(at, spell.around))
    return regions.either(found, regions.minus(near, regions.only(at)))
