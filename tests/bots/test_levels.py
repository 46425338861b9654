"""What the CPU must see, and what it must refuse."""

import dataclasses
import pickle

import pytest

import gunbai
from gunbai.bots import levels
from gunbai.bots.levels import make_cpu
from gunbai.bots.searches import SEARCHES
from gunbai.engine.seeding import seeded
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames import find_game
from tests.wargames.warchest.table import table

FIVE = "b1 e2 a2 c3 f4"


def choice(level, state):
    return make_cpu(level, seed=1, effort=0.2).choose(state.observe(0))


@pytest.mark.parametrize("level", ["veteran", "elite"])
def test_it_takes_a_win(level):
    state = table("knight e5, archer d4", "scout d6", hand="archer knight", held=FIVE)
    assert choice(level, state) == "control knight"


def test_it_finds_a_win_that_takes_a_follow_up():
    state = table("berserker*2 e4", "scout e3", hand="berserker", held=FIVE)
    assert choice("elite", state) == "move berserker e5"


def test_it_stops_the_enemy_from_winning_next_turn():
    ours, theirs = "archer c5, knight a2", "scout c3, ensign e5"
    lost = "c6 f7 b4 g6 e5"
    state = table(ours, theirs, hand="archer knight", lost=lost, them={"hand": "scout"})
    assert choice("elite", state) == "tactic archer c3"


def test_a_timed_cpu_leaves_its_budget_unspent_when_its_patience_ends(monkeypatch):
    hasty = dataclasses.replace(find_game("warchest").thinking, patience_seconds=-1)
    seen = table("knight d4", hand="knight archer").observe(0)
    search = SEARCHES[hasty.search](machine_of(seen), hasty.evaluator(), seeded(1))
    monkeypatch.setitem(SEARCHES, hasty.search, lambda *_: search)
    assert make_cpu("master", seed=1, timed=True, thinking=hasty).choose(seen) in moves_of(seen)
    assert search._tree.trunk.visits == 1


def test_it_refuses_to_choose_out_of_turn():
    state = gunbai.new_game("warchest", seed=1)
    for seat in (1 - state.to_act, None):
        with pytest.raises(gunbai.IllegalAction):
            gunbai.bot("novice").choose(state.observe(seat))


def test_it_says_so_when_given_a_state_in_place_of_an_observation():
    with pytest.raises(TypeError, match=r"state\.observe"):
        gunbai.bot("novice").choose(gunbai.new_game("warchest"))


def test_a_pickled_bot_plays_on_as_the_original_does():
    seen = table("knight d4", hand="knight archer").observe(0)
    cpu = gunbai.bot("random", seed=1)
    copy = pickle.loads(pickle.dumps(cpu))
    assert [copy.choose(seen) for _ in range(9)] == [cpu.choose(seen) for _ in range(9)]


def test_effort_scales_a_levels_budget(monkeypatch):
    budgets, search = [], levels.search

    def noting(machine, thinking, work, *rest):
        budgets.append(work)
        return search(machine, thinking, work, *rest)

    monkeypatch.setattr(levels, "search", noting)
    for effort in (0.01, 0.03):
        gunbai.bot("elite", 1, effort).choose(gunbai.new_game("saihai", seed=1).observe(0))
    assert budgets[1] == pytest.approx(3 * budgets[0])


@pytest.mark.parametrize("effort", [0, -1, float("nan"), float("inf"), "2", None])
def test_an_effort_that_is_not_a_positive_number_is_refused(effort):
    with pytest.raises(ValueError, match=r"^effort: "):
        gunbai.bot("novice", effort=effort)
