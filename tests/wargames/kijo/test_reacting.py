"""Reactions and melee. An attack rolls to hit, then the reaction check, then damage."""

import pytest

from tests.wargames.kijo.scenes import Scene, at

SHOT = "fire a1 machine_gun b1"


def shooting_at(*items, **more):
    standing = more.pop("standing", "ask")
    ats = {"a1": at(20, 5, "machine_gun"), "b1": at(20, 20, *items, **more)}
    return Scene("aim", standing=["ask", standing], **ats)


def melee(attacker=("axe",), defender=(), gap=8, step="close", **state):
    ats = {"a1": at(20, 20, *attacker, foes=["b1"]), "b1": at(20, 20 + gap, *defender, **state)}
    return Scene(step, **ats)


@pytest.mark.rule("reactions")
def test_the_defender_reacts_by_equalling_the_attackers_face():
    passed = shooting_at().do(SHOT, dice=[4, 4])
    assert (passed.state.to_act, passed["b1"]["hp"]) == (1, 12)
    assert passed.allows("dodge")
    failed = shooting_at("pistol").do(SHOT, dice=[4, 3, 2])
    assert (failed["b1"]["hp"], failed["pending"]) == (9, None)


@pytest.mark.rule("reactions")
def test_each_attack_in_a_phase_gets_its_own_check_at_a_growing_penalty():
    ats = {f"a{n}": at(20 * n, 5, "machine_gun") for n in (1, 2, 3)}
    scene = Scene("aim", b1=at(40, 25, profile="ox"), standing=["ask", "evade"], **ats)
    scene.do(*(f"fire {label} machine_gun b1" for label in ats)).do("resolve all", dice=[1, 1, 2])
    faces, needs = scene.told("hit miss", "roll"), scene.told("reaction", "need")
    assert [need - face for face, need in zip(faces, needs, strict=True)] == [0, 1, 2]
    assert scene["b1"]["attacked"] == 0


@pytest.mark.rule("ats", "reactions")
@pytest.mark.parametrize(("items", "need"), [(5, 4), (6, 5)])
def test_four_items_beyond_the_standard_kit_hinder_reactions(items, need):
    assert shooting_at(*["axe"] * items).do(SHOT, dice=[4]).told("reaction", "need") == [need]


@pytest.mark.rule("evading")
def test_a_dodge_avoids_the_hit_and_moves_up_to_5_cm():
    scene = shooting_at().do(SHOT, dice=[3, 6])
    scene.refuses("dodge 25.1,20", "walking", "too-far")
    scene.refuses("shield", "evading", "no-shield")
    assert (scene.do("dodge 25,20")["b1"]["hp"], scene["b1"]["at"]) == (12, [250, 200])


@pytest.mark.rule("evading", "poses")
def test_a_prone_at_cannot_dodge():
    shooting_at("shield", pose="prone").do(SHOT, dice=[3, 6]).refuses(
        "dodge", "evading", "prone-dodge"
    )
    assert shooting_at(pose="prone").do(SHOT, dice=[3, 6, 2])["b1"]["hp"] == 9


@pytest.mark.rule("evading")
@pytest.mark.parametrize(("shield", "left", "hp"), [(8, 3, 12), (2, 0, 9)])
def test_a_shield_takes_the_damage_on_its_own_hp(shield, left, hp):
    scene = shooting_at(gear=[{"item": "shield", "hp": shield}]).do(SHOT, dice=[3, 6])
    scene.do("shield", dice=[4])
    assert (scene["b1"]["gear"][0]["hp"], scene["b1"]["hp"]) == (left, hp)


@pytest.mark.rule("counter", "reactions")
@pytest.mark.parametrize(("first", "need"), [("shield", 4), ("endure", 4), ("dodge", 5)])
def test_a_counterattack_is_the_second_choice_and_draws_no_reaction(first, need):
    scene = shooting_at("pistol", "shield").do(SHOT, dice=[3, 6]).do(first)
    scene.do("counter pistol", dice=[need, 3])
    assert scene.told("hit", "at", "need")[1] == ("B1", need)
    assert scene.told("reaction", "at") == ["B1"]
    assert (scene["a1"]["hp"], scene["b1"]["gear"][0]["rounds"]) == (9, 4)


@pytest.mark.rule("counter")
def test_a_miss_can_be_countered_but_not_with_every_weapon():
    assert "counter pistol" in shooting_at("pistol").do(SHOT, dice=[2, 2]).state.legal_actions()
    for unable in (shooting_at("bazooka"), shooting_at("axe")):
        assert unable.do(SHOT, dice=[2, 2])["pending"] is None


@pytest.mark.rule("standing")
@pytest.mark.parametrize(
    ("standing", "events"),
    [("fight", ["dodge", "counter"]), ("guard", ["shield", "counter"]), ("evade", ["dodge"])],
)
def test_a_standing_reaction_answers_without_asking(standing, events):
    scene = shooting_at("machine_gun", "shield", standing=standing).do(SHOT, dice=[3, 6])
    assert [e.kind for e in scene.events if e.kind in ("dodge", "shield", "counter")] == events
    assert scene["pending"] is None


