"""How the CPU judges a battle, and what it must see."""

import pytest

from gunbai.bots.levels import make_cpu
from gunbai.engine.state import machine_of
from gunbai.wargames.warcry.core import prospects
from gunbai.wargames.warcry.game import GAME
from tests.wargames.warcry.table import table


def chance(state, seat):
    return GAME.thinking.evaluator().chance(machine_of(state), seat)


def best_strike(ours, theirs):
    us, them = machine_of(table(ours, theirs)).seats
    return prospects.of_best_strike(us.units[0], them)


@pytest.mark.parametrize(
    ("won", "lost", "after"), [(0, 0, 0.75), (1, 0, 1), (0, 1, 0.5), (1, 1, 1)]
)
def test_no_lead_is_worth_more_than_winning_the_battle(won, lost, after):
    state = table("infantry9, infantry9", "infantry1", us={"won": won}, them={"won": lost})
    assert after - 0.05 < chance(state, 0) <= after
    assert after - 0.05 < 1 - chance(state, 1) <= after


def test_a_strike_is_worth_nothing_if_it_cannot_reach_or_a_stronger_unit_would_block():
    assert best_strike("infantry5", "infantry2") > 0
    assert best_strike("infantry5 reserve", "infantry2") == 0
    assert best_strike("infantry5", "infantry2, cavalry8") == 0
    assert best_strike("infantry5", "infantry2, cavalry8 committed") > 0


def last_word(ours, theirs):
    """In the third battle, after the enemy has passed."""
    state = table(ours, theirs, us={"won": 1}, them={"won": 1}, passes=1)
    return make_cpu("veteran", seed=1, effort=0.25).choose(state.observe(0))


def test_it_ends_a_battle_that_it_leads():
    assert last_word("infantry4", "infantry3") == "pass"


def test_it_attacks_rather_than_lose_on_the_count():
    assert last_word("infantry3", "infantry4") == "attack a1 b1"
