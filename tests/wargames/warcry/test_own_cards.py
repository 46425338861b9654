"""Whatever the vocabulary lets an owner write can be played, shown, saved and loaded."""

import random

import pytest

import gunbai
from gunbai.engine import schema
from gunbai.engine.errors import InvalidData
from gunbai.engine.state import machine_of, moves_of, narrate
from gunbai.wargames.warcry.content import specs
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.game import GAME
from tests.wargames.warcry.table import scenery


def is_valid(card):
    try:
        specs.check(schema.read(card, specs.CardSpec))
    except InvalidData:
        return False
    return True


def any_effect(chance):
    effect = {"do": chance.choice(list(vo.VERBS)), "to": chance.choice([*vo.SELECTORS, "self"])}
    if effect["do"] in (*vo.NUMBERS, "damage", "draw", "discard"):
        effect.update(amount=chance.randint(-3, 4), per=chance.choice([*vo.COUNTS, *["once"] * 9]))
    return effect


def any_card(chance, name, kind):
    card = {"name": name, "type": kind, "cost": chance.randint(1, 4)}
    if kind in ("action", "strategy"):
        card.update(die=chance.randint(1, 6), cost=chance.randint(0, 1))
    else:
        card.update(strength=chance.randint(-1, 5), tactics=3, unique=chance.random() < 0.2)
        card.update(range=chance.choice(vo.RANGES[1:]), ranged=3)
    if kind == "attachment":
        card["slot"] = chance.choice(vo.SLOTS)
    abilities = []
    while len(abilities) < 2:
        needs = chance.sample(vo.CONDITIONS, chance.choice([0, 0, 1]))
        ability = {"when": chance.choice(vo.TIMINGS), "needs": needs, "effects": []}
        for _ in range(6):
            longer = {**ability, "effects": [*ability["effects"], any_effect(chance)][:3]}
            if is_valid({**card, "abilities": [longer]}):
                ability = longer
        abilities += [ability] * bool(ability["effects"])
    return {**card, "abilities": abilities}


def any_deck(chance):
    kinds = {
        "army": [*vo.TYPES[:3] * 3, "attachment"],
        "actions": [*["action"] * 8, *["strategy"] * 2],
    }
    deck = {"army": {}, "actions": {}, "cards": {}}
    for part in kinds:
        for number, kind in enumerate(kinds[part]):
            name = f"{kind}{number}"
            deck[part][name] = 3
            deck["cards"][name] = any_card(chance, name, kind)
    return deck


def check_match(seed, watched=0.1):
    chance = random.Random(seed)
    deck = any_deck(chance)
    state = gunbai.new_game("warcry", seed=seed, decks=[deck, deck])
    census = GAME.census(machine_of(state))
    while state.outcome is None:
        actions = state.legal_actions()
        if chance.random() < watched:
            assert gunbai.from_position(state.position()).legal_actions() == actions
            assert len(GAME.choices(machine_of(state), moves_of(state))) == len(actions)
            own = {card_id + "_2" * state.to_act for card_id in deck["cards"]}
            assert own <= scenery(state, state.to_act)["cards"].keys()
            assert gunbai.bot("novice", seed=seed).choose(state.observe(state.to_act)) in actions
        weights = [0.05 if action.startswith("pass") else 1 for action in actions]
        narrate(state, chance.choices(actions, weights)[0])
        assert GAME.census(machine_of(state)) == census


@pytest.mark.parametrize("seed", range(8))
def test_a_match_of_random_cards_plays_to_its_end(seed):
    check_match(seed)
