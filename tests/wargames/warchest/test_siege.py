"""Forts, and the four units of Siege."""

import pytest

import gunbai
from tests.wargames.warchest.table import (
    broken_rule,
    holder,
    is_fortified,
    is_settled,
    options,
    play,
    stack,
    table,
    zone,
)

mark = pytest.mark


@mark.rule("forts")
@mark.parametrize("players", [2, 4])
def test_one_of_six_maps_fortifies_a_home_and_a_free_location_for_each_side(players):
    def forts(seed):
        state = gunbai.new_game("warchest", seed=seed, players=players, sets="siege", setup="draft")
        return frozenset(state.observe(None).view()["forts"])

    homes = [{"-1,-2", "1,2"}, {"2,-3", "-2,3"}]
    fronts = [{"-2,0", "2,0"}, {"1,-1", "-1,1"}, {"3,-2", "-3,2"}]
    assert set(map(forts, range(40))) == {frozenset(a | b) for a in homes for b in fronts}


@mark.rule("forts")
def test_a_unit_enters_its_own_fort_or_a_free_one_but_not_the_enemys():
    def by_a_fort(**control):
        return table("scout d4, royal_guard d3", hand="scout", forts="e5", **control)

    assert stack(play(by_a_fort(), "move scout e5"), "e5") == "scout"
    assert stack(play(by_a_fort(held="e5"), "move scout e5"), "e5") == "scout"
    assert broken_rule(by_a_fort(lost="e5"), "move scout e5") == "forts"


@mark.rule("forts")
@mark.parametrize(
    ("ours", "hand", "action"),
    [
        ("light_cavalry d3", "light_cavalry", "tactic light_cavalry e5"),
        ("cavalry d4", "cavalry", "tactic cavalry e5 f6"),
        ("lancer d4", "lancer", "tactic lancer e5 f6"),
        ("ensign d3, knight d4", "ensign", "tactic ensign d4 e5"),
        ("war_wagon*2 d3, knight d4", "war_wagon", "tactic war_wagon d4 e5"),
        ("knight d4", "scout", "deploy scout e5"),
    ],
)
def test_no_ability_enters_the_enemys_fort(ours, hand, action):
    assert action in table(ours, "marshal f6", hand=hand, forts="e5").legal_actions()
    assert action not in table(ours, "marshal f6", hand=hand, forts="e5", lost="e5").legal_actions()


@mark.rule("forts")
def test_a_long_move_may_end_in_a_fort_but_not_pass_through_one():
    def rides(forts):
        state = table("light_cavalry d4", hand="light_cavalry", forts=forts)
        return options(state, "tactic light_cavalry")

    assert rides("") - rides("e5 f4") == {"f6"}
    assert "f4" in rides("e5 f4")
    state = table("lancer d4", "scout g7", hand="lancer", forts="e5")
    assert broken_rule(state, "tactic lancer f6 g7") == "lancer"


@mark.rule("forts", "lancer")
def test_a_lancer_can_strike_an_empty_fort_or_ride_into_it_and_strike_beyond():
    state = table("lancer c3", "scout f6", hand="lancer", forts="e5")
    assert options(state, "tactic lancer") == {"d4 e5", "e5 f6"}


@mark.rule("forts")
def test_one_attack_fells_a_fort_and_changes_nothing_else():
    state = table("scout d4", "pikeman e5", hand="scout", forts="e5", lost="e5")
    state.apply("attack scout e5")
    assert (is_fortified(state, "e5"), holder(state, "e5")) == (False, 1)
    assert (stack(state, "d4"), stack(state, "e5")) == ("scout", "pikeman")


@mark.rule("forts")
def test_any_fort_can_be_attacked_except_ones_own_with_no_enemy_inside():
    def by_a_fort(theirs="", **control):
        return table("scout d4", theirs, hand="scout", forts="e5", **control)

    for state in (by_a_fort(), by_a_fort(lost="e5"), by_a_fort("sapper e5", held="e5")):
        assert not is_fortified(play(state, "attack scout e5"), "e5")
    assert broken_rule(by_a_fort(held="e5"), "attack scout e5") == "forts"


