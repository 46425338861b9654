"""WarCry's four lines of units, for notebooks."""

from gunbai.engine.sketch import INK, SIDES, SOLID, Sketch
from gunbai.wargames.warcry.core import stats
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.unit import UNIT_NAMES
from gunbai.wargames.warcry.core.vocabulary import Stat

# From the nearest edge: each line's seat, and whether it is the reserve.
_LINES = ((0, True), (0, False), (1, False), (1, True))
_FEWEST_COLUMNS = 7


def draw(war: War) -> Sketch:
    lines = [[u for u in war.seats[seat].units if u.in_reserve == back] for seat, back in _LINES]
    columns = max(_FEWEST_COLUMNS, *map(len, lines))
    sketch = Sketch(columns, len(lines))
    sketch.box(0, len(lines) / 2, columns, 0, INK)
    for y, line in enumerate(lines):
        for place, unit in enumerate(line):
            x = place + (columns - len(line)) / 2
            sketch.box(
                x + 0.04, y + 0.08, 0.92, 0.84, SOLID if unit.committed else SIDES[unit.seat]
            )
            numbers = "/".join(str(stats.stat(war, unit, which)) for which in range(Stat.RANGED))
            *first, last = unit.kit.card.english.split() or [""]
            for row, text in enumerate((numbers, last, " ".join(first), UNIT_NAMES[unit.id])):
                sketch.text(x + 0.5, y + 0.22 + 0.19 * row, text[:13], pixels=9)
    return sketch
