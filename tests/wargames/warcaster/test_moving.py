"""Moving, climbing, slams and falls."""

import pytest

import gunbai
from tests.wargames.warcaster.scenes import (
    allowed,
    frail,
    gun,
    ladder,
    only,
    piece,
    play,
    refused,
    scene,
    unit,
    unit_of,
    verdict,
    where,
)

HOUSE = piece(8, 8, 14, 12, 3)
SLAM = "attack a1 weapon b1"
SQUAD = {"a1.1": (10, 5), "a1.2": (12, 5), "a1.3": (8, 5)}


def mover(mover=None, at=(), **keys):
    return scene({"a1": (10, 5), **dict(at)}, [mover or unit(), unit()], active="a1", **keys)


def slam(at=(), b=None, push=3, **keys):
    """A warjack at 10,3 against a model at 10,7."""
    jack = unit("warjack", [gun(push=push, pow=2)])
    return scene({"a1": (10, 3), "b1": (10, 7), **dict(at)}, [jack], b, active="a1", **keys)


@pytest.mark.rule("move")
def test_a_move_is_measured_along_its_bends():
    assert allowed(mover(), "move a1 13,5 13,8")
    assert refused(mover(), "move a1 13,5 13,8.01") == "move"


@pytest.mark.rule("move")
def test_a_model_crosses_friends_and_gates_but_not_enemies_and_the_preview_goes_round():
    assert allowed(
        mover(at={"a2": (10, 7), "bg1": (10, 8.5)}, units={"bg1": {"arc": 1}}), "move a1 10,10"
    )
    state = mover(at={"b1": (10, 7.5)})
    assert refused(state, "move a1 10,10") == "move"
    state.apply(verdict(state, "move a1 10,10", route=True)["action"])
    assert where(state, "a1") == (10, 10)


@pytest.mark.rule("move")
def test_rough_ground_costs_double_except_to_the_sure_footed():
    mud = [piece(5, 6, 15, 8, kind="rough")]
    assert verdict(mover(terrain=mud), "move a1 10,9")["cost"] == pytest.approx(600)
    assert (
        verdict(mover(unit(abilities=["sure_footed"]), terrain=mud), "move a1 10,9")["cost"] == 400
    )


@pytest.mark.rule("placing")
def test_a_base_must_end_on_the_table_clear_of_models_gates_and_walls():
    state = mover(at={"ag1": (13, 5)}, units={"ag1": {"arc": 1}}, terrain=[piece(5, 7, 15, 9, 1)])
    for end in ("10,0.58", "12,5", "10,6.5", "10,7.1"):
        assert refused(state, f"move a1 {end}") == "placing"


@pytest.mark.rule("heights")
def test_terrain_an_inch_high_is_free_to_cross_and_costs_one_to_stay_on():
    state = mover(terrain=[piece(5, 7, 15, 9, 1)])
    assert [verdict(state, f"move a1 10,{y}")["cost"] for y in (10, 8)] == [500, 400]


@pytest.mark.rule("heights")
@pytest.mark.parametrize(("kind", "height"), [("ladder", 2), ("lift", 9)])
def test_higher_terrain_needs_a_ladder_or_lift_which_costs_two_whatever_the_height(kind, height):
    tower = piece(8, 8, 14, 12, height)
    assert refused(mover(terrain=[tower]), "move a1 10,7 10,9") == "heights"
    state = mover(terrain=[tower, ladder(10, 8, height, kind)])
    assert verdict(state, "move a1 10,7 10,9")["cost"] == 400
    assert refused(state, "move a1 10,6 10,9") == "heights"


@pytest.mark.rule("heights", "falling")
def test_flight_ignores_terrain_is_measured_horizontally_and_steps_off_without_falling():
    flier = unit(abilities=["winged"])
    assert verdict(mover(flier, terrain=[HOUSE]), "move a1 10,11")["cost"] == 600
    assert not only("fell", play(mover(flier, {"a1": (10, 9)}, terrain=[HOUSE]), "move a1 10,5"))