@mark.rule("forts", "swordsman")
def test_felling_a_fort_is_an_attack_so_a_swordsman_can_step_in():
    state = table("swordsman d4", hand="swordsman", forts="e5", lost="e5")
    assert stack(play(state, "attack swordsman e5", "move swordsman e5"), "e5") == "swordsman"


@mark.rule("expansion_rulings")
def test_an_empty_fort_does_not_block_a_crossbowman():
    state = table("crossbowman d4", "scout f6", hand="crossbowman", forts="e5", lost="e5")
    assert stack(play(state, "tactic crossbowman f6"), "f6") is None


@mark.rule("siege_tactic")
@mark.parametrize(
    ("unit", "hexes"), [("siege_tower", "d5"), ("trebuchet", "d6"), ("war_wagon", "d3 d2")]
)
def test_a_siege_tactic_needs_a_bolstered_unit(unit, hexes):
    weak, strong = (
        table(f"{unit}*{coins} d4, knight d3", "scout d5, ensign d6", hand=unit) for coins in (1, 2)
    )
    assert broken_rule(weak, f"tactic {unit} {hexes}") == "siege_tactic"
    assert hexes in options(strong, f"tactic {unit}")


@mark.rule("siege_tactic", "siege_tower")
def test_the_tower_makes_its_second_attack_though_the_first_left_it_unbolstered():
    state = table("siege_tower*2 d4", "pikeman d5, scout d3, knight e4", hand="siege_tower")
    assert play(state, "tactic siege_tower d5").legal_actions() == ["attack siege_tower d3"]
    assert stack(play(state, "attack siege_tower d3"), "d3") is None


@mark.rule("siege_tower")
def test_the_tower_can_fell_a_fort_and_then_strike_the_unit_inside():
    state = table("siege_tower*2 d4", "scout e5", hand="siege_tower", forts="e5")
    play(state, "tactic siege_tower e5", "attack siege_tower e5")
    assert (is_fortified(state, "e5"), stack(state, "e5")) == (False, None)


@mark.rule("expansion_rulings")
def test_with_nothing_left_to_strike_the_tower_stops_at_one_attack():
    state = table("siege_tower*2 d4", "scout e5", hand="siege_tower")
    assert is_settled(play(state, "tactic siege_tower e5"))


@mark.rule("siege_tower")
def test_the_tower_may_be_bolstered_from_the_supply_as_it_deploys():
    state = play(table(hand="siege_tower", supply="siege_tower"), "deploy siege_tower b1")
    assert state.legal_actions() == ["bolster siege_tower", "skip"]
    state.apply("bolster siege_tower")
    assert (stack(state, "b1"), zone(state, "supply")) == ("siege_tower*2", "")
    assert is_settled(play(table(hand="siege_tower"), "deploy siege_tower b1"))


@mark.rule("trebuchet")
def test_the_trebuchet_shoots_two_or_three_hexes_straight_over_units_and_never_adjacent():
    theirs = "footman d3, footman d4, scout d5, ensign d6, marshal e4"
    state = table("trebuchet*2 d2", theirs, hand="trebuchet", forts="f4")
    assert options(state, "tactic trebuchet") == {"d4", "d5", "f4"}
    assert broken_rule(state, "attack trebuchet d3") == "trebuchet"


@mark.rule("sapper")
def test_the_sapper_may_build_on_moving_to_a_location_that_has_no_fort():
    state = play(table("sapper d4", hand="sapper", lost="e5"), "move sapper e5")
    assert state.legal_actions() == ["build", "skip"]
    assert is_fortified(play(state, "build"), "e5")
    assert is_settled(play(table("sapper d4", hand="sapper"), "move sapper d5"))
    assert is_settled(play(table("sapper d4", hand="sapper", forts="e5"), "move sapper e5"))
    assert is_settled(play(table(hand="sapper"), "deploy sapper b1"))


