"""A search's dice are fair, even over its rounds, and alike for the moves that it compares."""

from collections import Counter

import pytest

from gunbai.engine.seeding import seeded
from gunbai.tabletop.core.luck import Fortune, Throw


def throws(rounds, *rolls):
    fortune = Fortune(seeded(1))
    made = [Throw(fortune, number, 0) for number in range(rounds)]
    return [tuple(throw.take(weights) for weights in rolls) for throw in made]


def test_eight_rounds_bring_each_result_as_often_as_it_has_ways_in_eight():
    assert Counter(throws(8, [1, 0, 3, 4])) == {(0,): 1, (2,): 3, (3,): 4}


def test_two_rolls_of_a_move_are_independent():
    pairs = Counter(throws(1024, [1, 1], [1, 1]))
    assert all(count == pytest.approx(256, abs=30) for count in pairs.values())


def test_a_round_in_which_a_poor_attack_hits_is_one_in_which_a_better_one_does():
    poor, better = throws(64, [5, 1]), throws(64, [1, 2])
    assert all(one <= other for one, other in zip(poor, better, strict=True))


def test_a_later_move_has_luck_of_its_own():
    fortune = Fortune(seeded(1))
    pairs = {tuple(Throw(fortune, n, it).take([1, 1]) for it in (0, 1)) for n in range(64)}
    assert len(pairs) == 4


def test_a_throw_knows_its_exact_chance_and_a_sure_result_is_no_roll():
    throw = Throw(Fortune(seeded(1)), 0, 0)
    results = [throw.take(weights) for weights in ([1, 3], [0, 6**30], [6**30, 6**30])]
    assert (throw.rolls, results[1]) == (2, 1)
    assert throw.chance == [1 / 8, 3 / 8][results[0]]
