"""The games to which the evaluation and the chances are fitted."""

from random import Random
from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.wargames.kijo.content.battlefields import DESKS
from gunbai.wargames.kijo.content.designs import DESIGNS

# Each side's number of ATs, and the terms.
_KINDS: Final[list[tuple[list[int], JsonObject]]] = [
    ([3, 3], {}),
    ([3, 3], {}),
    ([2, 2], {}),
    ([3, 3], {"turns": 6}),
    ([3, 2], {"turns": 6, "defender": 1}),
]


def _options() -> list[JsonObject]:
    """Every kind on every desk, with squads of ready-made ATs."""
    dealer = Random(0)
    return [
        {
            "field": desk,
            "players": [
                {"side": side, "ats": dealer.choices(list(DESIGNS), k=size)}
                for side, size in enumerate(sizes)
            ],
            **terms,
        }
        for desk in DESKS
        for sizes, terms in _KINDS
    ]


OPTIONS: Final = _options()
