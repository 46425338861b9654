"""The environments keep to PettingZoo's and Gymnasium's contracts, and to our own."""

import json
import random
from copy import copy
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import gunbai
from gunbai import rl
from gunbai.rl.phrases import Speech
from tests.conformance import playing
from tests.rl import promises
from tools.fingerprint import ROOT

each_game = pytest.mark.parametrize("game", gunbai.games())
# PettingZoo warns of any observation with a mask in it, and of any mask of a seat that is done.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)


def allowed(env, seen):
    return [env.words[number] for number in np.flatnonzero(seen["action_mask"])]


def say(env, *words):
    for word in words:
        env.step(env.words.index(word))


def reachable(speech):
    for word in speech.next_words():
        further = copy(speech)
        action = further.say(word)
        yield from reachable(further) if action is None else [action]


@each_game
def test_pettingzoos_own_tests_pass(game):
    api_test(rl.env(game), num_cycles=150)
    api_test(rl.env(game, max_actions=10), num_cycles=150)
    seed_test(lambda: rl.env(game), num_cycles=30)


@each_game
@pytest.mark.filterwarnings("ignore:.*Not able to test alternative render modes")
def test_gymnasiums_own_check_passes(game):
    check_env(rl.gym_env(game, "random", render_mode="ansi"))


@pytest.mark.parametrize(
    ("game", "options"), playing.variants(), ids=[playing.describe(*v) for v in playing.variants()]
)
def test_the_words_reach_every_legal_action_and_every_view_fits_its_space(game, options):
    env, choose = rl.env(game, **options), playing.eager(1)
    env.reset(seed=1)
    for step in range(300):
        if env.game_state.outcome is not None:
            break
        if step % 3 == 0:
            speech = Speech(env.game_state.legal_actions())
            assert {word for phrase in speech.open for word in phrase.words} <= set(env.words)
            assert sorted(reachable(speech)) == sorted(env.game_state.legal_actions())
            assert env.last()[0] in env.observation_space(env.agent_selection)
        env.play(choose(env.game_state))
    assert len(set(env.features)) == len(env.features)


@each_game
def test_the_encoding_is_the_one_that_was_promised(game):
    """If this fails, raise the encoding's version and run `python -m tests.rl.promises GAME`."""
    assert promises.of(game).items() <= promises.made().items()


@each_game
def test_an_observation_does_not_depend_on_what_its_seat_cannot_know(game):
    env, twin, choose = rl.env(game), rl.env(game), playing.eager(2)
    env.reset(seed=2)
    for step in range(40):
        if env.game_state.outcome is not None:
            break
        for seat, agent in enumerate(env.possible_agents) if step % 8 == 0 else ():
            twin.reset()
            twin.game_state = env.game_state.observe(seat).sample(step)
            np.testing.assert_equal(twin.observe(agent), env.observe(agent))
        env.play(choose(env.game_state))


def test_an_action_is_said_word_by_word_and_only_its_seat_hears():
    env = rl.env("saihai", terrain=[])
    env.reset(seed=1)
    assert env.game_state.position() == gunbai.new_game("saihai", 1, terrain=[]).position()
    before = env.observe("player_1")
    say(env, "move", "b1")
    seen = env.observe("player_0")
    numbers = dict(zip(env.features, seen["observation"], strict=True))
    assert allowed(env, seen) == ["a3", "c3"]
    assert [numbers[name] for name in ("said/move", "said/b1", "b1/own_leaper")] == [1, 2, 1]
    np.testing.assert_equal(env.observe("player_1"), before)
    say(env, "c3")
    assert env.game_state.position()["pieces"]["c3"]["piece"] == "leaper"


def test_a_placement_is_chosen_from_a_menu_that_shows_where_each_one_is():
    env = rl.env("kijo")
    say(env, "a1")
    numbers = dict(zip(env.features, env.last()[0]["observation"], strict=True))
    say(env, "#1")
    at = env.game_state.position()["ats"]["a1"]["at"]
    assert at == pytest.approx([1000 * numbers["#1/x"], 700 * numbers["#1/y"]])


def test_a_cap_truncates_and_rewards_nobody():
    for env, reason in (
        (rl.env("warchest", round_limit=1), "round_limit"),
        (rl.env("warchest", max_actions=3), "max_actions"),
    ):
        while not env.last()[3]:
            env.play(env.game_state.legal_actions()[0])
        assert env.last()[1:] == (0, False, True, {"reason": reason})
        assert not env.last()[0]["action_mask"].any()


def test_a_masked_word_forfeits_for_the_whole_side():
    env = rl.env("warchest", players=4)
    loser = env.game_state.to_act
    say(env, "royal")
    assert list(env.rewards.values()) == [1 if (seat - loser) % 2 else -1 for seat in range(4)]
    assert env.last()[2:] == (True, False, {"reason": "illegal_action"})


def test_a_seed_fixes_the_episodes_that_follow_it_and_they_differ():
    def deals():
        env = rl.env("warchest")
        env.reset(seed=5)
        return [env.reset() or json.dumps(env.game_state.position()) for _ in range(3)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_the_cpu_plays_the_other_seat_and_the_reward_is_ours():
    env, chance = rl.gym_env("warcry", "novice", seat=1), random.Random(1)
    (seen, info), done = env.reset(seed=1), False
    assert info == {"seat": 1}
    while not done:
        assert env.game_state.to_act == 1
        assert list(env.action_masks()) == list(seen["action_mask"])
        seen, reward, done, _, info = env.step(chance.choice(np.flatnonzero(seen["action_mask"])))
    assert reward == 2 * env.game_state.outcome.score(1) - 1


def test_a_packs_new_card_is_a_word():
    pack = gunbai.read_pack(ROOT / "tests/fixtures/warcry-pack-1.toml")
    assert "river_spears" in rl.env("warcry", pack=pack).words


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: rl.env("chess"), "game: “chess”"),
        (lambda: rl.env("warchest", player=4), "player: There is no such key"),
        (lambda: rl.env("warchest").step(10**6), "action: 1000000 is not between"),
        (lambda: rl.gym_env("warchest", "deity"), "level: “deity”"),
        (lambda: rl.gym_env("warchest", seat=2), "seat: “2”"),
    ],
)
def test_bad_input_is_refused_with_its_place(make, fault):
    with pytest.raises(ValueError, match=fault):
        make()


@each_game
def test_a_state_draws_itself_in_a_notebook(game):
    state = gunbai.new_game(game, seed=1)
    start = state._repr_html_()
    list(islice(playing.steps(state, playing.eager(1)), 30))
    picture, diagram = ElementTree.fromstring(state._repr_html_())
    assert picture.tag.endswith("svg")
    assert len(picture) > 3
    assert diagram.text == str(state)
    assert start.partition("<pre>")[0] != state._repr_html_().partition("<pre>")[0]
