"""The sixteen base units."""

import pytest

from tests.wargames.warchest.table import (
    broken_rule,
    holder,
    is_settled,
    options,
    play,
    stack,
    table,
    zone,
)

mark = pytest.mark


@mark.rule("archer")
def test_the_archer_shoots_exactly_two_hexes_straight_or_not_and_over_anything():
    state = table("archer d4", "scout d5, ensign d6, marshal e6, pikeman d1", hand="archer")
    assert options(state, "tactic archer") == {"d6", "e6"}
    assert (
        broken_rule(state, "attack archer d5") == broken_rule(state, "tactic archer d5") == "archer"
    )
    assert stack(play(state, "tactic archer d6"), "d6") is None


@mark.rule("berserker")
def test_the_berserker_pays_coins_from_its_stack_for_more_maneuvers_but_never_the_last():
    state = table("berserker*3 e4", "scout e6", hand="berserker")
    play(state, "move berserker e5", "control berserker", "attack berserker e6")
    assert (stack(state, "e5"), stack(state, "e6"), holder(state, "e5")) == ("berserker", None, 0)
    assert zone(state, "face_up") == "berserker berserker berserker"
    assert is_settled(state)


@mark.rule("berserker")
def test_the_berserker_may_stop():
    state = play(table("berserker*2 d4", hand="berserker royal"), "move berserker d5")
    assert broken_rule(state, "pass with royal") == "berserker"
    assert (stack(play(state, "skip"), "d5"), state.to_act) == ("berserker*2", 1)


@mark.rule("berserker", "knight")
def test_the_berserker_pays_before_it_counts_as_bolstered():
    state = play(table("berserker*2 d4", "knight d6", hand="berserker"), "move berserker d5")
    assert broken_rule(state, "attack berserker d6") == "knight"


@mark.rule("cavalry")
def test_the_cavalry_steps_then_attacks_in_any_direction_and_must_do_both():
    state = table("cavalry d4", "scout e6", hand="cavalry")
    assert options(state, "tactic cavalry") == {"d5 e6", "e5 e6"}
    assert broken_rule(state, "tactic cavalry d3") == "cavalry"
    state.apply("tactic cavalry e5 e6")
    assert (stack(state, "e5"), stack(state, "e6")) == ("cavalry", None)


@mark.rule("crossbowman")
def test_the_crossbowman_shoots_two_hexes_down_a_clear_straight_line_or_attacks_as_usual():
    state = table(
        "crossbowman d4", "scout d6, ensign e6, marshal d3, archer d2", hand="crossbowman"
    )
    assert options(state, "tactic crossbowman") == {"d6"}
    assert options(state, "attack crossbowman") == {"d3"}


@mark.rule("ensign")
def test_the_ensign_steps_another_friend_that_starts_and_ends_within_two():
    state = table("ensign d4, knight d6, archer d1", hand="ensign")
    assert options(state, "tactic ensign") == {"d6 c5", "d6 d5", "d6 e6"}
    assert stack(play(state, "tactic ensign d6 e6"), "e6") == "knight"


@mark.rule("ensign", "berserker")
def test_the_ensign_starts_a_berserkers_chain():
    state = table("ensign d4, berserker*2 d5", hand="ensign")
    assert holder(play(state, "tactic ensign d5 e5", "control berserker"), "e5") == 0


@mark.rule("footman")
def test_two_footmen_deploy_and_are_bolstered_separately():
    state = table("footman d4", hand="footman footman footman")
    play(state, "deploy footman b1", "pass with royal")
    assert broken_rule(state, "deploy footman e2") == "deploy"
    assert broken_rule(state, "bolster footman") == "notation"
    state.apply("bolster footman b1")
    assert (stack(state, "b1"), stack(state, "d4")) == ("footman*2", "footman")


@mark.rule("footman")
@mark.parametrize("order", [1, -1])
def test_each_footman_must_maneuver_once_in_its_owners_order(order):
    first, second = ["control footman c3", "attack footman d5 d6"][::order]
    state = play(
        table("footman c3, footman d5", "scout d6", hand="footman"), "tactic footman", first
    )
    assert {action.split()[2] for action in state.legal_actions()} == {second.split()[2]}
    assert broken_rule(state, "skip") == "footman"
    state.apply(second)
    assert (holder(state, "c3"), stack(state, "d6"), state.to_act) == (0, None, 1)


