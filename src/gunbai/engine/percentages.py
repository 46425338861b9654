"""Chances as they are shown: only the impossible reads 0%, and only the certain 100%.

The page's twin is ui/percent.ts.
"""

import math
from fractions import Fraction


def percent(chance: float, decimals: int = 0) -> str:
    whole = 100 * 10**decimals
    steps, sign = math.floor(chance * whole + 0.5), ""
    if steps == 0 and chance > 0:
        steps, sign = 1, "<"
    elif steps == whole and chance < 1:
        steps, sign = whole - 1, ">"
    return f"{sign}{steps / whole:.{decimals}%}"


def as_float(chance: Fraction) -> float:
    """A near certainty stays below 1, where `float` would round it up."""
    return 1.0 if chance == 1 else min(float(chance), math.nextafter(1, 0))
