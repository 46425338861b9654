"""A quick guess at sight and cover, for the CPU. The rules' own test is in `aiming`."""

from typing import Final

from gunbai.geometry.core.body import Body, length
from gunbai.geometry.core.terrain import Terrain

OPEN: Final = 0
PARTLY_HIDDEN: Final = 1
HIDDEN: Final = 2

_ALL_LINES: Final = 0b111


def view(terrain: Terrain, viewer: Body, target: Body) -> int:
    """Judged by three lines from the viewer's head: to the target's middle and to either rim."""
    x, y, eye = float(viewer.x), float(viewer.y), float(viewer.top())
    dx, dy, radius = float(target.x) - x, float(target.y) - y, float(target.radius)
    away = max(1.0, length(dx, dy))
    rim_x, rim_y = -dy / away * radius, dx / away * radius
    to_head, to_hips = float(target.top()) - eye, float(target.z + target.height // 3) - eye
    found, blocked = OPEN, 0
    for piece in terrain.screen_grid.along(viewer.x, viewer.y, target.x, target.y, target.radius):
        if piece.flanks(viewer, target, target.radius):
            continue
        top = float(piece.height) - eye
        for line in range(3):
            side = float(line - 1)
            enters, leaves = piece.clip(x, y, dx + rim_x * side, dy + rim_y * side)
            if enters <= leaves and min(to_hips * enters, to_hips * leaves) < top:
                found = PARTLY_HIDDEN
                if min(to_head * enters, to_head * leaves) <= top:
                    blocked |= 1 << line
        if blocked == _ALL_LINES:
            return HIDDEN
    return found