@mark.rule("footman")
def test_a_footman_that_cannot_maneuver_is_passed_over():
    state = table("footman d1, footman d5, archer c1, knight d2, ensign e2", hand="footman")
    assert is_settled(play(state, "tactic footman", "move footman d5 d6"))


@mark.rule("rulings")
def test_a_lone_footman_has_only_its_ordinary_maneuvers():
    assert broken_rule(table("footman d4", hand="footman"), "tactic footman") == "footman"


ATTACKS_ON_D6 = [
    ("scout{} d5", "attack scout d6", True),
    ("archer{} d4", "tactic archer d6", False),
    ("crossbowman{} d4", "tactic crossbowman d6", False),
    ("crossbowman{} d5", "attack crossbowman d6", True),
    ("cavalry{} d4", "tactic cavalry d5 d6", True),
    ("lancer{} d3", "tactic lancer d5 d6", True),
    ("marshal d4, scout{} d5", "tactic marshal d5 d6", True),
    ("knight{} d5", "attack knight d6", True),
]


@mark.rule("knight")
@mark.parametrize(("ours", "action"), [case[:2] for case in ATTACKS_ON_D6[:-1]])
def test_only_a_bolstered_unit_attacks_the_knight_by_any_means(ours, action):
    coin = action.split()[1]
    assert broken_rule(table(ours.format(""), "knight d6", hand=coin), action) == "knight"
    assert stack(play(table(ours.format("*2"), "knight d6", hand=coin), action), "d6") is None


@mark.rule("pikeman")
@mark.parametrize(("ours", "action", "is_adjacent"), ATTACKS_ON_D6)
def test_whoever_attacks_the_pikeman_from_beside_it_loses_a_coin(ours, action, is_adjacent):
    state = play(table(ours.format("*2"), "pikeman d6", hand=action.split()[1]), action)
    assert stack(state, "d6") is None
    heights = {unit["coins"] for unit in state.position()["units"].values()}
    assert heights == ({1} if is_adjacent else {2})


@mark.rule("pikeman")
@mark.parametrize("unit", ["swordsman", "warrior_priest"])
def test_an_attacker_killed_by_the_pikeman_gets_no_follow_up(unit):
    state = play(table(f"{unit} d5", "pikeman d6", hand=unit, bag="royal"), f"attack {unit} d6")
    assert (stack(state, "d5"), zone(state, "bag"), state.to_act) == (None, "royal", 1)


@mark.rule("lancer")
def test_the_lancer_rides_one_or_two_hexes_straight_at_the_next_and_has_no_other_attack():
    state = table("lancer d4", "scout d7, ensign f6, marshal d3, archer c5", hand="lancer")
    assert options(state, "tactic lancer") == {"d6 d7", "e5 f6"}
    assert broken_rule(state, "attack lancer d3") == "lancer"
    state.apply("tactic lancer d6 d7")
    assert (stack(state, "d6"), stack(state, "d7")) == ("lancer", None)


@mark.rule("lancer", "move")
def test_the_lancer_needs_an_empty_path_no_longer_than_two():
    assert options(table("lancer d4, knight d5", "scout d7", hand="lancer"), "tactic") == set()
    assert options(table("lancer d3", "scout d7", hand="lancer"), "tactic") == set()


@mark.rule("light_cavalry")
def test_the_light_cavalry_takes_two_steps_through_empty_hexes_and_may_turn():
    state = table("light_cavalry d1, knight c1", "scout e2", hand="light_cavalry")
    assert options(state, "tactic light_cavalry") == {"c2", "d3", "e3"}
    assert broken_rule(state, "tactic light_cavalry d1") == "light_cavalry"


@mark.rule("marshal")
def test_the_marshal_has_another_friend_within_two_make_an_ordinary_attack():
    ours = "marshal d4, knight d6, archer e6, scout e7"
    state = table(ours, "ensign d7, lancer d5, cavalry f7", hand="marshal")
    assert options(state, "tactic marshal") == {"d6 d7", "d6 d5"}


@mark.rule("marshal", "tactic")
def test_a_unit_ordered_to_attack_still_has_its_attribute():
    state = table("marshal d4, swordsman d5", "scout d6", hand="marshal")
    assert stack(play(state, "tactic marshal d5 d6", "move swordsman d6"), "d6") == "swordsman"


