"""Before the game, the order of a turn, and how a game ends."""

import pytest

import gunbai
from gunbai.engine.state import machine_of, narrate, resign
from tests.wargames.kijo.scenes import Scene, at

THREE_SIDES = {"a1": at(50, 5), "b1": at(50, 65), "c1": at(5, 35)}


def deploying(**options):
    scene = Scene(**THREE_SIDES)
    scene.state = gunbai.new_game("kijo", seed=1, **options)
    return scene


@pytest.mark.rule("sides")
def test_ten_players_form_sides_and_each_commands_only_their_own_ats():
    scene = deploying(players=10)
    assert [machine_of(scene.state).side_of(seat) for seat in range(10)] == [0, 1] * 5
    scene.refuses("deploy a2 50,5", "sides", "not-yours")
    seats = []
    while scene["step"] == "deploy":
        seats.append(scene.state.to_act)
        scene.do("deploy all")
    assert seats == [0, 2, 4, 6, 8, 1, 3, 5, 7, 9]


@pytest.mark.rule("sides", "initiative")
def test_the_chosen_leader_rolls_initiative_but_does_not_move_the_others():
    players = [{"side": side, "ats": ["trooper"]} for side in (0, 0, 1)]
    players[1]["leader"] = True
    scene = deploying(players=players).do("deploy all", "deploy all")
    scene.do("deploy all", dice=[6, 1])
    assert scene.told("initiative", "seat") == [1, 2]
    assert scene.state.to_act == 0


@pytest.mark.rule("deployment", "poses")
def test_ats_deploy_anywhere_within_10_cm_of_their_edge_in_any_pose():
    scene = deploying()
    scene.refuses("deploy a1 50,10.1", "deployment", "outside-strip")
    scene.refuses("deploy a1 50,65", "deployment", "outside-strip")
    scene.do("deploy a3 3.3,10 prone", "deploy a1 96.1,4 kneel")
    assert (scene["a3"]["at"], scene["a3"]["pose"]) == ([33, 100], "prone")
    scene.refuses("deploy a2 5,9", "walking", "no-room")
    scene.do("deploy a2 50,5")
    assert scene.allows("deploy b1 50,60")


@pytest.mark.rule("deployment")
def test_four_sides_deploy_out_of_each_others_reach_and_the_defender_last():
    scene = deploying(sides=4, ats=5, defender=1)
    scene.refuses("deploy a1 19,5", "deployment", "outside-strip")
    scene.do(*["deploy all"] * 4)
    assert list(dict.fromkeys(scene.told("deploy", "seat"))) == [0, 2, 3, 1]
    assert not any(unit["foes"] for unit in scene["ats"].values())


@pytest.mark.rule("turns")
def test_each_side_moves_shoots_and_fights_before_the_next_side_does():
    def steps_of_side(letter, x):
        return {
            f"{letter}1": at(x, 10, "machine_gun", "axe"),
            f"{letter}2": at(x, 60, foes=["a2" if letter == "b" else "b2"]),
        }

    scene = Scene(**steps_of_side("a", 42), **steps_of_side("b", 58), **steps_of_side("c", 90))
    ats = scene["ats"]
    ats["a2"]["at"], ats["c2"]["at"] = [500, 600], [660, 600]
    scene.state = gunbai.from_position({**scene.state.position(), "ats": ats, "order": [0, 2, 1]})
    seen = []
    while scene["turn"] == 1:
        seen.append((scene["side"], scene["step"]))
        scene.do("done")
    steps = ["move", "aim", "close", "break"]
    assert seen == [(side, step) for side in (0, 2, 1) for step in steps]


@pytest.mark.rule("turns")
def test_phases_with_nothing_to_decide_pass_by_themselves():
    scene = Scene(a1=at(5, 5, "pistol"), b1=at(95, 65)).do("walk a1 10,10")
    assert (scene["side"], scene["step"]) == (1, "move")


@pytest.mark.rule("turns")
def test_an_at_moves_once_and_only_in_its_movement_phase():
    scene = Scene(a1=at(20, 5, "pistol"), a2=at(40, 5), b1=at(20, 35)).do("walk a1 20,10")
    scene.refuses("walk a1 20,12", "turns", "had-its-go")
    scene.refuses("fire a1 pistol b1", "turns", "not-now")
    scene.do("done").refuses("walk a2 40,10", "turns", "not-now")


