"""The puzzles: the proof of each, Cinnabar's defence, hints and rewards."""

import random

import pytest

import gunbai
from gunbai.engine.state import State, machine_of
from gunbai.wargames.saihai.career import answers, solver
from gunbai.wargames.saihai.career.puzzles import PUZZLES
from gunbai.wargames.saihai.career.solver import Solver
from gunbai.wargames.saihai.game import GAME
from tests.wargames.saihai.career.campaigning import refusal

pytestmark = pytest.mark.rule("puzzles")
each_puzzle = pytest.mark.parametrize("name", PUZZLES)


def wins_by_brute_force(state, turns):
    """The same question as the solver's, asked of the public API with no short cuts."""
    if state.outcome is not None:
        return state.outcome.winners == (0,)
    if turns == 0:
        return False

    def wins_after(action):
        other = state.clone()
        other.apply(action)
        return wins_by_brute_force(other, turns - (state.to_act == 0 and other.to_act == 1))

    return (all if state.to_act else any)(map(wins_after, state.legal_actions()))


def solve(player, name):
    """Follow the hints. Gives the match and the actions."""
    match, actions = player.begin("puzzle", name=name), []
    screen = player.call("open_match", id=match)
    while screen["outcome"] is None:
        if screen["to_act"] == 1:
            screen = player.cpu_acts(match)
            continue
        hint = player.call("career_hint", id=match)
        first = hint["name"] if hint["verb"] == "play" else hint["at"]
        actions.append(" ".join(filter(None, (hint["verb"], first, hint["to"]))))
        screen = player.act(match, actions[-1])
    return match, actions


def test_there_are_twenty_of_one_to_four_turns_and_five_need_three_or_more():
    turns = [puzzle.turns for puzzle in PUZZLES.values()]
    assert (len(turns), set(turns)) == (20, {1, 2, 3, 4})
    assert sum(count >= 3 for count in turns) >= 5


@each_puzzle
def test_it_wins_against_every_reply_within_its_turns_and_in_no_fewer(name):
    puzzle = PUZZLES[name]
    assert Solver().fewest_turns(puzzle.battle(), puzzle.turns) == puzzle.turns


@pytest.mark.parametrize("name", [name for name, it in PUZZLES.items() if it.hand])
def test_it_cannot_be_won_without_its_card(name):
    position = {**PUZZLES[name].position(), "seats": [{}, {}]}
    battle = machine_of(gunbai.new_game("saihai", position=position))
    assert not Solver().wins(battle, PUZZLES[name].turns)


@pytest.mark.parametrize("name", [name for name, it in PUZZLES.items() if it.turns <= 2])
def test_the_solver_agrees_with_brute_force_before_and_after_a_stray_move(name):
    state, chance = State(GAME, PUZZLES[name].battle()), random.Random(name)
    assert wins_by_brute_force(state, PUZZLES[name].turns)
    state.apply(chance.choice(state.legal_actions()))
    for turns in range(1, PUZZLES[name].turns + (state.to_act == 0)):
        assert Solver().wins(machine_of(state), turns) == wins_by_brute_force(state, turns)


@each_puzzle
def test_the_stored_answers_are_the_solvers(name):
    worked_out = answers.work_out(PUZZLES[name], answers.stored()[name])
    assert answers.stored()[name] == worked_out, "run `python -m tools.saihai_answers`"


@pytest.mark.parametrize("name", [name for name, it in PUZZLES.items() if it.turns in (2, 3)])
def test_cinnabar_escapes_from_every_wrong_first_turn_and_holds_out_against_the_right(name):
    left, prover = PUZZLES[name].turns - 1, Solver()
    for _, ended in solver.endings(PUZZLES[name].battle()):
        defended = solver.after(ended, answers.reply(name, ended))
        assert prover.fewest_turns(defended, left) == (left if prover.wins(ended, left) else None)


def test_the_hints_solve_all_twenty_for_50_each_and_500_more(player):
    verbs = set()
    for number, (name, puzzle) in enumerate(PUZZLES.items(), 1):
        match, actions = solve(player, name)
        assert player.position(match)["round"] == puzzle.turns
        assert player.briefing(match)["report"]["coins"] == (550 if number == 20 else 50)
        verbs |= {action.split()[0] for action in actions}
    assert verbs >= {"attack", "shoot", "cast", "play"}
    solve(player, "leap")
    assert player.coins == 300 + 20 * 50 + 500
    assert len(player.call("list_matches")) == 1


def test_any_winning_line_is_accepted(player):
    _, hinted = solve(player, "three_orders")
    player.grant(solved=[])
    line = ["play command", "cast f6 f9", "cast b7", "shoot d9 h9"]
    player.act(match := player.begin("puzzle", name="three_orders"), *line)
    assert line != hinted
    assert player.briefing(match)["report"]["coins"] == 50


@pytest.mark.rule("career_rulings")
def test_a_slip_is_told_as_one_and_costs_nothing_and_no_card_comes_back(player):
    match = player.begin("puzzle", name="tied_hands")
    player.act(match, "play bind b8", "move i1 i2")
    assert refusal(player.call, "career_hint", id=match) == "puzzles"
    assert player.cpu_acts(match)["view"]["seats"][0]["hand"] == []
    assert player.call("career_hint", id=match) is None
    assert player.act(match, "end")["outcome"] == {"winners": [1], "reason": "turn_limit"}
    assert (refusal(player.call, "career_reopen", id=match), player.coins) == ("revive", 300)
    solve(player, "tied_hands")
    assert player.coins == 350
