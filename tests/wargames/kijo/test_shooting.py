"""The combat phase. A shot rolls to hit, then the reaction check, then damage."""

import pytest

import gunbai
from tests.wargames.kijo.scenes import Scene, at, piece

FAR = at(95, 65)
SILENT = {"standing": ["evade", "evade"]}


def gun(rounds, magazines=2):
    return [{"item": "machine_gun", "rounds": rounds, "magazines": magazines}]


@pytest.mark.rule("shooting")
@pytest.mark.parametrize(
    ("shooter", "target", "need"),
    [
        (at(20, 5, "machine_gun"), at(20, 40), 3),
        (at(20, 5, "machine_gun"), at(20, 40.1), 4),
        (at(20, 5, "machine_gun"), at(20, 40, pose="prone"), 4),
        (at(20, 5, "machine_gun", dashed=True), at(20, 40), 4),
        (at(20, 5, "machine_gun"), at(20, 40, dashed=True), 4),
        (at(20, 5, "machine_gun", dashed=True), at(20, 65, dashed=True), 6),
    ],
)
def test_a_shot_hits_on_3_less_one_for_each_hindrance_measured_from_the_head(shooter, target, need):
    for face, result in ((need, "hit"), (need - 1, "miss")):
        scene = Scene("aim", a1=shooter, b1=target).do("fire a1 machine_gun b1", dice=[face])
        assert scene.told(result, "need") == [need]


@pytest.mark.rule("shooting", "cover")
def test_a_6_hits_whatever_the_hindrances():
    ats = {"a1": at(20, 5, "machine_gun", dashed=True), "b1": at(20, 60, dashed=True)}
    scene = Scene("aim", [piece("box", 20, 55, 20, 3, height=5)], **ats)
    assert scene.do("fire a1 machine_gun b1", dice=[6]).told("hit", "target") == ["B1"]


@pytest.mark.rule("shooting", "combat")
def test_the_target_is_an_enemy_within_maximum_range():
    scene = Scene("aim", a1=at(20, 5, "pistol"), a2=at(40, 5), b1=at(20, 40), b2=at(55.1, 5))
    assert scene.allows("fire a1 pistol b1")
    scene.refuses("fire a1 pistol b2", "shooting", "out-of-range")
    scene.refuses("fire a1 pistol a2", "combat", "friendly-target")
    scene.refuses("fire a1 fists b1", "combat", "not-a-gun")


@pytest.mark.rule("cover", "poses", "field")
def test_a_wall_gives_partial_or_full_cover_according_to_the_pose():
    def behind(height, pose):
        ats = {"a1": at(20, 5, "machine_gun", "axe"), "b1": at(20, 35, pose=pose)}
        return Scene("aim", [piece("box", 20, 31, 30, 2, height=height)], **ats)

    shot = "fire a1 machine_gun b1"
    assert behind(2, "stand").do(shot).told("hit miss", "need") == [3]
    assert behind(7, "stand").do(shot).told("hit miss", "need") == [4]
    behind(7, "kneel").refuses(shot, "cover", "full-cover")
    behind(4, "prone").refuses(shot, "cover", "full-cover")


@pytest.mark.rule("damage")
@pytest.mark.parametrize(("face", "plates", "lost"), [(4, [], 4), (1, ["armour_plates"], 1)])
def test_damage_is_a_die_plus_power_less_armour_and_at_least_1(face, plates, lost):
    scene = Scene("aim", a1=at(20, 5, "pistol"), b1=at(20, 20, *plates))
    assert scene.do("fire a1 pistol b1", dice=[5, 1, face])["b1"]["hp"] == 12 - lost


def two_on_one(**target):
    ats = {"a1": at(20, 5, "machine_gun"), "a2": at(40, 5, "machine_gun"), "b2": FAR}
    scene = Scene("aim", b1=at(30, 25, **target), **ats)
    return scene.do("fire a1 machine_gun b1", "fire a2 machine_gun b1")


@pytest.mark.rule("declaring")
def test_all_attacks_are_declared_first_and_resolved_in_the_order_that_the_side_chooses():
    scene = two_on_one()
    assert scene.told("hit miss", "at") == []
    assert sorted(scene.state.legal_actions()) == ["resolve a1", "resolve a2", "resolve all"]
    assert scene.do("resolve a2", dice=[1, 1, 2]).told("miss", "at") == ["A2", "A1"]
    assert two_on_one().do("resolve all", dice=[1, 1, 2]).told("miss", "at") == ["A1", "A2"]


