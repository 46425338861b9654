"""Proclaiming, and the seven decrees."""

import pytest

import gunbai
from gunbai.engine.state import narrate
from tests.wargames.warchest.table import (
    broken_rule,
    holder,
    options,
    play,
    stack,
    table,
    teams,
    zone,
)

mark = pytest.mark


@mark.rule("proclaim")
def test_three_of_the_seven_decrees_are_shown_before_the_draft():
    games = [gunbai.new_game("warchest", seed=n, sets="nobility", setup="draft") for n in range(20)]
    shown = [game.observe(None).view()["decrees"] for game in games]
    assert {len(decrees) for decrees in shown} == {3}
    assert len({name for decrees in shown for name in decrees}) == 7


@mark.rule("proclaim")
def test_the_royal_coin_goes_face_up_and_each_side_seals_a_decree_once():
    state = table("archer d4", hand="royal", decrees="reinforce")
    play(state, "proclaim reinforce", "reinforce archer")
    assert (zone(state, "face_up"), state.position()["decrees"]) == ("royal", {"reinforce": [0]})
    play(state, "proclaim reinforce", "reinforce pikeman")
    assert state.position()["decrees"] == {"reinforce": [0, 1]}
    assert zone(state, "hand") == "royal"
    assert broken_rule(state, "proclaim reinforce") == "proclaim"


@mark.rule("proclaim")
def test_only_the_royal_coin_proclaims_and_only_a_decree_that_is_shown():
    assert broken_rule(table(hand="archer", decrees="spy"), "proclaim spy") == "turns"
    assert broken_rule(table(hand="royal", decrees="spy"), "proclaim reinforce") == "proclaim"
    assert broken_rule(table(hand="royal", decrees="spy"), "proclaim peace") == "notation"


@mark.rule("proclaim", "expansion_rulings")
@mark.parametrize(
    "decree", ["enlist", "guard", "march", "redeploy", "reinforce", "sacrifice", "spy"]
)
def test_a_decree_that_cannot_be_carried_out_in_full_cannot_be_proclaimed(decree):
    zones = {"supply": "archer", "bag": "archer archer", "them": {"hand": ""}}
    state = table("archer d4", "scout d5", hand="royal", held="", decrees=decree, **zones)
    assert broken_rule(state, f"proclaim {decree}") == decree


@mark.rule("proclaim", "warrior_priest")
def test_a_royal_coin_that_the_priest_draws_can_proclaim():
    state = table("warrior_priest*2 e5", hand="warrior_priest", bag="royal", decrees="march")
    play(state, "control warrior_priest", "proclaim march", "move warrior_priest d5")
    assert (stack(state, "d5"), state.to_act) == ("warrior_priest*2", 1)


@mark.rule("enlist", "expansion_rulings")
def test_enlist_recruits_twice_and_a_mercenary_maneuvers_each_time():
    state = table("mercenary d4", hand="royal", supply="mercenary mercenary", decrees="enlist")
    play(state, "proclaim enlist", "recruit mercenary", "move mercenary e5")
    assert broken_rule(state, "skip") == "enlist"
    play(state, "recruit mercenary", "control mercenary")
    assert (zone(state, "face_up"), holder(state, "e5")) == ("mercenary mercenary royal", 0)


@mark.rule("guard")
def test_guard_gives_an_ordinary_attack_to_a_unit_on_a_location_that_its_side_controls():
    ours = "swordsman b1, knight c3, archer e2"
    state = table(ours, "scout b2, ensign d2", hand="royal", decrees="guard")
    assert play(state, "proclaim guard").legal_actions() == ["attack swordsman b2"]
    assert broken_rule(state, "attack knight b2") == "guard"
    assert broken_rule(state, "attack archer d2") == "archer"
    assert stack(play(state, "attack swordsman b2", "move swordsman b2"), "b2") == "swordsman"


@mark.rule("march")
def test_march_steps_a_bolstered_unit_and_its_attribute_fires():
    state = play(table("berserker*2 d4, scout a1", hand="royal", decrees="march"), "proclaim march")
    assert broken_rule(state, "move scout a2") == "march"
    assert holder(play(state, "move berserker e5", "control berserker"), "e5") == 0


@mark.rule("redeploy")
def test_redeploy_moves_a_whole_stack_to_where_it_could_deploy():
    state = table("knight*3 d6, archer e2", hand="royal", decrees="redeploy")
    assert options(play(state, "proclaim redeploy"), "redeploy knight") == {"b1"}
    state.apply("redeploy knight b1")
    assert (stack(state, "b1"), stack(state, "d6")) == ("knight*3", None)


