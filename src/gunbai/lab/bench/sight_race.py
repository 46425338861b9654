"""Sight and cover among 30 pieces of terrain: by `gunbai.geometry`, and through Shapely.

Both are asked from Python, one shot at a time, whether the target is seen and has cover.
"""

import math
import random
from dataclasses import dataclass
from functools import cache
from typing import Final, TypeAlias

import numpy as np
import shapely

from gunbai.geometry.core import sight
from gunbai.geometry.core.body import Body, overlap, within
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.terrain import Terrain
from gunbai.lab.bench.workloads import Workload

Corners: TypeAlias = list[tuple[int, int]]
Point: TypeAlias = tuple[float, float]

# In hundredths of an inch, as in a full-size game of Warcaster.
_SIDE: Final = 4800
_LONGEST_SHOT: Final = 1600
_COVER_REACH: Final = 100
_HEIGHTS: Final = (75, 100, 200, 300, 400)
_VOLUMES: Final = ((59, 175), (59, 175), (79, 225), (98, 275))
_SHOTS: Final = 500
_FAN: Final = (-1.0, -0.7, -0.35, 0.0, 0.35, 0.7, 1.0)


@dataclass(frozen=True)
class Scene:
    footprints: list[Corners]
    terrain: Terrain
    shots: list[tuple[Body, Body]]


@cache
def scene() -> Scene:
    """Boxes of several heights, turned at random, and pairs of models on the ground in range."""
    chance = random.Random(0)
    footprints = [_box(chance, 400 + 800 * (n % 6), 480 + 960 * (n // 6)) for n in range(30)]
    pieces = [Piece(corners, chance.choice(_HEIGHTS)) for corners in footprints]
    terrain, shots = Terrain(_SIDE, _SIDE, pieces, []), list[tuple[Body, Body]]()
    while len(shots) < _SHOTS:
        a, b = (
            Body(chance.randrange(_SIDE), chance.randrange(_SIDE), 0, *chance.choice(_VOLUMES))
            for _ in range(2)
        )
        is_shot = within(a, b, _LONGEST_SHOT) and not overlap(a, b)
        if is_shot and terrain.can_stand(a) and terrain.can_stand(b):
            shots.append((a, b))
    return Scene(footprints, terrain, shots)


def verdict(terrain: Terrain, viewer: Body, target: Body) -> tuple[bool, bool]:
    is_seen = sight.sees(terrain, viewer, target)
    return is_seen, is_seen and sight.cover(terrain, viewer, target, _COVER_REACH) is not None


class ShapelyTable:
    """Prepared polygons in an STRtree. It takes the same short cuts, and tries the same fan of
    lines in one call, but is spared the search for slits and models on roofs."""

    def __init__(self, scene: Scene) -> None:
        self._shapes = np.array([shapely.Polygon(corners) for corners in scene.footprints])
        self._heights = [piece.height for piece in scene.terrain.pieces]
        self._tree = shapely.STRtree(self._shapes)
        shapely.prepare(self._shapes)

    def verdict(self, viewer: Body, target: Body) -> tuple[bool, bool]:
        left, right = (_line(viewer, target, side, side) for side in (-1, 1))
        corridor = shapely.polygons([*left, *right[::-1]])
        between = self._tree.query(corridor, predicate="intersects").tolist()
        if not between:
            return True, False
        if not self._sees(between, *sorted((viewer, target), key=Body.top)):
            return False, False
        centre, reach = shapely.points(target.x, target.y), target.radius + _COVER_REACH
        return True, any(shapely.dwithin(self._shapes[between], centre, reach))

    def _sees(self, between: list[int], low: Body, high: Body) -> bool:
        tall = [index for index in between if self._heights[index] >= low.top()]
        if not tall:
            return True
        # By piece, then by line.
        blocks = self._blocks(tall, low, high, [(-1, -1), (0, 0), (1, 1)])
        if not blocks.any(axis=0).all():
            return True
        if blocks.all(axis=1).any():
            return False
        fan = [(at_low, at_high) for at_low in _FAN for at_high in _FAN]
        return not self._blocks(tall, low, high, fan).any(axis=0).all()

    def _blocks(self, tall: list[int], low: Body, high: Body, shares: list[Point]) -> np.ndarray:
        """A piece blocks the part of a line that has not yet climbed above it."""
        lines, rise = [_line(low, high, *share) for share in shares], high.top() - low.top()
        parts = [min(1, (self._heights[i] - low.top()) / rise) if rise else 1 for i in tall]
        stretches = [
            [
                ((x, y), (x + (to_x - x) * part, y + (to_y - y) * part))
                for (x, y), (to_x, to_y) in lines
            ]
            for part in parts
        ]
        return np.asarray(
            shapely.intersects(self._shapes[tall, None], shapely.linestrings(stretches))
        )


def our_queries(_: str) -> Workload:
    terrain, shots = scene().terrain, scene().shots
    return lambda: len([verdict(terrain, viewer, target) for viewer, target in shots])


def shapely_queries(_: str) -> Workload:
    table, shots = ShapelyTable(scene()), scene().shots
    return lambda: len([table.verdict(viewer, target) for viewer, target in shots])


def _box(chance: random.Random, x: int, y: int) -> Corners:
    long, wide, angle = chance.randrange(100, 280), chance.randrange(25, 200), chance.uniform(0, 3)
    cos, sin = math.cos(angle), math.sin(angle)
    corners = ((-long, -wide), (long, -wide), (long, wide), (-long, wide))
    return [(x + round(dx * cos - dy * sin), y + round(dx * sin + dy * cos)) for dx, dy in corners]


def _line(a: Body, b: Body, at_a: float, at_b: float) -> tuple[Point, Point]:
    """From base to base, passing each centre at a signed share of its radius."""
    apart = math.hypot(b.x - a.x, b.y - a.y)
    nx, ny = (a.y - b.y) / apart, (b.x - a.x) / apart
    off_a, off_b = a.radius * at_a, b.radius * at_b
    return (a.x + nx * off_a, a.y + ny * off_a), (b.x + nx * off_b, b.y + ny * off_b)
