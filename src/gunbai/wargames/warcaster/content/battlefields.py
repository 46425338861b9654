"""Tables and missions, laid out for a size of game."""

from typing import Final

from gunbai.engine.errors import invalid
from gunbai.geometry.core.body import Body
from gunbai.geometry.core.piece import Piece, box, is_convex
from gunbai.geometry.core.terrain import Terrain
from gunbai.wargames.warcaster.content.built_in import Feature, MissionSheet, PieceSheet, Size
from gunbai.wargames.warcaster.core.profiles import INCH
from gunbai.wargames.warcaster.core.setting import Mission

WIDTHS: Final = {"skirmish": 30 * INCH, "full": 48 * INCH}
_OBJECTIVE: Final = Body(0, 0, 0, 59, 0)
_LADDER_RADIUS: Final = INCH // 4
_ROUGH_TOLL: Final = 100


def lay_out(features: list[Feature], size: Size) -> list[PieceSheet]:
    width, pieces = WIDTHS[size], []
    for feature in features:
        for sign in (1, -1) if feature.twin else (1,):
            at = [width // 2 + sign * round(inches * INCH) for inches in feature.at]
            corners = [list(corner) for corner in box(*at)] if len(at) == 4 else [at]
            if all(0 <= coordinate <= width for coordinate in at):
                pieces.append(PieceSheet(feature.kind, corners, round(feature.height * INCH)))
    return pieces


def terrain(sheets: list[PieceSheet], size: Size) -> Terrain:
    pieces, ladders = [], []
    for index, sheet in enumerate(sheets):
        corners = [(x, y) for x, y in sheet.corners]
        if sheet.kind in ("ladder", "lift"):
            ladders.append(Body(*corners[0], 0, _LADDER_RADIUS, sheet.height))
        elif not is_convex(corners):
            raise invalid(f"terrain[{index}].corners", "not-convex")
        elif sheet.kind == "rough":
            pieces.append(Piece(corners, 0, solid=False, toll=_ROUGH_TOLL))
        else:
            pieces.append(Piece(corners, sheet.height))
    return Terrain(WIDTHS[size], WIDTHS[size], pieces, ladders)


def mission(sheet: MissionSheet, table: Terrain) -> Mission:
    middle, stretch = table.width // 2, table.width * INCH // WIDTHS["skirmish"]
    objectives = [
        table.put(_OBJECTIVE, middle + x * stretch, middle + y * stretch)
        for x, y in sheet.objectives
    ]
    return Mission(objectives, sheet.turn, sheet.round, sheet.far, sheet.kill)
