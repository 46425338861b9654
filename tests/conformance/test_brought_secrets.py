"""Two games that differ only in what seat 1 brought look alike to others until it is seen."""

import pytest

import gunbai
from gunbai.engine.state import machine_of, moves_of
from gunbai.play import screens
from gunbai.play.coach import hints, refereeing
from gunbai.play.match import Match
from gunbai.play.rooms.room import Room
from gunbai.wargames import find_game
from gunbai.wargames.warcry.content.decks import READY_MADE
from tests.conformance import playing
from tests.conformance.soak import check_scenery
from tests.conformance.test_secrets import refusal

# What a seat brings to these is on the table from the start, by their rules.
OPEN = {"kijo": ("squads",), "warcaster": ("forces",), "saihai": ("armies",)}
REACTIONS = [
    {"when": "enemy_tactic", "effects": [{"do": "cancel"}]},
    {"when": "losing_roll", "effects": [{"do": "reroll"}]},
]


def warcry_deck(name, army_card, action_card, own=True):
    deck = READY_MADE[name].to_json()
    for part, (card_id, card) in (("army", army_card), ("actions", action_card)):
        deck[part][card_id] = 1
        deck["cards"] |= {card_id: {"name": card_id, **card}} if own else {}
    return deck


def warcry_pair():
    """The first has cards that cost nothing and sort before the other seat's own."""
    ours = warcry_deck(
        "lantern_watch",
        ("militia", {"type": "infantry", "cost": 1}),
        ("musing", {"type": "action", "cost": 1, "die": 2}),
    )
    secret = warcry_deck(
        "mire_horde",
        ("amulet", {"type": "attachment", "slot": "item", "cost": 0}),
        ("aside", {"type": "action", "cost": 0, "die": 6, "abilities": REACTIONS}),
    )
    plain = warcry_deck("mire_horde", ("good_steel", {}), ("rally", {}), own=False)
    return [{"decks": [ours, theirs]} for theirs in (secret, plain)]


def saihai_pair():
    return [{"decks": ["standard", name]} for name in ("assault", "intrigue")]


PAIRS = {"warcry": warcry_pair, "saihai": saihai_pair}
SECRET = {"warcry": ("decks",), "saihai": ("decks",)}
PROBES = ["play aside_2 a1", "muster amulet_2 battle", "attach amulet_2 a1"]


def received(game, state, viewer):
    """All that a seat or a spectator can be sent, or hold as a bot."""
    match = Match.starting_at(state, ["person", "person"], [], {})
    match.record.agreed = ["hints", "referee"]
    seen = state.observe(viewer)
    check_scenery(state, viewer)
    told = [screens.screen(match, viewer), seen.view(), seen.sample(0).position()]
    told += [find_game(game).content(machine_of(seen)), refereeing.offers(match, viewer)]
    if viewer == state.to_act:
        told += [moves_of(seen), hints.job_for(match, viewer)]
        told += [refusal(state, text) for text in PROBES]
    return told


def test_whatever_a_seat_brings_is_either_open_or_checked_here(game):
    assert {*find_game(game).seat_options} == {*OPEN.get(game, ()), *SECRET.get(game, ())}


@pytest.mark.parametrize("name", PAIRS)
def test_a_room_tells_nobody_what_another_seat_brought(name):
    one, other = (
        Room(name, Match.begin(name, options, ["person"] * 2).record.options, [], None, [1])
        for options in PAIRS[name]()
    )
    assert one.options != other.options
    assert [one.options_for(seat) for seat in (0, None)] == [
        other.options_for(seat) for seat in (0, None)
    ]


def test_saihai_begins_alike_whichever_deck_is_brought():
    one, other = (gunbai.new_game("saihai", seed=1, **options) for options in saihai_pair())
    assert one.position() != other.position()
    for viewer in (0, None):
        assert received("saihai", one, viewer) == received("saihai", other, viewer)


def with_hidden_cards_of(state, start):
    """`state` as it would be had seat 1's two secret cards been those of `start`."""
    position = state.position()
    for part, secret, plain in (
        ("army", "amulet_2", "good_steel"),
        ("actions", "aside_2", "rally"),
    ):
        piles = position["seats"][1][part]
        if secret in piles["returned"] or secret not in piles["stock"] + piles["hand"]:
            return None
        for pile in ("stock", "hand"):
            piles[pile] = [plain if card == secret else card for card in piles[pile]]
    return gunbai.from_position({**position, "content": start.position()["content"]})


def test_warcry_looks_and_pauses_alike_until_an_own_card_is_seen():
    secret, plain = warcry_pair()
    compared = 0
    for seed in range(3):
        state, start = (gunbai.new_game("warcry", seed=seed, **one) for one in (secret, plain))
        for number, action in enumerate(playing.steps(state, playing.eager(seed))):
            if (twin := with_hidden_cards_of(state, start)) is None:
                break
            for viewer in (0, None) if number % 5 == 0 else ():
                assert received("warcry", state, viewer) == received("warcry", twin, viewer)
                compared += 1
            if action in twin.legal_actions() and state.position()["phase"] == "muster":
                after = state.clone()
                after.apply(action)
                twin.apply(action)
                assert (
                    after.position()["seats"][1]["mustered"]
                    == (twin.position()["seats"][1]["mustered"])
                )
    assert compared > 10
