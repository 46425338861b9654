"""The squares that a piece bears on, whatever stands there."""

from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import lines, regions
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.lines import Ways
from gunbai.wargames.saihai.core.regions import Region
from gunbai.wargames.saihai.core.rulebook import Kind
from gunbai.wargames.saihai.core.squares import Ground
from gunbai.wargames.saihai.core.table import Table


def strides(table: Table, at: i64, piece: i64, kind: Kind) -> Region:
    """Where `piece`, were it on `at`, could move or attack."""
    seat = pc.seat_of(piece)
    ways = kind.ways_for(seat)
    if table.land.ground[at] == Ground.SWAMP:
        # A piece that can only jump wades out in any direction.
        return lines.running(at, ways if ways else i64(Ways.ANY), 1)
    length = max(kind.slide + pc.modifier(piece, pc.STRIDE), i64(0))
    found = lines.running(at, ways, length)
    if length > 1:
        obstacles = regions.either(table.land.rough, table.fences(1 - seat))
        found = lines.stopped(at, found, regions.either(table.pieces(), obstacles))
    return regions.either(found, regions.look_up(kind.leaps, at)) if kind.leap else found


def shots(table: Table, at: i64, kind: Kind) -> Region:
    stops = regions.either(table.pieces(), table.land.screens)
    return lines.stopped(at, lines.running(at, kind.shot_ways, kind.shot), stops)


def blows(table: Table, at: i64, piece: i64) -> Region:
    """Where it could attack or shoot."""
    kind = table.kind(piece)
    found = strides(table, at, piece, kind)
    return regions.either(found, shots(table, at, kind)) if kind.shot else found


def vacancies(table: Table, seat: i64) -> Region:
    """The squares that `Table.is_open` allows."""
    closed = regions.either(table.land.rivers, table.fences(1 - seat))
    return regions.minus(regions.everywhere(), regions.either(closed, table.pieces()))


def quarry(table: Table, seat: i64) -> Region:
    """The pieces that `seat` may attack."""
    if table.round > table.truce_rounds:
        return table.army(1 - seat)
    return regions.minus(table.army(1 - seat), table.throne(1 - seat))
