"""Content that offers a great many moves does not make the CPU think for ever."""

from dataclasses import replace

import pytest

import gunbai
from gunbai.bots.levels import THINKING_LEVELS
from gunbai.bots.searches import search
from gunbai.engine.seeding import seeded
from gunbai.engine.state import game_of, machine_of, moves_of

# Every pawn can turn every enemy, so each blow has a hundred answers.
TURNCOATS = {
    "version": 1,
    "pieces": {"pawn": {"cost": 0, "hp": 2, "attack": 1, "jumps": "double", "spell": "drum"}},
    "spells": {"drum": {"both": {"do": "turn", "to": "enemy"}}},
}


def thought(state, level, timed=False):
    """If `timed`, its time is up before it starts."""
    thinking = replace(game_of(state).thinking, patience_seconds=-1)
    seen = machine_of(state.observe(state.to_act))
    return search(seen, thinking, thinking.levels[level].work, seeded(1), timed)


@pytest.mark.parametrize("game", gunbai.games())
def test_each_search_has_a_move_when_its_time_is_up(game):
    state = gunbai.new_game(game, seed=1)
    assert thought(state, "master", timed=True).best() in moves_of(state).values()


@pytest.mark.parametrize("level", THINKING_LEVELS)
def test_the_clock_stops_a_search_in_the_middle_of_trading_blows(level):
    state = gunbai.new_game("saihai", seed=1, pack=TURNCOATS)
    assert thought(state, level, timed=True).work_done() <= 128


@pytest.mark.parametrize("level", ["novice", "veteran", "elite"])
def test_among_a_hundred_blows_a_search_keeps_near_its_budget(level):
    state = gunbai.new_game("saihai", seed=1, pack=TURNCOATS)
    assert thought(state, level).work_done() < game_of(state).thinking.levels[level].work + 500


def test_an_iteration_among_thousands_of_choices_counts_for_many():
    recruit = {"type": "infantry", "cost": 1, "strength": 1, "tactics": 1, "leadership": 2}
    effects = [{"do": "draw", "amount": 30}, {"do": "strength", "amount": 1, "to": "friend"}]
    order = {"type": "action", "cost": 0, "die": 2}
    order["abilities"] = [{"when": "command", "effects": effects}]
    army, actions = ([f"{name}{n}" for n in range(10)] for name in ("recruit", "order"))
    deck = {
        "army": dict.fromkeys(army, 3),
        "actions": dict.fromkeys(actions, 3),
        "cards": {it: {**(recruit if it in army else order), "name": it} for it in army + actions},
    }
    state = gunbai.new_game("warcry", seed=1, decks=[deck, deck])
    while len(offered := state.legal_actions()) < 2_000:
        state.apply(next((it for it in offered if it.startswith(("muster", "play"))), offered[0]))
    assert 0 < thought(state, "veteran")._tree.trunk.visits < 400 / 7
