"""The terrain. It never changes in play, so copies of a position share it."""

from typing import Final

from gunbai.engine.core.bits import filled
from gunbai.engine.native import i64, mypyc_attr
from gunbai.wargames.saihai.core import regions
from gunbai.wargames.saihai.core import squares as sq
from gunbai.wargames.saihai.core.squares import Ground

_PLAINS: Final = filled(sq.SQUARES, Ground.PLAIN)


@mypyc_attr(acyclic=True)
class Land:
    def __init__(self) -> None:
        # By square.
        self.ground: Final = _PLAINS[:]
        self.rivers = regions.nowhere()
        # Where a slide ends, and where a shot does.
        self.rough = regions.nowhere()
        self.screens = regions.nowhere()

    def lay(self, at: i64, ground: i64) -> None:
        """Turn a plain square into something else, while the table is being set."""
        self.ground[at], square = ground, regions.only(at)
        if ground != Ground.PLAIN:
            self.rough = regions.either(self.rough, square)
        if ground == Ground.RIVER:
            self.rivers = regions.either(self.rivers, square)
        if ground == Ground.RIVER or ground == Ground.FOREST:
            self.screens = regions.either(self.screens, square)
