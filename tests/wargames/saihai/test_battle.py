"""Turns, wounds, forts, strongholds and the endings."""

import pytest

import gunbai
from gunbai import Outcome
from tests.wargames.saihai.boards import (
    SPARE,
    battle,
    board,
    both_rules,
    hp,
    piece,
    pieces,
    play,
    refused,
    seat,
    targets,
)

DECK = {"deck": ["levy"] * 10}


@pytest.mark.rule("set_up", "one_hit")
def test_the_armies_face_each_other_under_the_one_hit_rules():
    state = gunbai.new_game("saihai", seed=1, terrain=[])
    assert str(state).splitlines()[:10] == [
        "round 1, one_hit rules, seat 0 to act",
        "9 s n a o k w c l s",
        "8 p p p p p p p p p",
        "7 . + . . . . . + .",
        "6 . . . . . . . . .",
        "5 . . . . * . . . .",
        "4 . . . . . . . . .",
        "3 . + . . . . . + .",
        "2 P P P P P P P P P",
        "1 S L C W K O A N S",
    ]
    sizes = [(len(seat(state, n)["hand"]), len(seat(state, n)["deck"])) for n in (0, 1)]
    assert sizes == [(4, 26), (3, 27)]


@pytest.mark.rule("end")
@both_rules
def test_taking_the_king_wins_and_there_is_no_check(rules):
    state = play(battle("Nd4 kd6 pa5", rules=rules, to_act=1, d6={"hp": 1}), "move a5 a4")
    assert play(state, "attack d4 d6").outcome == Outcome((0,), "king")
    assert refused(state, "end") == "end"


@pytest.mark.rule("turns")
@both_rules
def test_a_turn_has_one_action_with_cards_before_and_after(rules):
    state = play(battle("Pa2 Pc2", "levy levy levy", rules), "play levy e2", "move a2 a3")
    assert refused(state, "move c2 c3") == refused(state, "move a9 a8") == "turns"
    assert play(state, "play levy f2").to_act == 0
    assert state.position()["pending"]
    assert play(state, "end").to_act == 1
    assert not state.position()["pending"]


@pytest.mark.rule("turns")
def test_a_turn_ends_by_itself_only_with_an_empty_hand():
    assert play(battle("Pa2"), "move a2 a3").to_act == 1
    assert play(battle("Pa2", "snipe"), "move a2 a3").legal_actions() == ["end"]


@pytest.mark.rule("notation")
@pytest.mark.parametrize("text", ["move a2", "move a2 j3", "play", "play joker", "end a2", "go"])
def test_text_that_spells_no_action_is_refused(text):
    assert refused(battle("Pa2"), text) == "notation"


@pytest.mark.rule("notation")
def test_full_width_text_is_read():
    assert board(play(battle("Pa2"), "ＭＯＶＥ　ａ２　ａ３")) == {"Pa3"}


@pytest.mark.rule("one_hit")
def test_there_is_no_guarding_under_the_one_hit_rules():
    assert refused(battle("Wd4"), "guard d4") == "one_hit"


@pytest.mark.rule("hp")
def test_wounds_meet_the_guard_then_the_shield_then_hp():
    state = play(battle("Nd4 wd5", rules="hp", d5={"guarding": True, "shield": 2}), "attack d4 d5")
    assert piece(state, "d5") == {"seat": 1, "piece": "warrior", "hp": 5}


@pytest.mark.rule("hp")
def test_a_shield_wears_away():
    state = play(battle("Pd4 wd5", rules="hp", d5={"shield": 4}), "attack d4 d5")
    assert (piece(state, "d5")["shield"], hp(state, "d5")) == (1, 6)


@pytest.mark.rule("guarding")
@pytest.mark.parametrize(
    ("enemy", "blow", "left"),
    [("pd5", "attack d5 d4", 4), ("ad5", "attack d5 d4", 6), ("md6", "cast d6 d4", 5)],
)
def test_guarding_takes_one_off_and_cancels_a_feeble_attack(enemy, blow, left):
    assert hp(play(battle(f"Wd4 {enemy}", rules="hp"), "guard d4", blow), "d4") == left


