"""Nightfall: poison, decoys and its four units."""

import pytest

import gunbai
from tests.wargames.coaching import adjust, offered, refereed, why_not
from tests.wargames.warchest.table import (
    broken_rule,
    holder,
    is_settled,
    options,
    play,
    poisoned,
    stack,
    table,
    teams,
    zone,
)

mark = pytest.mark


def decoy_holder(state, decoy):
    return state.position()["decoys"][f"{decoy}_decoy"]


@mark.rule("poison")
def test_a_poisoned_units_coin_cures_it_or_goes_face_down_and_does_nothing_else():
    state = table("cavalry e5 assassin", "scout e6", hand="cavalry", supply="cavalry")
    assert set(state.legal_actions()) == {
        "cure cavalry",
        "recruit cavalry with cavalry",
        "pass with cavalry",
    }
    for action in ("move cavalry d4", "attack cavalry e6", "control cavalry", "bolster cavalry"):
        assert broken_rule(state, action) == "poison"
    assert why_not(state, "coin:cavalry hex:d4") == "poisoned"


@mark.rule("poison")
def test_a_poisoned_unit_obeys_orders_keeps_its_attribute_and_carries_the_counter():
    state = table("marshal d3, swordsman d4 saboteur", "scout d5", hand="marshal")
    play(state, "tactic marshal d4 d5", "move swordsman d5")
    assert poisoned(state) == {"d5": "saboteur"}


@mark.rule("poison")
def test_the_counter_follows_a_unit_that_is_redeployed_or_pushed():
    state = table("knight d4 assassin", hand="royal", decrees="redeploy")
    assert poisoned(play(state, "proclaim redeploy", "redeploy knight b1")) == {"b1": "assassin"}
    state = table("bannerman d3", "scout d5 assassin", hand="bannerman")
    assert poisoned(play(state, "move bannerman d4", "push d5 d6")) == {"d6": "assassin"}


@mark.rule("poison")
def test_nothing_protects_against_poison():
    theirs = "knight e5, pikeman d5, war_wagon e6"
    for at in ("e5", "d5"):
        state = table("saboteur d4", theirs, hand="saboteur", forts="e5")
        play(state, f"tactic saboteur {at}")
        assert (poisoned(state), stack(state, "d4")) == ({at: "saboteur"}, "saboteur")
        assert is_settled(state)


@mark.rule("poison")
def test_a_counter_frees_its_last_victim_and_sends_the_other_counter_home():
    state = table("saboteur d4", "scout d5 saboteur, knight d6 assassin", hand="saboteur")
    assert poisoned(play(state, "tactic saboteur d6")) == {"d6": "saboteur"}


@mark.rule("poison")
def test_the_counter_outlives_the_poisoner_but_not_the_victim():
    state = table("scout d4, knight a1 saboteur", "saboteur d5 assassin", hand="scout")
    assert poisoned(play(state, "attack scout d5")) == {"a1": "saboteur"}


@mark.rule("cure")
def test_a_cure_costs_a_face_up_coin_frees_both_footmen_and_is_no_maneuver():
    state = table("footman d4 assassin, footman d2 saboteur", hand="footman royal")
    play(state, "cure footman")
    assert (poisoned(state), zone(state, "face_up")) == ({}, "footman")
    assert is_settled(play(table("berserker*3 d4 assassin", hand="berserker"), "cure berserker"))
    assert broken_rule(table("knight d4", hand="knight"), "cure knight") == "cure"


@mark.rule("nightfall_rulings")
def test_a_poisoned_footman_sits_out_its_pairs_tactic():
    state = play(table("footman d4 assassin, footman a1", hand="footman"), "tactic footman")
    assert {action.split()[2] for action in state.legal_actions()} == {"a1"}
    assert is_settled(play(state, "move footman a1 a2"))


@mark.rule("nightfall_rulings")
def test_a_poisoned_berserker_cannot_go_on_but_the_royal_coin_still_moves_its_guard():
    state = table("ensign d3, berserker*3 d4 assassin", hand="ensign")
    assert is_settled(play(state, "tactic ensign d4 d5"))
    assert options(table("royal_guard e3 assassin", hand="royal"), "tactic royal_guard") == {"e2"}


@mark.rule("assassin")
def test_the_assassin_must_both_step_and_poison():
    state = table("assassin d3", "knight d5", hand="assassin")
    assert options(state, "tactic assassin") == {"d4 d5"}
    play(state, "tactic assassin d4 d5")
    assert (stack(state, "d4"), poisoned(state)) == ("assassin", {"d5": "assassin"})
    assert broken_rule(table("assassin d3", hand="assassin"), "tactic assassin d4") == "assassin"


