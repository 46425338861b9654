"""Hints' labels and reasons, the review of a free placement, "Why not?", and guests' own ATs."""

import pytest

from gunbai.engine import seeding, wording
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of, moves_of
from gunbai.play import screens
from gunbai.play.match import Match
from gunbai.play.rooms.room import Room
from gunbai.wargames.kijo.game import GAME
from tests.wargames.kijo.scenes import Scene, at


def reason(scene, action):
    said = GAME.odds_of(machine_of(scene.state), moves_of(scene.state)[action])
    assert wording.render(said, "ja", "kijo")
    return wording.render(said, "en", "kijo")


def test_an_attacks_reason_is_its_exact_odds():
    scene = Scene("aim", a1=at(50, 20, "machine_gun"), b1=at(50, 40, "pistol", hp=5))
    # 7/18, and half of that.
    assert reason(scene, "fire a1 machine_gun b1") == (
        "It needs 3+, and lands on B1 39% of the time, destroying it 19% of the time."
    )
    scene.do("fire a1 machine_gun b1", dice=[1, 1])
    assert reason(scene, "counter pistol") == "It draws no reaction, and hits 33% of the time."


@pytest.mark.rule("reactions", "spread")
def test_the_odds_count_an_earlier_spread_that_covers_the_target():
    shooters = {"a1": at(50, 10, "shotgun"), "a2": at(30, 20, "machine_gun")}
    scene = Scene("aim", **shooters, b1=at(50, 30), b2=at(43, 32)).do("fire a1 shotgun b1 left")
    assert "50% of the time" in reason(scene, "fire a2 machine_gun b2")


@pytest.mark.rule("into-melee")
def test_the_odds_shown_over_an_at_in_melee_allow_for_the_shot_falling_on_another():
    state = Scene("aim", a1=at(50, 10, "pistol"), a2=at(45, 25, foes=["b1"]), b1=at(53, 25)).state
    shot = GAME.choices(machine_of(state), moves_of(state))[0]
    assert shot.hints["odds"][0]["lands"] == pytest.approx(7 / 18 / 2)


@pytest.mark.parametrize("step", ["move", "aim"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_two_choices_have_one_label(step, language):
    squad = {"a1": at(50, 10, "shotgun", "axe"), "a2": at(43, 10, "shotgun", "axe")}
    state = Scene(step, **squad, b1=at(50, 40)).state
    choices = GAME.choices(machine_of(state), moves_of(state))
    assert len({wording.render(c.label, language, "kijo") for c in choices}) == len(choices)


def test_a_free_placement_holds_for_later_copies():
    machine = machine_of(Scene(a1=at(50, 10), b1=at(50, 60)).state)
    move = GAME.read(machine, "walk a1 51.3,12.7 kneel")
    sample = machine.sample(0, seeding.seeded(1)).copy()
    sample.play(move)
    assert GAME.save(sample)["ats"]["a1"]["at"] == [513, 127]


@pytest.mark.parametrize(
    ("step", "touched", "why"),
    [
        ("move", "at:b1", "not-now"),
        ("move", "at:a2", "had-its-go"),
        ("move", "gear:a2.1", "combat-phase-only"),
        ("aim", "at:b2", "out-of-range"),
        ("aim", "at:a2", "had-its-go"),
        ("aim", "at:a3", "in-melee"),
        ("aim", "desk", "not-now"),
        ("aim", "gear:a1.0", "not-empty"),
        ("aim", "gear:a1.1", "cannot-swap"),
        ("aim", "gear:b1.0", "not-yours"),
        ("aim", "dropped:0", "beyond-arms-length"),
        ("close", "at:b1", "not-in-melee"),
    ],
)
def test_a_touch_that_leads_nowhere_says_why(step, touched, why):
    scene = Scene(
        step,
        a1=at(50, 10, "pistol", "shield"),
        a2=at(30, 10, "pistol", "axe", done=True),
        a3=at(90, 52, foes=["b2"]),
        b1=at(50, 30, "axe"),
        b2=at(90, 60),
        dropped=[{"at": [100, 600], "gear": {"item": "axe"}}],
    )
    match = Match.starting_at(scene.state, ["person", "person"], opening=[], options={})
    assert screens.why_not(match, 0, ["at:a1", touched])["id"] == f"refusal-{why}"


def test_guests_bring_as_many_ats_as_the_host_gave_them_in_any_order_of_arrival():
    room = Room("kijo", GAME.settle_options({"players": 4}), ["person"] * 4, None, [0])
    mule = {"name": "Mule", "profile": "mantis", "items": ["shotgun"]}
    with pytest.raises(InvalidData, match=r"squads\[3\].*exactly 1"):
        room.seat(3, {"squads": [None, None, None, [mule, mule]]}, "guest", False)
    room.seat(3, {"squads": [["bastion"], None, None, [mule]], "players": 2}, "guest", False)
    room.seat(1, {"squads": [None, ["scout"]]}, "guest", False)
    ats = [player["ats"][0] for player in room.begin(0).position["players"]]
    assert [each["name"] or each["model"] for each in ats] == ["trooper", "scout", "raider", "Mule"]


def test_a_move_is_labelled_by_its_length_and_its_bearing_on_the_clock():
    state = Scene("move", a1=at(50, 10), b1=at(50, 60)).state
    machine = machine_of(state)
    (choice,) = GAME.choices(machine, {"walk a1 60,10": GAME.read(machine, "walk a1 60,10")})
    assert wording.render(choice.label, "en", "kijo") == "A1 · Walk 10 cm towards 3 o’clock"
