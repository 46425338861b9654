"""What the career adds to the battle: hosts, the second move and the puzzles' limit."""

import pytest

import gunbai
from gunbai.engine.errors import InvalidData
from tests.wargames.saihai.boards import battle, board, pieces, play, refused, seat, targets

LONE_KING = ["", "", "", "", "king", "", "", "", ""]


def overlord_to_act(layout):
    return battle(layout, to_act=1, second_mover=1)


@pytest.mark.rule("second_move")
def test_the_overlord_acts_and_then_moves_again():
    state = play(overlord_to_act("wd5 wg5 Pd4"), "attack d5 d4")
    assert state.to_act == 1
    assert board(play(state, "move g5 g4")) == pieces("wd4 wg4")
    assert play(state, "move i1 i2").to_act == 1


@pytest.mark.rule("second_move")
@pytest.mark.parametrize("blow", ["attack d5 d4", "shoot f5 f4", "cast c5 d4"])
def test_the_second_move_takes_nothing(blow):
    assert blow in overlord_to_act("wd5 af5 mc5 Pd4 Pf4").legal_actions()
    state = play(overlord_to_act("wd5 af5 mc5 Pd4 Pf4"), "move a9 a8")
    assert refused(state, blow) == "second_move"


@pytest.mark.rule("second_move", "once")
def test_the_second_move_is_another_pieces():
    state = play(overlord_to_act("wd5"), "move d5 d4")
    assert refused(state, "move d4 d3") == "once"
    assert targets(state, "move a9") == {"a8", "b8", "b9"}


def test_a_position_remembers_whether_the_second_move_is_left():
    state = battle("wd5 wg5", to_act=1, second_mover=1, seats=({}, {"hand": ["rations"]}))
    for action in ("move d5 d4", "move g5 g4", "end"):
        assert gunbai.from_position(state.position()).legal_actions() == state.legal_actions()
        state.apply(action)


def test_a_turn_limit_is_lost_as_its_last_turn_ends():
    pieces = battle("Wd4").position()["pieces"]
    state = gunbai.new_game("saihai", position={"pieces": pieces, "turn_limit": 2})
    assert play(state, "end", "end").outcome is None
    outcome = play(state, "end").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "turn_limit")


def test_a_handicap_sets_out_any_host_and_deals_more_cards():
    host = {"back": LONE_KING, "front": ["horseman"] * 8 + [""]}
    state = gunbai.new_game("saihai", seed=1, handicaps=[{"host": host, "extra_cards": 2}, {}])
    ours = [it["piece"] for it in state.position()["pieces"].values() if it["seat"] == 0]
    assert sorted(ours) == ["horseman"] * 8 + ["king"]
    assert len(seat(state)["hand"]) == len(seat(state, 1)["hand"]) + 2 + 1


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"front": ["king"] * 9}, "front[0]"),
        ({"front": ["dragon"] * 9}, "front[0]"),
        ({"trait": {"name": "swift", "at": "a1"}}, "trait.at"),
    ],
)
def test_a_host_that_cannot_be_set_out_is_refused(change, place):
    host = {"back": LONE_KING, "front": [""] * 9, **change}
    with pytest.raises(InvalidData) as fault:
        gunbai.new_game("saihai", handicaps=[{}, {"host": host}])
    assert fault.value.place == f"handicaps[1].host.{place}"
