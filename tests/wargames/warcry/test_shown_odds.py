"""The odds that are shown are those of the rules, down to the last cards of a deck."""

import pytest

from gunbai.engine import seeding
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.warcry.game import GAME
from tests.wargames.warcry.table import PLAIN, table

FIGHTS = 300
CARDS = {**PLAIN, "lucky": {**PLAIN["infantry3"], "traits": ["lucky"]}}


@pytest.mark.parametrize("attacker", ["infantry3", "lucky"])
@pytest.mark.parametrize(
    ("stock", "discard"),
    [("1 1 6", ""), ("6", "1 1 1 6"), ("1 6", "1 1 6"), ("", "1 6"), ("", "")],
)
def test_the_chance_of_an_attack_agrees_with_playing_it(attacker, stock, discard):
    ours = {
        pile: [f"die{die}" for die in dice.split()]
        for pile, dice in {"stock": stock, "discard": discard}.items()
    }
    # Their one card is drawn, so they roll the discarded 3.
    theirs = {"stock": ["die6"], "discard": ["die3"]}
    more = {"us": {"actions": ours}, "them": {"actions": theirs}, "content": {"cards": CARDS}}
    state = table(attacker, "infantry3", **more)
    root, moves, wins = machine_of(state), moves_of(state), 0
    (shown,) = (one for one in GAME.choices(root, moves) if one.action == "attack a1 b1")
    for seed in range(FIGHTS):
        war = root.copy()
        war.rng = seeding.seeded(seed)
        war.start_narrating()
        war.play(moves[shown.action])
        while war.fight is not None:
            war.play(moves["pass"])
        wins += any(event.facts.get("result") == "won" for event in war.stop_narrating())
    assert wins / FIGHTS == pytest.approx(shown.hints["chance"], abs=0.08)
