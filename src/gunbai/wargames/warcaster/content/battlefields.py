"""Tables and missions, laid out for a size of game."""

from dataclasses import replace
from typing import Final

from gunbai.engine.errors import invalid
from gunbai.geometry.core.body import Body, nearest
from gunbai.geometry.core.piece import Piece, is_convex
from gunbai.geometry.core.terrain import Terrain
from gunbai.tabletop.laying_out import footprint
from gunbai.wargames.warcaster.content.built_in import Feature, MissionSheet, PieceSheet
from gunbai.wargames.warcaster.content.sizes import SIZES, Size
from gunbai.wargames.warcaster.core.profiles import INCH
from gunbai.wargames.warcaster.core.setting import Mission

WIDTHS: Final[dict[Size, int]] = {size: it.width * INCH for size, it in SIZES.items()}
LADDERS: Final = ("ladder", "lift")
OBJECTIVE: Final = Body(0, 0, 0, 59, 0)
_LADDER_RADIUS: Final = INCH // 4
# How far a ladder's middle may be from the face of its wall.
_LEAN: Final = INCH // 2
_ROUGH_TOLL: Final = 100


def lay_out(features: list[Feature], size: Size) -> list[PieceSheet]:
    """The pieces that fit on the table. A ladder with no height takes that of its wall."""
    pieces = [piece_of(single, size) for single in fitting(features, size)]
    return [
        replace(piece, height=max(walls_beside(piece, pieces)))
        if piece.kind in LADDERS and not piece.height
        else piece
        for piece in pieces
    ]


def fitting(features: list[Feature], size: Size) -> list[Feature]:
    """Singly, those that lie on the table, less any ladder whose wall does not."""
    singles = [single for feature in features for single in singly(feature)]
    kept = [(single, piece) for single in singles if fits(piece := piece_of(single, size), size)]
    pieces = [piece for _, piece in kept]
    return [it for it, piece in kept if it.kind not in LADDERS or walls_beside(piece, pieces)]


def singly(feature: Feature) -> list[Feature]:
    """A feature and its twin, if it has one."""
    single = replace(feature, twin=False)
    return [single, replace(single, at=[-n for n in feature.at])] if feature.twin else [single]


def piece_of(single: Feature, size: Size) -> PieceSheet:
    at = [WIDTHS[size] // 2 + round(inches * INCH) for inches in single.at]
    corners = _corners(at, single.turn) if len(at) == 4 else [at]
    return PieceSheet(single.kind, corners, round(single.height * INCH))


def _corners(box: list[int], turn: int) -> list[list[int]]:
    left, near, right, far = box
    return [
        [nearest((left + right) / 2 + x), nearest((near + far) / 2 + y)]
        for x, y in footprint(right - left, far - near, turn)
    ]


def fits(piece: PieceSheet, size: Size) -> bool:
    return all(0 <= length <= WIDTHS[size] for corner in piece.corners for length in corner)


def walls_beside(ladder: PieceSheet, pieces: list[PieceSheet]) -> list[int]:
    """The height of each block that a ladder stands against."""
    x, y = map(float, ladder.corners[0])
    outlines = [(_outline(piece), piece.height) for piece in pieces if piece.kind == "block"]
    blocks = [Piece(corners, height) for corners, height in outlines if is_convex(corners)]
    return [it.height for it in blocks if max(it.gap(x, y), it.depth(x, y)) <= _LEAN]


def _outline(piece: PieceSheet) -> list[tuple[int, int]]:
    return [(x, y) for x, y in piece.corners]


def terrain(sheets: list[PieceSheet], size: Size) -> Terrain:
    pieces, ladders = [], []
    for index, sheet in enumerate(sheets):
        corners = _outline(sheet)
        if sheet.kind in LADDERS:
            ladders.append(Body(*corners[0], 0, _LADDER_RADIUS, sheet.height))
        elif not is_convex(corners):
            raise invalid(f"terrain[{index}].corners", "not-convex")
        elif sheet.kind == "rough":
            pieces.append(Piece(corners, 0, solid=False, toll=_ROUGH_TOLL))
        else:
            pieces.append(Piece(corners, sheet.height))
    return Terrain(WIDTHS[size], WIDTHS[size], pieces, ladders)


def objectives_of(sheet: MissionSheet, table: Terrain) -> list[Body]:
    middle, stretch = table.width // 2, table.width * INCH / WIDTHS[sheet.size or "skirmish"]
    return [
        table.put(OBJECTIVE, middle + round(x * stretch), middle + round(y * stretch))
        for x, y in sheet.objectives
    ]


def mission(sheet: MissionSheet, table: Terrain) -> Mission:
    objectives = objectives_of(sheet, table)
    return Mission(objectives, sheet.turn, sheet.round, sheet.far, sheet.kill, sheet.zone * INCH)