@pytest.mark.rule("declaring", "ammunition")
def test_a_declared_shot_spends_its_round_though_its_target_has_fallen():
    scene = two_on_one(hp=1).do("resolve a1", dice=[6, 1])
    assert scene.told("wasted", "at", "why") == [("A2", "target-gone")]
    assert [scene[label]["gear"][0]["rounds"] for label in ("a1", "a2")] == [5, 5]


@pytest.mark.rule("declaring", "smoke")
def test_a_declared_shot_that_has_become_impossible_spends_its_round_and_misses():
    scene = Scene("aim", a1=at(20, 5, "machine_gun"), a2=at(40, 5, "smoke_launcher"), b1=at(20, 35))
    scene.do("fire a1 machine_gun b1", "smoke a2 20,20", "resolve a2")
    assert scene.told("wasted", "why") == ["behind-smoke"]
    assert scene["a1"]["gear"][0]["rounds"] == 5


@pytest.mark.rule("smoke", "turns")
def test_smoke_blocks_sight_until_the_turns_end():
    ats = {"a1": at(20, 5, "smoke_launcher"), "a2": at(60, 5), "b1": at(20, 35, "machine_gun")}
    scene = Scene("aim", **ats)
    scene.refuses("smoke a1 20,51", "shooting", "out-of-range")
    scene.do("smoke a1 24.9,20").until("aim", side=1)
    scene.refuses("fire b1 machine_gun a1", "smoke", "behind-smoke")
    assert scene.allows("fire b1 machine_gun a2")
    assert scene.do("done")["smoke"] == []


@pytest.mark.rule("items", "combat")
def test_swapping_takes_the_action_in_the_combat_phase_and_works_from_the_next_turn():
    scene = Scene(
        a1=at(20, 5, "axe", "pistol"), a2=at(60, 5, "axe", "pistol"), b1=at(20, 20, "pistol")
    )
    scene.refuses("swap a1 pistol", "items", "combat-phase-only")
    scene.do("done").refuses("fire a1 pistol b1", "items", "not-in-hand")
    scene.do("swap a1 pistol").refuses("fire a1 pistol b1", "turns", "had-its-go")
    scene.until("aim", side=1).do("fire b1 pistol a1", dice=[1, 6])
    assert (scene["turn"], scene.told("counter", "at")) == (2, [])
    assert scene.until("aim").allows("fire a1 pistol b1")


@pytest.mark.rule("ammunition", "items")
def test_an_empty_weapon_is_reloaded_from_a_spare_magazine_in_the_combat_phase():
    ats = {
        "a1": at(20, 5, gear=gun(0)),
        "a2": at(40, 5, gear=gun(1)),
        "a3": at(60, 5, gear=gun(0, magazines=0)),
    }
    scene = Scene(b1=at(30, 30), **ats)
    scene.refuses("reload a1", "items", "combat-phase-only")
    scene.do("done").refuses("fire a1 machine_gun b1", "ammunition", "no-ammunition")
    scene.refuses("reload a2", "ammunition", "not-empty")
    scene.refuses("reload a3", "ammunition", "no-magazine")
    gear = scene.do("reload a1")["a1"]["gear"][0]
    assert (gear["rounds"], gear["magazines"], scene["a1"]["readying"]) == (6, 1, True)


@pytest.mark.rule("items")
def test_items_are_dropped_freely_and_picked_up_or_handed_over_within_10_cm():
    scene = Scene(a1=at(20, 5, "axe", "pistol"), a2=at(30, 5), a3=at(9.9, 5), b1=FAR)
    scene.do("drop a1 axe", "walk a1 stand", "done")
    scene.refuses("take a3 axe", "items", "beyond-arms-length")
    scene.refuses("give a1 pistol a3", "items", "beyond-arms-length")
    scene.do("take a2 axe", "give a1 pistol a2")
    assert [gear["item"] for gear in scene["a2"]["gear"]] == ["axe", "pistol"]
    assert (scene["a1"]["gear"], scene["a2"]["held"], scene["dropped"]) == ([], 0, [])


@pytest.mark.rule("items")
def test_a_shield_that_is_handed_over_works_from_the_next_turn():
    ats = {"a1": at(20, 20, "shield"), "a2": at(27, 20), "b1": at(27, 40, "pistol")}
    scene = Scene("aim", **ats).do("give a1 shield a2").until("aim", side=1)
    assert scene["a2"]["gear"][0]["idle"]
    scene.do("fire b1 pistol a2", dice=[4, 6]).refuses("shield", "evading", "no-shield")
    scene.do("endure").until("aim", side=0)
    assert "idle" not in scene["a2"]["gear"][0]


