"""The games on which the CPU is trained."""

from itertools import permutations
from random import Random
from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.wargames.warcaster.content.built_in import CONTENT

_OURS: Final = [name for name, faction in CONTENT.factions.items() if not faction.published]
# Most games are played at the first.
_SIZES: Final = ["skirmish"] * 9 + ["full"]


def _options() -> list[JsonObject]:
    """Every pair of factions on every mission. Our own, which a new game has, meet more often."""
    dealer = Random(0)
    pairs = [*permutations(CONTENT.factions, 2), *list(permutations(_OURS, 2)) * 8]
    return [
        {
            "size": dealer.choice(_SIZES),
            "forces": list(pair),
            "mission": mission,
            "table": dealer.choice(list(CONTENT.tables)),
        }
        for pair in pairs
        for mission in CONTENT.missions
    ]


OPTIONS: Final = _options()
