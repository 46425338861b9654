"""A move can stop at each roll. The games' tests of shown odds also count over these falls."""

from fractions import Fraction

import pytest

from gunbai.engine.state import State, game_of, machine_of, moves_of
from gunbai.tabletop.core.chance import Step
from tests.conformance import playing
from tests.wargames.every_roll import expectation
from tests.wargames.kijo.scenes import Scene, at
from tests.wargames.warcaster.scenes import verdict
from tests.wargames.warcaster.test_shown_odds import SHOT, duel


def step_of(state, action):
    return Step(machine_of(state), moves_of(state)[action])


def sixths(step):
    return {fall.key: 6 * Fraction(fall.ways, fall.all_ways) for fall in step.falls}


@pytest.mark.parametrize("game", ["kijo", "warcaster"])
def test_every_roll_of_a_game_is_a_step_whose_chances_come_to_one(game):
    rolls = 0
    for state, action in playing.moments(game, {}, seed=3, most=150):
        before, step = state.position(), step_of(state, action)
        while step.falls:
            assert sum(fall.chance() for fall in step.falls) == pytest.approx(1)
            assert len({fall.key for fall in step.falls}) == len(step.falls) > 1
            step, rolls = step.after(step.falls[-1].key), rolls + 1
        after = State(game_of(state), step.machine).position()
        # Only a draw from a deck, which ends a turn, is left to the generator.
        assert after["rng"] == before["rng"] or (
            game == "warcaster" and after["turn"] > before["turn"]
        )
        assert state.position() == before
    assert rolls > 5


def test_faces_that_do_the_same_are_one_fall():
    scene = Scene("aim", a1=at(50, 10, "machine_gun"), b1=at(50, 30, hp=1))
    to_hit = step_of(scene.state, "fire a1 machine_gun b1")
    assert sixths(to_hit) == dict.fromkeys(range(1, 7), 1)
    reaction = to_hit.after(5)
    assert sixths(reaction) == {4: 4, 5: 2}
    # Any damage destroys it, so that is no step.
    assert reaction.after(4).machine.outcome.winners == (0,)


def test_a_tie_for_initiative_is_no_fall_since_it_is_rolled_again():
    scene = Scene(a1=at(50, 10), b1=at(50, 60), tallies=[1, 0]).until("move", side=1)
    step = step_of(scene.state, "done")
    assert len(step.falls) == 2
    # With +1 it wins 21 pairs of faces and ties 5.
    assert expectation(step, lambda battle: battle.order == [0, 1]) == Fraction(21, 31)


def test_ties_among_three_sides_leave_each_order_equally_likely():
    scene = Scene(a1=at(50, 10), b1=at(50, 60), c1=at(5, 35)).until("move", side=2)
    step = step_of(scene.state, "done")
    assert expectation(step, lambda battle: battle.order == [2, 0, 1]) == Fraction(1, 6)


def test_an_attack_is_its_margin_and_then_its_damage():
    state = duel({})
    margin = step_of(state, SHOT)
    assert 1 - margin.falls[0].chance() == pytest.approx(verdict(state, SHOT)["hit"])
    assert margin.after(0).machine is not None
    assert [fall.key for fall in margin.after(1).falls] == [0, 1]
