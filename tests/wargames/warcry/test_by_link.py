"""Every effect that reaches into a hand or a deck, on cards that each device alone knows."""

import itertools
import random
from functools import cache

from benchmarks.by_link import Circle, read
from gunbai.play import screens
from gunbai.play.links import receiving
from gunbai.play.links.ledger import Verdict
from gunbai.wargames.warcry.content.decks import READY_MADE
from tests.conformance import playing

THEIRS = {"player": "opponent"}
EFFECTS = {
    "peek": [{"do": "peek", "amount": 3}, {"do": "arrange"}],
    "spy": [{"do": "peek", "amount": 3, **THEIRS}, {"do": "arrange", **THEIRS}],
    "skim": [{"do": "peek", "amount": 2}, {"do": "discard_cards", "source": "top", "amount": 1}],
    "foil": [
        {"do": "peek", "amount": 2, **THEIRS},
        {"do": "discard_cards", "source": "top", "amount": 1, **THEIRS},
    ],
    "stack": [{"do": "stack", "amount": 1}, {"do": "draw", "amount": 2}],
    "search": [{"do": "recover", "source": "deck", "amount": 1}],
    "mill": [{"do": "mill", "amount": 9, **THEIRS}, {"do": "draw", "amount": 1}],
    "pry": [
        {"do": "discard_cards", "amount": 1, "by": "you", **THEIRS},
        {"do": "draw", "amount": 1},
    ],
    "jostle": [
        {"do": "draw", "amount": 2, **THEIRS},
        {"do": "discard_cards", "amount": 1, "by": "chance", **THEIRS},
    ],
    "purge": [{"do": "discard_all"}, {"do": "draw", "amount": 4}, {"do": "reveal"}],
}


def deck(army):
    cards = {
        name: {
            "name": name,
            "type": "action",
            "cost": 0,
            "die": number % 6 + 1,
            "abilities": [{"when": "command", "effects": effects}],
        }
        for number, (name, effects) in enumerate(EFFECTS.items())
    }
    return {"army": READY_MADE[army].army, "actions": dict.fromkeys(cards, 3), "cards": cards}


@cache
def played():
    """The devices once the game is checked, and some screens that they showed before then."""
    brought = {"decks": [None, deck("mire_horde")]}
    options = {"decks": [deck("lantern_watch"), "mire_horde"]}
    circle, chance = Circle.begin("warcry", options, ["person"] * 2, 0, brought), random.Random(0)

    def playing_cards(state):
        actions = state.legal_actions()
        wanted = [it for it in actions if it.startswith(("play", "pick", "muster"))]
        return chance.choice(wanted or actions)

    shown = []
    for _ in itertools.islice(circle.moments(playing_cards), 0, 110, 3):
        if not (device := circle.holder).is_seating():
            seat = device.here[0]
            shown.append((seat, len(device.record.steps), screens.screen(device, seat)))
    circle.give_up()
    return circle, shown


def test_a_device_shows_only_what_a_server_would_though_it_knows_what_was_spied_in_its_deck():
    circle, shown = played()
    spied = 0
    for seat, steps, screen in shown:
        true = screens.as_it_was(circle.host, steps, seat)
        assert screen["view"]["seats"] == true["view"]["seats"]
        assert screen["log"] == true["log"]
        known = circle.host.position_after(steps)["seats"][seat]["actions"].get("top", [])
        spied += any(seat not in glimpse["seen"] for glimpse in known)
    assert spied


def test_both_devices_agree_and_the_replay_is_fair():
    circle, _ = played()
    assert [it.ledger.verdict for it in circle.devices.values()] == [Verdict("fair")] * 2
    names = {step.action.split()[1] for step in circle.host.record.steps if "play " in step.action}
    assert len({name.removesuffix("_2") for name in names}) >= 7


def test_a_link_with_the_base_set_is_enough_for_a_new_device():
    options = {"decks": ["grand_alliance", "hordes_of_darkness"]}
    circle = Circle.begin("warcry", options, ["person"] * 2)
    list(itertools.islice(circle.moments(playing.eager(0)), 100))
    assert len(circle.sent) > 30
    assert sum(not receiving.can_recover(read(text)) for text in circle.sent) <= 1
