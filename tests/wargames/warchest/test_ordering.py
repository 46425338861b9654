"""Effects that come together are ordered by the acting player, where the order can matter."""

import pytest

import gunbai
from tests.wargames.warchest.table import (
    broken_rule,
    is_settled,
    options,
    play,
    stack,
    table,
    teams,
)

pytestmark = pytest.mark.rule("simultaneous")
HERALD = "herald free_maneuver"


def after(ours, theirs, actions, **more):
    """Seat 0 plays its Royal Coin for the decree that the first action names."""
    actions = actions.split(", ")
    state = table(ours, theirs, hand="royal", decrees=actions[0].split()[1], **more)
    return play(state, *actions)


def due(state):
    frame = state.position()["pending"][-1]
    return f"{frame.get('unit')} {frame['name']}"


@pytest.mark.parametrize(
    ("ours", "theirs", "actions", "zones", "effect"),
    [
        ("swordsman e2", "scout e3", "proclaim guard, attack swordsman e3", {}, "free_step"),
        ("berserker*2 d3", "", "proclaim march, move berserker e3", {}, "frenzy"),
        ("bannerman*2 d3", "scout e4", "proclaim march, move bannerman e3", {}, "push"),
        ("earl d6", "", "proclaim redeploy, redeploy earl e2", {}, "free_step"),
        (
            "warrior_priest*2 a3",
            "scout a4",
            "proclaim sacrifice, attack warrior_priest a4",
            {"bag": "herald"},
            "draw_and_spend",
        ),
        (
            "siege_tower d6",
            "",
            "proclaim redeploy, redeploy siege_tower e2",
            {"supply": "siege_tower siege_tower"},
            "free_bolster",
        ),
        (
            "mercenary d3",
            "",
            "proclaim enlist, recruit herald, recruit mercenary",
            {"supply": "herald mercenary"},
            "free_maneuver",
        ),
        (
            "saboteur d4",
            "scout d3 saboteur, knight d5",
            "proclaim enlist, recruit herald, recruit saboteur",
            {"supply": "herald saboteur"},
            None,
        ),
        (
            "saboteur d4",
            "scout d3 assassin, knight d5 saboteur",
            "proclaim enlist, recruit herald, recruit saboteur",
            {"supply": "herald saboteur"},
            "free_tactic",
        ),
        (
            "assassin e2",
            "royal_guard*3 e3 assassin",
            "proclaim guard, attack assassin e3, lose stack",
            {"them": {"supply": "royal_guard"}},
            "cull",
        ),
    ],
)
def test_the_herald_and_what_its_decree_set_off(ours, theirs, actions, zones, effect):
    state = after(f"herald d2, {ours}", theirs, actions, **zones)
    unit = ours.split()[0].partition("*")[0]
    assert options(state, "first") == ({HERALD, f"{unit} {effect}"} if effect else set())


def test_the_herald_can_go_first_and_the_other_effect_waits():
    state = after("herald d2, swordsman e2", "scout e3", "proclaim guard, attack swordsman e3")
    assert broken_rule(state, "move herald e3") == "simultaneous"
    state = gunbai.from_position(state.position())
    play(state, f"first {HERALD}", "move herald e3", "move swordsman d2")
    assert (stack(state, "e3"), stack(state, "d2"), is_settled(state)) == (
        "herald",
        "swordsman",
        True,
    )


def test_the_bishop_can_act_before_the_mercenary_that_it_recruits():
    state = table("bishop d4, mercenary d3", hand="bishop", supply="mercenary")
    play(state, "tactic bishop", "recruit mercenary")
    assert options(state, "first") == {"bishop step_or_attack", "mercenary free_maneuver"}
    play(state, "first bishop step_or_attack", "move bishop d5", "move mercenary d4")
    assert is_settled(state)


def test_a_far_saboteur_that_the_bishop_recruits_simply_goes_first():
    state = table("bishop a1, saboteur g6", "scout g7", hand="bishop", supply="saboteur")
    assert due(play(state, "tactic bishop", "recruit saboteur")) == "saboteur free_tactic"


def test_nobody_is_asked_about_effects_that_cannot_touch_each_other():
    state = after("herald a3, swordsman e2", "scout e3", "proclaim guard, attack swordsman e3")
    assert due(state) == "swordsman free_step"
    assert due(play(state, "skip")) == HERALD
    state = after("herald d3, sapper*2 d4", "", "proclaim march, move sapper e5")
    assert due(state) == "sapper build"


def test_nobody_is_asked_about_the_effect_of_a_unit_that_has_fallen():
    actions = "proclaim sacrifice, attack warrior_priest d5"
    assert due(after("herald d3, warrior_priest d4", "scout d5", actions, bag="herald")) == HERALD


def test_an_effect_with_no_room_waits_for_the_other_to_make_some():
    ours, theirs = "herald c1, swordsman b1, knight a1", "scout*2 b2, archer c2"
    state = after(ours, theirs, "proclaim guard, attack swordsman b2")
    assert options(play(state, "move herald d1"), "move swordsman") == {"c1"}


def test_the_defender_chooses_before_the_attacker_orders_anything():
    actions, them = "proclaim guard, attack swordsman e3", {"supply": "royal_guard"}
    state = after("herald d2, swordsman e2", "royal_guard e3", actions, them=them)
    assert (state.to_act, due(state)) == (1, "royal_guard choose_loss")
    assert options(play(state, "lose stack"), "first") == {HERALD, "swordsman free_step"}


def test_all_that_the_first_effect_leads_to_is_settled_before_the_second():
    state = after("herald d2, berserker*3 d3", "", "proclaim march, move berserker e3")
    play(state, "first berserker frenzy", "move berserker d3")
    assert due(state) == "berserker frenzy"
    assert due(play(state, "skip")) == HERALD


def test_the_priest_draws_only_when_its_turn_comes():
    actions = "proclaim guard, attack warrior_priest e3"
    state = after("herald d2, warrior_priest e2", "scout e3", actions, bag="herald")
    assert play(state, f"first {HERALD}").position()["seats"][0]["drawn"] == []
    assert play(state, "skip").position()["seats"][0]["drawn"] == ["herald"]


def test_the_acting_player_orders_a_partners_effect_and_the_partner_decides_it():
    hands = "royal, royal, royal, royal"
    state = teams("herald f3", "", "berserker*2 f5", hands=hands, decrees="march")
    play(state, "proclaim march", "move berserker f4")
    assert state.to_act == 0
    assert play(state, "first berserker frenzy").to_act == 2


def test_a_position_cannot_order_effects_that_are_not_there():
    pending = [{"name": "choose_first", "seat": 0, "effects": 2}]
    with pytest.raises(ValueError, match=r"pending\[0\]\.effects: This needs 2 follow-ups"):
        table(hand="royal", extra={"pending": pending})


@pytest.mark.parametrize(
    ("defenders", "zones"),
    [
        ("royal_guard*2 a4", {"supply": "royal_guard"}),
        ("skirmisher*2 a4", {}),
        ("archer*2 a4, war_wagon*2 b5", {}),
    ],
)
def test_an_effect_can_wait_to_see_what_a_defender_chooses_in_another(defenders, zones):
    actions = "proclaim guard, attack swordsman e3"
    state = after("herald a3, swordsman e2", f"scout e3, {defenders}", actions, them=zones)
    assert options(state, "first") == {HERALD, "swordsman free_step"}
