"""The search of a measured table. With `BLIND` weights it knows only what it has played out."""

from dataclasses import replace

import pytest

import gunbai
from gunbai.bots.searches import search
from gunbai.engine.core.odds import chance_of
from gunbai.engine.seeding import seeded
from gunbai.engine.state import game_of, machine_of, moves_of
from gunbai.engine.weights import Weights
from tests.conformance import playing
from tests.wargames.kijo.scenes import Scene, at, piece

BLIND = Weights()


def searched(state, work, only=None, weights=None):
    thinking, seen = game_of(state).thinking, machine_of(state.observe(state.to_act))
    thinking = replace(thinking, weights=weights or thinking.weights)
    move = only and game_of(state).read(seen, only)
    return seen, search(seen, thinking, work, seeded(1), only=move)


def chance(state, action, work):
    return chance_of(searched(state, work, action, BLIND)[1].value())


def test_it_comes_to_the_exact_chance_of_the_last_shot_of_a_game():
    ats = {"a1": at(50, 10, "machine_gun", hp=1), "b1": at(50, 30, hp=2, pose="prone")}
    scene = Scene("aim", **ats, order=[1, 0], side=0, turn=15)
    # Two faces in three hit, any hit destroys it, and if it lives it wins on time.
    assert chance(scene.state, "fire a1 machine_gun b1", 200) == pytest.approx(2 / 3, abs=0.005)


def test_it_sees_the_opponents_reply():
    wall = piece("box", 25, 20, 50, 4, height=12)
    ats = {"a1": at(40, 8, hp=1), "b1": at(60, 62, "long_rifle")}
    state = Scene(pieces=[wall], **ats, order=[0, 1], side=0, turn=15, defender=0).state
    assert chance(state, "dash a1 70,8", 150) + 0.1 < chance(state, "dash a1 8,14", 150)


@pytest.mark.parametrize("game", ["kijo", "warcaster"])
def test_placements_off_the_menu_are_legal_and_are_read_back_as_the_same_move(game):
    verbs = set()
    for state, _ in playing.moments(game, {}, seed=4, most=40):
        machine, rng = machine_of(state).copy(), seeded(1)
        for order in filter(None, [machine.vary(it, rng) for it in machine.listed()[:4]]):
            text = game_of(state).spell(machine, machine.write(order))
            assert game_of(state).read(machine.copy(), text) == order.key
            verbs.add(text.split()[0])
    assert verbs >= {"kijo": {"walk", "dash"}, "warcaster": {"move", "deploy", "gate"}}[game]


def test_a_long_search_looks_beyond_the_menu_and_ranks_each_idea_once():
    state = Scene(a1=at(50, 10, "machine_gun"), b1=at(50, 65, "shotgun")).state
    listed, before = set(moves_of(state).values()), state.position()
    short, long = (searched(state, work)[1].ranked() for work in (100, 400))
    assert set(short) <= listed
    assert set(long) - listed
    assert len(long) == len(short)
    assert state.position() == before


@pytest.mark.parametrize("ats", [3, 10])
def test_its_work_is_bounded_by_the_budget_on_a_table_of_any_size(ats):
    state = gunbai.new_game("kijo", seed=1, ats=ats)
    for _ in range(2):
        state.apply("deploy all")
    seen, done = searched(state, 60)
    assert 0 < done.work_done() <= 60 + 4 * seen.bulk()
    assert seen.bulk() == pytest.approx((ats / 3) ** 2)


def test_a_novice_may_miss_the_better_target_but_never_forgets_to_shoot():
    ats = {"b1": at(40, 35, "machine_gun", hp=2), "b2": at(60, 35, "machine_gun")}
    seen = Scene("aim", a1=at(50, 10, "machine_gun", "axe"), **ats).state.observe(0)

    def choices(level):
        return {gunbai.bot(level, seed).choose(seen) for seed in range(12)}

    assert choices("novice") == {"fire a1 machine_gun b1", "fire a1 machine_gun b2"}
    assert choices("elite") == {"fire a1 machine_gun b1"}
