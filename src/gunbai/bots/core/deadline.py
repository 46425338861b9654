"""When a search must stop, by `time.monotonic`."""

import time
from typing import Final

NEVER: Final = 1e300


def has_passed(deadline: float) -> bool:
    return deadline < NEVER and time.monotonic() > deadline
