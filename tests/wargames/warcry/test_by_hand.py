"""A card whose text is not understood opens the referee's hand, for as long as it is applied."""

import pytest

from gunbai.engine.errors import Refusal
from gunbai.play import screens
from gunbai.play.coach import refereeing
from gunbai.play.match import Match
from tests.wargames.warcry.table import PLAIN, seat, stat, table

HATS = "Command: Swap hats with your enemy."
ABILITY = {"when": "command", "effects": [{"do": "by_hand"}]}
CARD = {"name": "Hats", "type": "action", "cost": 0, "die": 3, "text": HATS, "abilities": [ABILITY]}


def holding_hats():
    content = {"cards": PLAIN | {"hats": CARD}, "brought": ["hats"]}
    return table("infantry3", "infantry2", "hats", "rally", content=content)


def playing_hats(opponent):
    match = Match.starting_at(holding_hats(), ["person", opponent], [], {})
    assert "hats" not in screens.screen(match, 1)["scenery"]["cards"]
    match.act(0, "play hats")
    while not match.is_by_hand():
        match.act(match.state.to_act, "pass")
    return match


def offered(match, viewer, label):
    offers = (one for subject in refereeing.offers(match, viewer) for one in subject["offers"])
    return [one["number"] for one in offers if one["label"]["id"] == f"adjust-{label}"]


@pytest.mark.parametrize("opponent", ["novice", "person"])
def test_the_hand_is_open_until_the_card_is_applied_and_the_game_is_still_in_earnest(opponent):
    match = playing_hats(opponent)
    assert screens.screen(match, 1)["scenery"]["cards"]["hats"]["text"] == HATS
    refereeing.adjust(match, 0, offered(match, 0, "tokens")[1], 2)
    assert stat(match.state, "b1", "tokens") == 2
    match.act(0, "pass")
    with pytest.raises(Refusal):
        refereeing.offers(match, 0)
    assert (match.record.practice, match.record.agreed) == (False, [])


def test_it_shows_no_hidden_card_and_takes_no_typed_dice():
    match = playing_hats("person")
    assert len(offered(match, 0, "stock-to-hand")) == 2
    assert offered(match, 0, "hand-to-discard") == []
    with pytest.raises(Refusal):
        match.act(0, "pass", dice=[[6]])


def test_the_enemy_picks_their_own_discard_and_it_can_be_removed_from_the_game():
    match = playing_hats("person")
    refereeing.adjust(match, 1, *offered(match, 1, "hand-to-discard"), "rally")
    refereeing.adjust(match, 0, *offered(match, 0, "banish"), "rally")
    assert seat(match.state, 1)["banished"] == ["rally"]