@pytest.mark.rule("guarding")
def test_guarding_lasts_until_your_next_turn():
    state = play(battle("Wd4 ad5", rules="hp"), "guard d4", "end", "end", "attack d5 d4")
    assert hp(state, "d4") == 4


@pytest.mark.rule("guarding")
def test_guarding_works_against_poison_and_forts():
    assert hp(play(battle("Wd4", rules="hp", d4={"poison": 2}), "guard d4"), "d4") == 5
    state = play(battle("Wd2 Kc6 wb7", "decoy", "hp"), "guard d2", "play decoy d2")
    assert hp(state, "c6") == 6


@pytest.mark.rule("forts")
@pytest.mark.parametrize(("garrison", "left"), [("Pb3", 1), ("", 2), ("pb3", 2)])
def test_a_held_fort_adds_one_attack_around_it(garrison, left):
    assert hp(play(battle(f"Wc4 wc5 {garrison}", rules="hp"), "attack c4 c5"), "c5") == left


@pytest.mark.rule("forts", "rulings")
def test_a_fort_wounds_each_time_that_an_enemy_comes_in():
    state = battle("Wc5 pb7", rules="hp")
    left = []
    for start, end in (("c5", "c6"), ("c6", "b6"), ("b6", "b5"), ("b5", "b6")):
        left.append(hp(play(state, f"move {start} {end}", "end"), end))
    assert left == [5, 5, 5, 4]


@pytest.mark.rule("forts")
def test_an_empty_fort_does_nothing_and_a_taken_one_changes_hands():
    assert hp(play(battle("Wc5", rules="hp"), "move c5 c6"), "c6") == 6
    state = play(battle("Nb4 cb7 wd8", rules="hp"), "attack b4 b7", "move d8 c8")
    assert (hp(state, "b7"), hp(state, "c8")) == (6, 5)


@pytest.mark.rule("forts", "one_hit")
def test_a_fort_does_no_harm_under_the_one_hit_rules():
    assert board(play(battle("Wc5 pb7"), "move c5 c6")) == pieces("Wc6 pb7")


@pytest.mark.rule("rulings")
def test_taking_the_king_wins_before_the_fort_wounds():
    state = battle("Kc5 kc6 pb7", rules="hp", c5={"hp": 1}, c6={"hp": 1})
    assert play(state, "attack c5 c6").outcome.winners == (0,)


@pytest.mark.rule("strongholds")
@pytest.mark.parametrize(("held", "drawn"), [("Pb2", 1), ("Pb2 Pe5", 2), ("Pb2 Pe5 Ph8", 2)])
def test_two_strongholds_draw_an_extra_card(held, drawn):
    assert len(seat(play(battle(held, to_act=1, seats=(DECK, {})), "end"))["hand"]) == drawn


@pytest.mark.rule("strongholds")
def test_three_strongholds_at_two_turn_starts_running_win():
    state = play(battle("Pb2 Pe5 Wh7"), "move h7 h8", "end", "end")
    assert state.outcome is None
    assert play(state, "end").outcome == Outcome((0,), "strongholds")


@pytest.mark.rule("strongholds")
def test_losing_a_stronghold_starts_the_count_again():
    state = play(battle("Pb2 Pe5 We4 Ph8 pe6", to_act=1), "end", "end", "attack e6 e5")
    assert play(state, "attack e4 e5", "end").outcome is None
    assert play(state, "end", "end").outcome.winners == (0,)


