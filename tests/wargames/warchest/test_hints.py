"""A hint claims only what its own move does, and says what else a win depends on."""

from gunbai.bots.advice import Adviser
from gunbai.engine import wording
from tests.wargames.warchest.table import table


def told(state, action):
    adviser = Adviser(state.observe(state.to_act), work=2000)
    reason = adviser.reason(adviser.move_of(action), is_rescue=False)
    line = [step.action for step in adviser.steps(reason.line)]
    return wording.render(reason.message, "en", "warchest"), line


FIVE = "b1 e2 a2 c3 f4"


def test_a_recruit_adds_nothing_to_the_board():
    state = table("archer d4", hand="royal knight", supply="archer", them={"hand": ""})
    assert told(state, "recruit archer with royal") == (
        "A greater share of your coins will give orders to units on the board.",
        [],
    )


def test_only_the_winning_move_wins_outright():
    state = table("archer e5", hand="archer archer", held=FIVE, them={"hand": ""})
    assert told(state, "control archer") == ("It wins the game.", [])
    assert told(state, "bolster archer") == (
        "Not yet, but after the line below: It wins the game.",
        ["control archer"],
    )


def test_a_win_that_needs_a_draw_says_so():
    bag = "archer knight scout cavalry"
    state = table("archer e5", hand="royal", bag=bag, held=FIVE, them={"hand": ""})
    assert told(state, "pass with royal") == (
        "If luck allows the line below: It wins the game.",
        ["control archer"],
    )
