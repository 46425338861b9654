"""Sight and cover, from volume to volume.

Terrain rises from the table, so along any line seen from above the best view is from top to
top. What is left is to find the line. If any gets through, one does that is pinned at two
places, each a corner or the rim of a base, and those are few enough to try them all.
"""

import math
from typing import Final, TypeAlias

from gunbai.geometry.core.body import SLACK, Body, length, nearest, span
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.terrain import Terrain

# A line that grazes a piece is blocked, so that walls which meet leave no crack. Lines are
# therefore tried this far clear of each corner, and this far inside each rim.
_CLEARANCE: Final = 0.01
_SIDES: Final = [-1.0, 1.0]
_RIMS_AND_CENTRE: Final = [-1.0, 0.0, 1.0]
# Over a roof the best line need not be pinned, so a fan of these shares of each radius is tried.
# The rims come first, as the likeliest.
_FAN: Final = [-1.0, 1.0, -0.7, 0.7, -0.35, 0.35, 0.0]

# A point and a direction: x, y, dx, dy.
_Line: TypeAlias = tuple[float, float, float, float]


def sees(terrain: Terrain, a: Body, b: Body) -> bool:
    """Whether some straight line joins the two volumes without touching terrain."""
    return blocker(terrain, a, b) is None


def blocker(terrain: Terrain, a: Body, b: Body) -> Piece | None:
    """None if there is sight; otherwise a piece that lies across the line between the centres."""
    pieces = _in_the_way(terrain, a, b)
    if not pieces:
        return None
    first = _across_centres(pieces, a, b)
    return first if first is not None and _way_past(pieces, a, b) is None else None


def clear_line(terrain: Terrain, a: Body, b: Body) -> list[list[int]]:
    """The ends of a line of sight, to draw. They are the centres if those serve or none does."""
    pieces = _in_the_way(terrain, a, b)
    line = _way_past(pieces, a, b) if pieces and _across_centres(pieces, a, b) else None
    if line is None:
        return [[a.x, a.y], [b.x, b.y]]
    x, y, dx, dy = line
    ux, uy = dx / length(dx, dy), dy / length(dx, dy)
    ends = [_chord(body, x, y, ux, uy)[0] for body in (a, b)]
    return [[nearest(x + ux * along), nearest(y + uy * along)] for along in ends]


def obscures(piece: Piece, viewer: Body, target: Body) -> bool:
    """Whether the piece hides any part of the target from any part of the viewer."""
    if piece.flanks(viewer, target, max(viewer.radius, target.radius) + 1):
        return False
    if _is_nested(viewer, target):
        return False
    for share in _RIMS_AND_CENTRE:
        x, y, dx, dy = _joining(viewer, target, share, share)
        enters, leaves = piece.clip(x, y, dx, dy)
        lowest = min(_base_level(viewer, target, enters), _base_level(viewer, target, leaves))
        if enters <= leaves and lowest < float(piece.height) - SLACK:
            return True
    # A slim piece may stand between those lines.
    corner = piece.edges[0]
    return _is_between(corner.x, corner.y, 0, piece.height, viewer, target)


def cover(terrain: Terrain, viewer: Body, target: Body, reach: int) -> Piece | None:
    """A piece within `reach` of the target that obscures it."""
    for piece in terrain.screen_grid.around(target.x, target.y, target.radius + reach):
        if (
            piece.is_near(target.x, target.y, target.x, target.y, target.radius + reach)
            and piece.distance(target) <= float(reach) + SLACK
            and obscures(piece, viewer, target)
        ):
            return piece
    return None


def screens(screen: Body, viewer: Body, target: Body) -> bool:
    """Whether a third volume stands in the way of some line between the two."""
    x, y = float(screen.x), float(screen.y)
    return _is_between(x, y, screen.radius, screen.top(), viewer, target)


