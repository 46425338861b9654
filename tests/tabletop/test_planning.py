"""What may be picked up, and what the engine makes of a draft."""

import pytest

from gunbai.engine import schema
from gunbai.engine.errors import Refusal
from gunbai.engine.state import game_of, machine_of, moves_of
from gunbai.tabletop.notation import Scale
from tests.wargames.kijo.scenes import Scene, at
from tests.wargames.warcaster.scenes import scene, unit


def handles(state):
    return game_of(state).handles(machine_of(state), moves_of(state))


def verdicts(state, **draft):
    return schema.call(game_of(state).preview, machine_of(state), state.to_act, draft)


@pytest.mark.parametrize(
    ("unit", "point", "text"), [(10, (120, -5), "12,-0.5"), (100, (1000, 1205), "10,12.05")]
)
def test_a_point_is_read_as_it_is_spelt_and_no_finer(unit, point, text):
    scale = Scale(unit)
    assert (scale.point(*point), scale.read(text), scale.read(f"{text}5")) == (text, point, None)


def test_an_at_in_melee_is_offered_no_dash():
    state = Scene(a1=at(20, 20, foes=["b1"]), a2=at(60, 10), b1=at(20, 28)).state
    gaits = [(it["subject"], it["verb"], it["reach"]) for it in handles(state) if it["subject"]]
    assert gaits == [("a1", "walk", 150), ("a2", "walk", 150), ("a2", "dash", 350)]


def test_a_draft_of_a_walk_becomes_its_action_and_its_path():
    state = Scene(a1=at(20, 10), b1=at(80, 60)).state
    draft = {"verb": "walk", "subject": "a1", "bends": [[200, 150]], "end": [245, 150]}
    (verdict,) = verdicts(state, **draft, pose="kneel")
    assert verdict["action"] == "walk a1 20,15 24.5,15 kneel"
    assert (verdict["path"], verdict["cost"]) == ([[200, 100], [200, 150], [245, 150]], 95)


def test_any_model_of_the_active_squad_may_be_picked_up_until_it_has_moved():
    places = {"a1.1": (10, 5), "a1.2": (11.5, 5), "a1.3": (8.5, 5), "b1": (25, 25)}
    state = scene(places, [unit("squad")], active="a1")
    assert [it["subject"] for it in handles(state)] == ["a1.1", "a1.2", "a1.3"]
    state.apply(verdicts(state, verb="move", subject="a1.2", end=[1150, 800])[0]["action"])
    assert handles(state) == []


def test_a_weapon_is_judged_against_every_enemy_and_those_in_range_come_first():
    state = scene({"a1": (10, 5), "b1": (25, 25), "b2": (10, 12)}, active="a1")
    found = verdicts(state, verb="attack", subject="a1", tool="weapon")
    assert [(it["target"], it["legal"]) for it in found] == [("b2", True), ("b1", False)]


def test_a_unit_arrives_by_the_picked_gate_if_it_can_and_otherwise_by_the_nearest():
    places = {"ag1": (10, 5), "ag2": (13, 5), "b1": (25, 25)}
    state = scene(places, units={"ag1": {"arc": 3}, "ag2": {"arc": 3}}, phase="deploy")

    def gate(end, picked=""):
        return verdicts(state, verb="deploy", subject="a1", end=end, gate=picked)[0]["gate"]

    between, beyond = [1145, 610], [850, 500]
    assert [gate(between), gate(between, "ag2"), gate(beyond, "ag2")] == ["ag1", "ag2", "ag1"]


@pytest.mark.parametrize("end", [[10**400, 0], [1], [0.5, 1]])
def test_a_draft_that_names_no_place_is_refused(end):
    with pytest.raises(Refusal):
        verdicts(
            scene({"a1": (10, 5), "b1": (9, 9)}, active="a1"), verb="move", subject="a1", end=end
        )
