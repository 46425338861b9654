"""Measuring, attacks, damage and continuous effects."""

import pytest

from gunbai.wargames.warcaster.core.dice import wounds
from tests.wargames.warcaster.scenes import (
    allowed,
    frail,
    gun,
    model_of,
    only,
    piece,
    play,
    refused,
    scene,
    unit,
    verdict,
    where,
)

SHOOT = "attack a1 weapon b1"


def duel(a=None, b=None, at=(), **keys):
    places = {"a1": (10, 3), "b1": (10, 10), **dict(at)}
    return scene(places, a and [a], b and [b, *[unit()] * 3], active="a1", **keys)


@pytest.mark.rule("distance")
def test_range_is_measured_from_base_to_base():
    assert allowed(duel(at={"b1": (10, 16.18)}), SHOOT)
    assert refused(duel(at={"b1": (10, 16.19)}), SHOOT) == "distance"


@pytest.mark.rule("distance")
def test_a_difference_in_height_shortens_the_reach_across_the_table():
    seen = verdict(duel(at={"b1": (10, 16.18)}, terrain=[piece(8, 15.5, 12, 19, 5)]), SHOOT)
    assert (seen["legal"], seen["measured"]) == (False, pytest.approx(1300))


@pytest.mark.rule("sight")
def test_sight_is_from_volume_to_volume_so_a_taller_model_shows_over_a_wall():
    wall = [piece(5, 6, 15, 6.5, 2)]
    assert refused(duel(terrain=wall), SHOOT) == "sight"
    assert verdict(duel(terrain=wall), SHOOT)["blocker"]
    assert allowed(duel(b=unit("warjack"), terrain=wall), SHOOT)
    assert allowed(duel(at={"b2": (10, 7)}), SHOOT)


@pytest.mark.rule("cover")
@pytest.mark.parametrize("height", [0.5, 1.5])
def test_terrain_under_or_over_an_inch_high_gives_cover_from_within_an_inch(height):
    assert verdict(duel(terrain=[piece(5, 8, 15, 8.41, height)]), SHOOT)["defence"] == "0+2"
    assert verdict(duel(terrain=[piece(5, 8, 15, 8.4, height)]), SHOOT)["defence"] == "0+0"


@pytest.mark.rule("cover")
def test_a_model_on_high_ground_has_cover_from_below_but_not_the_reverse():
    assert verdict(duel(terrain=[piece(8, 9, 12, 13, 3)]), SHOOT)["cover"]
    assert not verdict(duel(terrain=[piece(8, 1, 12, 4, 3)]), SHOOT)["cover"]


@pytest.mark.rule("cover")
@pytest.mark.parametrize(("base", "cover"), [(50, True), (80, False)])
def test_a_vehicle_has_cover_unless_its_base_is_80_mm(base, cover):
    state = duel(b=unit("vehicle", base=base), terrain=[piece(5, 8, 15, 8.3, 1)])
    assert verdict(state, SHOOT)["cover"] == cover


@pytest.mark.rule("cover")
def test_cover_does_not_help_against_melee():
    state = duel(
        unit(arms=[gun(melee=True, range=2)]), at={"a1": (10, 7)}, terrain=[piece(5, 8, 15, 9, 1)]
    )
    assert verdict(state, SHOOT)["defence"] == "0+0"


@pytest.mark.rule("mantlets")
def test_a_mantlet_may_be_targeted_and_gives_cover_but_gets_none():
    state = duel(at={"bm1": (10, 8.5), "bm2": (10, 6.8)})
    assert verdict(state, SHOOT)["cover"]
    assert allowed(state, "attack a1 weapon bm1")
    assert not verdict(state, "attack a1 weapon bm1")["cover"]
    assert refused(scene({"a1": (5, 5), "am1": (9, 5)}), "activate am1") == "activation"


@pytest.mark.rule("attack")
def test_each_model_names_its_target_as_it_attacks_and_a_warrior_uses_one_weapon():
    at = {"a1.1": (9, 3), "a1.2": (11, 3), "b1": (10, 10), "b2": (13, 10)}
    state = scene(at, [unit("squad", [gun(), gun()])], [frail(), unit()], active="a1")
    state.apply("attack a1.1 weapon b1")
    assert (
        refused(state, "attack a1.1 weapon-2 b2")
        == refused(state, "attack a1.2 weapon b1")
        == "attack"
    )
    assert allowed(state, "attack a1.2 weapon-2 b2")


@pytest.mark.rule("attack")
def test_arc_adds_power_dice_and_a_tie_misses():
    assert verdict(duel(unit("warjack"), units={"a1": {"arc": 3}}), SHOOT)["attack"] == "20+3"
    assert only("miss", play(duel(unit(stats={"rat": 0})), SHOOT))


