"""Gates, deployment, reserves, attachments, and winning."""

import pytest

import gunbai
from tests.wargames.warcaster.scenes import (
    allowed,
    frail,
    gun,
    model_of,
    only,
    pass_until,
    piece,
    play,
    refused,
    scene,
    side,
    unit,
    unit_of,
    verdict,
    where,
)

ARMY = [
    unit(),
    frail("squad"),
    unit("squad"),
    frail("attachment", cost=1, abilities=["rally"]),
    unit("warjack"),
]
JOINED = {"a2": {"attachments": ["a4"], "arc": 1}}
SQUAD = {"a2.1": (10, 8), "a4": (12, 8)}


def at_gate(at=(), units=(), gate=(10, 5), **keys):
    states = {"ag1": {"arc": 5}, **dict(units)}
    return scene({"ag1": gate, **dict(at)}, ARMY, units=states, **{"phase": "deploy", **keys})


@pytest.mark.rule("deploy")
def test_a_unit_deploys_within_one_of_a_gate_which_pays_its_cost_to_the_well():
    state = at_gate()
    assert (
        refused(state, "deploy a1 10,7.19 via ag1") == refused(state, "deploy a1 10,3") == "deploy"
    )
    assert refused(state, "deploy a2 10,7 via ag1 with a2.2 10,10.19") == "squads"
    play(state, "deploy a1 10,7.18 via ag1", "deploy a2 12,5 via ag1")
    assert (unit_of(state, "ag1")["arc"], side(state)["well"]) == (1, 6)
    assert refused(state, "deploy a3 8,5 via ag1") == "deploy"


@pytest.mark.rule("deploy")
def test_no_model_of_a_unit_deploys_within_one_of_an_objective():
    state = at_gate(gate=(15, 11))
    assert refused(state, "deploy a1 15,12.82 via ag1") == "deploy"
    assert refused(state, "deploy a2 15,12.5 via ag1 with a2.2 15,14") == "deploy"
    assert allowed(state, "deploy a1 15,12.81 via ag1")


@pytest.mark.rule("gates")
def test_a_gate_goes_within_five_of_your_edge_or_a_warrior_but_not_a_warjack():
    state = scene({"a1": (10, 12), "a5": (25, 20)}, ARMY, phase="gate")
    assert [
        allowed(state, f"gate 2 {at}")
        for at in ("10,18.18", "10,18.19", "25,5.59", "25,5.6", "25,23")
    ] == [True, False, True, False, False]
    assert refused(state, "gate 6 10,14") == refused(state, "gate 0 10,14") == "gates"


@pytest.mark.rule("gates")
def test_a_gate_may_be_placed_on_a_roof_if_base_to_base_it_is_within_five():
    state = scene({"a1": (10, 12)}, phase="gate", terrain=[piece(8, 14, 12, 20, 3)])
    assert (allowed(state, "gate 1 10,17.18"), allowed(state, "gate 1 10,17.19")) == (True, False)


@pytest.mark.rule("gates")
def test_a_model_deployed_this_turn_cannot_place_a_gate_but_an_opening_one_can():
    state = at_gate(gate=(10, 10))
    play(state, "deploy a1 10,12 via ag1", "done")
    assert refused(state, "gate 1 10,16") == "gates"
    state = scene({"b1": (5, 27)}, phase="set_up")
    play(state, "deploy a1 10,4", "done", "done")
    pass_until(state, "gate")
    assert allowed(state, "gate 1 10,10")


@pytest.mark.rule("gates", "objectives")
def test_a_gate_may_stand_by_an_objective_but_neither_secures_nor_contests_it():
    state = scene({"a1": (15, 11), "b1": (15, 17)}, phase="gate")
    play(state, "gate 1 15,14", "done")
    assert [side(state, seat)["score"] for seat in (0, 1)] == [0, 2]


@pytest.mark.rule("gates")
def test_damage_strips_a_gates_arc_to_the_well_and_an_empty_gate_vanishes():
    for arc, seed in ((5, 0), (1, 0)):
        state = scene(
            {"a1": (10, 3), "bg1": (10, 9)}, units={"bg1": {"arc": arc}}, active="a1", seed=seed
        )
        lost = only("damage", play(state, "attack a1 weapon bg1"))[0]["amount"]
        assert side(state, 1)["well"] == 7 - max(0, arc - lost)
    assert where(state, "bg1") is None


