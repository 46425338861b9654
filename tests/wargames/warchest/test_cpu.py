"""The CPU finds the plays that only an expansion offers."""

import itertools

import gunbai
from tests.conformance import playing
from tests.wargames.warchest.table import is_fortified, play, poisoned, stack, table

ONE_SHORT = {"held": "b1 e2 a2 c3 f4"}
THEY_ARE_ONE_SHORT = {"lost": "c6 f7 b4 g6 f4"}


def cpu_plays(state, steps):
    cpu = gunbai.bot("veteran", seed=1)
    turn = playing.steps(state, lambda state: cpu.choose(state.observe(state.to_act)))
    # Each action is applied only when the next is asked for.
    list(itertools.islice(turn, steps + 1))
    return state


def test_it_wins_by_a_decree_and_the_heralds_answer():
    state = table("herald*2 d4", hand="royal", decrees="march spy reinforce", **ONE_SHORT)
    assert cpu_plays(state, 3).outcome.winners == (0,)


def test_it_sacrifices_a_unit_to_stop_a_win():
    them = {"hand": "scout"}
    state = table(
        "knight d4", "scout e5", hand="royal", them=them, decrees="sacrifice", **THEY_ARE_ONE_SHORT
    )
    assert stack(cpu_plays(state, 2), "e5") is None


def test_it_uses_a_siege_tactic_to_reach_an_enemy_who_would_win_from_inside_a_fort():
    them = {"hand": "scout"}
    state = table(
        "siege_tower*2 d4",
        "scout e5",
        hand="siege_tower",
        them=them,
        forts="e5",
        **THEY_ARE_ONE_SHORT,
    )
    assert stack(cpu_plays(state, 2), "e5") is None


def test_it_fells_the_fort_that_bars_its_last_location():
    zones = {"hand": "scout scout scout", "them": {"hand": "royal"}}
    state = table("scout d4", forts="e5", lost="e5 c6", **zones, **ONE_SHORT)
    assert not is_fortified(cpu_plays(state, 1), "e5")


def test_it_poisons_a_unit_that_it_cannot_attack_to_stop_a_win():
    them = {"hand": "knight"}
    state = table("saboteur d3", "knight e5", hand="saboteur", them=them, **THEY_ARE_ONE_SHORT)
    assert poisoned(cpu_plays(state, 1)) == {"e5": "saboteur"}


def test_it_cures_a_unit_that_can_then_win():
    state = table("scout e5 assassin", hand="scout scout", **ONE_SHORT)
    assert cpu_plays(state, 3).outcome.winners == (0,)


def test_it_saves_its_skirmisher_with_the_decoy():
    state = table("scout d4", "skirmisher d5", hand="scout", them={"bag": "skirmisher"})
    assert stack(cpu_plays(play(state, "attack scout d5"), 1), "d5") == "skirmisher"