@pytest.mark.rule("initiative")
@pytest.mark.parametrize(
    ("dice", "order"),
    [([2, 5, 3], [1, 2, 0]), ([4, 6, 4, 1, 2], [1, 2, 0]), ([4, 1, 4, 2, 1], [0, 2, 1])],
)
def test_sides_act_from_the_highest_roll_down_and_only_ties_roll_again(dice, order):
    scene = Scene(side=2, **THREE_SIDES).do("done", dice=dice)
    assert (scene["turn"], scene["order"]) == (2, order)
    assert scene.told("initiative", "roll") == dice


@pytest.mark.rule("initiative")
def test_kills_and_losses_are_tallied_for_the_next_turn_only():
    scene = Scene("aim", a1=at(20, 5, "pistol"), b1=at(20, 20, hp=1), b2=at(90, 60))
    scene.do("fire a1 pistol b1", dice=[6, 1])
    assert (scene["tallies"], scene["modifiers"]) == ([1, -1], [0, 0])
    scene.do("done", dice=[3, 4])
    assert (scene["tallies"], scene["modifiers"], scene["order"]) == ([0, 0], [1, -1], [0, 1])
    assert scene.do("done", "done")["modifiers"] == [0, 0]


@pytest.mark.rule("initiative")
def test_the_modifier_is_at_most_two():
    scene = Scene(side=2, tallies=[3, -4, 1], **THREE_SIDES).do("done")
    assert scene["modifiers"] == [2, -2, 1]


@pytest.mark.rule("end", "damage")
def test_the_last_side_on_the_desk_wins_at_once():
    scene = Scene("aim", a1=at(20, 5, "pistol"), b1=at(20, 20, hp=1))
    scene.do("fire a1 pistol b1", dice=[6, 1])
    assert scene.state.outcome == gunbai.Outcome((0,), "last-standing")


@pytest.mark.rule("end")
@pytest.mark.parametrize(
    ("hp", "defender", "outcome"),
    [
        (1, 1, ((1,), "held-out")),
        (5, None, ((0,), "time")),
        (6, None, ((), "level")),
        (7, None, ((1,), "time")),
    ],
)
def test_at_the_turn_limit_a_defender_wins_or_else_the_share_of_hp_decides(hp, defender, outcome):
    ats = {"a1": at(5, 5), "a2": at(15, 5, hp=0), "b1": at(90, 60, hp=hp)}
    scene = Scene(turn=4, turns=4, defender=defender, **ats).do("done")
    assert scene.state.outcome is None
    assert scene.do("done").state.outcome == gunbai.Outcome(*outcome)


@pytest.mark.rule("end")
def test_when_one_of_three_sides_resigns_the_others_fight_on():
    scene = Scene(**THREE_SIDES)
    resign(scene.state, 0)
    assert (scene.state.outcome, scene.state.to_act) == (None, 1)
    assert sorted(scene.do("done", "done")["order"]) == [1, 2]
    resign(scene.state, 2)
    assert scene.state.outcome == gunbai.Outcome((1,), "resignation")


@pytest.mark.rule("end")
@pytest.mark.parametrize("quitter", [0, 1])
def test_a_side_can_resign_in_the_middle_of_a_reaction(quitter):
    scene = Scene("aim", a1=at(20, 5, "pistol"), b1=at(20, 20, "pistol"), c1=at(90, 60))
    scene.do("fire a1 pistol b1", dice=[3, 6])
    resign(scene.state, quitter)
    state = gunbai.from_position(scene.state.position())
    while state.position()["turn"] == 1:
        assert state.to_act != quitter
        narrate(state, state.legal_actions()[-1])


@pytest.mark.rule("notation")
def test_actions_are_read_as_people_type_them():
    scene = Scene(a1=at(20, 5), b1=at(90, 60))
    scene.refuses("walk a9 20,10", "notation", "no-such-at")
    scene.refuses("walk a1 20,10.25", "notation", "unreadable")
    scene.refuses("dash a1", "notation", "unreadable")
    assert scene.do("ＷＡＬＫ A1 ２０．５， 10.0 Kneel")["a1"]["at"] == [205, 100]
