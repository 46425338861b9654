"""Disputes at a real table, settled by the referee's hand."""

import pytest

import gunbai
from gunbai.engine.errors import Refusal
from gunbai.engine.state import machine_of
from gunbai.wargames.warchest.game import GAME
from tests.wargames.coaching import adjust, last_logged, offered, refereed
from tests.wargames.warchest.table import (
    holder,
    is_fortified,
    key,
    options,
    play,
    stack,
    table,
    zone,
)


def test_a_knight_that_should_have_been_bolstered_gets_its_coin_from_those_that_were_lost():
    match = refereed(table("archer d4", "knight d6", hand="archer"))
    adjust(match, "hex:d6", "adjust-height", 2)
    assert stack(match.state, "d6") == "knight*2"
    assert zone(match.state, "removed", 1) == "knight knight"
    assert last_logged(match) == (
        "Indigo, as referee, adjusts d6: Cinnabar’s Knight: Coins in the stack → 2."
    )


def test_with_no_coin_lost_the_supply_gives_one_and_the_box_sets_the_limit():
    match = refereed(table("archer d4", hand="archer", bag="archer", supply="archer"))
    adjust(match, "hex:d4", "adjust-height", 2)
    assert (stack(match.state, "d4"), zone(match.state, "supply")) == ("archer*2", "")
    with pytest.raises(Refusal, match="the game has only 4"):
        adjust(match, "hex:d4", "adjust-height", 3)


def test_a_unit_that_was_knocked_aside_goes_back_with_its_follow_up():
    state = play(table("swordsman d4", "scout d5", hand="swordsman"), "attack swordsman d5")
    match = refereed(state)
    adjust(match, "hex:d4", "adjust-move", key("d1"))
    assert options(match.state, "move swordsman") == {"c1", "d2", "e2"}
    adjust(match, "subject-game", "adjust-end-turn")
    assert match.state.to_act == 1


def test_a_position_is_set_up_piece_by_piece():
    match = refereed(table("archer d4", "knight d6", hand="archer"))
    adjust(match, "hex:d6", "adjust-lift")
    adjust(match, "supply:knight", "adjust-place", key("e5"))
    adjust(match, "hex:e5", "adjust-control", 1)
    adjust(match, "hex:e5", "adjust-fort", True)
    adjust(match, "hex:b1", "adjust-control", None)
    adjust(match, "supply:archer", "adjust-exchange", "sapper")
    state = match.state
    assert [stack(state, at) for at in ("d4", "d6", "e5")] == ["sapper", None, "knight"]
    assert (holder(state, "e5"), holder(state, "b1"), is_fortified(state, "e5")) == (1, None, True)
    assert GAME.census(machine_of(state))["sapper"] == 5
    assert "attack sapper e5" in state.legal_actions()


def test_a_marker_that_was_forgotten_can_win_the_game():
    match = refereed(table(hand="royal", held="b1 e2 a2 c3 f4"))
    adjust(match, "hex:b4", "adjust-control", 0)
    assert match.state.outcome.winners == (0,)


def test_a_seal_that_was_placed_by_mistake_is_lifted():
    state = table("knight*2 d4", hand="royal", extra={"decrees": {"march": [0]}})
    match = refereed(state)
    adjust(match, "decree:march", "adjust-seal", False)
    assert "proclaim march" in match.state.legal_actions()


def test_each_player_sees_and_corrects_only_their_own_hand():
    match = refereed(table("archer d4", "knight d6", hand="royal"), practice=False)
    assert "adjust-hand" not in offered(match, "supply:knight")
    adjust(match, "supply:archer", "adjust-hand", 1)
    assert zone(match.state, "hand") == "archer royal"
    assert last_logged(match, seat=1) == "Indigo, as referee, adjusts something hidden."


def test_the_draft_can_offer_the_cards_that_were_dealt_on_the_real_table():
    match = refereed(gunbai.new_game("warchest", seed=1, setup="draft"))
    adjust(match, f"card:{match.position['offered'][0]}", "adjust-exchange", "earl")
    assert "pick earl" in match.state.legal_actions()
