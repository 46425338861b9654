"""Every card of our set does something, and says what in both languages."""

import itertools
import re
import statistics

import pytest

from gunbai.engine.state import narrate
from gunbai.wargames.warcry.content import decks, specs
from gunbai.wargames.warcry.content.base_set import BASE_SET
from gunbai.wargames.warcry.content.built_in import BUILT_IN
from tests.wargames.warcry.table import (
    asked,
    fate,
    fight,
    muster,
    play,
    scenery,
    seat,
    stat,
    table,
    unit,
)
from tests.wargames.warcry.test_card_text import text
from tools.fingerprint import ROOT

OUR_SET = {card: spec for card, spec in BUILT_IN.items() if card not in BASE_SET}
ARMY = [card for card, spec in OUR_SET.items() if spec.is_army]
FRIENDS = "cavalry3, short3, infantry1 committed, cavalry1 reserve committed, short3 committed"
FOES = ["cavalry5 good_steel", "infantry5 committed", "flyer5", "long3", "ossuary_giant", "coward"]


def test_the_set_is_large_valid_distinct_and_pictured():
    specs.check_all(OUR_SET, "cards")
    assert len(OUR_SET) >= 120
    assert len({spec.name_ja for spec in BUILT_IN.values()}) == len(BUILT_IN)
    pictures = (ROOT / "web/src/games/warcry/pictures.ts").read_text(encoding="utf-8")
    icons = dict(re.findall(r'import (\w+) from "icon:(.+)"', pictures))
    assert icons.keys() == OUR_SET.keys()
    assert len(set(icons.values())) == len(icons)
    dice = [spec.die for spec in OUR_SET.values() if spec.die]
    assert 2.5 < statistics.fmean(dice) < 3.5


def test_the_ready_made_decks_are_legal_and_between_them_hold_all_our_cards():
    assert [decks.faults(deck) for deck in decks.READY_MADE.values()] == [[]] * 6
    held = {card for deck in decks.READY_MADE.values() for card in deck.army | deck.actions}
    assert held - BASE_SET.keys() == OUR_SET.keys()


def test_text_is_generated_in_both_languages():
    assert text(OUR_SET["second_volley"], "en") == [
        "Command: Choose one of your other ranged units. Commit this unit. Ready the chosen unit."
    ]
    assert text(OUR_SET["causeway_pikes"], "ja") == [
        "【常時】戦闘相手が騎兵なら、このユニットは戦力+3を得る。"
    ]
    for spec in OUR_SET.values():
        assert len(text(spec, "en")) == len(spec.abilities)
        assert not re.search("[a-z]", "".join(text(spec, "ja")))


@pytest.mark.parametrize("card", ARMY)
def test_every_army_card_can_be_bought_and_has_its_numbers(card):
    spec = OUR_SET[card]
    state = muster(card, ours="infantry0")
    play(state, f"attach {card} a1" if spec.slot else f"muster {card} battle")
    assert seat(state, 0)["gold"] == 20 - spec.cost
    assert stat(state, "a1" if spec.slot else "a2") == spec.strength


def scenes(card):
    """Pairs of a table on which seat 0 has the card, and the actions that start something."""
    spec = OUR_SET[card]
    bearers = (
        [f"infantry3 {card}"] if spec.slot else [card] if spec.is_army else ["long3", "flyer3"]
    )
    bearers += [f"{card} good_steel"] * (spec.is_army and not spec.slot)
    twin = f", {card}" if spec.is_army and not spec.slot else ""
    strategies = [card] * (spec.type == "strategy")
    for foe, bearer in itertools.product(FOES, bearers):
        theirs = f"{foe}, coward, cavalry3 reserve committed" + ", infantry1" * 6
        for turn, opening in [
            (0, []),
            (0, ["attack a1 b1"]),
            (0, ["attack a2 b1"]),
            (0, ["shoot a1 b1"]),
            (1, ["attack b1 a1"]),
            (1, ["attack b2 a3", "block a1"]),
            (1, ["shoot b1 a1"]),
        ]:
            us, hand = {"strategies": strategies}, card * (spec.type == "action")
            ours = f"{bearer}, {FRIENDS}{twin}"
            yield (ours, theirs, hand, "press_on", (4, 4), us, {"won": 1}), turn, opening