@pytest.mark.rule("squads")
def test_any_model_leads_a_squad_and_the_rest_are_placed_within_two_of_it():
    state = scene({**SQUAD, "a1.3": (2, 25)}, [unit("squad")], active="a1")
    assert refused(state, "move a1.3 2,20 with a1.1 5.19,20") == "squads"
    state.apply("move a1.3 2,20 with a1.1 5.18,20")
    assert where(state, "a1.1") == (5.18, 20)
    assert where(state, "a1.2")[1] > 16


@pytest.mark.rule("slams", "squads")
def test_a_slam_moves_only_the_model_that_was_hit_straight_away_before_damage():
    at = {"a1": (10, 3), "b1.1": (13, 7), "b1.2": (11, 8)}
    state = scene(at, [unit(arms=[gun(push=5)])], [unit("squad")], active="a1")
    events = play(state, "attack a1 weapon b1.1")
    assert [event["kind"] for event in events] == ["hit", "slammed", "damage"]
    assert (where(state, "b1.1"), where(state, "b1.2")) == ((16, 11), (11, 8))


@pytest.mark.rule("slams")
def test_a_slam_into_a_wall_stops_there_and_adds_a_power_die():
    extra = set()
    for seed in range(30):
        free, walled = slam(seed=seed), slam(seed=seed, terrain=[piece(5, 9, 15, 10, 0.5)])
        plain, more = (only("damage", play(state, SLAM))[0]["strikes"] for state in (free, walled))
        extra.add(more - plain)
    assert extra == {0, 1, 2}
    assert where(walled, "b1") == pytest.approx((10, 8.41), abs=0.011)


@pytest.mark.rule("slams")
@pytest.mark.parametrize(
    ("base", "stops", "collateral"), [(30, False, True), (40, True, True), (50, True, False)]
)
def test_a_slam_stops_at_a_base_as_large_and_hurts_a_base_no_larger(base, stops, collateral):
    state = slam({"b2": (10, 9.2)}, [unit(base=40), unit(base=base)])
    assert bool(only("collateral", play(state, SLAM))) == collateral
    assert (where(state, "b1")[1] < 10) == stops


@pytest.mark.rule("slams")
def test_a_model_slammed_off_the_table_is_destroyed_and_a_larger_one_is_not_slammed():
    state = slam({"a1": (10, 6), "b1": (10, 3)})
    state.apply(SLAM)
    assert where(state, "b1") is None
    assert not only("slammed", play(slam(b=[unit("vehicle")]), SLAM))


@pytest.mark.rule("slams")
def test_a_gate_can_be_slammed():
    jack = unit("warjack", [gun(push=3)], stats={"rat": 12})
    state = scene({"a1": (10, 3), "bg1": (10, 7)}, [jack], units={"bg1": {"arc": 5}}, active="a1")
    state.apply("attack a1 weapon bg1")
    assert where(state, "bg1") == (10, 10)


@pytest.mark.rule("slams")
def test_a_gate_has_a_base_and_so_stops_a_slam():
    state = slam({"bg1": (10, 8.8)}, units={"bg1": {"arc": 5}})
    assert only("collateral", play(state, SLAM))
    assert where(state, "b1")[1] < 8


@pytest.mark.rule("squads")
@pytest.mark.parametrize(("leader", "x"), [("a1.1", 10), ("a10", 12)])
def test_an_attachment_keeps_pace_with_its_charged_squad(leader, x):
    models = {"a1.1": {"at": [1000, 500]}, "a10": {"at": [1200, 500]}, "b6": {"at": [500, 2800]}}
    position = {"game": "warcaster", "phase": "activate", "terrain": [], "models": models}
    position |= {
        "forces": ["ashwind", "lantern"],
        "units": {"a1": {"arc": 1, "attachments": ["a10"]}},
    }
    state = gunbai.from_position(position)
    state.apply("activate a1")
    state.apply(f"move {leader} {x},13")
    assert where(state, leader) == (x, 13)