@pytest.mark.rule("mantlets")
def test_a_mantlet_arrives_only_by_gate():
    assert refused(scene({}, phase="set_up"), "deploy am1 10,3") == "mantlets"
    assert allowed(at_gate(), "deploy am1 10,7 via ag1")


@pytest.mark.rule("reserves")
@pytest.mark.parametrize("hero", [False, True])
def test_a_destroyed_unit_returns_to_the_reserve_unless_it_is_a_hero(hero):
    units = {"bg1": {"arc": 3}, "b1": {"arc": 1}}
    state = scene(
        {"a1": (10, 3), "b1": (10, 9), "bg1": (20, 25)},
        None,
        [frail(hero=hero)],
        units=units,
        active="a1",
    )
    state.apply("attack a1 weapon b1")
    assert side(state, 1)["well"] == 4
    pass_until(state, "deploy", 1)
    assert allowed(state, "deploy b1 20,23 via bg1") != hero


@pytest.mark.rule("reserves", "attachments")
def test_a_destroyed_hero_attachment_never_returns():
    army = [unit("squad"), unit("attachment", hero=True)]
    state = scene({"ag1": (10, 5)}, army, units={"ag1": {"arc": 5}}, phase="deploy", lost=["a2"])
    assert refused(state, "deploy a1 10,7 via ag1 with a2") == "reserves"


@pytest.mark.rule("recall")
def test_a_recalled_unit_loses_its_damage_and_tokens():
    hurt = {"a1": {"damage": 3, "conditions": ["fire"]}}
    state = at_gate({"a1": (20, 20)}, {"a1": {"token": True, "arc": 1}}, states=hurt)
    state.apply("recall a1")
    assert refused(state, "deploy a1 10,7 via ag1") == "turns"
    pass_until(state, "deploy", 0)
    state.apply("deploy a1 10,7 via ag1")
    assert model_of(state, "a1") == {"at": [1000, 700], "damage": 0, "conditions": []}
    assert (
        refused(state, "recall a1")
        == refused(scene({"a1": (5, 5)}, phase="deploy"), "recall a1")
        == "recall"
    )


@pytest.mark.rule("attachments")
def test_an_attachment_joins_a_squad_as_it_deploys_and_adds_its_cost():
    state = at_gate()
    assert (
        refused(state, "deploy a4 10,7 via ag1")
        == refused(state, "deploy a1 10,7 via ag1 with a4")
        == "attachments"
    )
    state.apply("deploy a3 10,7 via ag1 with a4")
    assert (unit_of(state, "a3")["attachments"], unit_of(state, "ag1")["arc"]) == (["a4"], 2)


@pytest.mark.rule("attachments")
def test_an_attachment_shares_its_squads_charge_and_may_spike_it_after_the_squad_has_acted():
    state = scene({**SQUAD, "b1": (10, 12)}, ARMY, units=JOINED, active="a2")
    assert verdict(state, "attack a4 weapon b1")["attack"] == "20+1"
    play(state, "attack a2.1 weapon b1", "spike a4 rally")
    assert (unit_of(state, "a2")["arc"], side(state)["well"]) == (0, 7)


@pytest.mark.rule("attachments")
def test_a_fallen_attachment_stays_bound_until_its_squad_leaves_the_table():
    state = at_gate({"a2.1": (20, 8)}, JOINED)
    assert refused(state, "deploy a3 10,7 via ag1 with a4") == "reserves"
    state.apply("recall a2")
    pass_until(state, "deploy", 0)
    assert allowed(state, "deploy a3 10,7 via ag1 with a4")


@pytest.mark.rule("revival")
def test_a_revived_member_is_placed_not_deployed_so_it_may_stand_by_an_objective():
    state = scene({"a2.1": (15, 12)}, ARMY, phase="first_cypher", hand=["roll_call"])
    state.apply("cypher roll_call a2")
    assert refused(state, "place a2.2 15,15.19") == refused(state, "place a1 15,14") == "revival"
    state.apply("place a2.2 15,15")
    assert where(state, "a2.2") == (15, 15)