@pytest.mark.rule("judgement")
@pytest.mark.parametrize(
    ("layout", "wounds", "outcome"),
    [
        ("Pb2 hd7", {}, Outcome((0,), "judged_strongholds")),
        ("Wd2 hd7", {}, Outcome((1,), "judged_army")),
        ("Pd2", {}, Outcome((0,), "judged_army")),
        ("Wd2 hd7", {"d7": {"hp": 2}}, Outcome((0,), "judged_army")),
        ("Wd2 wd7", {"i1": {"hp": 4}}, Outcome((1,), "judged_king")),
        ("Wd2 wd7", {}, Outcome((), "judged_even")),
    ],
)
def test_the_judgement_comes_after_round_150(layout, wounds, outcome):
    state = play(battle(layout, rules="hp", round=149, **wounds), "end", "end", "end")
    assert state.outcome is None
    assert play(state, "end").outcome == outcome


@pytest.mark.rule("once")
def test_a_piece_acts_once_however_many_actions_there_are():
    state = play(battle("Ld2", "command"), "play command", "move d2 e4")
    assert refused(state, "move e4 f6") == "once"


@pytest.mark.rule("once")
def test_a_piece_earns_one_further_move_and_it_is_not_an_action():
    state = battle("Wd4 Pa2 pd5 pd6 pd7", f"strike onslaught gale {SPARE}")
    play(state, "play onslaught", "play gale", "attack d4 d5", "attack d5 d6")
    assert refused(state, "attack d6 d7") == "once"
    assert refused(state, "play strike d6") == "cards"
    assert "Pa3" in board(play(state, "move a2 a3"))


@pytest.mark.rule("once")
def test_rally_and_the_drum_advance_a_piece_once_between_them():
    state = play(battle("Bd2 Pc2", "rally"), "cast d2", "play rally")
    assert board(state) == pieces("Bd3 Pc3 Ki2")


@pytest.mark.rule("once")
def test_movement_cards_do_not_stack_nor_lengthen_a_jump_or_a_shot():
    state = battle("Pd2 Lb1 Af2 pf5", "march dash dash")
    play(state, "play march d2", "play dash d2", "play dash f2")
    assert targets(state, "move d2") == {"d3", "d4", "d5"}
    assert targets(state, "shoot f2") == set()
    assert "b1" not in targets(battle("Lb1", "dash"), "play dash")


FIRST_TURN_WIN = [
    "play decoy h1",
    "play rally",
    "play promotion e3",
    "play gale",
    "move e3 d4",
    "play dash e2",
    "play strike e2",
    "attack e2 e8",
]


def opening(**keys):
    position = gunbai.new_game("saihai", seed=1, terrain=[]).position()
    hand = [action.split()[1] for action in FIRST_TURN_WIN if action.startswith("play")]
    return gunbai.from_position({**position, "seats": [{"hand": hand}, {}], **keys})


@pytest.mark.rule("truce")
def test_without_the_truce_six_cards_would_win_on_the_first_turn():
    assert play(opening(truce_rounds=0), *FIRST_TURN_WIN, "attack e8 e9").outcome.winners == (0,)


@pytest.mark.rule("truce")
def test_the_truce_protects_the_kings_for_two_rounds():
    state = play(opening(), *FIRST_TURN_WIN)
    assert refused(state, "attack e8 e9") == "truce"
    assert refused(play(state, "end", "end"), "attack e8 e9") == "truce"
    assert play(state, "end", "end", "attack e8 e9").outcome.winners == (0,)


@pytest.mark.rule("truce")
@both_rules
def test_nothing_wins_in_two_rounds_even_with_the_king_surrounded(rules):
    """Only an attack harms a king, and the strongholds need the start of a third turn."""
    layout = "ke7 Hd6 Ae5 Xe9 Mf7 Lf5 Pb2 Ph8"
    state = battle(layout, "thunder plague snipe subvert long_shot", rules, truce_rounds=2)
    for _ in range(2):
        for action in state.legal_actions():
            assert not action.endswith("e7")
            assert play(state.clone(), action).outcome is None
        assert play(state, "end").outcome is None
        play(state, "end")
