"""Walking, dashing, and the zones that start a melee."""

import pytest

from gunbai.engine.state import machine_of
from gunbai.wargames.kijo.table import previews
from tests.wargames.kijo.scenes import Scene, at, piece

FAR = at(95, 65)


def preview(scene, action):
    return previews.judge(machine_of(scene.state), action)


@pytest.mark.rule("walking")
def test_a_walk_goes_15_cm_along_a_path_that_may_bend():
    scene = Scene(a1=at(20, 20), b1=FAR)
    assert scene.allows("walk a1 20,35")
    assert scene.allows("walk a1 20,30 25,30")
    scene.refuses("walk a1 20,35.1", "walking", "too-far")
    scene.refuses("walk a1 20,30 25.1,30", "walking", "too-far")


@pytest.mark.rule("walking", "field")
def test_a_7_cm_wall_and_5_cm_of_travel_cost_12():
    scene = Scene(pieces=[piece("box", 20, 33, 20, 20, height=7)], a1=at(20, 20), b1=FAR)
    assert preview(scene, "walk a1 20,25")["cost"] == 120
    assert scene.allows("walk a1 20,28")
    scene.refuses("walk a1 20,28.1", "walking", "too-far")


@pytest.mark.rule("walking", "field")
def test_cloth_multiplies_the_cost_of_the_part_that_crosses_it():
    scene = Scene(pieces=[piece("cloth", 20, 35, 60, 20, cost=200)], a1=at(20, 20), b1=FAR)
    assert scene.allows("walk a1 20,30")
    scene.refuses("walk a1 20,30.1", "walking", "too-far")


@pytest.mark.rule("walking")
def test_a_walk_passes_through_friends_but_ends_on_nobody_and_stays_on_the_desk():
    scene = Scene(a1=at(10, 20), a2=at(10, 27), b1=FAR)
    assert scene.allows("walk a1 10,34")
    scene.refuses("walk a1 10,30", "walking", "no-room")
    scene.refuses("walk a1 2,20", "walking", "off-desk")


@pytest.mark.rule("dash")
def test_a_dash_goes_35_cm_over_level_good_ground_only():
    pieces = [piece("paper", 70, 20, 10, 10, cost=150), piece("book", 30, 20, 10, 10, height=1)]
    scene = Scene(pieces=pieces, a1=at(50, 20), b1=FAR)
    assert scene.allows("dash a1 50,55")
    scene.refuses("dash a1 50,55.1", "walking", "too-far")
    scene.refuses("dash a1 82,20", "dash", "dash-on-bad-ground")
    scene.refuses("dash a1 30,20", "dash", "dash-not-level")


@pytest.mark.rule("dash")
def test_a_dash_may_run_along_a_roof_but_not_off_it():
    scene = Scene(pieces=[piece("book", 50, 30, 40, 20, height=3)], a1=at(35, 30), b1=FAR)
    assert scene.allows("dash a1 65,30")
    scene.refuses("dash a1 35,44", "dash", "dash-not-level")


@pytest.mark.rule("dash", "poses")
def test_a_dash_ends_standing_and_is_remembered_until_the_next_movement_phase():
    scene = Scene(a1=at(20, 20, pose="prone"), b1=FAR)
    scene.refuses("dash a1 20,40 kneel", "poses", "pose-on-foot")
    scene.do("dash a1 20,40").do("done", dice=[1, 6])
    assert (scene["turn"], scene["a1"]["pose"], scene["a1"]["dashed"]) == (2, "stand", True)
    assert not scene.do("done")["a1"]["dashed"]


@pytest.mark.rule("ats")
def test_items_change_movement():
    scene = Scene(a1=at(20, 10, "booster"), a2=at(50, 10, "armour_plates"), b1=FAR)
    assert scene.allows("dash a1 20,55")
    assert not scene.allows("walk a2 50,25")
    assert scene.do("drop a2 armour_plates").allows("walk a2 50,25")


@pytest.mark.rule("zones")
@pytest.mark.parametrize(
    ("weapon", "enemy", "gap"),
    [("pistol", "badger", 10), ("pistol", "ox", 12), ("lance", "badger", 15)],
)
def test_a_melee_starts_on_entering_a_zone_or_coming_within_ones_own_reach(weapon, enemy, gap):
    for stop, foes in ((gap, ["b1"]), (gap + 0.1, [])):
        scene = Scene(a1=at(20, 20, weapon), a2=at(90, 5), b1=at(20, 40, profile=enemy))
        assert scene.do(f"walk a1 20,{40 - stop:g}")["a1"]["foes"] == foes


@pytest.mark.rule("zones")
def test_an_enemy_who_stops_in_a_lances_reach_is_engaged_when_the_lancer_has_its_turn():
    scene = Scene(a1=at(20, 20), b1=at(20, 40, "lance")).do("walk a1 20,26")
    assert scene["a1"]["foes"] == []
    assert scene.do("done")["a1"]["foes"] == ["b1"]


@pytest.mark.rule("zones")
def test_one_move_cannot_both_enter_and_leave_a_zone():
    scene = Scene(a1=at(20, 20), b1=at(29, 35))
    scene.refuses("dash a1 20,50", "zones", "through-zone")
    scene.refuses("dash a1 20,35 10,35", "zones", "through-zone")
    scene.refuses("dash a1 38,50", "walking", "enemy-in-the-way")
    assert scene.allows("dash a1 20,37")
    assert scene.allows("dash a1 18,35 18,50")


@pytest.mark.rule("melee-move")
def test_an_at_in_melee_only_walks_and_stays_in_the_zone():
    scene = Scene(a1=at(20, 20, foes=["b1"]), b1=at(20, 28))
    scene.refuses("dash a1 24,22", "melee-move", "dash-in-melee")
    scene.refuses("walk a1 20,17", "melee-move", "walk-out-of-melee")
    assert scene.allows("walk a1 28,24")


def test_a_preview_leads_a_dash_round_an_obstacle_and_stops_it_at_its_allowance():
    scene = Scene(pieces=[piece("mug", 20, 30, 9, 9, height=10)], a1=at(20, 15), b1=FAR)
    around, long = preview(scene, "dash a1 20,42"), preview(scene, "dash a1 90,15")
    assert (around["path"][-1], around["legal"]) == ([200, 420], True)
    assert len(around["path"]) > 2
    assert 340 < long["cost"] <= 350
    assert scene.allows(around["action"])
    assert scene.allows(long["action"])


def test_a_preview_tells_of_the_melee_or_the_shots_that_a_move_leads_to():
    scene = Scene(a1=at(20, 10, "machine_gun"), b1=at(20, 50))
    assert preview(scene, "dash a1 20,41")["foes"] == ["b1"]
    moves = ("walk a1 20,20", "walk a1 20,12", "dash a1 20,12")
    assert [preview(scene, move)["shots"][0]["need"] for move in moves] == [3, 4, 5]
