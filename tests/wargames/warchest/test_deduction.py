"""Sampled states agree with all that a seat has seen, and leave out nothing that would."""

import itertools
from collections import Counter

import pytest

import gunbai
from gunbai.engine.events import Event
from gunbai.engine.state import begin, narrate
from gunbai.wargames import find_game
from tests.conformance import playing
from tests.wargames.warchest.table import play, table, zone


def hands_imagined(state):
    return {zone(state.observe(1).sample(seed), "hand") for seed in range(300)}


def test_coins_carried_through_a_refill_are_known_to_be_in_the_hand():
    state = table(hand="knight", bag="royal knight", face_up="archer archer archer archer")
    play(state, "deploy knight b1", "pass with royal")
    assert hands_imagined(state) == {"archer knight royal"}
    assert hands_imagined(gunbai.from_position(state.position())) == {"archer knight royal"}


def test_without_a_refill_any_split_of_the_hidden_coins_is_imagined():
    state = table(hand="archer", bag="knight", face_down="royal")
    assert hands_imagined(state) == {"archer", "knight", "royal"}


class Onlooker:
    """Follows seat 0's coins by brute force, keeping every world that fits what a viewer hears."""

    def __init__(self, army, viewer):
        self.viewer = viewer
        self.face_up = ()
        self.worlds = {((), (), tuple(sorted([*army * 2, "royal"])), ())}

    def hear(self, events):
        refills = False
        for event in events:
            if event.facts.get("victim") == 0:
                self.hear_spy(event.kind, event.told_to(self.viewer).args)
            if event.facts.get("seat") != 0:
                continue
            if event.kind == "refill":
                refills = True
            elif event.kind in ("draw", "priest-draw"):
                for _ in range(event.facts["count"]):
                    self.draw(to_spend=event.kind == "priest-draw", refills=refills)
                refills = False
            else:
                self.hear_play(event.kind, event.facts)

    def hear_play(self, kind, facts):
        coin = "royal" if kind == "proclaim" else facts.get("coin")
        if kind in ("recruit", "initiative", "pass"):
            self.worlds = set(self.spend(None, face_down=True))
        elif coin:
            self.worlds = set(self.spend(coin, face_down=False))
        if kind in ("play", "tactic", "proclaim"):
            self.face_up += (coin,)
        if kind in ("recruit", "recruit-free", "frenzy"):
            self.face_up += (facts["unit"],)

    def hear_spy(self, kind, told):
        if kind == "discard":
            self.worlds = set(self.spend(told.get("coin"), face_down=True))
        elif "coins" in told:
            self.worlds = {world for world in self.worlds if world[0] == plus((), *told["coins"])}

    def draw(self, to_spend, refills):
        if refills and not next(iter(self.worlds))[2]:
            self.worlds = {(h, d, plus(down, *self.face_up), ()) for h, d, _, down in self.worlds}
            self.face_up = ()
        self.worlds = {
            (hand, (coin,), less(bag, coin), down)
            if to_spend
            else (plus(hand, coin), (), less(bag, coin), down)
            for hand, _, bag, down in self.worlds
            for coin in set(bag)
        }

    def spend(self, shown, face_down):
        for hand, drawn, bag, down in self.worlds:
            for coin in set(drawn or hand):
                if shown in (None, coin):
                    rest = hand if drawn else less(hand, coin)
                    yield rest, (), bag, plus(down, coin) if face_down else down


def plus(pile, *coins):
    return tuple(sorted(pile + coins))


def less(pile, coin):
    return tuple(sorted((Counter(pile) - Counter([coin])).elements()))


def world(state):
    seat = state.position()["seats"][0]
    return tuple(tuple(sorted(seat[name])) for name in ("hand", "drawn", "bag", "face_down"))


def has_priest(seed):
    return "warrior_priest" in gunbai.new_game("warchest", seed=seed).position()["seats"][0]["army"]


@pytest.mark.parametrize("seed", [0, 1, *itertools.islice(filter(has_priest, range(2, 99)), 6)])
def test_samples_are_exactly_the_worlds_that_an_onlooker_cannot_rule_out(seed):
    state, events = begin(find_game("warchest"), {"round_limit": 25}, seed)
    onlooker = Onlooker(state.position()["seats"][0]["army"], viewer=1)
    choose = playing.eager(seed)
    while state.outcome is None:
        check(onlooker, state, events)
        events = narrate(state, choose(state))


def check(onlooker, state, events):
    onlooker.hear(events)
    seen, is_small = state.observe(onlooker.viewer), len(onlooker.worlds) <= 6
    assert world(state) in onlooker.worlds
    imagined = set()
    for seed in range(2_000):
        imagined.add(world(seen.sample(seed)))
        if seed >= 12 and (not is_small or imagined >= onlooker.worlds):
            break
    assert imagined == onlooker.worlds if is_small else imagined <= onlooker.worlds


@pytest.mark.rule("spy")
@pytest.mark.parametrize("seed", range(3))
def test_with_two_spies_at_work_each_observer_still_knows_exactly_what_it_could(seed):
    """The seals are taken off as soon as they are placed, so that the looks overlap."""
    army = ["warrior_priest", "mercenary", "knight"]
    seats = [{"army": army, "bag": [*army * 2, "royal"], "supply": army}]
    seats += [
        {"army": [unit], "bag": [unit] * 3 + ["royal"]} for unit in ("archer", "earl", "scout")
    ]
    start = {"game": "warchest", "seats": seats, "decrees": {"spy": []}, "round_limit": 14}
    state = gunbai.from_position(start, seed)
    onlookers = [Onlooker(army, viewer) for viewer in (1, 2, 3)]
    events, choose, looks = [Event("draw", {"seat": 0, "count": 3})], playing.eager(seed), 0
    while state.outcome is None:
        for onlooker in onlookers:
            check(onlooker, state, events)
        wanted = [action for action in state.legal_actions() if action in ("proclaim spy", "spy 0")]
        events = narrate(state, wanted[0] if wanted else choose(state))
        looks += sum(event.kind == "spy" and event.facts["victim"] == 0 for event in events)
        state = gunbai.from_position({**state.position(), "decrees": {"spy": []}})
    assert looks > 5