@mark.rule("sapper")
def test_the_sapper_builds_when_another_unit_moves_it():
    state = table("sapper d4, ensign d3", hand="ensign")
    assert is_fortified(play(state, "tactic ensign d4 e5", "build"), "e5")


@mark.rule("sapper")
def test_the_sappers_tactic_steps_then_attacks_a_fort_and_never_a_unit():
    state = table("sapper d3", "scout d5", hand="sapper", forts="e5")
    assert options(state, "tactic sapper") == {"d4 e5", "e4 e5"}
    state.apply("tactic sapper d4 e5")
    assert (stack(state, "d4"), is_fortified(state, "e5")) == ("sapper", False)


@mark.rule("sapper", "forts")
def test_there_are_seven_forts_and_a_fallen_one_can_be_built_again():
    forts = "b1 e2 c6 f7 a2 b4 c3"
    assert is_settled(play(table("sapper d4", hand="sapper", forts=forts), "move sapper e5"))
    state = table("sapper d4", hand="sapper sapper", forts=forts, them={"hand": ""})
    assert is_fortified(play(state, "attack sapper c3", "move sapper e5", "build"), "e5")


@mark.rule("war_wagon")
def test_the_wagon_sends_an_adjacent_friend_on_and_takes_its_hex():
    state = table("war_wagon*2 d3, berserker*2 d4, scout d1", hand="war_wagon")
    assert {hexes[:2] for hexes in options(state, "tactic war_wagon")} == {"d4"}
    state.apply("tactic war_wagon d4 e5")
    assert (stack(state, "d3"), stack(state, "d4")) == (None, "war_wagon*2")
    assert holder(play(state, "control berserker"), "e5") == 0


@mark.rule("war_wagon", "forts")
def test_the_wagon_cannot_follow_a_friend_into_the_enemys_fort():
    state = table("war_wagon*2 d4, sapper e5", hand="war_wagon", forts="e5", lost="e5")
    assert options(state, "tactic war_wagon") == set()


@mark.rule("war_wagon")
@mark.parametrize(("answer", "left"), [("shield", ("scout", None)), ("skip", (None, "war_wagon"))])
def test_the_wagons_owner_chooses_whether_it_takes_a_blow_for_an_adjacent_friend(answer, left):
    state = play(table("knight d4", "scout d5, war_wagon d6", hand="knight"), "attack knight d5")
    assert (state.to_act, state.legal_actions()) == (1, ["shield", "skip"])
    state.apply(answer)
    assert (stack(state, "d5"), stack(state, "d6")) == left


@mark.rule("war_wagon")
def test_the_wagon_shields_neither_a_distant_friend_nor_an_enemy():
    for ours, theirs in (("", ", war_wagon d7"), (", war_wagon d6", "")):
        state = table(f"knight d4{ours}", f"scout d5{theirs}", hand="knight")
        assert stack(play(state, "attack knight d5"), "d5") is None


@mark.rule("war_wagon", "pikeman")
def test_the_wagon_does_not_absorb_a_pikemans_counter():
    state = table("scout d4, war_wagon d3", "pikeman*2 d5", hand="scout")
    assert is_settled(play(state, "attack scout d5"))
    assert (stack(state, "d4"), stack(state, "d3")) == (None, "war_wagon")


@mark.rule("expansion_rulings")
def test_the_wagon_chooses_then_the_royal_guard_and_then_the_attacker_follows_up():
    them = {"supply": "royal_guard"}
    state = table("swordsman d4", "royal_guard d5, war_wagon d6", hand="swordsman", them=them)
    play(state, "attack swordsman d5", "skip", "lose stack", "move swordsman d5")
    assert stack(state, "d5") == "swordsman"


@mark.rule("marshal", "trebuchet")
def test_the_marshal_cannot_order_a_trebuchet_to_attack():
    state = table("marshal d3, trebuchet*2 d4", "scout d5, ensign d6", hand="marshal")
    assert options(state, "tactic marshal") == set()
