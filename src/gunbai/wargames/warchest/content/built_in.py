"""The built-in content: the units, the sets, the fixed armies and the fort maps."""

from dataclasses import dataclass

from gunbai.engine import schema
from gunbai.wargames.warchest.content.profile import Profile


@dataclass(frozen=True)
class Box:
    """What one value of the option `sets` plays with."""

    units: list[str]
    decrees: bool = False
    forts: bool = False


@dataclass(frozen=True)
class LineUp:
    armies: list[list[str]]
    leader: int | None = None
    ours: bool = False


@dataclass(frozen=True)
class Content:
    units: dict[str, Profile]
    expansions: dict[str, Box]
    fort_maps: list[list[tuple[int, ...]]]
    line_ups: dict[str, LineUp]


def _boxes(content: Content) -> dict[str, Box]:
    """From the smallest to the largest."""
    added = {unit for expansion in content.expansions.values() for unit in expansion.units}
    base = [unit for unit in content.units if unit not in added]
    return {
        "base": Box(base),
        **{
            name: Box(base + expansion.units, expansion.decrees, expansion.forts)
            for name, expansion in content.expansions.items()
        },
        "all": Box(list(content.units), decrees=True, forts=True),
    }


CONTENT = schema.read_packaged(__package__, "data/content.toml", Content)
BOXES = _boxes(CONTENT)
