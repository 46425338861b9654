"""The work that is timed, ours and OpenSpiel's. Each call does a little and says how much.

A *step* is listing the choices and applying one, counted only where there was more than one.
"""

import itertools
import random
import statistics
import sys
from collections.abc import Callable
from typing import TypeAlias

import pyspiel

from gunbai.bots.searches import SEARCHES
from gunbai.engine import seeding
from gunbai.engine.core.playout import play_randomly
from gunbai.engine.state import State, begin, machine_of
from gunbai.wargames import find_game

Workload: TypeAlias = Callable[[], float]
_DEALS = 50
# From Python, a new game is dealt as soon as one ends or has had this many steps.
_LONGEST_GAME = 300
_ITERATIONS = 1_000
_ROLLOUTS = 100


def core_steps(game: str) -> Workload:
    machines, rng = [machine_of(state) for state in _deals(game)], seeding.seeded(0)
    return lambda: int(play_randomly(machines[rng.below(_DEALS)].copy(), rng))


def python_steps(game: str) -> Workload:
    seeds, chance = itertools.count(), random.Random(0)

    def play() -> float:
        state, steps = begin(find_game(game), {}, next(seeds))[0], 0
        while state.outcome is None and steps < _LONGEST_GAME:
            actions = state.legal_actions()
            steps += len(actions) > 1
            state.apply(chance.choice(actions))
        return steps

    return play


def search_iterations(game: str) -> Workload:
    thinking, chance, rng = find_game(game).thinking, random.Random(0), seeding.seeded(0)
    deals = _deals(game)
    # From the middle of games, since an opening has few choices and is quick to search.
    for state in deals:
        for _ in range(40):
            ahead = state.clone()
            ahead.apply(action := chance.choice(state.legal_actions()))
            if ahead.outcome is None:
                state.apply(action)
    evaluator = thinking.evaluator()

    def search() -> float:
        SEARCHES[thinking.search](machine_of(chance.choice(deals)), evaluator, rng).run(_ITERATIONS)
        return _ITERATIONS

    return search


def open_spiel_core_steps(name: str) -> Workload:
    """OpenSpiel's quickest loop is its rollouts, which Python reaches only through a search.

    A search of two simulations is all rollouts. They report no length, so that is sampled first.
    """
    game, playing = pyspiel.load_game(name), open_spiel_python_steps(name, sys.maxsize)
    mean_steps = statistics.fmean(playing() for _ in range(1_000))
    evaluator = pyspiel.RandomRolloutEvaluator(_ROLLOUTS, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 2, 1_000, False, 0, False)

    def roll_out() -> float:
        bot.step(game.new_initial_state())
        return 2 * _ROLLOUTS * mean_steps

    return roll_out


def open_spiel_python_steps(name: str, longest: int = _LONGEST_GAME) -> Workload:
    game, chance = pyspiel.load_game(name), random.Random(0)

    def play() -> float:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal() and steps < longest:
            actions = state.legal_actions()
            steps += len(actions) > 1
            state.apply_action(chance.choice(actions))
        return steps

    return play


def open_spiel_search_iterations(name: str) -> Workload:
    game, evaluator = pyspiel.load_game(name), pyspiel.RandomRolloutEvaluator(1, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, _ITERATIONS, 1_000, False, 0, False)

    def search() -> float:
        bot.step(game.new_initial_state())
        return _ITERATIONS

    return search


def _deals(game: str) -> list[State]:
    return [begin(find_game(game), {}, seed)[0] for seed in range(_DEALS)]
