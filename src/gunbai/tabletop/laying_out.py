"""What the games' editors share: the footprint of a piece, and the files that they exchange."""

import json
from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine import bounded, text_files
from gunbai.engine.documents import Json
from gunbai.engine.errors import invalid
from gunbai.engine.schema import Between
from gunbai.geometry.core.placing import COMPASS

TURN_STEP: Final = 360 // len(COMPASS)
LARGEST_BYTES: Final = 1_000_000
# Degrees anticlockwise.
Turn = Annotated[int, Between(0, 359)]

_SQUARE: Final = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
_OCTAGON: Final = COMPASS[::3]


@dataclass(frozen=True)
class Upload:
    # The file, in Base64.
    data: Annotated[str, Between(0, 2 * LARGEST_BYTES)]

    def parsed(self) -> Json:
        return parse(text_files.from_base64(self.data, "data"))


def footprint(
    width: float, depth: float, turn: int, is_round: bool = False
) -> list[tuple[float, float]]:
    """The corners of a rectangle, or of an octagon for something round, from its middle."""
    half_x, half_y = width / 2, depth / 2
    cos, sin = COMPASS[turn // TURN_STEP]
    return [
        (x * half_x * cos - y * half_y * sin, x * half_x * sin + y * half_y * cos)
        for x, y in (_OCTAGON if is_round else _SQUARE)
    ]


def parse(data: bytes) -> Json:
    """A file that an editor exported, and that someone may since have edited."""
    if len(data) > LARGEST_BYTES:
        raise invalid("", "too-large", megabytes=LARGEST_BYTES // 1_000_000)
    text = text_files.decode(data)
    # Full-width digits and punctuation are folded only if need be, so that names keep theirs.
    for attempt in (text, bounded.normalize("NFKC", text)):
        try:
            return json.loads(attempt)
        except (ValueError, RecursionError) as error:
            line, column = getattr(error, "lineno", 1), getattr(error, "colno", 1)
    raise invalid("", "broken-json", line=str(line), column=str(column))
