"""The nine actions."""

import pytest

from tests.wargames.warchest.table import broken_rule, holder, options, play, stack, table, zone

mark = pytest.mark


@mark.rule("deploy")
def test_a_coin_deploys_on_an_empty_location_that_its_side_controls():
    state = table("knight b1", hand="archer", held="b1 e2 c3")
    assert options(state, "deploy archer") == {"e2", "c3"}
    for at in ("b1", "d4", "f4", "c6"):
        assert broken_rule(state, f"deploy archer {at}") == "deploy"
    state.apply("deploy archer c3")
    assert (stack(state, "c3"), zone(state, "hand"), zone(state, "face_up")) == ("archer", "", "")


@mark.rule("deploy")
def test_a_type_is_on_the_board_once_but_may_return_after_it_is_destroyed():
    state = table("archer d4", "scout d5", hand="royal archer", them={"hand": "scout"})
    assert broken_rule(state, "deploy archer b1") == "deploy"
    play(state, "pass with royal", "attack scout d4", "deploy archer b1")
    assert stack(state, "b1") == "archer"


@mark.rule("bolster")
def test_bolstering_adds_the_coin_to_the_unit_of_its_type():
    state = table("archer d4", hand="archer knight")
    assert broken_rule(state, "bolster knight") == "bolster"
    assert stack(play(state, "bolster archer"), "d4") == "archer*2"


@mark.rule("maneuvers")
def test_a_maneuver_needs_the_unit_on_the_board_and_discards_its_coin_face_up():
    state = table("archer d4", "pikeman a1", hand="archer knight")
    assert broken_rule(state, "move knight d3") == "maneuvers"
    assert broken_rule(state, "move pikeman a2") == "set_up"
    assert zone(play(state, "move archer d5"), "face_up") == "archer"


@mark.rule("move")
def test_a_whole_stack_moves_to_an_adjacent_empty_hex():
    state = table("knight*2 d4, archer d3", "scout d5", hand="knight")
    assert options(state, "move knight") == {"c3", "c4", "e4", "e5"}
    assert {broken_rule(state, f"move knight {at}") for at in ("d3", "d5", "d6")} == {"move"}
    state.apply("move knight e5")
    assert (stack(state, "d4"), stack(state, "e5")) == (None, "knight*2")


@mark.rule("attack")
def test_an_attack_takes_one_coin_of_an_adjacent_enemy_out_of_the_game():
    state = table("knight d4, archer d3", "scout*2 d5, ensign e6", hand="knight knight")
    assert options(state, "attack knight") == {"d5"}
    assert {broken_rule(state, f"attack knight {at}") for at in ("d3", "e6", "c4")} == {"attack"}
    removed = zone(state, "removed", 1).count("scout")
    assert stack(play(state, "attack knight d5"), "d5") == "scout"
    assert stack(play(state, "pass with royal", "attack knight d5"), "d5") is None
    assert zone(state, "removed", 1).count("scout") == removed + 2
    assert stack(state, "d4") == "knight"


@mark.rule("control")
@mark.parametrize("at", ["e5", "c6"], ids=["free", "the enemy's"])
def test_a_unit_takes_the_location_it_stands_on_and_keeps_it_after_leaving(at):
    state = table(f"knight {at}", hand="knight knight")
    play(
        state,
        "control knight",
        "pass with royal",
        "move knight d5" if at == "e5" else "move knight c5",
    )
    assert holder(state, at) == 0


@mark.rule("control")
@mark.parametrize("at", ["d4", "b1"], ids=["no location", "its own"])
def test_there_is_nothing_else_to_control(at):
    assert broken_rule(table(f"knight {at}", hand="knight"), "control knight") == "control"


@mark.rule("tactic")
def test_a_tactic_is_paid_face_up_and_only_some_units_have_one():
    state = table("archer d4, knight a1", "scout d6", hand="archer knight")
    assert broken_rule(state, "tactic knight a2") == "tactic"
    assert zone(play(state, "tactic archer d6"), "face_up") == "archer"


@mark.rule("recruit")
def test_recruiting_is_paid_face_down_and_the_new_coin_lies_face_up():
    state = table(hand="archer", supply="knight")
    assert broken_rule(state, "recruit archer with archer") == "recruit"
    state.apply("recruit knight with archer")
    assert [zone(state, name) for name in ("face_down", "face_up", "supply")] == [
        "archer",
        "knight",
        "",
    ]


@mark.rule("initiative")
def test_the_initiative_takes_effect_from_the_next_round():
    state = table(hand="archer archer", them={"hand": "royal scout"}, extra={"initiative": 1})
    assert play(state, "initiative with archer").to_act == 1
    assert zone(state, "face_down") == "archer"
    assert play(state, "pass with royal", "pass with archer", "pass with scout").to_act == 0


@mark.rule("initiative")
def test_the_initiative_changes_hands_at_most_once_a_round():
    state = table(hand="archer", extra={"initiative": 1})
    assert (
        broken_rule(play(state, "initiative with archer"), "initiative with royal") == "initiative"
    )
    play(state, "pass with royal", "pass with archer", "initiative with royal")
    assert state.position()["initiative"] == 1


@mark.rule("initiative")
def test_the_holder_cannot_claim_the_initiative():
    assert broken_rule(table(hand="royal"), "initiative with royal") == "initiative"


@mark.rule("pass")
def test_passing_only_discards_the_coin_face_down():
    state = play(table("archer d4", hand="archer"), "pass with archer")
    assert (zone(state, "face_down"), stack(state, "d4"), state.to_act) == ("archer", "archer", 1)


@mark.rule("royal_coin")
def test_the_royal_coin_only_recruits_claims_the_initiative_or_passes():
    state = table("archer d4", hand="royal", supply="archer", extra={"initiative": 1})
    assert options(state, "") == {
        "recruit archer with royal",
        "initiative with royal",
        "pass with royal",
    }
    assert broken_rule(state, "deploy royal b1") == "royal_coin"


@mark.rule("notation")
@mark.parametrize(
    "text",
    ["fly archer d5", "move dragon d5", "move archer z9", "move archer", "pass", "move", 7, None],
)
def test_text_that_is_no_action_is_refused(text):
    assert broken_rule(table("archer d4", hand="archer"), text) == "notation"


@mark.rule("notation")
def test_an_action_may_be_typed_in_capitals_or_full_width():
    assert (
        stack(play(table("archer d4", hand="archer"), " Move　ＡＲＣＨＥＲ  ｄ５\n"), "d5")
        == "archer"
    )
