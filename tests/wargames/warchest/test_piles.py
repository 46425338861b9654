"""A pile packed into one integer behaves as a count of coins does."""

from collections import Counter
from random import Random

from gunbai.wargames.warchest.core import piles


def packed(coins):
    return sum(piles.one(slot) for slot in coins.elements())


def test_taking_coins_away_leaves_what_was_to_spare():
    chance = Random(1)
    for _ in range(500):
        had, taken = (
            Counter(chance.choices(range(piles.SLOTS), k=chance.randrange(41))) for _ in range(2)
        )
        assert piles.less(packed(had), packed(taken)) == packed(had - taken)