@mark.rule("mercenary")
def test_recruiting_a_mercenary_lets_the_one_on_the_board_maneuver():
    state = play(
        table("mercenary e5", hand="royal", supply="mercenary"), "recruit mercenary with royal"
    )
    assert "skip" in state.legal_actions()
    assert holder(play(state, "control mercenary"), "e5") == 0
    assert is_settled(play(table(hand="royal", supply="mercenary"), "recruit mercenary with royal"))


@mark.rule("royal_guard")
def test_the_royal_coin_takes_the_royal_guard_up_to_two_steps_to_its_own_location():
    state = table("royal_guard d3", hand="royal", held="b1 e2 c3 e5")
    assert options(state, "tactic royal_guard") == {"b1", "e2", "c3", "e5"}
    assert broken_rule(state, "tactic royal_guard f4") == "royal_guard"
    assert zone(play(state, "tactic royal_guard e5"), "face_up") == "royal"
    assert options(table("royal_guard d3", hand="royal_guard"), "tactic") == set()


@mark.rule("royal_guard")
@mark.parametrize(
    ("choice", "left", "supply"), [("supply", "royal_guard", ""), ("stack", None, "royal_guard")]
)
def test_the_royal_guards_owner_chooses_which_coin_is_lost(choice, left, supply):
    state = table("archer d4", "royal_guard d6", hand="archer", them={"supply": "royal_guard"})
    state.apply("tactic archer d6")
    assert (state.to_act, options(state, "")) == (1, {"lose supply", "lose stack"})
    state.apply(f"lose {choice}")
    assert (stack(state, "d6"), zone(state, "supply", 1)) == (left, supply)
    assert (state.to_act, zone(state, "hand", 1)) == (1, "royal")


@mark.rule("royal_guard")
def test_with_an_empty_supply_the_royal_guard_has_no_choice():
    state = play(table("archer d4", "royal_guard d6", hand="archer"), "tactic archer d6")
    assert (stack(state, "d6"), is_settled(state)) == (None, True)


@mark.rule("rulings")
def test_the_defender_chooses_before_the_attackers_follow_up():
    state = table(
        "swordsman d5", "royal_guard d6", hand="swordsman", them={"supply": "royal_guard"}
    )
    play(state, "attack swordsman d6", "lose stack", "move swordsman d6")
    assert stack(state, "d6") == "swordsman"


@mark.rule("scout")
def test_the_scout_also_deploys_beside_a_friend():
    state = table("knight d7", "archer c6", hand="scout")
    assert options(state, "deploy scout") == {"b1", "e2", "d6", "e7"}
    assert broken_rule(state, "deploy scout c5") == "scout"


@mark.rule("swordsman")
def test_the_swordsman_may_step_after_attacking_even_into_the_emptied_hex():
    state = play(
        table("swordsman d7", "scout c6, archer e7", hand="swordsman"), "attack swordsman c6"
    )
    assert options(state, "") == {"move swordsman c6", "move swordsman d6", "skip"}
    assert broken_rule(state, "attack swordsman e7") == "swordsman"
    assert is_settled(play(table("swordsman d4", hand="swordsman"), "move swordsman d5"))


@mark.rule("warrior_priest")
@mark.parametrize("action", ["attack warrior_priest e6", "control warrior_priest"])
def test_after_the_priest_attacks_or_controls_a_coin_is_drawn_and_must_be_spent(action):
    state = table("warrior_priest e5", "scout e6", hand="warrior_priest royal", bag="knight")
    state.apply(action)
    assert options(state, "") == {"deploy knight b1", "deploy knight e2", "pass with knight"}
    assert broken_rule(state, "pass with royal") == broken_rule(state, "skip") == "warrior_priest"
    assert state.observe(1).view()["seats"][0]["drawn"] == [None]
    assert (zone(play(state, "deploy knight b1"), "hand"), state.to_act) == ("royal", 1)


@mark.rule("warrior_priest", "draw")
def test_the_priest_refills_an_empty_bag_and_draws_nothing_for_a_move():
    state = table("warrior_priest e5", hand="warrior_priest")
    assert is_settled(play(state.clone(), "move warrior_priest d4"))
    assert zone(play(state, "control warrior_priest"), "drawn") == "warrior_priest"
