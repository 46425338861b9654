"""The baseline that a master is measured against."""

from benchmarks import plain_mcts
from gunbai.bots.levels import make_cpu
from gunbai.engine import seeding
from gunbai.engine.state import machine_of, moves_of
from gunbai.lab.core.plain_search import PlainSearch
from tests.wargames.warchest.table import table

LAST_ROUND = {"round_limit": 1}


def chosen(state, iterations):
    search = PlainSearch(machine_of(state.observe(0)), seeding.seeded(1))
    search.run(iterations)
    return next(action for action, move in moves_of(state).items() if move == search.best())


def test_it_takes_a_win():
    state = table("knight e5", hand="knight", held="b1 e2 a2 c3 f4", extra=LAST_ROUND)
    assert chosen(state, 60) == "control knight"


def test_it_expects_the_enemy_to_take_a_win():
    them = {"lost": "c6 f7 b4 g6 e5", "them": {"hand": "scout"}}
    state = table("knight d4", "scout c3", hand="knight", extra=LAST_ROUND, **them)
    assert chosen(state, 400) == "attack knight c3"


def test_the_baseline_is_given_at_least_the_masters_mean_time():
    state = table("knight d4", hand="knight archer", extra=LAST_ROUND)
    rivals = plain_mcts.Rivals(make_cpu("master", 1), seeding.seeded(1), [0.001, 0.003])
    assert rivals.ask_baseline(state.observe(0)) in state.legal_actions()
    assert rivals.baselines_seconds[0] >= 0.002