@pytest.mark.rule("damage")
@pytest.mark.parametrize(("armour", "damage"), [(3, 1), (2, 2)])
def test_five_strikes_do_one_damage_to_arm_3_and_two_to_arm_2(armour, damage):
    assert wounds(5, armour) == damage
    for seed in range(200):
        state = duel(
            unit(arms=[gun(pow=4)], stats={"rat": 3}), unit(stats={"arm": armour}), seed=seed
        )
        if [event["strikes"] for event in only("damage", play(state, SHOOT))] == [5]:
            break
    assert model_of(state, "b1")["damage"] == damage


@pytest.mark.rule("damage")
def test_spare_strikes_do_not_carry_to_the_next_attack():
    state = duel(unit("warjack", [gun(pow=3)] * 8, stats={"rat": 6}), unit(stats={"arm": 14}))
    rolls = only("damage", play(state, SHOOT, *(f"attack a1 weapon-{n} b1" for n in range(2, 9))))
    assert sum(roll["strikes"] for roll in rolls) > 14 > max(roll["strikes"] for roll in rolls)
    assert model_of(state, "b1")["damage"] == 0


@pytest.mark.rule("damage", "squads")
def test_one_attack_destroys_only_the_squad_model_that_it_hits():
    at = {"a1": (10, 3), "b1.1": (10, 10), "b1.2": (11.5, 10)}
    state = scene(at, None, [frail("squad")], active="a1")
    assert only("damage", play(state, "attack a1 weapon b1.1"))[0]["amount"] > 1
    assert (where(state, "b1.1"), model_of(state, "b1.2")["damage"]) == (None, 0)


@pytest.mark.rule("squads")
def test_sight_and_cover_are_judged_for_each_model_of_a_squad():
    at = {"a1": (10, 3), "b1.1": (7, 10), "b1.2": (10, 10), "b1.3": (13, 10)}
    terrain = [piece(5, 8.5, 8.6, 9, 4), piece(9.5, 8.5, 10.5, 9, 0.5)]
    state = scene(at, None, [unit("squad")], active="a1", terrain=terrain)
    seen = [verdict(state, f"attack a1 weapon b1.{n}") for n in (1, 2, 3)]
    assert [(each["legal"], each["cover"]) for each in seen] == [
        (False, True),
        (True, True),
        (True, False),
    ]


@pytest.mark.rule("traits")
def test_stealth_bars_attacks_from_beyond_eight():
    hidden = unit(abilities=["unseen"])
    assert allowed(duel(b=hidden, at={"b1": (10, 12.18)}), SHOOT)
    assert refused(duel(b=hidden, at={"b1": (10, 12.19)}), SHOOT) == "traits"
    assert allowed(duel(unit(stats={"keen": 1}), hidden, at={"b1": (10, 14)}), SHOOT)


@pytest.mark.rule("traits")
def test_a_blast_damages_the_two_nearest_and_its_target_even_after_a_miss():
    near = {"b2": (13, 10), "b3": (8.5, 10), "b4": (10, 12)}
    events = play(duel(unit(arms=[gun(blast=True)], stats={"rat": 0}), at=near), SHOOT)
    assert [event["actor"] for event in only("damage", events)] == ["b1", "b3", "b4"]


@pytest.mark.rule("traits")
def test_a_spray_attacks_every_model_on_its_line():
    others = {"b2": (10.5, 6), "b3": (11, 13), "b4": (10, 17)}
    events = play(duel(unit(arms=[gun(spray=True)]), at=others), SHOOT)
    assert [event["target"] for event in only("hit", events)] == ["b1", "b2"]


@pytest.mark.rule("continuous")
def test_a_continuous_effect_starts_on_the_hit_before_damage_is_rolled():
    events = play(duel(unit(arms=[gun(inflicts=["corrosion"])])), SHOOT)
    assert [event["kind"] for event in events] == ["hit", "afflicted", "damage"]
    assert events[-1]["arm"] == 19


@pytest.mark.rule("continuous")
@pytest.mark.parametrize("condition", ["fire", "corrosion"])
def test_fire_and_corrosion_that_stay_deal_the_test_dies_strikes_ignoring_arm(condition):
    results = set()
    for seed in range(30):
        state = scene(
            {"a1": (5, 5)},
            phase="discard",
            turn=5,
            states={"a1": {"conditions": [condition]}},
            seed=seed,
        )
        state.apply("done")
        results.add((model_of(state, "a1")["damage"], *model_of(state, "a1")["conditions"]))
    assert results == {(0,), (1, condition), (2, condition)}


@pytest.mark.rule("continuous")
def test_what_the_other_continuous_effects_do():
    def having(*conditions):
        return duel(unit("warjack"), states={"a1": {"conditions": list(conditions)}})

    assert verdict(having("fire", "tune_up"), SHOOT)["attack"] == "19+1"
    assert allowed(having("lock_down"), "move a1 13,3")
    assert refused(having("lock_down"), "move a1 13.01,3") == "move"
    for first, second in ((SHOOT, "move a1 11,3"), ("move a1 11,3", SHOOT)):
        state = having("system_failure")
        state.apply(first)
        assert refused(state, second) == "continuous"
