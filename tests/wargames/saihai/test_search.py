"""What the search asks of a battle, and what it finds by looking ahead."""

import random
from functools import reduce

import pytest

import gunbai
from gunbai.bots.core.alpha_beta import AlphaBeta
from gunbai.bots.core.exchanges import DECIDED, WIN
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import vec
from gunbai.engine.state import machine_of, moves_of
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import regions
from gunbai.wargames.saihai.core.blows import is_fatal
from gunbai.wargames.saihai.core.features import FEATURES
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


@both_rules
def test_what_a_table_keeps_track_of_is_what_its_board_says(rules):
    for machine in moments(rules, 300):
        loaded = GAME.load(GAME.save(machine), machine.to_act, machine.rng, False)
        assert (machine.key(), machine.altered()) == (loaded.key(), loaded.altered())
        for seat in range(2):
            army = [at for at, it in enumerate(machine.board) if pc.belongs(it, seat)]
            assert regions.listed(machine.army(seat)) == army
            assert machine.pawns(seat) == loaded.pawns(seat)
            assert machine.fences(seat) == loaded.fences(seat)


def test_a_region_is_walked_counted_and_moved_as_a_set_of_squares():
    chance = random.Random(1)
    for size in range(82):
        squares = sorted(chance.sample(range(81), size))
        region = reduce(regions.either, map(regions.only, squares), regions.nowhere())
        assert regions.size(region) == size
        assert regions.listed(regions.ahead(region, 0)) == [at + 9 for at in squares if at < 72]
        assert regions.listed(regions.ahead(region, 1)) == [at - 9 for at in squares if at >= 9]
        for at in squares:
            assert regions.first(region) == at
            region = regions.rest(region)
        assert not regions.has_any(region)


def listed(machine, what):
    getattr(machine, what)(moves := Moves())
    return moves.to_list()


@both_rules
def test_the_blows_are_the_main_moves_that_take_a_piece_or_strike_the_king(rules):
    for machine in moments(rules, 300):
        enemy, blows = 1 - machine.to_act, listed(machine, "list_blows")
        for move in listed(machine, "list_main"):
            if mv.verb_of(move) in (mv.ATTACK, mv.SHOOT):
                is_at_king = mv.target_of(move) == machine.king_square(enemy)
                assert (move in blows) == (
                    rules == "one_hit" or is_at_king or is_fatal(machine, move)
                )


def test_the_escapes_are_to_flee_to_block_and_to_strike():
    machine = machine_of(battle("Ke1 Wd2 Pa4 pa5 ne4"))
    escapes = {GAME.spell(machine, move) for move in listed(machine, "list_escapes")}
    others = {it for it in escapes if not it.startswith("move e1")}
    assert others == {"move d2 e2", "move d2 e3", "attack a4 a5"}
    assert "move e1 f1" in escapes


@pytest.mark.parametrize(
    ("layout", "action", "is_rash"),
    [
        ("Nd2 pd5 pd6", "attack d2 d5", True),
        ("Nd2 pd5", "attack d2 d5", False),
        ("Pd4 nd5 pd6", "attack d4 d5", False),
        ("Nd2 Pc4 pc3 pd6", "move d2 d5", True),
        ("Nd2 pd6", "move d2 d4", False),
    ],
)
def test_a_move_that_loses_a_piece_to_a_lesser_one_is_rash(layout, action, is_rash):
    state, moves, appeals = battle(layout), Moves(), vec[float]([0.0])
    moves.add(moves_of(state)[action])
    machine_of(state).weigh(moves, appeals)
    assert (appeals[0] < 0) == is_rash


def features(state, seat=0):
    machine_of(state).appraise(seat, tally := Tally())
    return {FEATURES[one // 2] for one in list(tally.inputs)[: tally.size] if one % 2 == 0}


@pytest.mark.parametrize(
    ("feature", "having", "lacking"),
    [
        ("passed_foot.5", "Pc6 pd7", "Pc6 pc8"),
        ("threat.major", "Pc4 nc5", "Pc4 nc6"),
        ("lunges", "Ne4 ke9", "Nd4 ke9"),
        ("pins", "Ne5 pe8 ke9", "Ne5 pd8 ke9"),
        ("safe_checks", "Nd5 ke9", "Nd2 ke9"),
    ],
)
def test_a_feature_is_counted_where_it_holds(feature, having, lacking):
    assert f"cardless.{feature}" in features(battle(having, to_act=1))
    assert f"cardless.{feature}" not in features(battle(lacking, to_act=1))
