"""The four units of Nobility."""

import pytest

import gunbai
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


@mark.rule("bannerman")
def test_the_bannerman_may_push_an_adjacent_enemy_after_any_maneuver():
    for action in ("move bannerman d3", "control bannerman", "attack bannerman d4"):
        state = play(table("bannerman c3", "scout*2 d4", hand="bannerman"), action)
        assert "skip" in state.legal_actions()
        assert stack(play(state, "push d4 d5"), "d5").startswith("scout")


@mark.rule("bannerman")
def test_a_pushed_unit_has_not_maneuvered():
    state = table("bannerman d3", "berserker*2 d5", hand="bannerman")
    assert is_settled(play(state, "move bannerman d4", "push d5 d6"))
    state = table("bannerman d3", "sapper d5", hand="bannerman")
    assert is_settled(play(state, "move bannerman d4", "push d5 e5"))


@mark.rule("bannerman")
def test_with_no_enemy_beside_it_the_bannerman_is_not_asked():
    assert is_settled(
        play(table("bannerman d3", "scout d6", hand="bannerman"), "move bannerman d4")
    )


@mark.rule("expansion_rulings")
def test_a_push_goes_out_of_a_fort_but_not_into_one_that_the_enemy_could_not_enter():
    state = table("bannerman d5", "scout c3", hand="bannerman", held="a2", forts="c3")
    assert options(play(state, "move bannerman d4"), "push c3") == {"c4", "b3", "b2", "c2", "d3"}
    state = table("bannerman c5", "scout d4", hand="bannerman", held="c3", forts="c3 e5")
    assert options(play(state, "move bannerman d5"), "push d4") == {"c4", "d3", "e4", "e5"}


@mark.rule("bishop")
def test_the_bishop_recruits_and_then_steps_or_attacks():
    state = table("bishop e5", "scout d5", hand="bishop", supply="archer bishop")
    assert play(state, "tactic bishop").legal_actions() == ["recruit archer", "recruit bishop"]
    state.apply("recruit archer")
    assert {action.split()[0] for action in state.legal_actions()} == {"move", "attack"}
    assert broken_rule(state, "control bishop") == broken_rule(state, "skip") == "bishop"
    state.apply("attack bishop d5")
    assert (zone(state, "face_up"), zone(state, "face_down")) == ("archer bishop", "")
    assert stack(state, "d5") is None


@mark.rule("bishop")
def test_only_an_unbolstered_unit_can_attack_the_bishop():
    state = table("scout*2 d4, knight d6", "bishop d5", hand="scout knight")
    assert broken_rule(state, "attack scout d5") == "bishop"
    assert stack(play(state, "attack knight d5"), "d5") is None


@mark.rule("bishop", "berserker")
def test_a_berserker_paid_down_to_one_coin_can_attack_the_bishop():
    state = play(table("berserker*2 d3", "bishop d5", hand="berserker"), "move berserker d4")
    assert stack(play(state, "attack berserker d5"), "d5") is None


@mark.rule("expansion_rulings")
def test_the_bishops_tactic_needs_both_a_recruit_and_room():
    assert broken_rule(table("bishop d4", hand="bishop"), "tactic bishop") == "bishop"
    ours = "bishop d1, footman c1, footman d2, scout e2"
    assert broken_rule(table(ours, hand="bishop", supply="scout"), "tactic bishop") == "bishop"


@mark.rule("expansion_rulings", "mercenary")
def test_a_mercenary_that_the_bishop_recruits_can_maneuver_before_the_bishop():
    state = table("bishop d4, mercenary d5", hand="bishop", supply="mercenary")
    play(state, "tactic bishop", "recruit mercenary", "first mercenary free_maneuver")
    play(state, "move mercenary d6", "move bishop d5")
    assert (stack(state, "d5"), stack(state, "d6")) == ("bishop", "mercenary")