def moments(card):
    """Each state on the way through each scene, with the events that led to it."""
    yield from unfold(muster("", ours=bearing(card), theirs="infantry1"), ["pass", "pass"])
    for arguments, turn, opening in scenes(card):
        yield from unfold(table(*arguments, turn=turn), opening)


def bearing(card):
    spec = OUR_SET[card]
    return f"infantry3 {card}" if spec.slot else card if spec.is_army else "infantry3"


def unfold(state, opening):
    yield state, []
    for action in opening:
        if action not in state.legal_actions():
            return
        yield state, narrate(state, action)
    while asked(state):
        legal = state.legal_actions()
        eager = [action for action in legal if action in ("play press_on b1", "follow up")]
        yield state, narrate(state, (eager or legal)[0])


def bare(state, card, index):
    """The same position, were the card printed without one of its abilities."""
    position = state.position()
    printed = specs.written(OUR_SET[card])
    printed["abilities"][index]["needs"] = ["foe_reserve", "foe_battle_line"]
    position["content"]["cards"][card] = printed
    seats = dict(zip(("us", "them"), position["seats"], strict=True))
    kept = {
        key: position[key]
        for key in ("phase", "turn", "fight", "pending", "underway", "boosts", "content")
        if key in position
    }
    return table("", "", **seats, **kept)


def takes_effect(card, index, state, events):
    spec = OUR_SET[card]
    when = spec.abilities[index].when
    if when == "always":
        return scenery(state)["units"] != scenery(bare(state, card, index))["units"]
    if when in ("battle_start", "wins", "destroyed"):
        return any(event.kind == "trigger" and event.facts["card"] == card for event in events)
    name = f"{card}/{index + 1}" if index else card
    for action in state.legal_actions():
        if action.split()[1:2] == [name]:
            after = state.clone()
            told = narrate(after, action)
            if asked(after) == "answer":
                told += narrate(after, "pass")
            if {event.kind for event in told} - {"play", "use", "hold", "pass"}:
                return True
    return False


@pytest.mark.parametrize("card", [card for card, spec in OUR_SET.items() if spec.abilities])
def test_every_ability_takes_effect_somewhere(card):
    for index in range(len(OUR_SET[card].abilities)):
        assert any(takes_effect(card, index, *moment) for moment in moments(card)), index


def test_a_command_card_can_launch_an_attack():
    state = play(table("infantry3", "infantry3, flyer9", "flank_march"), "play flank_march a1")
    assert state.legal_actions() == ["attack a1 b1", "attack a1 b2"]
    assert (asked(play(state, "attack a1 b1")), stat(state, "a1")) == ("tactics", 4)


def test_withdrawing_ends_the_combat_with_both_alive():
    state = table("infantry9, infantry1", "infantry1, infantry1", their_hand="wheel_away")
    play(state, "attack a1 b1", "pass", "pass", "play wheel_away b1")
    assert (fate(state, "a1"), fate(state, "b1"), asked(state)) == ("committed", "committed", None)


def test_a_dying_toad_takes_a_weak_winner_with_it():
    state = fight(table("infantry3, infantry1", "bloat_toads, infantry1"), "attack a1 b1")
    assert (fate(state, "a1"), fate(state, "b1")) == ("gone", "gone")


def test_a_sacrifice_lends_its_strength():
    state = table("infantry3, mother_silt, bog_whelps", "infantry5")
    play(state, "attack a1 b1", "use mother_silt a2 on a3")
    assert (fate(state, "a3"), stat(state, "a1")) == ("gone", 7)


def test_whelps_grow_with_their_number_and_rust_takes_attachments():
    assert stat(table("bog_whelps, bog_whelps, bog_whelps", "infantry1"), "a1") == 3
    state = table("infantry3", "infantry3 good_steel scale_coat", "rust_rot")
    assert unit(play(state, "attack a1 b1", "play rust_rot a1", "pass"), "b1")["attachments"] == []
