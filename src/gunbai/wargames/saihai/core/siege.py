"""The features of an attack on a king, and of its defence."""

from typing import Final

from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, mypyc_attr
from gunbai.wargames.saihai.core import features as ft
from gunbai.wargames.saihai.core import lines, reach, regions
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.grip import Grip
from gunbai.wargames.saihai.core.lines import Ways
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Kind
from gunbai.wargames.saihai.core.table import Table

# How many rings from a king an officer begins to trouble it.
_RINGS: Final = 4
# How much further a card may well let a piece slide.
_LUNGE: Final = 2


@mypyc_attr(acyclic=True)
class Siege:
    """What an army's officers bring to bear on the enemy's king."""

    def __init__(self, king: i64) -> None:
        self.king: Final = king
        self._nearness: i64 = 0
        self._besiegers: i64 = 0
        # The squares that an officer can reach, and from which it would strike the king.
        self._checks = regions.nowhere()

    def add(self, table: Table, at: i64, kind: Kind, strides: Region) -> None:
        rings = sq.rings(self.king, at)
        self._nearness += max(_RINGS + 1 - rings, i64(0))
        if rings <= 2 * kind.furthest:
            self._besiegers += i64(regions.meet(strides, regions.around(self.king, 1)))
            checks = regions.both(strides, checking_squares(table, self.king, table.board[at]))
            self._checks = regions.either(self._checks, checks)

    def count(self, table: Table, grip: Grip, enemy: Grip, tally: Tally) -> None:
        court = regions.both(regions.around(self.king, 1), grip.struck)
        checks = regions.minus(self._checks, table.army(grip.seat))
        tally.count(ft.SIEGE, self._nearness)
        if regions.has_any(court):
            overrun = regions.minus(regions.both(court, grip.twice), enemy.twice)
            tally.mark(ft.BESIEGERS + min(self._besiegers, i64(3)))
            tally.count(ft.COURT_STRUCK, regions.size(court))
            tally.count(ft.COURT_OVERRUN, regions.size(overrun))
            tally.count(ft.CHECK, i64(regions.holds(court, self.king)))
        threats = self._count_lines(table, grip.seat, tally)
        if regions.has_any(checks):
            safe = regions.size(regions.minus(checks, enemy.struck))
            is_taking = regions.meet(checks, table.army(enemy.seat))
            tally.count(ft.SAFE_CHECKS, min(safe, i64(2)))
            tally.count(ft.TAKING_CHECKS, i64(is_taking))
            threats += i64(is_taking)
        tally.add(ft.ARMED, float(threats * len(table.side(grip.seat).hand)) / 4.0)

    def _count_lines(self, table: Table, seat: i64, tally: Tally) -> i64:
        star = lines.running(self.king, Ways.ANY, lines.LONGEST)
        aligned, lunges, pins = regions.both(star, table.army(seat)), i64(0), i64(0)
        while regions.has_any(aligned):
            at, aligned = regions.first(aligned), regions.rest(aligned)
            kind = table.kind(table.board[at])
            line = lines.running(at, kind.ways_for(seat), kind.slide + _LUNGE)
            if not regions.holds(line, self.king):
                continue
            stops = regions.either(table.pieces(), table.land.rough)
            if regions.holds(lines.stopped(at, line, stops), self.king):
                lunges += i64(sq.rings(at, self.king) > kind.slide)
            else:
                pins += i64(sq.rings(at, self.king) <= kind.slide)
        tally.count(ft.LUNGES, lunges)
        tally.count(ft.PINS, pins)
        return lunges + pins


def checking_squares(table: Table, king: i64, piece: i64) -> Region:
    """Roughly where a piece would strike a king from: where it would strike from the king's."""
    return reach.blows(table, king, pc.with_other_seat(piece))


def count_defence(table: Table, grip: Grip, enemy: Grip, tally: Tally) -> None:
    seat, at = grip.seat, table.king_square(grip.seat)
    king, court, depth = table.board[at], regions.around(at, 1), sq.depth(at, seat)
    barred = regions.either(regions.either(table.army(seat), table.land.rivers), enemy.struck)
    tally.mark(ft.KING_RANK + min(depth, i64(4)))
    tally.mark(ft.KING_FILE + sq.from_edge(at))
    tally.add(ft.KING_EXPOSURE, float(depth * regions.size(enemy.officers())) / 4.0)
    tally.mark(ft.FLIGHTS + min(regions.size(regions.minus(court, barred)), i64(3)))
    tally.count(ft.ESCORT, regions.size(regions.both(court, table.army(seat))) - 1)
    tally.count(ft.GUARDS, regions.size(regions.both(regions.around(at, 2), grip.officers())))
    tally.count(ft.KING_WARD, i64(pc.count(king, pc.WARD) > 0))
    if not table.book.one_hit:
        left = pc.hp_of(king) + pc.count(king, pc.SHIELD)
        tally.add(ft.KING_WOUNDS, 1.0 - float(left) / float(table.kind(king).hp))
