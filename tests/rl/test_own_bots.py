"""A user's bot as an environment's opponent, and a policy as a bot."""

import random

import numpy as np
import pytest

import gunbai
from gunbai import rl
from tests.lab import bots
from tools.fingerprint import ROOT


def play_out(env):
    seen, _ = env.reset(seed=1)
    over = False
    while not over:
        seen, _, terminated, truncated, _ = env.step(np.flatnonzero(seen["action_mask"])[0])
        over = terminated or truncated
    return env.game_state.position()


def test_an_opponent_may_be_a_name_a_class_a_factory_or_an_object():
    ways = ["tests.lab.bots:Discreet", bots.Discreet, lambda seed: bots.Discreet(), bots.Discreet()]
    ends = [play_out(rl.gym_env("warchest", it, players=4, max_actions=30)) for it in ways]
    assert all(end == ends[0] for end in ends)
    assert ends[0] != play_out(rl.gym_env("warchest", "random", players=4, max_actions=30))


def test_an_opponent_leaves_the_learners_generators_alone():
    before = random.getstate()
    play_out(rl.gym_env("warcry", bots.Seeded, max_actions=10))
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("bot", "fault"),
    [(bots.raises, r"failed at bots.py:\d+ \(ZeroDivisionError"), (bots.cheats, "chose “deploy")],
)
def test_an_opponent_that_fails_ends_the_episode_with_its_cause(bot, fault):
    env = rl.gym_env("warchest", bot, seat=0)
    with pytest.raises(ValueError, match=fault):
        play_out(env)
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)
    assert env.reset(seed=2)[0]["action_mask"].any()


@pytest.mark.parametrize("wrong", [7, object, "tests.lab.bots:random"])
def test_what_is_not_a_bot_is_refused_at_once(wrong):
    with pytest.raises(ValueError, match="not a bot"):
        rl.gym_env("warcry", wrong)


@pytest.mark.parametrize("game", gunbai.games())
def test_a_codec_sees_and_says_what_the_environment_does(game):
    env, codec, luck = rl.env(game), rl.Codec(game), random.Random(0)
    env.reset(seed=1)
    for _ in range(12):
        state, chosen = env.game_state.clone(), []
        observation = state.observe(state.to_act)
        while (action := codec.decode(observation, chosen)) is None:
            np.testing.assert_equal(codec.encode(observation, chosen), env.last()[0])
            chosen.append(luck.choice(np.flatnonzero(env.last()[0]["action_mask"])))
            env.step(chosen[-1])
        state.apply(action)
        assert state.position() == env.game_state.position()


def test_a_codec_refuses_a_masked_word_another_game_and_a_seat_that_is_not_to_act():
    codec, state = rl.Codec("saihai"), gunbai.new_game("saihai", seed=1)
    with pytest.raises(ValueError, match=r"chosen\[0\]"):
        codec.decode(state.observe(0), [codec.words.index("e5")])
    with pytest.raises(ValueError, match="observation: “warcry”"):
        codec.encode(gunbai.new_game("warcry").observe(0))
    with pytest.raises(gunbai.IllegalAction):
        codec.decode(state.observe(1), [])
    assert not codec.encode(state.observe(1))["action_mask"].any()


OUTRIDERS = gunbai.read_pack(ROOT / "examples/outriders.toml")
WITH_SHINOBI = [["shinobi", "knight", "scout", "ensign"], ["archer", "cavalry", "lancer", "earl"]]


@pytest.mark.parametrize(
    ("game", "trained", "played"),
    [
        ("warchest", {}, {"players": 4}),
        ("warchest", {"players": 4}, {}),
        ("warchest", {}, {"pack": OUTRIDERS, "armies": WITH_SHINOBI}),
        ("kijo", {}, {"sides": 3}),
    ],
)
def test_a_codec_refuses_a_game_that_its_features_do_not_fit(game, trained, played):
    state = gunbai.new_game(game, seed=1, **played)
    with pytest.raises(ValueError, match="observation: This is from a game with other options"):
        rl.Codec(game, **trained).encode(state.observe(state.to_act))


def test_a_codec_takes_only_a_seats_observation():
    codec, state = rl.Codec("saihai"), gunbai.new_game("saihai", seed=1)
    for wrong in (state, state.observe(None), state.observe(0).view()):
        with pytest.raises(ValueError, match="observation: This is not what one seat sees"):
            codec.encode(wrong)