@pytest.mark.rule("items")
@pytest.mark.parametrize("carried", [["armour_plates"], ["pistol"] * 8])
def test_an_at_cannot_be_handed_a_ninth_item_or_one_that_it_already_wears(carried):
    ats = {
        "a1": at(20, 20, "pistol", "armour_plates"),
        "a2": at(27, 20, *carried),
        "b1": at(20, 40),
    }
    Scene("aim", **ats).refuses("give a1 armour_plates a2", "items", "no-room-for-item")


@pytest.mark.rule("counter")
def test_each_successful_reaction_allows_a_counterattack():
    ats = {"a1": at(20, 20, "pistol"), "a2": at(30, 20, "pistol"), "b1": at(25, 40, "pistol")}
    scene = Scene("aim", **ats).do("fire a1 pistol b1", "fire a2 pistol b1")
    scene.do("resolve a1", dice=[1, 6]).do("counter pistol", dice=[1, 1, 6])
    assert "counter pistol" in scene.state.legal_actions()


@pytest.mark.rule("combat")
def test_an_at_in_melee_does_nothing_in_the_combat_phase():
    ats = {"a1": at(20, 20, "pistol", "axe", foes=["b1"]), "a2": at(80, 5, "axe", "pistol")}
    scene = Scene("aim", b1=at(20, 28), b2=at(40, 20), **ats)
    scene.refuses("fire a1 pistol b2", "combat", "in-melee")
    scene.refuses("swap a1 axe", "combat", "in-melee")


@pytest.mark.rule("spread")
@pytest.mark.parametrize(("swing", "victims"), [("left", "B1 A2 B2"), ("right", "B1 B4")])
def test_spread_rolls_for_up_to_three_ats_in_a_30_degree_wedge(swing, victims):
    left = {"a2": at(46, 17), "b2": at(44, 29), "b3": at(40, 38)}
    right = {"b4": at(61, 25), "b5": at(68, 31)}
    scene = Scene("aim", a1=at(50, 5, "gatling"), b1=at(50, 45), **left, **right, **SILENT)
    scene.refuses("fire a1 gatling b1", "spread", "swing")
    scene.do(f"fire a1 gatling b1 {swing}")
    assert scene.told("hit miss", "target") == victims.split()
    assert scene["a1"]["gear"][0]["rounds"] == 4


@pytest.mark.rule("blast")
def test_a_blast_rolls_for_everyone_within_its_radius():
    ats = {"b1": at(50, 35), "b2": at(56, 35), "b3": at(43.9, 35)}
    scene = Scene("aim", a1=at(50, 5, "bazooka"), **ats, **SILENT).do("fire a1 bazooka b1")
    assert scene.told("hit miss", "target") == ["B1", "B2"]


MELEE = {"a2": at(46, 25, foes=["b1"]), "b1": at(54, 25)}


@pytest.mark.rule("into-melee")
def test_a_shot_into_a_melee_falls_on_a_random_participant():
    position = Scene("aim", a1=at(50, 5, "machine_gun"), **MELEE).state.position()
    scene, victims = Scene(a1=at(5, 5), b1=FAR), []
    for seed in range(60):
        scene.state, scene.events = gunbai.from_position(position | {"rng": None}, seed), []
        victims += scene.do("fire a1 machine_gun b1").told("hit miss", "target")
    assert len(victims) == 60
    assert 20 < victims.count("A2") == 60 - victims.count("B1") < 40


@pytest.mark.rule("into-melee")
def test_a_melee_blocks_direct_fire_through_it_but_not_a_blast():
    ats = {"a1": at(50, 5, "machine_gun"), "a3": at(44, 5, "bazooka"), "b2": at(50, 45)}
    scene = Scene("aim", b3=at(80, 45), **ats, **MELEE)
    scene.refuses("fire a1 machine_gun b2", "into-melee", "through-melee")
    assert scene.allows("fire a1 machine_gun b3")
    assert scene.allows("fire a3 bazooka b2")


@pytest.mark.rule("into-melee")
def test_spread_and_blast_cannot_cover_a_melee_and_outsiders_together():
    ats = {"a1": at(50, 5, "gatling"), "a3": at(70, 5, "bazooka"), "b2": at(59.5, 27)}
    scene = Scene("aim", **ats, **MELEE)
    for shot in ("a1 gatling b1 right", "a1 gatling b2 left", "a3 bazooka b1", "a3 bazooka b2"):
        scene.refuses(f"fire {shot}", "into-melee", "melee-and-outsiders")
    assert scene.allows("fire a1 gatling b1 left")
    assert scene.allows("fire a1 gatling b2 right")
