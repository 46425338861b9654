"""The text of an imported card carried out by hand, and rolls made on a real table."""

import pytest

from gunbai.engine.errors import Refusal
from tests.wargames.coaching import adjust, last_logged, offered, refereed
from tests.wargames.warcry.table import asked, fate, fight, play, seat, stat, table, unit


def test_a_bonus_that_is_not_enforced_turns_a_fight_and_ends_with_the_command():
    match = refereed(play(table("infantry3, infantry1", "infantry4, infantry1"), "attack a1 b1"))
    adjust(match, "unit:a1", "adjust-boost", 2)
    assert last_logged(match) == (
        "Indigo, as referee, adjusts Indigo’s infantry 3: Change in strength, for this command → 2."
    )
    state = fight(match.state)
    assert (fate(state, "a1"), fate(state, "b1"), stat(state, "a1")) == ("committed", "gone", 3)


def test_discarding_a_fighter_calls_its_combat_off():
    state = table("infantry3", "infantry4 good_steel, infantry1", hand="press_on lock_shields")
    match = refereed(play(state, "attack a1 b1"))
    adjust(match, "unit:b1", "adjust-destroy")
    assert (asked(match.state), match.state.to_act) == (None, 1)
    assert seat(match.state, 1)["army"]["discard"] == ["infantry4", "good_steel"]


def test_a_position_is_set_up_card_by_card():
    match = refereed(table("infantry3", "infantry4, infantry1"))
    adjust(match, "unit:b1", "adjust-destroy")
    adjust(match, "seat-1", "adjust-field", "peat_brutes")
    adjust(match, "unit:b1", "adjust-attach", "good_steel")
    adjust(match, "unit:b2", "adjust-line", "reserve")
    adjust(match, "unit:a1", "adjust-committed", True)
    adjust(match, "seat-0", "adjust-enact", "dig_in")
    adjust(match, "subject-battle", "adjust-turn", 1)
    assert unit(match.state, "b2")["line"] == "reserve"
    state = play(match.state, "attack b1 a1")
    assert (stat(state, "a1"), stat(state, "b1")) == (4, 6)


def test_anyone_can_make_a_player_draw_but_only_that_player_can_look_through_the_deck():
    match = refereed(table("infantry3", "infantry4", dice=(3, 5)), practice=False)
    theirs = {"seat": 1, "part": "actions"}
    adjust(match, "subject-deck", "adjust-draw", **theirs)
    assert seat(match.state, 1)["actions"]["hand"] == ["die5"]
    blind = {"adjust-draw", "adjust-discard-any", "adjust-turn-up"}
    assert set(offered(match, "subject-deck", **theirs)) == blind
    adjust(match, "subject-deck", "adjust-stock-to-hand", "die3", seat=0, part="actions")
    assert seat(match.state, 0)["actions"]["hand"] == ["die3"]
    assert last_logged(match, seat=1) == "Indigo, as referee, adjusts something hidden."


def test_typed_rolls_decide_a_fight_and_turn_over_a_card_with_that_die_if_there_is_one():
    ours = {"actions": {"stock": ["die1"] * 5 + ["die6"] * 5}}
    state = table("infantry1, infantry1", "infantry4, infantry1", us=ours)
    match = refereed(play(state, "attack a1 b1", "pass combat"))
    before = match.position
    for typed in ([], [[6]], [[6], [7]], [[6], [2]]):
        with pytest.raises(Refusal, match="Turn over an action card") as wanted:
            match.act(1, "pass combat", typed)
        assert wanted.value.message.args["faces"] == [1, 2, 3, 4, 5, 6]
        assert match.state.position() == before
    match.act(1, "pass combat", [[6], [2], [1]])
    assert (fate(match.state, "a1"), fate(match.state, "b1")) == ("committed", "gone")
    assert [seat(match.state, n)["actions"]["discard"] for n in (0, 1)] == [["die6", "die1"], []]
