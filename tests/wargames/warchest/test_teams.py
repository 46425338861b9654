"""Two against two."""

import pytest

import gunbai
from gunbai.engine.state import resign
from tests.wargames.warchest.table import broken_rule, is_settled, options, play, stack, teams, zone

mark = pytest.mark


@mark.rule("teams")
def test_four_play_on_47_hexes_with_three_units_each_and_three_locations_a_side():
    state = gunbai.new_game("warchest", seed=1, players=4)
    board = " ".join(str(state).split("KNI2")[0].splitlines()[1:])
    assert (len(board.split()), board.count("(")) == (47, 14)
    control = state.position()["control"]
    assert {at for at in control if control[at] == 0} == {"-1,-2", "2,-3", "-4,1"}
    assert {at for at in control if control[at] == 1} == {"1,2", "-2,3", "4,-1"}
    armies = [seat["army"] for seat in state.position()["seats"]]
    assert ([len(army) for army in armies], len(set().union(*armies))) == ([3] * 4, 12)


@mark.rule("teams")
def test_turns_go_round_the_table_from_the_initiative_so_that_the_sides_alternate():
    state = gunbai.new_game("warchest", seed=1, players=4)
    leader, order = state.to_act, []
    for _ in range(12):
        order.append((state.to_act - leader) % 4)
        state.apply(state.legal_actions()[-1])
    assert (order, state.position()["round"]) == ([0, 1, 2, 3] * 3, 2)


@mark.rule("teams", "end")
def test_the_eighth_location_wins_for_both_partners():
    def after_control(held):
        return play(teams("scout g5", hands="scout,royal,,", held=held), "control scout").outcome

    assert after_control("d1 g2 j5 c2 e3 h4") is None
    assert after_control("d1 g2 j5 c2 e3 h4 a1") == gunbai.Outcome((0, 2), "locations")


@mark.rule("teams")
def test_partners_share_their_locations():
    state = teams("scout g5", hands="scout scout,,knight knight,")
    play(state, "control scout", "pass with knight", "move scout g4", "deploy knight g5")
    assert stack(state, "g5") == "knight"


@mark.rule("teams")
def test_a_partners_unit_is_a_friend_to_order_and_never_a_target():
    state = teams("marshal f4", "scout f6", "knight f5", hands="marshal,royal,,")
    assert broken_rule(state, "attack marshal f5") == "attack"
    assert stack(play(state, "tactic marshal f5 f6"), "f6") is None
    assert "deploy scout f6" in teams("", "", "knight f5", hands="scout,,,").legal_actions()


@mark.rule("teams")
def test_nobody_recruits_for_a_partner_or_takes_the_initiative_from_one():
    state = teams(hands="royal,,,", zones={2: {"supply": "knight"}}, extra={"initiative": 2})
    assert broken_rule(state, "recruit knight with royal") == "teams"
    assert broken_rule(state, "initiative with royal") == "initiative"
    assert (
        "initiative with royal" in teams(hands="royal,,,", extra={"initiative": 3}).legal_actions()
    )


@mark.rule("teams", "proclaim")
def test_partners_share_their_seals_and_a_decree_commands_the_units_of_both():
    state = teams("", "", "knight*2 f4", hands="royal,,royal,", decrees="march")
    play(state, "proclaim march", "move knight f5")
    assert (state.to_act, broken_rule(state, "proclaim march")) == (2, "proclaim")


@mark.rule("team_rulings")
def test_partners_do_not_see_each_others_hands():
    assert teams(hands="knight,,scout,").observe(2).view()["seats"][0]["hand"] == [None]


@mark.rule("team_rulings")
def test_a_directed_units_owner_decides_its_follow_ups_and_pays_for_them():
    state = teams("ensign f3", "", "berserker*2 f4", hands="ensign,royal,,")
    assert play(state, "tactic ensign f4 f5").to_act == 2
    state.apply("move berserker f6")
    assert (zone(state, "face_up", 2), state.to_act) == ("berserker", 1)

    state = teams(
        "herald f3", "", "knight f4", hands="herald,royal,,", zones={2: {"supply": "knight"}}
    )
    assert (stack(play(state, "tactic herald f4"), "f4"), zone(state, "supply", 2)) == (
        "knight*2",
        "",
    )


@mark.rule("team_rulings")
def test_a_partners_priest_draws_from_its_owners_bag_and_the_turn_then_goes_on():
    stacks = ("marshal f3", "scout f5", "warrior_priest f4")
    state = teams(*stacks, hands="marshal,royal,,royal", zones={2: {"bag": "knight"}})
    assert play(state, "tactic marshal f4 f5").to_act == 2
    assert play(state, "deploy knight d1").to_act == 1


@mark.rule("team_rulings", "war_wagon")
def test_each_defender_makes_their_own_choice():
    stacks = ("scout f3", "royal_guard f4", "", "war_wagon f5")
    state = teams(*stacks, hands="scout,royal,,", zones={1: {"supply": "royal_guard"}})
    assert play(state, "attack scout f4").to_act == 3
    assert (play(state, "skip").to_act, options(state, "lose")) == (1, {"stack", "supply"})


@mark.rule("team_rulings")
def test_a_herald_does_not_answer_the_partners_decree():
    state = teams("knight*2 f4", "", "herald f2", hands="royal,royal,,", decrees="march")
    assert is_settled(play(state, "proclaim march", "move knight f5"))


@mark.rule("team_rulings")
def test_one_resignation_loses_for_the_side():
    state = gunbai.new_game("warchest", players=4)
    resign(state, 3)
    assert state.outcome.winners == (0, 2)


def test_a_cpu_partner_clears_the_way_for_its_partners_winning_move():
    """Only seat 0 can stop seat 1 from destroying the Footman that seat 2 is about to win with."""
    stacks = ("scout f6, archer d2", "swordsman f5", "footman g5")
    held = "d1 g2 j5 c2 e3 h4 a1"
    state = teams(*stacks, hands="scout archer,swordsman,footman,", held=held)
    assert gunbai.bot("veteran", 1).choose(state.observe(0)) == "attack scout f5"
