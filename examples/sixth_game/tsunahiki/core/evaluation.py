"""The features by which the CPU judges a position. Their weights are in mind/weights.json."""

from typing import Final

from gunbai.engine.core.tally import Tally

FEATURES: Final = ["rope", "strength", "answering"]


def count(tally: Tally, rope: int, cards: list[int], is_answering: bool) -> None:
    for feature, amount in enumerate((rope, sum(cards), int(is_answering))):
        tally.add(feature, float(amount))