@mark.rule("earl")
def test_the_earl_may_step_after_deploying():
    state = play(table(hand="earl"), "deploy earl b1")
    assert "skip" in state.legal_actions()
    assert stack(play(state, "move earl b2"), "b2") == "earl"


@mark.rule("earl")
@mark.parametrize("seals", [[], [0]])
def test_the_earl_controls_and_proclaims_without_a_seal_even_a_sealed_decree(seals):
    state = table("earl e5", "scout d5", hand="earl", extra={"decrees": {"guard": seals}})
    assert play(state, "tactic earl").legal_actions() == ["proclaim guard"]
    play(state, "proclaim guard", "attack earl d5")
    assert (holder(state, "e5"), stack(state, "d5")) == (0, None)
    assert state.position()["decrees"] == {"guard": seals}


@mark.rule("earl")
def test_the_earls_tactic_needs_a_location_to_take_and_can_win_at_once():
    assert broken_rule(table("earl d4", hand="earl", decrees="spy"), "tactic earl") == "earl"
    state = table("earl e5", hand="earl", held="b1 e2 a2 c3 f4", decrees="spy")
    assert play(state, "tactic earl").outcome == gunbai.Outcome((0,), "locations")


@mark.rule("expansion_rulings")
def test_with_no_decree_possible_the_earl_only_controls():
    state = play(table("earl e5", hand="earl", decrees="march"), "tactic earl")
    assert (holder(state, "e5"), state.to_act) == (0, 1)


@mark.rule("herald")
def test_the_herald_bolsters_an_adjacent_unbolstered_friend_from_the_supply():
    ours = "herald d4, knight d5, scout*2 d3, archer e5"
    state = table(ours, hand="herald", supply="knight scout herald")
    assert options(state, "tactic herald") == {"d5"}
    state.apply("tactic herald d5")
    assert (stack(state, "d5"), zone(state, "supply")) == ("knight*2", "herald scout")


@mark.rule("herald")
def test_the_herald_maneuvers_once_the_decree_has_resolved_from_wherever_it_then_stands():
    state = table("herald*2 d4", hand="royal", decrees="march")
    play(state, "proclaim march", "move herald e5")
    assert "skip" in state.legal_actions()
    assert holder(play(state, "control herald"), "e5") == 0


@mark.rule("herald", "earl")
def test_the_heralds_free_maneuver_can_be_its_tactic_and_follows_an_earls_decree_too():
    state = table("herald d4, earl e5", hand="earl", decrees="reinforce")
    play(state, "tactic earl", "proclaim reinforce", "reinforce earl", "tactic herald e5")
    assert stack(state, "e5") == "earl*2"


@mark.rule("herald")
def test_a_herald_gets_nothing_from_the_enemys_decree_or_from_one_that_destroys_it():
    state = table("scout*2 d4", "herald d7", hand="royal", decrees="march")
    assert is_settled(play(state, "proclaim march", "move scout d5"))
    state = table("herald d4", "scout d5", hand="royal", decrees="sacrifice")
    assert is_settled(play(state, "proclaim sacrifice", "attack herald d5"))


@mark.rule("expansion_rulings")
def test_a_herald_deployed_in_the_course_of_a_decree_does_not_maneuver():
    state = table(
        "warrior_priest*2 d4", "scout d5", hand="royal", bag="herald", decrees="sacrifice"
    )
    play(state, "proclaim sacrifice", "attack warrior_priest d5", "deploy herald b1")
    assert is_settled(state)


@mark.rule("expansion_rulings", "herald")
def test_the_herald_waits_for_the_follow_ups_of_the_unit_that_carried_out_the_decree():
    state = table("berserker*2 d4, herald a1", hand="royal", decrees="march")
    play(state, "proclaim march", "move berserker d5")
    assert broken_rule(state, "move herald a2") == "berserker"
    play(state, "move berserker d6", "move herald a2")
    assert (stack(state, "d6"), stack(state, "a2")) == ("berserker", "herald")
