"""A deck's own cards are its owner's secret until they are seen."""

import json
from itertools import permutations

import pytest

import gunbai
from gunbai.wargames.warcry.content.decks import READY_MADE
from tests.wargames.warcry.table import scenery

CARDS = {
    "bog_wyrm": {"name": "Bog Wyrm", "type": "flyer", "cost": 1, "strength": 9},
    "charm": {"name": "Charm", "type": "attachment", "slot": "item", "cost": 0},
}


def mustering(hand):
    seat = {"gold": 1, "homemade": True, "army": {"hand": hand}}
    content = {"cards": CARDS, "brought": list(CARDS)}
    seats = [seat, {"gold": 5, "army": {"hand": ["sellswords"]}}]
    return gunbai.from_position(
        {"game": "warcry", "phase": "muster", "seats": seats, "content": content}
    )


def deck_with(name, **changes):
    deck = READY_MADE[name].to_json()
    deck["army"]["bog_wyrm"] = 3
    return {**deck, "cards": {"bog_wyrm": {**CARDS["bog_wyrm"], **changes}}}


def test_a_card_is_known_to_others_once_it_is_played():
    state = mustering(["bog_wyrm", "charm"])
    assert scenery(state, 0)["cards"].keys() == CARDS.keys()
    assert scenery(state, 1)["cards"] == scenery(state, None)["cards"] == {}
    state.apply("muster bog_wyrm battle")
    assert list(scenery(state, 1)["cards"]) == list(scenery(state, None)["cards"]) == ["bog_wyrm"]


@pytest.mark.parametrize("hand", [["bog_wyrm", "charm"], ["bog_wyrm", "sellswords"]])
def test_a_homemade_deck_is_asked_with_no_gold_whatever_it_holds(hand):
    state = mustering(hand)
    state.apply("muster bog_wyrm battle")
    state.apply("pass")
    assert (state.to_act, state.position()["phase"]) == (0, "muster")
    assert ("attach charm a1" in state.legal_actions()) == ("charm" in hand)


def test_two_versions_of_one_card_are_not_refused_and_each_seat_plays_its_own():
    decks = [deck_with("lantern_watch"), deck_with("mire_horde", strength=2)]
    state = gunbai.new_game("warcry", seed=1, decks=decks)
    known = [scenery(state, seat)["cards"].values() for seat in range(2)]
    assert [[card["strength"] for card in cards] for cards in known] == [[9], [2]]


@pytest.mark.parametrize("card_id", ["bog_wyrm", "bog_wyrm_2"])
def test_a_seats_view_does_not_depend_on_the_ids_in_the_other_deck(card_id):
    def holding(name, own_id, strength):
        deck = READY_MADE[name].to_json()
        deck["army"][own_id] = 3
        return {**deck, "cards": {own_id: {**CARDS["bog_wyrm"], "strength": strength}}}

    for seat, (ours, theirs) in enumerate(permutations(["lantern_watch", "mire_horde"])):
        views = []
        for other_id in ("bog_wyrm", "bog_wyrm_2", "newt"):
            decks = [holding(theirs, other_id, 2)]
            decks.insert(seat, holding(ours, card_id, 9))
            views.append(gunbai.new_game("warcry", seed=1, decks=decks).observe(seat).view())
        assert views[0] == views[1] == views[2]


@pytest.mark.parametrize(
    ("card", "unit", "action"),
    [
        ("bog_wyrm", {"card": "ours_2"}, "muster ours battle"),
        ("charm", {"card": "sellswords", "attachments": ["ours_2"]}, "attach ours a1"),
    ],
)
def test_a_unique_card_that_both_decks_bring_is_one_card(card, unit, action):
    cards = {key: {**CARDS[card], "unique": True} for key in ("ours", "ours_2")}
    first = {"gold": 5, "army": {"hand": ["ours"]}, "units": [{"card": "sellswords"}]}
    seats = [first, {"gold": 5, "army": {"hand": ["sellswords"]}, "units": [unit]}]
    content = {"cards": cards, "brought": list(cards)}
    state = gunbai.from_position(
        {"game": "warcry", "phase": "muster", "seats": seats, "content": content}
    )
    state.apply(action)
    assert state.position()["seats"][1]["army"]["discard"] == ["ours_2"]


def test_a_packs_cards_are_open_and_a_decks_own_are_not():
    pack = {"version": 1, "cards": {"charm": CARDS["charm"]}}
    state = gunbai.new_game("warcry", pack=pack, decks=["lantern_watch", deck_with("mire_horde")])
    seen = json.dumps(state.observe(0).view())
    assert ("Charm" in seen, "wyrm" in seen.lower()) == (True, False)
