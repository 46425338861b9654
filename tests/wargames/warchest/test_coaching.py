"""What a hint says, and why a touch leads nowhere."""

import itertools

import pytest

import gunbai
from gunbai.engine import wording
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.warchest.game import GAME
from tests.conformance import playing
from tests.wargames.coaching import why_not
from tests.wargames.warchest.table import play, table, teams


@pytest.mark.parametrize("seed", range(3))
def test_no_two_choices_read_alike(seed):
    state = gunbai.new_game("warchest", seed=seed, players=4, sets="all")
    for _ in itertools.islice(playing.steps(state, playing.eager(seed)), 0, 150, 3):
        choices = GAME.choices(machine_of(state), moves_of(state))
        said = {wording.render(choice.label, "en", "warchest") for choice in choices}
        assert len(said) == len(choices)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("tactic archer d6", "It strikes the Scout, which has 2 coins on the board."),
        ("tactic archer f4", "It fells the fort on f4."),
        ("move archer d5", None),
    ],
)
def test_a_hint_to_attack_says_what_is_struck(action, reason):
    state = table("archer d4", "scout*2 d6", hand="archer", forts="f4")
    said = GAME.odds_of(machine_of(state), moves_of(state)[action])
    assert (said and wording.render(said, "en", "warchest")) == reason


@pytest.mark.parametrize(
    ("route", "why"),
    [
        ("hex:a1", "not-adjacent"),
        ("hex:c4", "follow-up-is-due"),
        ("coin:royal", "follow-up-is-due"),
    ],
)
def test_a_stray_touch_during_a_follow_up_is_explained(route, why):
    state = table("swordsman d4", "scout d5, archer c4", hand="swordsman royal")
    assert why_not(play(state, "attack swordsman d5"), route) == why


@pytest.mark.parametrize(
    ("unit", "why"),
    [("archer", "supply-empty"), ("knight", "partners-unit"), ("scout", "not-your-unit")],
)
def test_enlist_says_why_a_unit_cannot_be_recruited(unit, why):
    zones = {0: {"supply": "earl earl"}}
    state = teams(hands="royal archer, scout, knight, royal", zones=zones, decrees="enlist")
    assert why_not(play(state, "proclaim enlist"), f"supply:{unit}") == why


def test_a_decree_touched_with_another_coin_asks_for_the_royal_one():
    state = table("knight*2 d4", hand="knight", decrees="march")
    assert why_not(state, "coin:knight decree:march") == "coin-not-in-hand"
