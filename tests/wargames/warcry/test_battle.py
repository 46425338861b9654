"""Commands, and how a battle and the match are won."""

import pytest

from gunbai.engine.state import narrate
from tests.wargames.warcry.table import (
    asked,
    fate,
    fight,
    muster,
    play,
    refused,
    seat,
    stat,
    table,
    unit,
)


def wins(state):
    return seat(state, 0)["won"], seat(state, 1)["won"]


@pytest.mark.rule("first_command")
@pytest.mark.parametrize(
    ("ours", "theirs", "dice", "first"),
    [
        ("infantry1, infantry1", "infantry9", (1, 6), 0),
        ("infantry1", "steppe_outriders", (6, 1), 1),
        ("infantry1", "infantry1", (2, 5), 1),
        ("infantry1", "infantry1", (5, 2), 0),
    ],
)
def test_more_tactic_points_with_scout_command_first_or_else_a_roll(ours, theirs, dice, first):
    assert play(muster("", ours=ours, theirs=theirs, dice=dice), "pass", "pass").to_act == first


@pytest.mark.rule("turns")
def test_a_unit_can_attack_in_the_battle_that_it_was_bought_for():
    state = play(
        muster("infantry3", theirs="sellswords"), "muster infantry3 battle", "pass", "pass"
    )
    assert "attack a1 b1" in state.legal_actions()


@pytest.mark.rule("turns")
def test_commands_alternate_and_only_two_passes_in_a_row_end_the_battle():
    state = table("infantry3, infantry3", "infantry1, infantry1")
    play(state, "pass", "move b1", "pass")
    assert (wins(state), state.to_act) == ((0, 0), 1)
    assert wins(play(state, "pass")) == (1, 0)


@pytest.mark.rule("turns")
def test_moving_changes_line_and_commits():
    state = play(table("infantry3, infantry3", "infantry1"), "move a1")
    assert (unit(state, "a1")["line"], fate(state, "a1")) == ("reserve", "committed")


@pytest.mark.rule("turns")
def test_a_battle_ends_after_two_hundred_commands():
    assert wins(play(table("infantry3, infantry3", "infantry1", commands=199), "move a1")) == (1, 0)


@pytest.mark.rule("committed")
@pytest.mark.parametrize(
    "action",
    ["attack a1 b1", "shoot a2 b1", "move a1", "use leech_priests a1", "play council_of_war a1"],
)
def test_a_committed_unit_gives_no_command(action):
    ours = "leech_priests committed, long3 committed, infantry1"
    assert refused(table(ours, "infantry1", hand="council_of_war"), action) == "committed"


@pytest.mark.rule("committed")
def test_a_committed_defender_plays_tactic_cards_but_no_printed_ability():
    state = table("infantry3", "masked_duellists committed", their_hand="press_on")
    play(state, "attack a1 b1", "pass")
    assert refused(state, "use masked_duellists b1") == "committed"
    assert stat(play(state, "play press_on b1", "pass"), "b1") == 4


@pytest.mark.rule("refill")
def test_the_whole_reserve_fills_an_empty_battle_line_after_a_command():
    state = table("infantry9", "infantry1, infantry1 reserve, flyer1 reserve committed")
    fight(state, "attack a1 b1")
    assert [one["line"] for one in seat(state, 1)["units"]] == ["battle", "battle"]


@pytest.mark.rule("refill")
def test_and_before_the_first_command():
    state = play(muster("", ours="infantry1 reserve", theirs="infantry1"), "pass", "pass")
    assert unit(state, "a1")["line"] == "battle"


@pytest.mark.rule("victory")
@pytest.mark.parametrize(
    ("ours", "theirs", "result"),
    [
        ("infantry2, infantry2 reserve committed", "infantry3", (1, 0)),
        ("infantry3", "infantry2 harbour_colours", (0, 1)),
    ],
)
def test_the_stronger_survivors_win_counting_victory(ours, theirs, result):
    assert wins(play(table(ours, theirs), "pass", "pass")) == result


@pytest.mark.rule("victory")
def test_any_unit_beats_none_and_action_hands_are_discarded():
    state = play(table("infantry0", "", hand="rally", their_hand="silence"), "pass")
    assert wins(state) == (1, 0)
    assert (seat(state, 0)["actions"]["hand"], seat(state, 1)["actions"]["hand"]) == ([], [])
    assert seat(state, 1)["actions"]["discard"] == ["silence"]


@pytest.mark.rule("tiebreak")
def test_a_tie_is_fought_out_by_readied_champions():
    state = play(table("infantry2, infantry2", "infantry4 committed"), "pass")
    assert asked(state) == "champion"
    fight(state, "champion a2", "champion b1")
    assert (wins(state), fate(state, "a2")) == ((0, 1), "gone")


@pytest.mark.rule("tiebreak")
def test_a_toss_decides_when_the_champions_do_not():
    state = play(table("infantry2", "infantry2"), "pass", "pass", "champion a1", "champion b1")
    play(state, "pass combat")
    assert "toss" in [event.kind for event in narrate(state, "pass combat")]
    assert sum(wins(state)) == 1


@pytest.mark.rule("end")
def test_the_second_battle_won_ends_the_match():
    state = play(table("infantry3", "infantry1", us={"won": 1}, them={"won": 1}), "pass", "pass")
    assert (state.outcome.winners, state.outcome.reason) == ((0,), "battles")


@pytest.mark.rule("strategies")
def test_a_strategy_takes_a_command_and_lasts_the_battle():
    state = table("long3", "infantry9", hand="signal_fires signal_fires")
    play(state, "play signal_fires a1")
    assert (state.to_act, stat(state, "a1", "ranged"), fate(state, "a1")) == (1, 4, "ready")
    assert refused(play(state, "pass"), "play signal_fires a1") == "strategies"
    play(state, "pass")
    assert stat(state, "a1", "ranged") == 3
    assert seat(state, 0)["actions"]["discard"] == ["signal_fires"] * 2


@pytest.mark.rule("tactic_points", "action_cards")
def test_a_ready_unit_pays_for_a_command_and_its_points_refill():
    state = table("sellswords, infantry1, infantry9 committed", "infantry1", hand="rally")
    assert refused(state, "play rally a1 on a3") == "tactic_points"
    play(state, "play rally a2 on a3")
    assert (fate(state, "a3"), stat(state, "a2", "points")) == ("ready", 4)
    assert seat(state, 0)["actions"]["discard"] == ["rally"]


@pytest.mark.rule("abilities")
def test_a_command_ability_works_once_a_battle():
    state = table("leech_priests, infantry1", "infantry1", hand="rally")
    play(state, "use leech_priests a1", "pass", "play rally a2 on a1", "pass")
    assert refused(state, "use leech_priests a1") == "abilities"
    assert unit(play(state, "pass"), "a1")["used"] == []


@pytest.mark.rule("notation")
@pytest.mark.parametrize("text", ["charge a1 b1", "attack a1", "attack a1 b9", "play nothing a1"])
def test_an_action_that_names_nothing_is_refused(text):
    assert refused(table("infantry1", "infantry1"), text) == "notation"
