"""Movement along a path that may bend: what it costs, and what stops it."""

from typing import Final

from gunbai.geometry.core.body import NEVER, SLACK, Body, contact, length, span
from gunbai.geometry.core.piece import Piece
from gunbai.geometry.core.terrain import Terrain

# Why a walk fails.
CLEAR: Final = 0
OFF_TABLE: Final = 1
WALL: Final = 2
BODY: Final = 3
LEAP: Final = 4
NO_FOOTING: Final = 5


class Gait:
    """How a game lets something move.

    It steps over or onto anything up to `step` above it, and pays `mount` for each step up that
    it stays on. A ladder within `reach` of both ends of a leg makes the leg cost `ladder`, and
    a drop must land within `reach` of the brink. With `pays_ascent` every rise adds its height.
    With `passes_walls` nothing stops a leg that begins and ends on the ground.
    """

    def __init__(
        self,
        step: int,
        mount: int = 0,
        ladder: int = 0,
        reach: int = 0,
        pays_ascent: bool = False,
        pays_tolls: bool = True,
        flies: bool = False,
        passes_walls: bool = False,
    ) -> None:
        self.step: Final = step
        self.mount: Final = mount
        self.ladder: Final = ladder
        self.reach: Final = reach
        self.pays_ascent: Final = pays_ascent
        self.pays_tolls: Final = pays_tolls
        self.flies: Final = flies
        self.passes_walls: Final = passes_walls


class Walk:
    """A path so far: its last leg, and the walk that led to it."""

    def __init__(self, end: Body, before: "Walk | None" = None) -> None:
        self.end: Final = end
        self.before: Final = before
        self.cost: float = 0.0 if before is None else before.cost
        self.mounts: int = 0 if before is None else before.mounts
        # The height fallen on the last leg. Nothing may follow a fall.
        self.drop = 0
        self.fault = CLEAR
        self.piece: Piece | None = None
        self.body: Body | None = None

    def fits(self, allowance: int) -> bool:
        return self.fault == CLEAR and self.cost <= float(allowance) + SLACK

    def waypoints(self) -> list[tuple[int, int]]:
        """Every bend and the end, without the start."""
        before = self.before
        return [] if before is None else [*before.waypoints(), (self.end.x, self.end.y)]


class Walker:
    """Something about to move from `start`, among the bodies that it may not cross."""

    def __init__(self, terrain: Terrain, gait: Gait, start: Body, blockers: list[Body]) -> None:
        self.terrain: Final = terrain
        self.gait: Final = gait
        self.start: Final = start
        self.blockers: Final = blockers

    def starting_at(self, start: Body) -> "Walker":
        return Walker(self.terrain, self.gait, start, self.blockers)

    def follow(self, waypoints: list[tuple[int, int]]) -> Walk:
        """The whole path, or as much as ends with the leg at fault."""
        walk = Walk(self.start)
        for x, y in waypoints:
            walk = self.extend(walk, x, y)
            if walk.fault != CLEAR:
                return walk
        if not self.terrain.can_stand(walk.end):
            walk.fault = NO_FOOTING
            walk.piece = self.terrain.intrusion(walk.end)
        return walk

    def extend(self, before: Walk, x: int, y: int) -> Walk:
        """One more straight leg. Its end need not be somewhere to stop."""
        start, gait = before.end, self.gait
        walk = Walk(self.terrain.put(start, x, y), before)
        if not self.terrain.holds(walk.end):
            walk.fault = OFF_TABLE
        elif before.drop > 0:
            walk.fault = LEAP
        elif gait.flies:
            walk.cost += span(start, walk.end)
        elif gait.passes_walls and start.z == 0 and walk.end.z == 0:
            walk.cost += span(start, walk.end) * (1.0 + self._toll(start, x, y))
        elif self._takes_ladder(start, walk.end):
            walk.cost += float(gait.ladder)
        else:
            walk.cost += span(start, walk.end) * (1.0 + self._toll(start, x, y))
            self._collide(start, walk)
            if walk.fault == CLEAR:
                self._change_level(start, walk)
        return walk

    def _takes_ladder(self, start: Body, end: Body) -> bool:
        if max(start.z, end.z) - min(start.z, end.z) <= self.gait.step:
            return False
        for ladder in self.terrain.ladders:
            reach = float(self.gait.reach + ladder.radius + start.radius) + SLACK
            links = ladder.z == min(start.z, end.z) and ladder.top() == max(start.z, end.z)
            if links and span(ladder, start) <= reach and span(ladder, end) <= reach:
                return self.terrain.can_stand(end)
        return False

    def _toll(self, start: Body, x: int, y: int) -> float:
        """The extra cost of a leg, as a share of its length. The centre of the base decides."""
        total = 0.0
        if self.gait.pays_tolls and start.z <= self.gait.step:
            for piece in self.terrain.rough:
                if piece.is_near(start.x, start.y, x, y, 0):
                    dx, dy = float(x - start.x), float(y - start.y)
                    enters, leaves = piece.clip(float(start.x), float(start.y), dx, dy)
                    total += max(0.0, leaves - enters) * float(piece.toll) / 100.0
        return total

    def _collide(self, start: Body, walk: Walk) -> None:
        end, first = walk.end, NEVER
        for piece in self.terrain.solid_grid.along(start.x, start.y, end.x, end.y, start.radius):
            if piece.height > start.z + self.gait.step:
                fraction = piece.contact(start, end.x, end.y)
                if fraction < first:
                    first, walk.fault, walk.piece = fraction, WALL, piece
        for body in self.blockers:
            fraction = contact(start, end.x, end.y, body)
            if fraction < first:
                first, walk.fault, walk.piece, walk.body = fraction, BODY, None, body

    def _change_level(self, start: Body, walk: Walk) -> None:
        lowest = 0 if start.z == 0 and not self.gait.pays_ascent else self._tread(start, walk)
        if lowest < start.z and walk.mounts > 0:
            # It has only crossed what it stepped onto.
            walk.mounts -= 1
            walk.cost -= float(self.gait.mount)
        if walk.end.z > lowest:
            walk.mounts += 1
            walk.cost += float(self.gait.mount)

    def _tread(self, start: Body, walk: Walk) -> int:
        """Follow the ground under a leg, and give the lowest level on the way."""
        end, gait = walk.end, self.gait
        level, lowest = start.z, min(start.z, end.z)
        for fraction, height in self.terrain.levels(start, end.x, end.y):
            if height - level > gait.step:
                walk.fault, walk.piece = WALL, self._piece_of_height(start, end, height)
                break
            if gait.pays_ascent and height > level:
                walk.cost += float(height - level)
            if level - height > gait.step:
                beyond = length(float(end.x - start.x), float(end.y - start.y)) * (1.0 - fraction)
                if end.z > height or beyond > float(start.radius + gait.reach) + SLACK:
                    walk.fault = LEAP
                walk.drop = level - end.z
                break
            level, lowest = height, min(lowest, height)
        return lowest

    def _piece_of_height(self, start: Body, end: Body, height: int) -> Piece | None:
        for piece in self.terrain.solid_grid.along(start.x, start.y, end.x, end.y, 0):
            if piece.height == height and piece.contact(start, end.x, end.y) != NEVER:
                return piece
        return None
