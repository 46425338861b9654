"""Choosing from what several searches have found."""

import pytest

import gunbai
from gunbai.bots.levels import make_cpu, ponder
from gunbai.bots.pooling import pooled_choice
from tests.wargames.warchest.table import table


def test_a_move_is_judged_on_the_tries_of_all_the_searches():
    lucky = [("a", 100, 0.70), ("b", 100, 0.60)]
    others = [("a", 100, 0.45), ("b", 100, 0.60)]
    assert (pooled_choice(lucky), pooled_choice(lucky + others)) == ("a", "b")


def test_a_few_good_tries_do_not_outweigh_many():
    assert pooled_choice([("a", 2, 0.8), ("b", 5000, 0.6)]) == "b"


@pytest.mark.parametrize("chance", [0.01, 0.1, 0.5, 0.9])
def test_of_single_votes_the_majority_wins_and_then_the_better_chance(chance):
    assert pooled_choice([("a", 1, chance * 1.05), ("b", 1, chance), ("b", 1, chance)]) == "b"
    assert pooled_choice([("a", 1, chance), ("b", 1, chance * 1.05)]) == "b"


def test_pooled_searches_take_a_win_in_a_game_that_is_won_anyway():
    state = table("knight e5, archer d4", "scout d6", hand="archer knight", held="b1 e2 a2 c3 f4")
    searches = [ponder(make_cpu("veteran", seed, 0.2), state.observe(0)) for seed in range(3)]
    assert pooled_choice(found for search in searches for found in search) == "control knight"


@pytest.mark.parametrize("game", gunbai.games())
def test_every_search_finds_actions_that_can_be_played_in_the_true_game(game):
    state = gunbai.new_game(game, seed=1)
    for turn in range(12):
        seen = state.observe(state.to_act)
        found = [it for n in (0, 1) for it in ponder(make_cpu("master", turn + n, 0.0003), seen)]
        assert all(tries > 0 and 0 <= chance <= 1 for _, tries, chance in found)
        state.apply(pooled_choice(found))
