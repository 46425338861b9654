"""What the CPU knows, and that its forecasts agree with the dice."""

import itertools
import statistics

import pytest

import gunbai
from gunbai.engine.core.tally import Tally
from gunbai.engine.state import machine_of
from gunbai.wargames.kijo.core import aiming, dice, glance
from gunbai.wargames.kijo.core.forecast import Forecast
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.profiles import NONE
from gunbai.wargames.kijo.game import GAME
from tests.wargames.kijo.scenes import Scene, at, piece


def choice(scene):
    return str(
        gunbai.bot("master", seed=1, effort=0.02).choose(scene.state.observe(scene.state.to_act))
    )


def chance(scene, seat=0):
    return GAME.thinking.evaluator().chance(machine_of(scene.state), seat)


def test_the_formulas_agree_with_counting_the_faces():
    pairs = list(itertools.product(dice.FACES, repeat=2))
    for need, penalty in itertools.product(range(10), repeat=2):
        reacting = [pair for pair in pairs if dice.reacts(pair[1], pair[0], penalty)]
        hitting = [pair for pair in pairs if dice.hits(pair[0], need)]
        assert dice.hitting_faces(need) * 6 == len(hitting)
        assert dice.reacting_pairs(penalty) == len(reacting)
        assert dice.unanswered_pairs(need, penalty) == len(set(hitting) - set(reacting))
    for power, armour in itertools.product(range(-5, 10), range(5)):
        mean = statistics.fmean(dice.damage(face, power, armour) for face in dice.FACES)
        assert dice.mean_damage(power, armour) == pytest.approx(mean)


def test_a_forecast_has_the_exact_chances_of_two_shots_and_a_counterattack():
    guns = {"a1": at(40, 10, "machine_gun", hp=1), "a2": at(60, 10, "machine_gun")}
    declared = [
        {"verb": "fire", "by": label, "weapon": "machine_gun", "target": "b1"} for label in guns
    ]
    target = at(50, 30, "machine_gun", hp=1)
    scene = Scene("fire", **guns, b1=target, pending={"declared": declared})
    forecast = Forecast(machine_of(scene.state).copy(), Lines())
    forecast.finish_turn(NONE)
    # The second shot meets a reaction check at -1. All that B1's side has is B1.
    destroyed = 1 - (1 - 14 / 36) * (1 - 18 / 36)
    assert forecast.losses[1] == pytest.approx(destroyed * forecast.forces[1].size)
    assert forecast.losses[0] > 0


@pytest.mark.parametrize(("x", "seen"), [(20, "open"), (43, "partly"), (50, "hidden")])
def test_a_glance_agrees_with_the_rules_on_either_side_of_a_corner(x, seen):
    box = piece("box", 50, 35, 12, 4, height=12)
    field = machine_of(Scene(pieces=[box], a1=at(50, 10, "machine_gun"), b1=at(x, 40)).state)
    shooter, target = field.units
    is_hidden = aiming.sight_fault(field, shooter, shooter.loadout.weapons[0], target) != ""
    by_rule = 2 if is_hidden else int(aiming.has_cover(field, shooter.body, target.body))
    assert by_rule == glance.view(field.setting.terrain, shooter.body, target.body)
    assert ["open", "partly", "hidden"][by_rule] == seen


def test_it_gangs_up_on_the_enemy_who_is_already_under_fire():
    ours = {"a1": at(40, 10, "machine_gun"), "a2": at(50, 10, "machine_gun")}
    theirs = {"b1": at(40, 35, "machine_gun"), "b2": at(60, 35, "machine_gun")}
    scene = Scene("aim", **ours, **theirs).do("fire a1 machine_gun b2")
    assert choice(scene) == "fire a2 machine_gun b2"


def test_it_spares_itself_a_blow_whose_counterattack_would_cost_more():
    scene = Scene("close", a1=at(50, 20, hp=1, foes=["b1"]), b1=at(50, 28, "axe"))
    assert choice(scene) == "done"


def test_it_charges_a_gun_that_is_no_use_in_melee():
    scene = Scene(a1=at(50, 10, "axe"), b1=at(50, 45, "bazooka"))
    assert scene.do(choice(scene))["a1"]["foes"] == ["b1"]


@pytest.mark.parametrize(("order", "lays"), [([0, 1], True), ([1, 0], False)])
def test_it_lays_smoke_on_a_friend_in_danger_only_while_the_enemy_has_yet_to_shoot(order, lays):
    theirs = {f"b{n}": at(30 + 10 * n, 50, "machine_gun") for n in (1, 2, 3)}
    scene = Scene("aim", a1=at(50, 15, "smoke_launcher", hp=6), **theirs, order=order, side=0)
    assert choice(scene).startswith("smoke") == lays


def test_a_forecast_changes_nothing_and_rolls_no_die():
    state, cpu = gunbai.new_game("kijo", seed=3, ats=2), gunbai.bot("novice", seed=3)
    while state.to_act is not None:
        before, machine = state.position(), machine_of(state)
        for order in machine.listed()[::4]:
            machine.foreseen(order).appraise(0, Tally())
        assert state.position() == before
        state.apply(cpu.choose(state.observe(state.to_act)))


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_the_chances_of_equal_sides_come_to_about_one(sides):
    places = dict(zip("abcd", [(30, 15), (70, 55), (30, 55), (70, 15)], strict=True))
    ats = {f"{side}1": at(*places[side], "machine_gun") for side in "abcd"[:sides]}
    scene = Scene(**ats)
    assert sum(chance(scene, seat) for seat in range(sides)) == pytest.approx(1, abs=0.12)
