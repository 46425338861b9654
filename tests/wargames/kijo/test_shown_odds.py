"""The odds, ranges and lines that are shown are those that the rules use."""

import pytest

from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.kijo.content.built_in import CONTENT
from gunbai.wargames.kijo.game import GAME
from tests.wargames.every_roll import chance_that
from tests.wargames.kijo.scenes import Scene, at, piece


def shots(scene):
    choices = GAME.choices(machine_of(scene.state), moves_of(scene.state))
    return {one.action: one.hints for one in choices if one.hints.get("target") == "b1"}


def dies(battle):
    return next(unit for unit in battle.units if unit.label == "b1").hp == 0


def assert_exact(scene):
    """The defender dodges if it can, and else raises its shield."""
    action, hints = next(iter(shots(scene).items()))

    assert hints["odds"][0]["kill"] == pytest.approx(chance_that(scene.state, action, dies))
    assert hints["odds"][0]["kill"] > 0


@pytest.mark.parametrize("item", [name for name, item in CONTENT.items.items() if item.weapons])
def test_every_weapon(item):
    far = Scene("aim", a1=at(50, 10, item), b1=at(50, 28, hp=3), standing=["ask", "evade"])
    melee = {"a1": at(50, 10, item, foes=["b1"]), "b1": at(50, 16, hp=3, foes=["a1"])}
    assert_exact(far if shots(far) else Scene("close", **melee, standing=["ask", "evade"]))


@pytest.mark.parametrize(
    "target",
    [
        at(50, 30, hp=3, pose="prone"),
        at(50, 30, "shield", hp=1, pose="prone", gear=[{"item": "shield", "hp": 2}], held=-1),
        at(50, 55, hp=3, dashed=True),
    ],
    ids=["prone", "prone behind a worn shield", "far and dashing"],
)
def test_every_posture(target):
    assert_exact(Scene("aim", a1=at(50, 10, "machine_gun"), b1=target, standing=["ask", "evade"]))


def test_a_kill_that_needs_an_earlier_shot_to_land_too_is_possible():
    squad = {"a1": at(50, 10, "machine_gun"), "a2": at(30, 20, "machine_gun")}
    scene = Scene("aim", **squad, b1=at(50, 30), standing=["ask", "evade"])
    (second,) = shots(scene.do("fire a1 machine_gun b1")).values()
    scene.do("fire a2 machine_gun b1")
    assert second["odds"][0]["kill"] == pytest.approx(chance_that(scene.state, "resolve all", dies))
    assert second["odds"][0]["kill"] > 0


@pytest.mark.parametrize(("y", "range_", "modifiers"), [(10, 350, []), (11, 351, ["long_range"])])
def test_a_range_is_never_rounded_to_the_other_side_of_a_limit(y, range_, modifiers):
    (shot,) = shots(Scene("aim", a1=at(10, 10, "machine_gun"), b1=at(45, y))).values()
    assert (shot["range"], shot["modifiers"]) == (range_, modifiers)


def test_a_shot_past_a_corner_is_drawn_past_it():
    wall = piece("book", 45.5, 25, 10, 2, height=30)
    scene = Scene(
        "aim", [wall], a1=at(50, 10, "machine_gun"), a2=at(80, 10, "machine_gun"), b1=at(50, 30)
    )
    action, hints = next(iter(shots(scene).items()))
    assert hints["line"][1][0] > 506
    scene.do(action)
    assert GAME.scenery(scene.state.position())["lines"] == {"a1": hints["line"]}
    assert scene.do("done").told("hit miss", "line")[0] == hints["line"]


def test_a_sheet_names_what_changes_each_number():
    laden = at(
        50, 10, "axe", "armour_plates", "booster", "pistol", "shield", "shotgun", dashed=True
    )
    scene = Scene("aim", a1=laden, b1=at(50, 50))
    sheets = GAME.scenery(scene.state.position())["sheets"]
    stats = sheets["a1"]["stats"]
    for name in ("armour", "walk", "dash"):
        changed = sum(change["amount"] for change in stats[name]["changes"])
        assert stats[name]["now"] == sheets["b1"]["stats"][name]["now"] + changed
    assert [change["source"] for change in stats["armour"]["changes"]] == ["armour_plates"]
    assert stats["shooting"] == {"now": -1, "changes": [{"source": "dashed", "amount": -1}]}
    assert stats["reaction"] == {"now": -1, "changes": [{"source": "overloaded", "amount": -1}]}
    assert sheets["b1"]["stats"].keys() == {"armour", "walk", "dash", "zone"}
