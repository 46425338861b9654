"""What the search asks of a battle, and what it finds by looking ahead."""

import random

import pytest

import gunbai
from gunbai.bots.core.alpha_beta import DECIDED, WIN, AlphaBeta
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tally import Tally
from gunbai.engine.state import machine_of
from gunbai.wargames.saihai.game import GAME
from tests.wargames.saihai.boards import battle, both_rules, play

EVALUATOR = GAME.thinking.evaluator()


def moments(rules, steps=120):
    state, chance = gunbai.new_game("saihai", seed=2, rules=rules), random.Random(2)
    while state.outcome is None and (steps := steps - 1):
        yield machine_of(state).copy()
        state.apply(chance.choice(state.legal_actions()))


def whole(machine):
    return GAME.save(machine), machine.to_act, machine.rng.copy().word()


@both_rules
def test_a_battle_that_becomes_another_is_its_copy(rules):
    scratch, *later = moments(rules)
    for machine in later[::6]:
        scratch.become(machine)
        assert whole(scratch) == whole(machine)


@both_rules
def test_taking_a_turn_is_playing_a_move_and_ending(rules):
    for machine in list(moments(rules))[::6]:
        moves, quick, seat = Moves(), machine.copy(), machine.to_act
        machine.list_main(moves)
        move = moves.at(moves.count // 2) if moves.count else machine.closing_move()
        quick.take_turn(move)
        machine.play(move)
        if machine.to_act == seat:
            machine.play(machine.closing_move())
        assert whole(quick) == whole(machine)


def test_a_position_has_one_key_by_whatever_way_it_was_reached():
    def key(*actions):
        return machine_of(play(battle("Pd4 Pf4 pc8"), *actions)).key()

    usual = key("move d4 d5", "move c8 c7", "move f4 f5")
    assert usual == key("move f4 f5", "move c8 c7", "move d4 d5")
    assert usual != key("move d4 d5", "move c8 c7", "move d5 d6")


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (battle("Ke1 ne5"), True),
        (battle("Ke1 ne6"), False),
        (battle("Ke1 Pe2 ne5"), False),
        (battle("Ke1 ld3"), True),
        (battle("Ke1 xe5"), True),
        (battle("Ke1 ne5", e1={"ward": 1}), False),
        (battle("Ke1 ne5", e5={"bound": True}), False),
        (battle("Ke1 ne5", seats=({"traps": [{"card": "empty_fort"}]}, {})), False),
        (battle("Ke1 ne5", rules="hp"), False),
        (battle("Ke1 ne5", rules="hp", e1={"hp": 4}), True),
        (battle("pb2 pe5 ph8"), False),
        (battle("pb2 pe5 ph8", seats=({}, {"streak": 1})), True),
    ],
    ids=lambda _: "",
)
def test_a_seat_is_threatened_when_doing_nothing_would_lose(state, expected):
    assert machine_of(state).is_threatened(0) == expected


def test_looking_ahead_finds_a_forced_win_that_trading_blows_does_not():
    # Wherever the king goes, the knights close the last rank on it.
    machine, judge = machine_of(battle("Nd8 Nc5 Wc7 ka9", to_act=1)), AlphaBeta(EVALUATOR)
    assert judge.settle(machine, 0) < DECIDED
    assert judge.look_ahead(machine, 0, 4, -WIN) > DECIDED
    assert not judge.is_cut_short


def test_a_battle_without_a_king_can_still_be_appraised():
    tally = Tally()
    machine_of(play(battle("Nd4 kd7"), "attack d4 d7")).appraise(0, tally)
    assert tally.size == 0
