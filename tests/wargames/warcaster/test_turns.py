"""Set-up, the phases, Arc, activation and cyphers."""

import pytest

import gunbai
from tests.wargames.warcaster.scenes import (
    RACK,
    allowed,
    gun,
    pass_until,
    play,
    refused,
    scene,
    side,
    unit,
    unit_of,
    verdict,
    where,
)

APART = {"a1": (10, 5), "a2": (14, 5), "a3": (18, 5), "b1": (10, 12)}


@pytest.mark.rule("set_up")
def test_each_side_deploys_one_to_five_cost_completely_within_five_of_its_edge():
    state = gunbai.new_game("warcaster", seed=0, forces=["lantern", "lantern"])
    first = state.to_act
    own = "ab"[first]
    play(state, "first", "edge north")
    assert (state.to_act, len(side(state)["hand"]), side(state)["well"]) == (first, 5, 7)
    assert refused(state, "done") == refused(state, f"deploy {own}5 10,4.42") == "set_up"
    play(state, f"deploy {own}5 10,4.41", f"deploy {own}1 20,3")
    assert refused(state, f"deploy {own}8 5,3") == "deploy"


@pytest.mark.rule("set_up")
def test_whoever_picks_an_edge_goes_second():
    state = gunbai.new_game("warcaster", seed=0)
    winner = state.to_act
    state.apply("edge south")
    assert (state.to_act, state.position()["south"]) == (1 - winner, winner)


@pytest.mark.rule("turns")
def test_a_turn_runs_through_its_phases_and_refills_the_hand():
    state = scene(APART, phase="charge", hand=["starfall"])
    assert refused(state, "activate a1") == "turns"
    seen = []
    while state.to_act == 0:
        seen.append(state.position()["phase"])
        state.apply("discard starfall" if seen[-1] == "discard" else "done")
    assert seen == [
        "charge",
        "first_cypher",
        "activate",
        "second_cypher",
        "deploy",
        "gate",
        "discard",
    ]
    assert (len(side(state)["hand"]), side(state)["discards"]) == (5, ["starfall"])


@pytest.mark.rule("turns")
@pytest.mark.parametrize("spent", [["a1", "a2"], ["a1", "a2", "a3"]])
def test_tokens_clear_at_the_start_of_a_turn_only_when_every_unit_has_one(spent):
    state = scene(
        APART, phase="discard", to_act=1, units={label: {"token": True} for label in spent}
    )
    state.apply("done")
    assert unit_of(state, "a1")["token"] == (len(spent) < 3)


@pytest.mark.rule("turns")
def test_a_hand_that_was_all_that_remained_is_known_after_the_reshuffle():
    state = scene(APART, phase="discard", sides=[{"hand": RACK[:3], "discards": RACK[3:]}, {}])
    state.apply("done")
    hands = [set(side(state.observe(1).sample(seed))["hand"]) for seed in range(8)]
    assert set.intersection(*hands) == set(RACK[:3])


@pytest.mark.rule("charge")
def test_only_one_arc_is_charged_in_a_turn_even_to_a_warjack():
    state = scene(APART, [unit("warjack"), unit(), unit()], phase="charge")
    state.apply("charge a1")
    assert (unit_of(state, "a1")["arc"], side(state)["well"]) == (1, 6)
    assert refused(state, "charge a1") == refused(state, "charge a2") == "turns"


@pytest.mark.rule("charge")
def test_a_warjack_holds_three_arc_a_solo_one_and_a_gate_may_be_charged():
    arc = {"a1": {"arc": 3}, "a2": {"arc": 1}, "ag1": {"arc": 2}}
    state = scene(
        {**APART, "ag1": (5, 5)}, [unit("warjack"), unit(), unit()], phase="charge", units=arc
    )
    assert refused(state, "charge a1") == refused(state, "charge a2") == "charge"
    assert allowed(state, "charge ag1")


@pytest.mark.rule("charge")
def test_any_arc_may_be_cleared_from_units_and_gates_but_then_none_is_charged():
    state = scene(
        {**APART, "ag1": (5, 5)}, phase="charge", units={"a1": {"arc": 1}, "ag1": {"arc": 2}}
    )
    play(state, "clear a1", "clear ag1", "clear ag1")
    assert (side(state)["well"], where(state, "ag1")) == (7, None)
    assert refused(state, "charge a2") == "charge"


