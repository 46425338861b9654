"""The odds calculator."""

import itertools
import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from gunbai.cli.main import app
from gunbai.engine.errors import InvalidData
from gunbai.wargames.warcaster.game import GAME
from tests.wargames.warcaster.scenes import gun, scene, unit, verdict, where

ACTION, POWER = (0, 0, 0, 1, 1, 2), (0, 1, 1, 1, 1, 2)


def odds(attack, defence, **more):
    return GAME.answer("odds", {"attack": attack, "defence": defence, **more})


@pytest.mark.parametrize(
    ("attack", "defence", "exact"),
    [
        ("3+0", "3+0", "9157/23328"),
        ("3+1", "3+0", "21089/34992"),
        ("4+0", "2+0", "15637/23328"),
        ("4+3", "3+0", "194341/209952"),
        ("3+0", "3+2", "58693/559872"),
    ],
)
def test_hit_chances_are_exact(attack, defence, exact):
    assert odds(attack, defence)["hit_exact"] == exact


@pytest.mark.parametrize("blast", [False, True])
def test_damage_agrees_with_counting_every_roll(blast):
    counts = Counter()
    for attack, defence, *damage in itertools.product(ACTION, ACTION, ACTION, ACTION, POWER, POWER):
        margin = max(0, attack - defence)
        counts[sum(damage[: 2 + margin]) // 2 if margin or blast else 0] += 1
    found = odds("1", "1", pow=2, arm=2, health=2, blast=blast)
    assert found["damage"] == [counts[points] / 6**6 for points in range(5)]
    assert found["kill"] == pytest.approx(sum(found["damage"][2:]))


def test_the_preview_the_calculator_and_the_dice_agree():
    a, b = [unit(arms=[gun(pow=4)], stats={"rat": 4})], [unit(stats={"def": 3, "arm": 3}, health=1)]
    kills = 0
    for seed in range(600):
        state = scene({"a1": (5, 5), "b1": (5, 9)}, a, b, active="a1", seed=seed)
        expected = verdict(state, "attack a1 weapon b1")["kill"]
        state.apply("attack a1 weapon b1")
        kills += where(state, "b1") is None
    assert expected == pytest.approx(odds("4", "3", pow=4, arm=3)["kill"])
    assert kills / 600 == pytest.approx(expected, abs=0.06)


def test_a_pool_may_be_typed_loosely_but_must_make_sense():
    assert odds(" ３ ＋ １", "3") == odds("3+1", "3+0")
    for attack in ("", "3+", "-1", "21+0", "3d6"):
        with pytest.raises(InvalidData):
            odds(attack, "3")


def test_the_command_prints_json_or_words():
    command = ["odds", "warcaster", "--attack", "3+1", "--defence", "3+0"]
    assert json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)["hit"] == 21089 / 34992
    assert "60.27%" in CliRunner().invoke(app, [*command, "--pow", "4", "--arm", "3"]).stdout
    assert CliRunner().invoke(app, [*command, "--pow", "4"]).exception.place == "--arm"


def test_the_command_never_rounds_to_never_or_always():
    def printed(attack, defence):
        command = ["odds", "warcaster", "--attack", attack, "--defence", defence]
        return CliRunner().invoke(app, command).stdout

    assert ">99.99%" in printed("20+20", "0")
    assert "<0.01%" in printed("1", "20+2")
