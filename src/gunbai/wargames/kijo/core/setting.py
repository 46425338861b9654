"""What stays the same all through a game: the desk, the sides and the terms."""

from typing import Final

from gunbai.geometry.core.terrain import Terrain
from gunbai.wargames.kijo.core.profiles import CM, Item

STRIP_DEPTH: Final = 10 * CM
# With more than two sides, strips stop this far from the corners, so that nobody starts in melee.
_CORNER: Final = 20 * CM


class Strip:
    """Where the centres of a side's ATs may be deployed."""

    def __init__(self, left: int, near: int, right: int, far: int) -> None:
        self.left: Final = left
        self.near: Final = near
        self.right: Final = right
        self.far: Final = far

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.near <= y <= self.far


def strips(width: int, depth: int, sides: int) -> list[Strip]:
    """The south, north, west and east edges, in that order."""
    corner = _CORNER if sides > 2 else 0
    return [
        Strip(corner, 0, width - corner, STRIP_DEPTH),
        Strip(corner, depth - STRIP_DEPTH, width - corner, depth),
        Strip(0, corner, STRIP_DEPTH, depth - corner),
        Strip(width - STRIP_DEPTH, corner, width, depth - corner),
    ][:sides]


class Setting:
    """`track` is the desk as a roller dash finds it: there, bad ground is an obstacle too."""

    def __init__(
        self,
        terrain: Terrain,
        track: Terrain,
        sides: list[int],
        leaders: list[int],
        turns: int,
        defender: int,
        items: dict[str, Item],
    ) -> None:
        self.terrain: Final = terrain
        self.track: Final = track
        # Each seat's side, and each side's leading seat.
        self.sides: Final = sides
        self.leaders: Final = leaders
        self.strips: Final = strips(terrain.width, terrain.depth, len(leaders))
        self.turns: Final = turns
        self.defender: Final = defender
        self.items: Final = items
        # The options and the content that all this was built from, as JSON.
        self.terms = ""
        self.content = ""
