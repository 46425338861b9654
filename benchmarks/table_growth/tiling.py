"""Copies of a table in a row from west to east, so that each side keeps its edge."""

from gunbai.geometry.core.body import Body
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.terrain import Terrain


def shifted(body: Body, by: int) -> Body:
    return Body(body.x + by, body.y, body.z, body.radius, body.height)


def in_a_row(terrain: Terrain, copies: int) -> Terrain:
    offsets = [terrain.width * copy for copy in range(copies)]
    pieces = [
        Piece([(int(e.x) + by, int(e.y)) for e in it.edges], it.height, it.solid, it.toll)
        for by in offsets
        for it in terrain.pieces
    ]
    ladders = [shifted(ladder, by) for by in offsets for ladder in terrain.ladders]
    return Terrain(terrain.width * copies, terrain.depth, pieces, ladders)
