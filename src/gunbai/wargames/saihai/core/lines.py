"""Straight lines across the board, and what stops them."""

from typing import Final

from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import regions
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.regions import Atlas, Region


class Ways:
    """The directions in which a piece slides or shoots. Seat 0 goes forward, and seat 1 back."""

    NONE: Final = 0
    FORWARD: Final = 1
    BACK: Final = 2
    ORTHOGONAL: Final = 3
    DIAGONAL: Final = 4
    ANY: Final = 5


LONGEST: Final = sq.WIDTH - 1
# For each of the ways, its places in `squares.STEPS`.
_STEPS: Final = [range(0), range(1), range(1, 2), range(4), range(4, 8), range(8)]


def _ray(at: i64, way: i64) -> list[int]:
    ray: list[int] = []
    while (at := sq.toward(at, way)) != sq.NOWHERE:
        ray.append(at)
    return ray


def _stars() -> Atlas:
    """By ways and then square, the lines that run from it to the edges."""
    stars = regions.blank_atlas(len(_STEPS) * sq.SQUARES)
    for ways, steps in enumerate(_STEPS):
        for at in range(sq.SQUARES):
            for end in [end for way in steps for end in _ray(at, way)]:
                regions.widen(stars, ways * sq.SQUARES + at, regions.only(end))
    return stars


def _shadows() -> Atlas:
    """For each square and then each other, what lies straight behind the other."""
    shadows = regions.blank_atlas(sq.SQUARES * sq.SQUARES)
    for at in range(sq.SQUARES):
        for way in range(len(sq.STEPS)):
            hidden = regions.nowhere()
            for end in _ray(at, way)[::-1]:
                regions.widen(shadows, at * sq.SQUARES + end, hidden)
                hidden = regions.either(hidden, regions.only(end))
    return shadows


_STARS: Final = _stars()
_SHADOWS: Final = _shadows()


def running(at: i64, ways: i64, length: i64) -> Region:
    """The lines from a square, on an empty board."""
    star = regions.look_up(_STARS, ways * sq.SQUARES + at)
    return regions.both(star, regions.around(at, length))


def stopped(at: i64, lines: Region, stops: Region) -> Region:
    """Some lines from a square, each ending on the first stop that it meets."""
    stops = regions.both(stops, lines)
    while regions.has_any(stops):
        lines = regions.minus(lines, behind(at, regions.first(stops)))
        stops = regions.both(regions.rest(stops), lines)
    return lines


def behind(at: i64, stop: i64) -> Region:
    return regions.look_up(_SHADOWS, at * sq.SQUARES + stop)


def leaps(offsets: list[tuple[int, int]]) -> Atlas:
    """By square, where some jumps land."""
    landings, atlas = sq.destinations(offsets), regions.blank_atlas(sq.SQUARES)
    for index in range(len(landings)):
        if landings[index] != sq.NOWHERE:
            regions.widen(atlas, index // len(offsets), regions.only(landings[index]))
    return atlas
