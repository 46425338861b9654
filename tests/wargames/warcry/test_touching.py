"""What the page is told to ask and offer."""

import pytest

from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.warcry.game import GAME
from tests.wargames.warcry.table import muster, play, table


def offered(state):
    return {one.action: one for one in GAME.choices(machine_of(state), moves_of(state))}


def test_a_pass_that_would_end_the_battle_says_so_with_the_score():
    state = table("infantry3", "infantry5")
    assert offered(state)["pass"].label.id == "button-pass"
    for last in (play(state, "pass"), table("infantry3", "infantry5 committed")):
        assert offered(last)["pass"].label.id == "button-end-battle"
        assert GAME.prompt(machine_of(last)).args == {"first": 3, "second": 5}


@pytest.mark.parametrize(
    ("action", "ask"),
    [
        ("attack a1 b1", "ask-order"),
        ("move a1", "ask-order"),
        ("move a2", "ask-move"),
        ("play forced_march a1", "ask-payer"),
        ("play rally a1 on a3", "ask-payer-and-target"),
    ],
)
def test_a_command_half_given_asks_for_the_rest(action, ask):
    ours = "infantry3, infantry3 reserve, infantry3 committed"
    assert offered(table(ours, "infantry5", "forced_march rally"))[action].ask.id == ask


def test_a_purchase_asks_for_a_line_or_a_bearer():
    choices = offered(muster("sellswords good_steel", ours="infantry3"))
    assert choices["muster sellswords reserve"].ask.id == "ask-line"
    assert choices["attach good_steel a1"].ask.id == "ask-bearer"