@mark.rule("assassin", "nightfall_rulings")
@mark.parametrize(("answer", "left"), [("cull", "scout"), ("skip", "scout scout")])
def test_the_assassin_may_take_a_supply_coin_of_the_poisoned_unit_that_it_attacks(answer, left):
    them = {"supply": "scout scout"}
    state = table("assassin d4", "scout d5 saboteur", hand="assassin", them=them)
    state = gunbai.from_position(play(state, "attack assassin d5").position())
    assert (stack(state, "d5"), zone(play(state, answer), "supply", 1)) == (None, left)


@mark.rule("assassin")
@mark.parametrize(
    ("victim", "supply", "forts"),
    [
        ("scout e5", "scout", ""),
        ("scout e5 assassin", "", ""),
        ("scout e5 assassin", "scout", "e5"),
        ("pikeman e5 assassin", "pikeman", ""),
    ],
    ids=["unpoisoned", "no supply", "a fort takes the blow", "the assassin falls"],
)
def test_the_assassin_takes_no_supply_coin_otherwise(victim, supply, forts):
    state = table("assassin d4", victim, hand="assassin", them={"supply": supply}, forts=forts)
    assert is_settled(play(state, "attack assassin e5"))


@mark.rule("saboteur")
def test_the_saboteur_poisons_within_two_hexes_and_for_nothing_when_recruited():
    theirs = "knight d4, scout d5, archer e5, lancer d6"
    state = table("saboteur d3", theirs, hand="royal saboteur", supply="saboteur")
    assert options(state, "tactic saboteur") == {"d4", "d5", "e5"}
    play(state, "recruit saboteur with royal")
    assert options(state, "") == {"skip", *(f"tactic saboteur {at}" for at in ("d4", "d5", "e5"))}
    play(state, "tactic saboteur e5")
    assert (poisoned(state), zone(state, "hand")) == ({"e5": "saboteur"}, "saboteur")


@mark.rule("infiltrator")
def test_the_infiltrator_takes_only_an_empty_unfortified_location_of_the_enemys():
    def reach(theirs="", **more):
        state = table("infiltrator d4", theirs, hand="infiltrator", **more)
        return options(state, "tactic infiltrator")

    assert reach(lost="e5") == {"e5"}
    assert reach() == reach("scout e5", lost="e5") == reach(lost="e5", forts="e5") == set()
    state = play(table("infiltrator d4", hand="infiltrator", lost="e5"), "tactic infiltrator e5")
    assert (stack(state, "e5"), holder(state, "e5")) == ("infiltrator", 0)
    assert options(state, "") == {"deceive 1", "skip"}


@mark.rule("infiltrator", "decoys")
def test_the_infiltrator_deceives_after_any_control_if_its_decoy_is_at_home():
    state = play(table("infiltrator e5", hand="infiltrator"), "control infiltrator")
    assert decoy_holder(state, "infiltrator") is None
    play(state, "deceive 1")
    assert (zone(state, "face_up", 1), decoy_holder(state, "infiltrator")) == (
        "infiltrator_decoy",
        1,
    )
    state = table("infiltrator e5", hand="infiltrator", them={"bag": "infiltrator_decoy"})
    assert is_settled(play(state, "control infiltrator"))


@mark.rule("skirmisher")
def test_the_skirmisher_takes_two_steps_to_end_beside_an_enemy():
    state = table("skirmisher d2", "scout d5", hand="skirmisher")
    assert options(state, "tactic skirmisher") == {"d4"}


@mark.rule("skirmisher")
@mark.parametrize(("answer", "left"), [("deceive 0", "skirmisher"), ("lose stack", None)])
def test_the_skirmishers_owner_may_deceive_in_place_of_losing_a_coin(answer, left):
    state = play(table("archer d3", "skirmisher d5", hand="archer"), "tactic archer d5")
    assert (state.to_act, options(state, "")) == (1, {"deceive 0", "lose stack"})
    assert stack(play(state, answer), "d5") == left


@mark.rule("skirmisher")
def test_the_skirmisher_is_not_saved_with_its_decoy_away_nor_from_a_counter_or_a_sacrifice():
    state = table("scout d4", "skirmisher d5", hand="scout", bag="skirmisher_decoy")
    assert stack(play(state, "attack scout d5"), "d5") is None
    state = table("skirmisher d4", "pikeman d5", hand="skirmisher")
    assert stack(play(state, "attack skirmisher d5"), "d4") is None
    state = table("skirmisher d4", "scout d5", hand="royal", decrees="sacrifice")
    assert stack(play(state, "proclaim sacrifice", "attack skirmisher d5"), "d4") is None


