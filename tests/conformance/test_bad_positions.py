"""A damaged position is either refused with its place and cause, or can be played on."""

import itertools
import random

import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from tests.conformance import playing
from tests.fuzzing import damage


def test_a_damaged_position_is_refused_clearly_or_plays_on(game, options):
    chance = random.Random(1)
    refusals = []
    for state, _ in playing.moments(game, options, seed=1, most=10):
        for _ in range(40):
            try:
                loaded = gunbai.from_position(damage.document(state.position(), chance))
            except InvalidData as refusal:
                refusals.append(refusal)
                continue
            for _ in itertools.islice(playing.steps(loaded, playing.eager(1)), 15):
                loaded.observe(None).view()
    assert len(refusals) > 100
    for refusal in refusals:
        assert refusal.place
        assert refusal.text("en") != refusal.text("ja")


def test_a_seat_that_is_not_in_the_game_cannot_be_to_act(game):
    with pytest.raises(InvalidData, match="to_act: This game has no seat 9"):
        gunbai.from_position({**gunbai.new_game(game, seed=1).position(), "to_act": 9})
