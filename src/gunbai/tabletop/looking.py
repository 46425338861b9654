"""What a model sees of its enemies, with the lines and the piece that show why.

Each game's rule gives the verdict. This finds lines that illustrate it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Final, Literal, NotRequired, TypedDict

from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.message import Message
from gunbai.engine.schema import Between
from gunbai.geometry.core import sight
from gunbai.geometry.core.body import Body, length, nearest
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.placing import COMPASS
from gunbai.geometry.core.terrain import Terrain
from gunbai.tabletop.planning import Word

Place = Annotated[list[float], Like(tuple[float, float, float])]
Verdict = Literal["clear", "cover", "hidden"]

_FARTHEST: Final = 100_000
# Across a base, as shares of its radius. Lines are tried in this order.
_ACROSS: Final = (0.0, -0.5, 0.5, -0.99, 0.99)
_FLANKS: Final = (0.0, -0.99, 0.99)


@dataclass(frozen=True)
class Viewpoint:
    """A model where it stands, or else where a plan would put it, and in what pose."""

    model: Word
    end: Annotated[list[Annotated[int, Between(-_FARTHEST, _FARTHEST)]], Between(2, 2)] | None = (
        None
    )
    pose: Word = ""


class SightLine(TypedDict):
    start: Place
    end: Place
    # The share of the way at which the blocker stops it.
    stopped_at: NotRequired[float]


class Blocker(TypedDict):
    corners: list[Annotated[list[int], Like(tuple[int, int])]]
    height: int


class Sighting(TypedDict):
    model: str
    verdict: Verdict
    # The page adds the names of the `viewer` and the `target`.
    why: Annotated[JsonObject, Like(Message)]
    # Where the best line leaves the viewer, and the middle of the target.
    eye: Place
    middle: Place
    lines: list[SightLine]
    blocker: NotRequired[Blocker]


@dataclass(frozen=True)
class Finding:
    """A game's verdict on one target, and the piece that it blames."""

    verdict: Verdict
    why: Message
    piece: Piece | None = None
    # The part of the target that the piece must hide for cover, if not all of it.
    part: Body | None = None


def pillar(body: Body, top: int) -> Piece:
    """Something round that is in the way, such as a model or a cloud."""
    rim = [(body.x + x * body.radius, body.y + y * body.radius) for x, y in COMPASS]
    return Piece([(nearest(x), nearest(y)) for x, y in rim], top)


def sighting(terrain: Terrain, viewer: Body, model: str, target: Body, found: Finding) -> Sighting:
    """`viewer` is the volume that sees: a whole model, or only its head."""
    (x, y), far_end = sight.clear_line(terrain, viewer, target)
    eye: Place = [x, y, viewer.top()]
    lines = [SightLine(start=eye, end=[*far_end, target.top()])]
    piece = found.piece
    if piece is not None and found.verdict == "hidden":
        tops = _across(target, viewer, _FLANKS, target.top())
        stopped = [_stopped(eye, top, [piece, *terrain.screens]) for top in tops]
        lines = [line for line in stopped if "stopped_at" in line]
    elif piece is not None:
        lines += _one_stopped(viewer, found.part or target, piece)
    told = Sighting(
        model=model,
        verdict=found.verdict,
        why=found.why.to_json(),
        eye=eye,
        middle=[target.x, target.y, target.z + target.height / 2],
        lines=lines,
    )
    if piece is not None:
        corners = [[round(edge.x), round(edge.y)] for edge in piece.edges]
        told["blocker"] = Blocker(corners=corners, height=piece.height)
    return told


def _across(body: Body, other: Body, shares: Iterable[float], z: int) -> list[Place]:
    """Places on the diameter that faces another body."""
    dx, dy = other.x - body.x, other.y - body.y
    unit = body.radius / (length(float(dx), float(dy)) or 1.0)
    return [[body.x - dy * unit * share, body.y + dx * unit * share, z] for share in shares]


def _one_stopped(viewer: Body, part: Body, piece: Piece) -> list[SightLine]:
    """A line to the foot of the hidden part. It starts from the viewer's top if one there can."""
    lines = (
        _stopped(start, end, [piece])
        for z in (viewer.top(), viewer.z)
        for start in _across(viewer, part, _ACROSS, z)
        for end in _across(part, viewer, _ACROSS, part.z)
    )
    return next(([line] for line in lines if "stopped_at" in line), [])


def _stopped(start: Place, end: Place, pieces: Iterable[Piece]) -> SightLine:
    x, y, z = map(float, start)
    dx, dy, dz = (float(to - at) for at, to in zip(start, end, strict=True))
    stops = []
    for piece in pieces:
        enters, leaves = piece.clip(x, y, dx, dy)
        if enters > leaves:
            continue
        if z + dz * enters <= piece.height:
            stops.append(enters)
        elif z + dz * leaves < piece.height:
            stops.append((piece.height - z) / dz)
    line = SightLine(start=start, end=end)
    if stops:
        line["stopped_at"] = min(stops)
    return line
