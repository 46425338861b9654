"""The rope, for notebooks."""

from gunbai.engine.sketch import GOLD, INK, SOLID, Sketch

from ..core.machine import Tug


def draw(tug: Tug) -> Sketch:
    middle = tug.goal + 1
    sketch = Sketch(2 * middle, 2)
    sketch.box(1, 0.9, 2 * tug.goal, 0.2, SOLID)
    sketch.disc(middle - tug.rope, 1, 0.3, GOLD)
    sketch.text(middle, 0.3, f"{len(tug.teams[0].spent)} pulls", INK)
    return sketch