@mark.rule("redeploy", "scout")
def test_a_redeployed_scout_is_not_its_own_neighbour():
    state = play(
        table("scout d6, knight d1", hand="royal", decrees="redeploy"), "proclaim redeploy"
    )
    assert options(state, "redeploy scout") == {"b1", "e2", "c1", "d2"}


@mark.rule("expansion_rulings")
@mark.parametrize(
    ("unit", "then"), [("earl", "move earl b2"), ("siege_tower", "bolster siege_tower")]
)
def test_a_unit_can_redeploy_where_it_stands_and_has_deployed_again(unit, then):
    state = table(f"{unit} b1", hand="royal", supply=unit, decrees="redeploy")
    assert then in play(state, "proclaim redeploy", f"redeploy {unit} b1").legal_actions()


@mark.rule("reinforce")
def test_reinforce_returns_one_removed_coin_to_the_supply():
    state = table("knight*2 d4, archer*4 d3", hand="royal", decrees="reinforce")
    assert play(state, "proclaim reinforce").legal_actions() == ["reinforce knight"]
    state.apply("reinforce knight")
    assert zone(state, "supply") == zone(state, "removed") == "knight"


@mark.rule("sacrifice")
@mark.parametrize(("coins", "left", "steps"), [(1, None, False), (2, "swordsman", True)])
def test_sacrifice_attacks_then_costs_a_coin_before_any_follow_up(coins, left, steps):
    state = table(f"swordsman*{coins} d4", "scout d5", hand="royal", decrees="sacrifice")
    play(state, "proclaim sacrifice", "attack swordsman d5")
    assert (stack(state, "d4"), stack(state, "d5")) == (left, None)
    assert ("move swordsman d5" in state.legal_actions()) == steps


@mark.rule("expansion_rulings")
@mark.parametrize(("coins", "left"), [(1, None), (2, None), (3, "scout")])
def test_a_sacrifice_against_a_pikeman_costs_two_coins_if_there_are_two(coins, left):
    state = table(f"scout*{coins} d4", "pikeman d5", hand="royal", decrees="sacrifice")
    play(state, "proclaim sacrifice", "attack scout d5")
    assert (stack(state, "d4"), stack(state, "d5")) == (left, None)


def spying():
    them = {"hand": "knight royal", "bag": "scout", "face_down": "knight"}
    return table(hand="royal archer", them=them, decrees="spy")


@mark.rule("spy")
def test_the_spy_sees_a_hand_and_may_have_a_coin_discarded_face_down_and_replaced():
    state = play(spying(), "proclaim spy")
    assert state.legal_actions() == ["discard knight", "discard royal", "skip"]
    assert broken_rule(state, "discard scout") == "spy"
    assert zone(play(state.clone(), "skip"), "hand", 1) == "knight royal"
    state.apply("discard royal")
    assert (zone(state, "hand", 1), zone(state, "face_down", 1)) == ("knight scout", "knight royal")


@mark.rule("spy", "draw")
def test_a_coin_that_the_spy_discards_can_come_straight_back_from_an_empty_bag():
    state = play(table(hand="royal", decrees="spy"), "proclaim spy", "discard royal")
    assert (zone(state, "hand", 1), state.to_act) == ("royal", 1)


@mark.rule("spy")
def test_the_spy_remembers_the_coins_that_must_still_be_in_the_hand():
    def known():
        return state.observe(0).view()["seats"][1]["spied"]

    state = play(spying(), "proclaim spy")
    assert known() == ["knight", "royal"]
    state.apply("discard royal")
    assert known() == ["knight"]
    state.apply("pass with scout")
    assert known() == []


@mark.rule("spy", "secrets", "team_rulings")
def test_what_the_spy_sees_reaches_no_other_observer_not_even_the_partner():
    def imagined(viewer):
        return {zone(state.observe(viewer).sample(seed), "hand", 3) for seed in range(40)}

    state = teams(hands="royal, royal, royal, knight", zones={3: {"bag": "scout"}}, decrees="spy")
    assert play(state, "proclaim spy").legal_actions() == ["spy 1", "spy 3"]
    (look,) = narrate(state, "spy 3")
    assert look.told_to(0).args["coins"] == ["knight"]
    for _ in ("while the spy looks", "afterwards"):
        assert imagined(0) == {"knight"}
        for viewer in (1, 2, None):
            assert "coins" not in look.told_to(viewer).args
            assert state.observe(viewer).view()["seats"][3]["spied"] == []
            assert imagined(viewer) == {"knight", "scout"}
        state.apply(state.legal_actions()[-1])