def _in_the_way(terrain: Terrain, a: Body, b: Body) -> list[Piece]:
    """The pieces that might block some line between the two."""
    margin, floor = max(a.radius, b.radius), min(a.top(), b.top())
    pieces = [
        piece
        for piece in terrain.screen_grid.along(a.x, a.y, b.x, b.y, margin)
        if piece.height >= floor
        and piece.is_near(a.x, a.y, b.x, b.y, margin)
        and not piece.flanks(a, b, margin + 1)
    ]
    return [] if pieces and _is_nested(a, b) else pieces


def _across_centres(pieces: list[Piece], a: Body, b: Body) -> Piece | None:
    low, high = (a, b) if _is_lower(a, b) else (b, a)
    return _across(pieces, low, high, float(a.x), float(a.y), float(b.x - a.x), float(b.y - a.y))


def _way_past(pieces: list[Piece], a: Body, b: Body) -> _Line | None:
    low, high = (a, b) if _is_lower(a, b) else (b, a)
    if any(_walls_off(piece, low, high) for piece in pieces):
        return None
    line = _fanned(pieces, low, high)
    return _pinned(pieces, low, high) if line is None else line


def _is_lower(a: Body, b: Body) -> bool:
    """Ties go by place, so that sight is worked out the same from either end."""
    if a.top() != b.top():
        return a.top() < b.top()
    return a.x < b.x or (a.x == b.x and a.y <= b.y)


def _is_nested(a: Body, b: Body) -> bool:
    """Whether one base is wholly above the other."""
    return span(a, b) <= abs(float(a.radius - b.radius))


def _is_between(x: float, y: float, radius: int, top: int, a: Body, b: Body) -> bool:
    apart = span(a, b)
    if apart == 0.0:
        return False
    ux, uy = float(b.x - a.x) / apart, float(b.y - a.y) / apart
    x, y = x - float(a.x), y - float(a.y)
    fraction = (x * ux + y * uy) / apart
    width = float(a.radius + radius) + float(b.radius - a.radius) * fraction
    is_inside = 0.0 < fraction < 1.0 and abs(x * uy - y * ux) < width - SLACK
    return is_inside and _base_level(a, b, fraction) < float(top)


def _base_level(a: Body, b: Body, fraction: float) -> float:
    return float(a.z) + float(b.z - a.z) * fraction


def _joining(a: Body, b: Body, at_a: float, at_b: float) -> _Line:
    """The segment that passes each centre at a signed share of its radius."""
    apart = span(a, b)
    ux, uy = float(b.x - a.x) / apart, float(b.y - a.y) / apart
    off_a = (float(a.radius) - _CLEARANCE) * at_a
    off_b = (float(b.radius) - _CLEARANCE) * at_b
    lean = max(-1.0, min(1.0, (off_a - off_b) / apart))
    upright = math.sqrt(1.0 - lean * lean)
    nx, ny = ux * lean - uy * upright, uy * lean + ux * upright
    x, y = float(a.x) + nx * off_a, float(a.y) + ny * off_a
    return x, y, float(b.x) + nx * off_b - x, float(b.y) + ny * off_b - y


def _walls_off(piece: Piece, low: Body, high: Body) -> bool:
    """Whether one piece crosses both outer tangents, and is too tall for any line between them."""
    apart, farthest = span(low, high), 0.0
    ux, uy = float(high.x - low.x) / apart, float(high.y - low.y) / apart
    for side in _SIDES:
        x, y, dx, dy = _joining(low, high, side, side)
        enters, leaves = piece.clip(x, y, dx, dy)
        if enters > leaves:
            return False
        x, y = x + dx * enters - float(low.x), y + dy * enters - float(low.y)
        farthest = max(farthest, x * ux + y * uy)
    # No line climbs sooner than the one from the very back of `low` to the very front of `high`.
    climbed = (farthest + float(low.radius)) / (apart + float(low.radius - high.radius))
    highest = float(low.top()) + float(high.top() - low.top()) * min(1.0, climbed)
    return piece.solid and highest <= float(piece.height)


