"""Reading a mission and judging it, whether it is ours, a player's or a pack's."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.errors import InvalidData, inside, invalid
from gunbai.geometry.core.body import span
from gunbai.geometry.core.terrain import Terrain
from gunbai.tabletop.laying_out import TURN_STEP
from gunbai.wargames.warcaster.content import battlefields
from gunbai.wargames.warcaster.content.battlefields import LADDERS, WIDTHS
from gunbai.wargames.warcaster.content.built_in import (
    MOST_PIECES,
    Content,
    Feature,
    MissionSheet,
    PieceSheet,
)
from gunbai.wargames.warcaster.content.sizes import Size
from gunbai.wargames.warcaster.core.profiles import INCH

VERSION: Final = 1
THINNEST: Final = INCH // 4
# What a model climbs without a ladder.
_STEP: Final = INCH


def read(written: Json, size: Size, content: Content, place: str) -> MissionSheet:
    """From an id or a document: a mission that can be played at this size."""
    with inside(place):
        if isinstance(written, str):
            sheet = schema.look_up(content.missions, written, "")
        else:
            sheet = read_document(written)
        if sheet.size is not None and WIDTHS[sheet.size] != WIDTHS[size]:
            raise invalid("size", "other-table", size=sheet.size, inches=WIDTHS[sheet.size] // INCH)
        check(sheet)
    return sheet


def read_document(written: Json) -> MissionSheet:
    return schema.read_versioned(written, MissionSheet, VERSION)


def check(sheet: MissionSheet) -> None:
    for fault in faults(sheet):
        raise fault


def check_shapes(sheet: MissionSheet) -> None:
    """Only that each piece could be drawn, wherever it stands."""
    for index, feature in enumerate(sheet.terrain or []):
        if fault := _shape_fault(feature):
            raise fault.inside(f"terrain[{index}]")


def faults(sheet: MissionSheet) -> Iterator[InvalidData]:
    """All that keeps a mission from being laid out."""
    farthest = WIDTHS[sheet.size or "skirmish"] // 2 - battlefields.OBJECTIVE.radius
    for index, at in enumerate(sheet.objectives):
        if max(map(abs, at)) * INCH > farthest:
            yield invalid(f"objectives[{index}]", "off-table")
    features = sheet.terrain or []
    if sum(1 + feature.twin for feature in features) > MOST_PIECES:
        yield invalid("terrain", "too-many-pieces", most=MOST_PIECES)
        return
    # With no size, it need only fit the largest table: a smaller one keeps what fits.
    size = sheet.size or "full"
    misshapen = [_shape_fault(feature) for feature in features]
    sound = [feature for feature, fault in zip(features, misshapen, strict=True) if not fault]
    pieces = [piece for feature in sound for piece in _pieces(feature, size)]
    for index, feature in enumerate(features):
        if fault := misshapen[index] or _place_fault(feature, pieces, size):
            yield fault.inside(f"terrain[{index}]")


def _pieces(feature: Feature, size: Size) -> list[PieceSheet]:
    return [battlefields.piece_of(single, size) for single in battlefields.singly(feature)]


def _shape_fault(feature: Feature) -> InvalidData | None:
    if len(feature.at) != (2 if feature.kind in LADDERS else 4):
        return invalid("at", "ladder-point" if feature.kind in LADDERS else "piece-box")
    if feature.turn % TURN_STEP:
        return invalid("turn", "turn", step=TURN_STEP)
    if feature.kind in LADDERS:
        return None
    left, near, right, far = feature.at
    if round(min(abs(right - left), abs(far - near)) * INCH) < THINNEST:
        return invalid("at", "too-thin", inches=THINNEST / INCH)
    if (feature.kind == "rough") != (round(feature.height * INCH) == 0):
        return invalid("height", "flat")
    return None


def _place_fault(feature: Feature, pieces: list[PieceSheet], size: Size) -> InvalidData | None:
    for piece in _pieces(feature, size):
        if not battlefields.fits(piece, size):
            return invalid("at", "off-table")
        if piece.kind in LADDERS:
            walls = battlefields.walls_beside(piece, pieces)
            if not walls:
                return invalid("at", "no-wall")
            if piece.height not in (0, *walls):
                return invalid("height", "wall-height", inches=max(walls) / INCH)
    return None


def cautions(sheet: MissionSheet, table: Terrain) -> Iterator[InvalidData]:
    """What can be played, but was probably not meant."""
    if not (sheet.turn or sheet.round or sheet.kill):
        yield invalid("turn", "no-points")
    objectives, levels = battlefields.objectives_of(sheet, table), _levels_on_foot(table)
    for index, objective in enumerate(objectives):
        place = f"objectives[{index}]"
        if any(span(objective, other) < 2 * other.radius for other in objectives[:index]):
            yield invalid(place, "objectives-overlap")
        elif table.intrusion(objective) is not None or table.teeters(objective):
            yield invalid(place, "objective-on-edge")
        elif objective.z not in levels:
            yield invalid(place, "no-way-up", inches=objective.z / INCH)
        elif min(objective.y, table.depth - objective.y) < sheet.zone * INCH:
            yield invalid(place, "objective-in-zone")


def _levels_on_foot(table: Terrain) -> set[int]:
    """The heights to which some ladder or step leads."""
    levels = {0, *(ladder.top() for ladder in table.ladders)}
    for height in sorted(piece.height for piece in table.solids):
        if any(0 < height - level <= _STEP for level in levels):
            levels.add(height)
    return levels


def spelt_out(sheet: MissionSheet, size: Size, table: list[Feature]) -> MissionSheet:
    """The same mission with its size and every piece written down, as the editor holds it."""
    if sheet.size is None:
        stretch = WIDTHS[size] / WIDTHS["skirmish"]
        objectives = [[round(n * stretch, 2) for n in at] for at in sheet.objectives]
        sheet = replace(sheet, objectives=objectives)
    features = table if sheet.terrain is None else sheet.terrain
    singles = [single for feature in features for single in battlefields.singly(feature)]
    if sheet.size is None or sheet.terrain is None:
        singles = battlefields.fitting(singles, size)
    return replace(sheet, size=size, terrain=singles)
