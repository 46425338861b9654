"""What the table shows beforehand is what the rules then do: slams, winches and changed stats."""

import random

import pytest

import gunbai
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.warcaster.game import GAME
from gunbai.wargames.warcaster.table import initials
from gunbai.wargames.warcaster.table.messages import Draft
from tests.wargames.warcaster.scenes import (
    frail,
    gun,
    model_of,
    only,
    piece,
    play,
    scene,
    unit,
    verdict,
    where,
)

SHOT = "attack a1 weapon b1"


def duel(weapon, target=(10, 7), others=(), **keys):
    at = {"a1": (10, 3), "b1": target, **dict(others)}
    return scene(at, [unit(arms=[weapon])], active="a1", **keys)


def hints_of(state, action):
    choices = GAME.choices(machine_of(state), moves_of(state))
    return next(choice.hints for choice in choices if choice.action == action)


def lands_as_shown(state, shove):
    return model_of(state, shove["model"])["at"] == [shove["end"]["x"], shove["end"]["y"]]


def test_a_slam_shows_where_it_lands_and_whom_it_strikes():
    state = duel(gun(push=3), others={"b2": (10, 9)})
    (shove,) = verdict(state, SHOT)["shoves"]
    assert (shove["kind"], shove["struck"], shove["collides"]) == ("slam", ["b2"], True)
    assert [it["actor"] for it in only("collateral", play(state, SHOT))] == ["b2"]
    assert lands_as_shown(state, shove)


def test_a_slam_shows_the_fall_from_a_roof():
    state = duel(gun(push=3), terrain=[piece(8, 6, 12, 8, 2)], target=(10, 6.7))
    (shove,) = verdict(state, SHOT)["shoves"]
    assert (shove["drop"], [it["amount"] for it in only("fell", play(state, SHOT))]) == (200, [2])
    assert lands_as_shown(state, shove)


def test_a_slam_off_the_table_shows_no_landing():
    state = duel(gun(push=3), target=(10, 1))
    assert verdict(state, SHOT)["shoves"][0]["end"] is None
    state.apply(SHOT)
    assert where(state, "b1") is None


@pytest.mark.parametrize("rule", ["force_ram", "force_ram_aegis"])
def test_a_slam_that_costs_a_spike_is_shown_as_it_is_aimed_and_again_as_it_is_offered(rule):
    weapon = gun(abilities=[rule, *["lock_down"] * (rule != "force_ram")])
    assert verdict(duel(weapon), SHOT)["shoves"] == []
    state = duel(weapon, units={"a1": {"arc": 1}})
    (aimed,) = verdict(state, SHOT)["shoves"]
    state.apply(SHOT)
    (offered,) = hints_of(state, "accept")["shoves"]
    assert (aimed["is_optional"], aimed["path"]) == (True, offered["path"])
    state.apply("accept")
    assert lands_as_shown(state, offered)


def test_a_winch_shows_where_its_catch_ends():
    a, b = [unit(arms=[gun(abilities=["winch"])])], [unit(stats={"arm": 4}, health=20)]
    state = scene({"a1": (10, 3), "b1": (10, 12)}, a, b, active="a1")
    (shove,) = verdict(state, SHOT)["shoves"]
    play(state, SHOT, "accept")
    assert (shove["kind"], lands_as_shown(state, shove)) == ("pull", True)


def test_every_weapon_is_tried_against_a_touched_enemy_and_the_deadliest_comes_first():
    arms = [gun(range=2), gun(pow=1), gun(pow=6)]
    state = scene({"a1": (10, 3), "b1": (10, 9)}, [unit(arms=arms)], [frail()], active="a1")
    verdicts = GAME.preview(machine_of(state), 0, Draft("attack", target="b1"))
    assert [(it["action"].split()[2], it["legal"]) for it in verdicts] == [
        ("weapon-3", True),
        ("weapon-2", True),
        ("weapon", False),
    ]


def stats_of(state):
    return GAME.scenery(state.observe(0).view())["stats"]


def told(stat):
    return stat["now"], {change["source"]: change["amount"] for change in stat["changes"]}


def test_a_stat_names_each_thing_that_changes_it():
    state = scene(
        {"a1.1": (10, 3), "b1": (10, 20)},
        [unit("squad", stats={"arm": 3})],
        states={"a1.1": {"conditions": ["corrosion"]}},
        units={"a1": {"boons": ["arm_up", "arm_up"]}},
    )
    assert stats_of(state).keys() == {"a1.1"}
    assert told(stats_of(state)["a1.1"]["arm"]) == (4, {"arm_up": 2, "corrosion": -1})


def test_two_auras_of_one_name_show_as_one():
    commander = unit(abilities=["flight_commander"])
    flyers = unit("squad", abilities=["flight"], stats={"def": 2})
    at = {"a1": (10, 3), "a2": (12, 3), "a3.1": (11, 6), "b1": (10, 20)}
    state = scene(at, [commander, commander, flyers])
    assert told(stats_of(state)["a3.1"]["def"]) == (3, {"flight_commander": 1})


@pytest.mark.parametrize(
    "forces", [["iron_star_alliance", "marcher_worlds"], ["aeternus_continuum", "empyreans"]]
)
def test_all_through_a_game_the_shown_stats_are_the_rules_own_and_their_changes_add_up(forces):
    state, chance, seen = gunbai.new_game("warcaster", seed=3, forces=forces), random.Random(3), 0
    while state.outcome is None and (battle := machine_of(state)).turn < 12:
        scenery = GAME.scenery(state.observe(0).view())
        for model in (it for it in battle.models if it.present):
            card = scenery["units"][battle.units[model.home].label]["stats"]
            for index, name in enumerate(("spd", "mat", "rat", "def", "arm", "foc")):
                shown = scenery["stats"].get(model.label, {}).get(name)
                now, changes = told(shown) if shown else (card[name], {})
                assert now == battle.stat(model, index)
                assert now == max(name == "arm", card[name] + sum(changes.values()))
                seen += bool(changes)
        state.apply(chance.choice(state.legal_actions()))
    assert seen > 0


def test_imported_units_never_share_initials():
    names = ["Tin Giant", "Tin Golem", "", "Tiger", "Tin Giant", "鉄", "鉄", " "]
    assert initials.distinct(names) == ["TG", "TN", "", "TI", "T2", "鉄", "鉄2", "?"]
    units = GAME.scenery(scene({"a1": (5, 5), "b1": (9, 9)}).position())["units"].values()
    letters = [it["initials"] for it in units if it["id"] == "custom"]
    assert len(set(letters)) == len(letters) == 8
