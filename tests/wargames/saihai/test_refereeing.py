"""Disputes settled with the referee's hand; asking why not; and the labels of hints."""

import pytest

from gunbai.bots.advice import Adviser
from gunbai.engine.errors import Refusal
from gunbai.engine.wording import render
from gunbai.play.screens import why_not
from tests.wargames.coaching import fill_in, form, refereed
from tests.wargames.saihai.boards import battle, board, hp, piece, pieces, seat, targets


def test_a_knight_that_was_knocked_over_is_put_back_and_a_forgotten_pawn_returns():
    match = refereed(battle("Nd4 pd7 wh5"))
    fill_in(match, "Indigo Knight on d4", "Square", "e4")
    fill_in(match, "e6", "Add for Cinnabar", "pawn")
    fill_in(match, "Cinnabar Warrior on h5", "Take it off the board")
    assert board(match.state) == pieces("Ne4 pd7 pe6")
    assert targets(match.state, "attack e4") == {"e6"}


def test_a_wound_and_a_shield_that_were_missed_decide_the_next_attack():
    match = refereed(battle("Nd4 wd5", rules="hp"))
    fill_in(match, "Cinnabar Warrior on d5", "HP", 4)
    fill_in(match, "Cinnabar Warrior on d5", "Shield", 1)
    match.act(0, "attack d4 d5")
    assert hp(match.state, "d5") == 1


def test_a_ward_is_given_and_stops_an_attack():
    match = refereed(battle("Nd4 wd5"))
    fill_in(match, "Cinnabar Warrior on d5", "Warded", True)
    match.act(0, "attack d4 d5")
    assert piece(match.state, "d5") == {"seat": 1, "piece": "warrior"}


def test_an_action_that_was_owed_is_given():
    match = refereed(battle("Nd4 Wf4", hand="march"))
    match.act(0, "move d4 d5")
    fill_in(match, "The turn", "Actions left", 1)
    assert "move f4 f5" in match.state.legal_actions()


def test_a_card_that_everyone_knew_of_can_be_taken_away():
    match = refereed(battle("Nd4", hand="gale", seats=({"known": ["gale"]}, {})))
    fill_in(match, "Indigo", "Take from the hand", "gale")
    fill_in(match, "Indigo", "Lay a trap", "pitfall")
    assert (seat(match.state)["hand"], seat(match.state)["known"]) == ([], [])
    assert seat(match.state)["traps"] == [{"card": "pitfall", "turns": 3}]


def test_a_river_is_laid_and_drained():
    match = refereed(battle("Nd4"))
    fill_in(match, "d5", "Terrain", "river")
    assert "d6" not in targets(match.state, "move d4")
    fill_in(match, "d5", "Terrain", None)
    assert "d6" in targets(match.state, "move d4")


def test_kings_stay_and_a_hand_holds_six():
    match = refereed(battle("Nd4", hand="march " * 6))
    assert ("Indigo King on i1", "Take it off the board") not in form(match)
    with pytest.raises(Refusal):
        fill_in(match, "Indigo", "Add to the hand", "gale")
    assert match.record.steps == []


def test_between_people_the_other_hand_is_not_on_the_form():
    match = refereed(battle("Nd4", hand="gale"), practice=False)
    assert ("Indigo", "Take from the hand") in form(match, 0)
    assert ("Indigo", "Take from the hand") not in form(match, 1)


@pytest.mark.parametrize(("square", "rule"), [("d4", "binding"), ("f7", "turns"), ("b4", "moving")])
def test_touching_a_piece_that_can_do_nothing_says_why(square, rule):
    match = refereed(battle("Nd4 Pb4 Wb5 pf7", d4={"bound": True}))
    assert why_not(match, 0, [f"square:{square}"])["rule"] == rule


def test_a_piece_that_a_lesson_does_not_ask_for_is_not_blamed_for_what_stands_ahead():
    assert why_not(refereed(battle("Wb4 Pb5 pf7")), 0, ["square:b4"]) is None


def test_hints_to_play_one_card_on_different_squares_can_be_told_apart():
    state = battle("Nd4", hand="levy")
    adviser = Adviser(state.observe(0), work=1)
    labels = [adviser.choice(adviser.move_of(f"play levy {at}")).label for at in ("a1", "b1")]
    assert [render(label, "en", "saihai") for label in labels] == ["Levy (a1)", "Levy (b1)"]
