"""The games under OpenSpiel's own test and its own search."""

import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import gunbai
from gunbai import rl

each_game = pytest.mark.parametrize("game", gunbai.games())


def load(game, **parameters):
    return pyspiel.load_game(f"gunbai_{game}", parameters)


def walk(game, steps, seed=0):
    """The states of a random game, from its first decision on."""
    state, luck = game.new_initial_state(), random.Random(seed)
    while steps and not state.is_terminal():
        if not state.is_chance_node():
            steps -= 1
            yield state.clone()
        state.apply_action(luck.choice(state.legal_actions()))


@each_game
def test_open_spiels_own_test_passes(game):
    pyspiel.random_sim_test(load(game, max_actions=25), 1, serialize=True, verbose=False)


def test_a_game_played_to_its_end_pays_its_winner():
    game = load("warcry")
    pyspiel.random_sim_test(game, 1, serialize=False, verbose=False)
    state, luck = game.new_initial_state(), random.Random(0)
    while not state.is_terminal():
        state.apply_action(luck.choice(state.legal_actions()))
    assert sorted(state.returns()) == [-1, 1]


@each_game
def test_its_ismcts_plays(game):
    loaded, luck = load(game, max_actions=8), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, luck)
    bot = ismcts.ISMCTSBot(loaded, evaluator, 2.0, 6, random_state=luck)
    for state in walk(loaded, 4):
        assert bot.step(state) in state.legal_actions()


@each_game
def test_a_resampled_state_is_made_only_of_what_its_seat_knows(game):
    has_differed = False
    for state in list(walk(load(game), 60))[::12]:
        for seat in range(2):
            other = state.resample_from_infostate(seat, lambda: 0.25)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.observation_tensor(seat) == state.observation_tensor(seat)
            assert other.legal_actions(seat) == state.legal_actions(seat)
            # Two states that the seat cannot tell apart give the same sample, to the last detail.
            one, two = (it.resample_from_infostate(seat, lambda: 0.5) for it in (state, other))
            assert one.moment.state.position() == two.moment.state.position()
            assert one.information_state_string(1 - seat) == two.information_state_string(1 - seat)
            assert (one.history(), one.seed_bytes) == ([], b"")
            has_differed |= other.moment.state.position() != state.moment.state.position()
    assert has_differed


def test_an_information_state_recalls_what_an_observation_does_not():
    def after(*actions):
        state = next(walk(load("saihai", terrain="[]"), 1))
        for word in " ".join(actions).split():
            names = {state.action_to_string(it): it for it in state.legal_actions()}
            if word in names:
                state.apply_action(names[word])
        return state

    one = after("move a2 a3 end", "end", "move i2 i3 end")
    two = after("move i2 i3 end", "end", "move a2 a3 end")
    assert one.observation_string(1) == two.observation_string(1)
    assert one.information_state_string(1) != two.information_state_string(1)


@each_game
def test_a_state_is_rebuilt_from_its_history_or_its_text(game):
    loaded = load(game)
    *_, state = walk(loaded, 15)
    replayed = loaded.new_initial_state()
    for action in state.history():
        replayed.apply_action(action)
    for again in (replayed, pickle.loads(pickle.dumps(state))):
        assert again.legal_actions() == state.legal_actions()
        assert again.information_state_string(0) == state.information_state_string(0)


def test_options_are_parameters_and_survive_in_the_games_text():
    game = load("saihai", rules="hp", armies="mystic,archery", terrain='["river"]')
    state = next(walk(pyspiel.load_game(str(game)), 1))
    view = json.loads(state.observation_string(0))["view"]
    assert (view["rules"], set(view["terrain"].values())) == ("hp", {"river"})
    assert view["pieces"]["c1"]["piece"] == "mage"
    env = rl.env("saihai", rules="hp", armies=["mystic", "archery"], terrain=["river"])
    assert game.observation_tensor_size() == len(env.features)
    assert pyspiel.load_game("gunbai_warchest(players=4)").num_players() == 4


def test_three_sides_are_not_zero_sum():
    game = load("kijo", sides=3, max_actions=5)
    assert game.get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM
    pyspiel.random_sim_test(game, 1, serialize=True, verbose=False)


def test_a_wrong_option_or_word_is_refused_with_its_place():
    with pytest.raises(ValueError, match="rules: “chess”"):
        load("saihai", rules="chess")
    state = next(walk(load("saihai"), 1))
    with pytest.raises(ValueError, match="action: "):
        state.apply_action(0)
