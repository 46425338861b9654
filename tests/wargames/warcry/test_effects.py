"""Effects that ask for choices or handle hidden cards, and when a player is asked at all."""

import pytest

import gunbai
from tests.wargames.warcry.table import (
    action,
    asked,
    bearing,
    do,
    fate,
    fight,
    play,
    refused,
    seat,
    stat,
    table,
    until,
)


def commanding(card, hand="", their_hand="", **more):
    """With the card just played as a command."""
    armies = "infantry3, infantry4, infantry5", "infantry3, infantry4"
    state = table(*armies, f"it {hand}", their_hand, cards={"it": card}, **more)
    return play(state, "play it")


def top(state, viewer, owner):
    return [one["card"] for one in state.observe(viewer).view()["seats"][owner]["actions"]["top"]]


@pytest.mark.rule("effects")
def test_any_number_of_units_are_picked_one_by_one_and_counted():
    picks = do("commit", to="army", pick=30, up_to=True)
    state = commanding(action("command", picks, do("draw", 1, times={"of": "x"})))
    assert refused(state, "pick b1") == "effects"
    assert play(state, "pick a1").legal_actions() == ["pass", "pick a2", "pick a3"]
    assert seat(play(state, "pick a3", "pass"), 0)["actions"]["hand"] == ["die3", "die3"]


@pytest.mark.rule("effects")
def test_an_enemy_that_declines_or_cannot_pay_suffers_what_follows():
    offer = do("discard_cards", 2, player="opponent", may=True)
    card = action("command", offer, do("commit", to="enemies", needs=["failed"]))
    paid = play(commanding(card, their_hand="die1 die2 die4"), "pick card die1", "pick card die4")
    declined = play(commanding(card, their_hand="die1 die2"), "pass")
    short = commanding(card, their_hand="die1")
    assert [fate(it, "b1") for it in (paid, declined, short)] == ["ready", "committed", "committed"]


@pytest.mark.rule("effects")
def test_only_whoever_looks_at_a_deck_knows_its_order_and_that_is_what_is_rolled():
    card = action("command", do("peek", 3, player="opponent"), do("arrange", player="opponent"))
    state = commanding(card, them={"actions": {"stock": ["die1", "die2", "die6"]}})
    play(state, "pick card die6", "pick card die1")
    assert top(state, 0, 1) == ["die6", "die1", "die2"]
    assert top(state, 1, 1) == top(state, None, 1) == [None] * 3
    assert (
        len({seat(state.observe(1).sample(n), 1)["actions"]["top"][0]["card"] for n in range(20)})
        == 3
    )
    assert fate(fight(state, "attack b2 a1"), "b2") == "gone"


@pytest.mark.rule("effects")
def test_a_hand_that_was_shown_is_remembered_by_every_sample():
    card = action("command", do("discard_cards", 1, player="opponent", by="you"))
    state = play(commanding(card, their_hand="die1 die2 die4"), "pick card die2")
    for seed in range(5):
        assert seat(state.observe(0).sample(seed), 1)["actions"]["hand"] == ["die1", "die4"]


@pytest.mark.rule("effects")
def test_tokens_outlast_the_battle_and_a_card_removed_from_the_game_never_returns():
    card = action("command", do("strength", 1, to="army", lasts="token"), do("banish_this"))
    state = play(commanding(card), "pass", "pass", "keep all")
    assert (stat(state, "a1"), seat(state, 0)["banished"]) == (4, ["it"])
    assert "it" not in seat(state, 0)["actions"]["discard"]


@pytest.mark.rule("reactions")
def test_a_roll_can_be_changed_before_it_counts():
    cards = {
        "nudge": action("reaction", do("adjust_roll", 2), on={"event": "rolled", "who": "ally"})
    }
    state = play(table("infantry3", "infantry4", "nudge", cards=cards), "attack a1 b1")
    assert fate(fight(until(state, "play nudge")), "b1") == "gone"


@pytest.mark.rule("reactions")
def test_a_player_is_asked_alike_with_or_without_something_to_play():
    card = action("command", do("play", 1, cards={"all": ["strategy"]}))
    assert {asked(commanding(card, hand)) for hand in ("dig_in", "die1")} == {"pick"}


@pytest.mark.rule("reactions")
def test_one_standing_choice_spares_a_homemade_deck_the_events_that_it_cannot_answer():
    def questions(first):
        state = table("infantry9", "infantry1", "", "silence", them={"homemade": True})
        play(state, "attack a1 b1", first)
        names = []
        while asked(state):
            names.append(asked(state))
            state.apply("pass")
        return names

    assert questions("pass").count("reaction") > 5
    assert questions("pass always") == ["tactics", "tactics"]


@pytest.mark.rule("reactions")
def test_abilities_that_set_one_another_off_come_to_an_end():
    cards = {"echo": bearing("trigger", do("strength", 1, to="army"), on={"event": "bonus"})}
    cards["plus"] = action("command", do("strength", 1, to="army"))
    state = play(table(", ".join(["echo"] * 8), "infantry3", "plus", cards=cards), "play plus")
    assert (state.to_act, asked(state)) == (1, None)


@pytest.mark.rule("by_hand")
def test_text_that_is_not_enforced_is_paid_for_and_left_to_the_players_but_never_to_the_cpu():
    cards = {"odd": {**action("tactic", do("by_hand"), cost=2), "text": "Something odd."}}
    state = play(table("infantry3", "infantry3", "odd", cards=cards), "attack a1 b1")
    for level in ("novice", "veteran"):
        chosen = {gunbai.bot(level, seed).choose(state.observe(0)) for seed in range(3)}
        assert "play odd a1" not in chosen
    play(state, "play odd a1", "pass")
    assert (asked(state), state.to_act, stat(state, "a1", "points")) == ("by_hand", 0, 2)
    assert asked(play(state, "pass")) == "tactics"