def score_at_turn_start(at, **keys):
    state = scene(at, ARMY, phase="discard", to_act=1, **keys)
    state.apply("done")
    return side(state)["score"]


@pytest.mark.rule("objectives")
def test_a_unit_secures_from_within_one_unless_an_enemy_unit_is_as_near():
    assert score_at_turn_start({"a1": (15, 12.82), "bm1": (15, 16)}) == 2
    assert score_at_turn_start({"a1": (15, 12.81)}) == 0
    assert score_at_turn_start({"a1": (15, 14), "b1": (15, 17.18)}) == 0
    assert score_at_turn_start({"a1": (15, 14)}, turn=5) == 1 + 2
    assert score_at_turn_start({"a1": (15, 20)}, mission="deep_strike") == 2 + 1


@pytest.mark.rule("objectives")
def test_at_full_size_only_squads_secure():
    assert score_at_turn_start({"a1": (24, 24)}, size="full") == 0
    assert score_at_turn_start({"a2.1": (24, 24)}, size="full") == 2


@pytest.mark.rule("secondaries")
@pytest.mark.parametrize(
    ("secondary", "points"),
    [("headhunt", [2, 2, 2]), ("gatebreaker", [0, 2, 2]), ("breach", [0, 0, 2])],
)
def test_each_secondary_objective_scores_two(secondary, points):
    at = {"a1": (10, 38), "b1": (10, 44), "bg1": (14, 44), "b2": (40, 44)}
    keys = {
        "size": "full",
        "turn": 9,
        "units": {"bg1": {"arc": 1}},
        "sides": [{"secondary": secondary}, {}],
    }
    state = scene(at, [unit("warjack", [gun(), gun()])], [frail(), unit()], active="a1", **keys)
    scores = []
    for actions in (["attack a1 weapon b1"], ["attack a1 weapon-2 bg1"], ["done"] * 5):
        play(state, *actions)
        scores.append(side(state)["score"])
    assert scores == points


@pytest.mark.rule("secondaries")
def test_secondary_objectives_are_chosen_by_each_player_at_full_size_only():
    state = gunbai.new_game("warcaster", size="full", secondaries=True)
    play(state, "edge south", "secondary breach", "secondary headhunt")
    assert {each["secondary"] for each in state.position()["sides"]} == {"breach", "headhunt"}
    with pytest.raises(ValueError, match="full-size"):
        gunbai.new_game("warcaster", secondaries=True)


@pytest.mark.rule("mercy")
@pytest.mark.parametrize(
    ("options", "left", "ends"),
    [
        ({}, "bm1", False),
        ({"mercy": True}, "bm1", True),
        ({"size": "full"}, "bm1", True),
        ({"mercy": True}, "bg1", False),
    ],
)
def test_a_side_with_nothing_but_mantlets_loses_at_once_under_the_mercy_rule(options, left, ends):
    units = {"bg1": {"arc": 1}} if left == "bg1" else {}
    state = scene(
        {"a1": (10, 3), "b1": (10, 9), left: (25, 25)},
        None,
        [frail()],
        active="a1",
        units=units,
        **options,
    )
    state.apply("attack a1 weapon b1")
    assert (state.outcome and (state.outcome.winners, state.outcome.reason)) == (
        ((0,), "mercy") if ends else None
    )


@pytest.mark.rule("end")
@pytest.mark.parametrize(
    ("options", "turns"), [({}, 18), ({"rounds": 2}, 12), ({"size": "full"}, 30)]
)
@pytest.mark.parametrize(("points", "winners"), [(0, ()), (1, (1,))])
def test_after_the_last_turn_more_points_win(options, turns, points, winners):
    state = scene({"a1": (2, 2), "b1": (2, 28)}, sides=[{}, {"score": points}], **options)
    while state.outcome is None:
        state.apply("done")
    assert (state.position()["turn"], state.outcome.winners) == (turns, winners)