@pytest.mark.rule("spikes")
def test_a_charge_rule_works_only_while_charged_and_a_spike_once_an_activation():
    jack = unit("warjack", abilities=["steady_aim", "dig_in", "rally"])
    state = scene({"a1": (10, 5), "b1": (10, 20)}, [jack], units={"a1": {"arc": 2}}, active="a1")
    state.apply("spike a1 dig_in")
    assert allowed(state, "attack a1 weapon b1")
    assert refused(state, "spike a1 dig_in") == "spikes"
    state.apply("spike a1 rally")
    assert (refused(state, "attack a1 weapon b1"), side(state)["well"]) == ("distance", 7)


@pytest.mark.rule("activation")
def test_one_unit_and_one_solo_activate():
    state = scene(APART, [unit("warjack"), unit("warjack"), unit()])
    play(state, "activate a1", "done")
    assert unit_of(state, "a1")["token"]
    assert refused(state, "activate a2") == "activation"
    play(state, "activate a3", "done")
    assert state.position()["phase"] == "second_cypher"


@pytest.mark.rule("activation")
def test_the_same_model_activates_only_once_in_a_turn_even_without_its_token():
    assert refused(scene(APART, units={"a1": {"activated": True}}), "activate a1") == "activation"


@pytest.mark.rule("activation")
def test_a_unit_moves_before_or_after_its_attacks_but_not_between():
    state = scene(APART, [unit("warjack", [gun(), gun()]), unit(), unit()], active="a1")
    other = state.clone()
    play(other, "move a1 10,6", "attack a1 weapon b1", "attack a1 weapon-2 b1")
    assert refused(other, "move a1 10,7") == "activation"
    play(state, "attack a1 weapon b1", "move a1 10,6")
    assert refused(state, "attack a1 weapon-2 b1") == "activation"


def mixed(*hand, **keys):
    at = {"a1.1": (5, 5), "a2": (10, 5), "a3": (14, 5), "am1": (20, 5), "b1": (14, 12)}
    relay = unit(stats={"relay": 10, "foc": 4})
    return scene(
        at, [unit("squad"), unit("warjack"), relay], phase="first_cypher", hand=hand, **keys
    )


@pytest.mark.rule("cyphers")
@pytest.mark.parametrize(
    ("cypher", "targets"),
    [("iron_lattice", ["a1"]), ("overclock", ["a2"]), ("long_stride", ["a1", "a2", "a3"])],
)
def test_each_type_of_cypher_targets_its_own_kind_of_friendly_unit(cypher, targets):
    state = mixed(cypher)
    assert [
        u for u in ("a1", "a2", "a3", "am1", "b1") if allowed(state, f"cypher {cypher} {u}")
    ] == targets
    assert refused(state, "cypher hedgehog a1") == "cyphers"


@pytest.mark.rule("cyphers")
def test_a_cypher_may_target_a_unit_that_gains_nothing_from_it():
    state = mixed("second_wind")
    state.apply("cypher second_wind a2")
    assert side(state)["discards"] == ["second_wind"]


@pytest.mark.rule("cyphers")
def test_a_cypher_lasts_to_the_end_of_the_turn_or_of_the_round():
    state = mixed("iron_lattice", "long_stride")
    play(state, "cypher iron_lattice a1", "done", "cypher long_stride a1")
    pass_until(state, "charge", 1)
    assert unit_of(state, "a1")["boons"] == ["iron_lattice"]
    while state.position()["turn"] < 6:
        state.apply("done")
    assert unit_of(state, "a1")["boons"] == []


@pytest.mark.rule("furies")
def test_a_fury_goes_through_a_relay_with_the_wells_arc_once_a_turn():
    state = mixed("starfall", "binding_light", units={"a2": {"arc": 2}})
    assert refused(state, "cypher starfall b1 via a2") == "furies"
    assert verdict(state, "cypher starfall b1 via a3")["attack"] == "4+5"
    play(state, "cypher starfall b1 via a3", "done")
    assert refused(state, "cypher binding_light b1 via a3") == "furies"


@pytest.mark.rule("notation")
def test_any_legal_placement_is_taken_however_it_is_typed():
    state = scene(APART, active="a1")
    for text in (
        "move a1 10.123,7",
        "move a1 nan,1",
        "move a9 1,1",
        "move a1",
        "done done",
        "move a1 1e1,7",
    ):
        assert refused(state, text) == "notation"
    state.apply("MOVE a1 １０．５０，６  11.37, 7")
    assert where(state, "a1") == (11.37, 7)