@pytest.mark.rule("standing")
def test_a_standing_reaction_is_set_at_any_of_the_seats_decisions_and_costs_nothing():
    scene = shooting_at().do("standing guard")
    assert (scene["standing"], scene.allows(SHOT)) == (["guard", "ask"], True)
    scene.do(SHOT, dice=[3, 6]).do("standing evade")
    assert scene.told("dodge", "at") == ["B1"]


@pytest.mark.rule("melee")
def test_melee_hits_on_3_whatever_the_movement():
    scene = melee(dashed=True).do("strike a1 axe b1", dice=[3, 1, 2])
    assert (scene.told("hit", "need"), scene["b1"]["hp"]) == ([3], 8)


@pytest.mark.rule("melee")
def test_only_fists_and_melee_capable_weapons_are_used_in_melee():
    scene = melee(attacker=["machine_gun", "axe"])
    scene.refuses("strike a1 machine_gun b1", "melee", "not-for-melee")
    scene.refuses("strike a1 axe b1", "items", "not-in-hand")
    assert scene.state.legal_actions() == ["strike a1 fists b1", "done"]
    assert melee(attacker=["pistol"]).do("strike a1 pistol b1")["a1"]["gear"][0]["rounds"] == 4


@pytest.mark.rule("melee", "counter")
def test_a_lance_strikes_from_beyond_the_reach_of_an_axe():
    scene = melee(attacker=["lance"], defender=["axe"], gap=14)
    scene.refuses("strike a1 fists b1", "melee", "out-of-reach")
    assert scene.do("strike a1 lance b1", dice=[1, 6])["step"] == "break"


@pytest.mark.rule("one-weapon")
def test_only_one_weapon_of_a_combined_weapon_is_used_in_a_turn():
    scene = Scene("aim", a1=at(20, 5, "gun_claw"), b1=at(20, 25, "axe"))
    scene.do("fire a1 arm_gun b1 left", dice=[1]).do("walk b1 20,13")
    scene.do("strike b1 axe a1", dice=[1, 6])
    scene.refuses("counter claw", "one-weapon", "one-weapon")
    assert scene.do("done").until("close").allows("strike a1 claw b1")


@pytest.mark.rule("throwing-down")
def test_a_weapon_that_cannot_counter_is_thrown_down_and_picking_it_up_takes_an_action():
    scene = melee(defender=["bazooka"]).do("strike a1 axe b1", dice=[1, 6])
    scene.refuses("counter bazooka", "counter", "cannot-counter")
    scene.do("counter fists", dice=[3, 4])
    assert (scene["a1"]["hp"], scene["b1"]["gear"], len(scene["dropped"])) == (9, [], 1)
    scene.do("break a1 20,8", dice=[6]).until("aim", side=1).do("take b1 bazooka")
    assert (scene["turn"], scene["b1"]["held"], scene["dropped"]) == (2, 0, [])


@pytest.mark.rule("throwing-down", "standing")
def test_a_weapon_is_not_thrown_down_needlessly_or_by_a_standing_reaction():
    armed = melee(defender=["axe"]).do("strike a1 axe b1", dice=[1, 6])
    armed.refuses("counter fists", "throwing-down", "has-a-weapon")
    scene = melee(defender=["bazooka"]).do("strike a1 axe b1", dice=[1, 6]).do("standing fight")
    assert (scene["dropped"], scene["step"]) == ([], "break")


@pytest.mark.rule("melee-end", "counter")
def test_a_melee_outlasts_a_dodge_until_the_counterattack_and_ends_when_it_is_measured():
    scene = melee(defender=["axe"]).do("strike a1 axe b1", dice=[3, 6]).do("dodge 20,33")
    assert scene["b1"]["foes"] == ["a1"]
    scene.do("counter axe", dice=[1])
    assert (scene.told("melee-ends", "at"), scene["b1"]["foes"], scene["side"]) == (["A1"], [], 1)


@pytest.mark.rule("melee-end")
def test_a_melee_that_is_still_close_goes_on_into_the_next_turn():
    scene = melee(gap=10)
    while scene["turn"] == 1:
        scene.do("done")
    assert scene["a1"]["foes"] == ["b1"]


@pytest.mark.rule("breaking-away", "melee-end")
@pytest.mark.parametrize(("face", "place", "foes"), [(4, [200, 60], []), (3, [200, 200], ["b1"])])
def test_after_the_attacks_an_at_breaks_away_by_a_walk_on_4(face, place, foes):
    scene = melee()
    scene.refuses("break a1 20,6", "turns", "not-now")
    scene.do("done").refuses("break a1 20,19", "breaking-away", "break-too-short")
    scene.refuses("break a1 20,4", "walking", "too-far")
    scene.do("break a1 20,6", dice=[face])
    assert (scene["a1"]["at"], scene["a1"]["foes"]) == (place, foes)
