"""Disputes at a real desk, settled with the referee's hand and the dice that were really rolled."""

import pytest

from gunbai.engine import wording
from gunbai.engine.errors import Refusal
from gunbai.engine.message import Message
from gunbai.play import screens
from gunbai.play.coach import refereeing
from gunbai.play.match import Match
from tests.wargames.kijo.scenes import Scene, at


def match_at(scene):
    match = Match.starting_at(scene.state, ["person", "person"], opening=[], options={})
    match.agree("referee")
    return match


def adjust(match, subject, label, value=None):
    """The subject and the label are as the page shows them in English."""

    def english(message):
        return wording.render(Message(**message), "en", "kijo")

    (offers,) = [s["offers"] for s in refereeing.offers(match, 0) if english(s["name"]) == subject]
    (offer,) = [offer for offer in offers if english(offer["label"]) == label]
    refereeing.adjust(match, 0, offer["number"], value)
    return match.position


def roll(match, action, *faces):
    """Play with real dice, and say what each was asked for."""
    asked = []
    for given in range(len(faces)):
        with pytest.raises(Refusal) as wanted:
            match.act(match.state.to_act, action, [[face] for face in faces[:given]])
        purpose = Message(**wanted.value.message.args["purpose"])
        assert wording.render(purpose, "ja", "kijo")
        asked.append(wording.render(purpose, "en", "kijo"))
    match.act(match.state.to_act, action, [[face] for face in faces])
    return asked


def test_measured_again_the_at_was_inside_the_zone_after_all_and_then_was_not():
    match = match_at(Scene("aim", a1=at(50, 20, "pistol"), b1=at(50, 30.5)))
    assert adjust(match, "A1", "Place (cm)", [500, 205])["ats"]["b1"]["foes"] == ["a1"]
    assert "strike a1 pistol b1" in match.state.legal_actions()
    assert adjust(match, "B1", "Place (cm)", [550, 305])["ats"]["a1"]["foes"] == []


def test_two_ats_cannot_be_put_in_one_place():
    match = match_at(Scene(a1=at(50, 20), b1=at(50, 50)))
    with pytest.raises(Refusal, match="no room"):
        adjust(match, "A1", "Place (cm)", [500, 490])


def test_a_shot_that_was_forgotten_empties_the_gun():
    match = match_at(Scene("aim", a1=at(50, 20, "pistol"), b1=at(50, 35)))
    adjust(match, "A1", "Pistol: rounds", 0)
    assert match.state.legal_actions() == ["reload a1", "done"]


def test_a_declaration_is_withdrawn_and_made_afresh_with_another_weapon():
    scene = Scene("aim", a1=at(50, 20, "pistol"), a2=at(30, 20, "pistol"), b1=at(50, 35))
    match = match_at(scene.do("fire a1 pistol b1"))
    adjust(match, "A1", "Add an item", "long_rifle")
    assert adjust(match, "A1", "In hand", 1)["pending"] is None
    position = adjust(match, "A1", "Drop an item", 0)
    assert position["dropped"][0]["gear"]["item"] == "pistol"
    assert "fire a1 long_rifle b1" in match.state.legal_actions()


def test_an_at_is_taken_off_as_it_reacts_and_put_back_where_it_fell():
    scene = Scene("close", a1=at(50, 20, foes=["b1"]), b1=at(50, 28), b2=at(10, 60))
    match = match_at(scene.do("strike a1 fists b1", dice=[3, 6]))
    position = adjust(match, "B1", "HP", 0)
    assert (position["pending"], position["ats"]["a1"]["foes"]) == (None, [])
    revived = adjust(match, "B1", "HP", 3)["ats"]["b1"]
    assert (revived["at"], revived["hp"], revived["foes"]) == ([500, 280], 3, ["a1"])


@pytest.mark.parametrize("step", ["deploy", "move"])
def test_a_latecomer_joins_at_their_sides_edge(step):
    match = match_at(Scene(step, a1=at(50, 5), b1=at(50, 65)))
    newcomer = adjust(match, "Indigo", "Add an AT", "scout")["ats"]["a2"]
    assert newcomer["hp"] == 11
    assert newcomer["at"][1] <= 100
    assert screens.screen(match, 0)["scenery"]["sheets"]["a2"]["design"]["model"] == "scout"


def test_the_game_is_wound_to_the_other_sides_combat_phase_with_smoke_in_the_way():
    match = match_at(Scene(a1=at(50, 20), b1=at(50, 50, "pistol", "axe")))
    adjust(match, "The game", "Side to move", 1)
    adjust(match, "The game", "Add smoke in the middle")
    adjust(match, "The game", "Start the phase", "aim")
    assert match.state.legal_actions() == ["swap b1 axe", "done"]
    adjust(match, "Smoke 1", "Remove it")
    assert "fire b1 pistol a1" in match.state.legal_actions()


def test_real_dice_decide_a_shot_into_a_melee():
    scene = Scene("aim", a1=at(50, 10, "pistol"), a2=at(45, 25, foes=["b1"]), b1=at(53, 25))
    match = match_at(scene)
    assert roll(match, "fire a1 pistol b1", 1, 5, 4, 6) == [
        "the shot into the melee (1 = A2, 2 = B1; roll again on any other face)",
        "A1’s attack on A2",
        "A2’s reaction check",
        "the damage to A2",
    ]
    assert match.position["ats"]["a2"]["hp"] == 6


def test_real_dice_decide_breaking_away_and_a_tied_initiative():
    match = match_at(Scene("break", side=1, a1=at(50, 20, foes=["b1"]), b1=at(50, 28)))
    assert roll(match, "break b1 50,40", 4, 3, 3, 1, 2) == [
        "B1’s check to break away",
        *["Indigo’s initiative", "Cinnabar’s initiative"] * 2,
    ]
    assert (match.position["ats"]["b1"]["at"], match.position["order"]) == ([500, 400], [1, 0])
