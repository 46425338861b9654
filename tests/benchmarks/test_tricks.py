"""The cheap tricks that are tried on each master."""

import gunbai
from benchmarks.tricks import masters_score
from benchmarks.tricks.trickster import Trick, Trickster
from gunbai.engine import seeding
from gunbai.wargames import find_game


def test_a_trickster_keeps_to_its_trick_while_it_can():
    trick = Trick("Only recruits", always="^recruit", never="with royal")
    state = gunbai.new_game("warchest", seed=1)
    action = Trickster(trick, seeding.seeded(1)).choose(state.observe(state.to_act))
    assert action.startswith("recruit")
    assert "with royal" not in action
    assert trick.narrow(["pass with royal"]) == ["pass with royal"]


def test_a_trick_skews_only_the_features_that_it_names():
    trick = Trick("Grabs", skews={"location": 3})
    usual = find_game("warchest").thinking
    before, after = usual.weights.value.direct, trick.skewed(usual).weights.value.direct
    assert after["duel_locations"] == 3 * before["duel_locations"] != 0
    assert after["initiative"] == before["initiative"] != 0


def test_a_master_beats_a_trickster_that_only_passes_from_either_seat():
    idle = Trick("Does nothing", always="^pass")
    assert [masters_score("warchest", idle, 1, 0.0005, number) for number in (0, 1)] == [1, 1]
