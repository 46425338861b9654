"""Round bases with volumes, and the distances between them."""

import math
from typing import Final

from gunbai.engine.native import mypyc_attr

# Absorbs rounding, so that exact touches and exact ranges fall on the permitted side.
SLACK: Final = 1e-6
# As a fraction of a move: there is no contact.
NEVER: Final = 2.0


@mypyc_attr(acyclic=True)
class Body:
    """An upright cylinder whose base is centred on x, y at elevation z. It never changes."""

    def __init__(self, x: int, y: int, z: int, radius: int, height: int) -> None:
        self.x: Final = x
        self.y: Final = y
        self.z: Final = z
        self.radius: Final = radius
        self.height: Final = height

    def top(self) -> int:
        return self.z + self.height


def length(dx: float, dy: float) -> float:
    # Not math.hypot, whose last digit differs between platforms.
    return math.sqrt(dx * dx + dy * dy)


def nearest(value: float) -> int:
    return math.floor(value + 0.5)


def rounded_up(value: float) -> int:
    """A length to show. Limits are whole and inclusive, so it stays on its side of each."""
    return math.ceil(value - SLACK)


def span(a: Body, b: Body) -> float:
    """From centre to centre, seen from above."""
    return length(float(a.x - b.x), float(a.y - b.y))


def distance(a: Body, b: Body) -> float:
    """The shortest way from base to base, in three dimensions."""
    return length(max(0.0, span(a, b) - float(a.radius + b.radius)), float(a.z - b.z))


def within(a: Body, b: Body, reach: int) -> bool:
    """Whether any part of b's base is no farther than `reach` from a's."""
    dx, dy = float(a.x - b.x), float(a.y - b.y)
    # Most bodies are plainly too far, which takes no square root to see.
    beyond = float(reach + a.radius + b.radius + 1)
    return dx * dx + dy * dy < beyond * beyond and distance(a, b) <= float(reach) + SLACK


def share_heights(a: Body, b: Body) -> bool:
    return a.z < b.top() and b.z < a.top()


def overlap(a: Body, b: Body) -> bool:
    """Whether two volumes share any space. Touching is not overlapping."""
    # Floats, which are exact here, since mypyc multiplies a negative int on the heap.
    dx, dy, both = float(a.x - b.x), float(a.y - b.y), float(a.radius + b.radius)
    return dx * dx + dy * dy < both * both and share_heights(a, b)


def entry(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """How far along dx, dy a point at x, y first enters a circle round the origin, or NEVER."""
    outside = x * x + y * y - radius * radius
    if outside < 0.0:
        return 0.0
    closing = -(x * dx + y * dy)
    square = dx * dx + dy * dy
    discriminant = closing * closing - square * outside
    if closing <= 0.0 or discriminant <= 0.0:
        return NEVER
    fraction = (closing - math.sqrt(discriminant)) / square
    return fraction if fraction < 1.0 else NEVER


def contact(mover: Body, x: int, y: int, other: Body) -> float:
    """The fraction of a straight, level move to x, y at which `other` is run into, or NEVER."""
    both = float(mover.radius + other.radius) - SLACK
    dx, dy = float(x - mover.x), float(y - mover.y)
    fraction = entry(float(mover.x - other.x), float(mover.y - other.y), dx, dy, both)
    return fraction if fraction == NEVER or share_heights(mover, other) else NEVER
