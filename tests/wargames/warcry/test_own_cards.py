"""Whatever the vocabulary lets an owner write can be played, shown, saved and loaded."""

import random

import pytest

import gunbai
from tests.wargames.warcry import soak
from tests.wargames.warcry.random_cards import any_deck
from tests.wargames.warcry.watching import watch_match


def check_match(seed, watched=0.02):
    chance = random.Random(seed)
    decks = [any_deck(chance)] * 2
    watch_match(gunbai.new_game("warcry", seed=seed, decks=decks), chance, watched)


@pytest.mark.parametrize("seed", range(4))
def test_a_match_of_random_cards_plays_to_its_end(seed):
    check_match(seed)


@pytest.mark.parametrize("seed", range(4))
def test_a_match_of_random_decks_of_the_base_set_plays_to_its_end(seed):
    soak.play(lists=(), watched=0.02, number=seed)