@mark.rule("decoys")
def test_a_decoy_pays_face_down_or_is_returned():
    state = table("knight d4", "skirmisher d7", hand="skirmisher_decoy", supply="knight")
    assert options(state, "") == {
        "return skirmisher_decoy",
        "recruit knight with skirmisher_decoy",
        "pass with skirmisher_decoy",
    }
    assert broken_rule(state, "deploy skirmisher_decoy b1") == "decoys"
    assert broken_rule(state, "return knight") == "decoys"
    assert decoy_holder(play(state.clone(), "pass with skirmisher_decoy"), "skirmisher") == 0
    assert decoy_holder(play(state, "return skirmisher_decoy"), "skirmisher") is None


@mark.rule("decoys")
def test_with_four_players_the_owner_picks_the_opponent():
    state = teams("infiltrator d1", hands="infiltrator, royal, royal, royal", held="g2")
    assert options(play(state, "control infiltrator"), "deceive") == {"1", "3"}
    assert zone(play(state, "deceive 3"), "face_up", 3) == "infiltrator_decoy"


def zones_imagined(state, viewer, seat, coin):
    samples = [state.observe(viewer).sample(n).position()["seats"][seat] for n in range(60)]
    zones = ("hand", "bag", "face_down", "face_up")
    assert all(sum(sample[name].count(coin) for name in zones) == 1 for sample in samples)
    return {name for name in zones if any(coin in sample[name] for sample in samples)}


@mark.rule("decoys")
def test_everyone_knows_who_holds_a_decoy_but_not_where():
    them = {"hand": "scout", "bag": "infiltrator_decoy scout", "face_down": "royal"}
    state = table("infiltrator d4", hand="royal", them=them)
    for viewer in (0, None):
        assert state.observe(viewer).view()["decoys"] == {"infiltrator_decoy": 1}
        assert zones_imagined(state, viewer, 1, "infiltrator_decoy") == {"hand", "bag", "face_down"}


@mark.rule("decoys")
def test_a_decoy_that_lay_face_up_at_a_refill_cannot_be_among_the_coins_carried_over():
    them = {"hand": "", "bag": "scout scout royal"}
    state = table("infiltrator e5", hand="infiltrator", them=them)
    play(state, "control infiltrator", "deceive 1")
    assert zones_imagined(state, 0, 1, "infiltrator_decoy") == {"face_up"}
    them = {"hand": "", "bag": "scout scout", "face_up": "royal"}
    state = table("infiltrator e5", hand="infiltrator", them=them)
    play(state, "control infiltrator", "deceive 1")
    hands = [zone(state.observe(0).sample(n), "hand", 1) for n in range(60)]
    assert set(hands) == {"infiltrator_decoy scout scout", "royal scout scout"}


@mark.rule("decoys")
def test_a_spy_sees_a_decoy_and_remembers_where_it_went():
    them = {"hand": "skirmisher_decoy scout", "bag": "scout royal"}
    state = table("skirmisher d4", hand="royal skirmisher", them=them, decrees="spy")
    play(state, "proclaim spy", "discard skirmisher_decoy")
    assert zones_imagined(state, 0, 1, "skirmisher_decoy") == {"face_down"}
    assert zones_imagined(state, None, 1, "skirmisher_decoy") == {"hand", "bag", "face_down"}


def test_a_position_has_one_of_each_counter_and_decoy():
    with pytest.raises(ValueError, match=r"units\[0,1\]\.poison: The Assassin’s poison counter"):
        table("scout d4 assassin", "knight d5 assassin", hand="royal")
    with pytest.raises(ValueError, match="There are 2 of the Skirmisher’s decoy"):
        table(hand="skirmisher_decoy", them={"bag": "skirmisher_decoy"})


def test_a_referee_moves_counters_and_decoys():
    state = table("saboteur d4, skirmisher d3", "scout d5 saboteur, knight d6", hand="royal")
    match = refereed(state, practice=False)
    adjust(match, "hex:d6", "adjust-poison", "saboteur")
    assert poisoned(match.state) == {"d6": "saboteur"}
    adjust(match, "subject-decoy", "adjust-holder", 1)
    assert zone(match.state, "face_up", 1) == "skirmisher_decoy"
    assert "adjust-zone" not in offered(match, "subject-decoy")
    adjust(match, "subject-decoy", "adjust-holder", 0)
    adjust(match, "subject-decoy", "adjust-zone", "hand")
    assert (zone(match.state, "hand"), zone(match.state, "face_up", 1)) == (
        "royal skirmisher_decoy",
        "",
    )
