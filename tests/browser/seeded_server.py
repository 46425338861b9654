"""`gunbai`, with luck that repeats, so that a browser test meets the same game in every run."""

import random
from types import SimpleNamespace

from gunbai.engine import seeding

_luck = random.Random(1)


def _entropy(size):
    # The CPU's processes import this file too, and which of them gets a job is down to timing.
    luck = _luck if __name__ == "__main__" else random.Random(1)
    return luck.randbytes(size)


seeding.secrets = SimpleNamespace(token_bytes=_entropy)

if __name__ == "__main__":
    from gunbai.cli.main import main

    main()