@pytest.mark.rule("slams")
@pytest.mark.parametrize(("mantlet", "passes"), [("bm1", True), ("am1", False)])
def test_a_slammed_model_passes_its_own_mantlet_and_strikes_the_enemys(mantlet, passes):
    state = slam({mantlet: (10, 8.5)})
    state.apply(SLAM)
    assert (where(state, "b1") == (10, 10)) == passes


@pytest.mark.rule("slams")
def test_a_winch_pulls_a_model_in_until_it_meets_something():
    state = slam(push=-3)
    assert not only("collateral", play(state, SLAM))
    assert where(state, "b1") == pytest.approx((10, 4.57), abs=0.011)


@pytest.mark.rule("falling")
@pytest.mark.parametrize(("height", "power"), [(1, []), (1.5, [1]), (3.9, [3])])
def test_a_fall_of_over_an_inch_rolls_its_whole_inches_as_pow(height, power):
    state = mover(at={"a1": (10, 9)}, terrain=[piece(8, 8, 14, 12, height)])
    assert [event["amount"] for event in only("fell", play(state, "move a1 10,7"))] == power


@pytest.mark.rule("falling")
@pytest.mark.parametrize(("edge", "falls"), [(10.2, False), (10.1, True)])
def test_even_a_flier_falls_when_slammed_until_a_third_of_its_base_overhangs(edge, falls):
    state = slam(b=[unit(abilities=["winged"])], terrain=[piece(5, 1, 15, edge, 3)])
    assert bool(only("fell", play(state, SLAM))) == falls


@pytest.mark.rule("falling", "disturbance")
@pytest.mark.parametrize(("base", "hurt"), [(30, ["b1", "b2"]), (50, ["b1"])])
def test_a_falling_model_hurts_those_no_larger_beneath_it_and_they_make_room(base, hurt):
    state = slam({"b2": (10.5, 10)}, [unit(), unit(base=base)], terrain=[piece(5, 1, 15, 8.5, 3)])
    assert [event["actor"] for event in only("damage", play(state, SLAM))][:-1] == hurt
    assert where(state, "b1") == (10, 10)
    assert where(state, "b2") == pytest.approx((11.18 if base == 30 else 11.57, 10), abs=0.45)


@pytest.mark.rule("disturbance")
def test_equally_short_ways_to_make_room_are_chosen_at_random():
    places = set()
    for seed in range(8):
        state = slam({"b2": (10, 10)}, terrain=[piece(5, 1, 15, 8, 3)], seed=seed)
        state.apply(SLAM)
        places.add(where(state, "b2"))
    assert len(places) > 3


@pytest.mark.rule("disturbance")
def test_a_model_that_lands_on_something_fixed_moves_instead():
    state = slam({"bm1": (10, 10.5)})
    state.apply(SLAM)
    assert (where(state, "bm1"), where(state, "b1")[1] < 9.2) == ((10, 10.5), True)


@pytest.mark.rule("falling")
@pytest.mark.parametrize(("kind", "ends"), [("solo", True), ("warjack", True), ("squad", False)])
def test_damage_from_a_fall_ends_the_activation_of_all_but_a_squad(kind, ends):
    faller = unit(kind, stats={"arm": 1}, health=20, models=1)
    state = mover(faller, {"a1": (10, 9)}, terrain=[piece(8, 8, 14, 12, 9)])
    state.apply("move a1 10,7")
    assert (unit_of(state, "a1")["token"], not state.position()["pending"]) == (ends, ends)


@pytest.mark.rule("falling")
def test_when_a_squads_leader_falls_to_its_death_another_model_makes_the_move():
    state = scene(SQUAD, [frail("squad")], active="a1", terrain=[piece(5, 1, 15, 6, 9)])
    state.apply("move a1.1 10,7")
    assert (where(state, "a1.1"), where(state, "a1.2")) == (None, (12, 5))
    assert allowed(state, "move a1.2 12,3")
