"""A battlefield as a player lays it out, and as the measured table needs it."""

from dataclasses import dataclass, replace
from typing import Annotated, Final, Literal

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.errors import inside, invalid
from gunbai.engine.schema import Between
from gunbai.geometry.core.body import nearest
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.terrain import Terrain
from gunbai.tabletop.laying_out import TURN_STEP, Turn, footprint
from gunbai.wargames.kijo.content import documents
from gunbai.wargames.kijo.content.documents import Name

MOST_PIECES: Final = 60
LARGEST: Final = 2_400
_FLAT: Final = ("cloth", "paper")
_ROUND: Final = ("mug", "tin")

Point = Annotated[tuple[Annotated[int, Between(0, LARGEST)], ...], Between(2, 2)]
Side = Annotated[int, Between(600, LARGEST)]


@dataclass(frozen=True)
class Thing:
    """Something on the desk. `cost` is what crossing it takes, as a percentage of the distance."""

    kind: Literal["box", "book", "mug", "tin", "eraser", "cloth", "paper"]
    at: Point
    size: Annotated[tuple[Annotated[int, Between(20, LARGEST)], ...], Between(2, 2)]
    turn: Turn = 0
    height: Annotated[int, Between(0, 500)] = 0
    cost: Annotated[int, Between(100, 500)] = 100


@dataclass(frozen=True)
class Desk:
    version: Literal[1] = 1
    name: Name = ""
    width: Side = 1_000
    depth: Side = 700
    pieces: Annotated[tuple[Thing, ...], Between(0, MOST_PIECES)] = ()


DESKS: Final = schema.read_packaged(__package__, "data/fields.toml", dict[str, Desk])


def read(written: Json, place: str = "") -> Desk:
    with inside(place):
        desk = documents.read(written, Desk, DESKS)
        checked = [_checked(desk, thing, f"pieces[{n}]") for n, thing in enumerate(desk.pieces)]
    return replace(desk, pieces=tuple(checked))


def _checked(desk: Desk, thing: Thing, place: str) -> Thing:
    if thing.at[0] > desk.width or thing.at[1] > desk.depth:
        raise invalid(f"{place}.at", "off-desk")
    if thing.turn % TURN_STEP:
        raise invalid(f"{place}.turn", "turn", step=TURN_STEP)
    if (thing.kind in _FLAT) != (thing.height == 0):
        raise invalid(f"{place}.height", "flat")
    if thing.kind not in _FLAT and thing.cost != 100:
        raise invalid(f"{place}.cost", "solid-cost")
    return thing


def corners(thing: Thing) -> list[tuple[int, int]]:
    outline = footprint(thing.size[0], thing.size[1], thing.turn, thing.kind in _ROUND)
    return [(thing.at[0] + nearest(x), thing.at[1] + nearest(y)) for x, y in outline]


def terrains(desk: Desk) -> tuple[Terrain, Terrain]:
    """The desk as it is, and as a roller dash finds it."""
    solids = [Piece(corners(thing), thing.height) for thing in desk.pieces if thing.height]
    bad = [(corners(thing), thing.cost - 100) for thing in desk.pieces if thing.cost > 100]
    rough = [Piece(outline, 0, False, toll) for outline, toll in bad]
    barred = [Piece(outline, 1, True, toll) for outline, toll in bad]
    return (
        Terrain(desk.width, desk.depth, solids + rough, []),
        Terrain(desk.width, desk.depth, solids + barred, []),
    )