def _fanned(pieces: list[Piece], low: Body, high: Body) -> _Line | None:
    for at_low in _FAN:
        for at_high in _FAN:
            x, y, dx, dy = _joining(low, high, at_low, at_high)
            if _across(pieces, low, high, x, y, dx, dy) is None:
                return x, y, dx, dy
    return None


def _pinned(pieces: list[Piece], low: Body, high: Body) -> _Line | None:
    margin = float(max(low.radius, high.radius))
    ux, uy = float(high.x - low.x) / span(low, high), float(high.y - low.y) / span(low, high)
    pins: list[tuple[float, float]] = []
    for piece in pieces:
        for x, y in piece.corners(_CLEARANCE):
            if abs((x - float(low.x)) * uy - (y - float(low.y)) * ux) <= margin:
                pins.append((x, y))
    for index, (x, y) in enumerate(pins):
        for other_x, other_y in pins[:index]:
            if _passes(pieces, low, high, x, y, other_x - x, other_y - y):
                return x, y, other_x - x, other_y - y
        for to in (low, high):
            line = _swept(pieces, low, high, x, y, to)
            if line is not None:
                return line
    return None


def _swept(
    pieces: list[Piece], low: Body, high: Body, x: float, y: float, to: Body
) -> _Line | None:
    """Tries lines through the point x, y, from one rim of `to` across to the other."""
    dx, dy = float(to.x) - x, float(to.y) - y
    apart = max(length(dx, dy), SLACK)
    for share in _FAN:
        sine = max(-1.0, min(1.0, (float(to.radius) - _CLEARANCE) * share / apart))
        cosine = math.sqrt(1.0 - sine * sine)
        turned_x, turned_y = dx * cosine - dy * sine, dx * sine + dy * cosine
        if _passes(pieces, low, high, x, y, turned_x, turned_y):
            return x, y, turned_x, turned_y
    return None


def _passes(
    pieces: list[Piece], low: Body, high: Body, x: float, y: float, dx: float, dy: float
) -> bool:
    """Whether the endless line through x, y meets both bases and is clear between them."""
    size = length(dx, dy)
    if size == 0.0:
        return False
    ux, uy = dx / size, dy / size
    meets_both = _chord(low, x, y, ux, uy)[1] >= 0.0 and _chord(high, x, y, ux, uy)[1] >= 0.0
    return meets_both and _across(pieces, low, high, x, y, dx, dy) is None


def _chord(body: Body, x: float, y: float, ux: float, uy: float) -> tuple[float, float]:
    """Where along a line a base's chord is centred, and half its length (negative for none)."""
    dx, dy = float(body.x) - x, float(body.y) - y
    aside = dx * uy - dy * ux
    square = float(body.radius * body.radius) - aside * aside
    return dx * ux + dy * uy, math.sqrt(square) if square >= 0.0 else -1.0


def _across(
    pieces: list[Piece], low: Body, high: Body, x: float, y: float, dx: float, dy: float
) -> Piece | None:
    """What blocks the highest view along a line: from the back of `low` to the front of `high`."""
    size = length(dx, dy)
    ux, uy = dx / size, dy / size
    at_low, half_low = _chord(low, x, y, ux, uy)
    at_high, half_high = _chord(high, x, y, ux, uy)
    forward = 1.0 if at_high >= at_low else -1.0
    start, end = at_low + half_low * forward, at_high - half_high * forward
    between = (end - start) * forward
    if between <= 0.0:
        return None
    slope = float(high.top() - low.top()) / (between + 2.0 * half_low)
    x, y, dx, dy = x + ux * start, y + uy * start, ux * (end - start), uy * (end - start)
    for piece in pieces:
        enters, leaves = piece.clip(x, y, dx, dy)
        level = float(low.top()) + slope * (2.0 * half_low + between * enters)
        if enters <= leaves and level <= float(piece.height) + SLACK:
            return piece
    return None
