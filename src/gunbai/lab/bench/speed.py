"""Speed as a ratio to a yardstick in the same run, and a master's thinking time.

Everything is timed in the process's own CPU seconds, so other load changes little.
"""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from gunbai.bots.levels import make_cpu
from gunbai.engine.state import begin
from gunbai.lab.bench import sight_race, workloads
from gunbai.lab.bench.workloads import Workload
from gunbai.wargames import find_game

_ROUNDS: Final = 40


@dataclass(frozen=True)
class Race:
    """One of our games and a yardstick, mostly one of OpenSpiel's, doing the same kind of work."""

    game: str
    work: str
    yardstick: str


_WORK: Final[dict[str, tuple[Callable[[str], Workload], Callable[[str], Workload]]]] = {
    "steps in the core": (workloads.core_steps, workloads.open_spiel_core_steps),
    "steps from Python": (workloads.python_steps, workloads.open_spiel_python_steps),
    "search iterations": (workloads.search_iterations, workloads.open_spiel_search_iterations),
    "sight and cover": (sight_race.our_queries, sight_race.shapely_queries),
}

RACES: Final = (
    Race("warchest", "steps in the core", "breakthrough"),
    Race("warchest", "steps from Python", "breakthrough"),
    Race("warchest", "search iterations", "breakthrough"),
    Race("saihai", "steps from Python", "shogi"),
    Race("warcaster", "sight and cover", "Shapely"),
    Race("warcry", "steps from Python", "gin_rummy"),
)


@dataclass(frozen=True)
class Result(Race):
    rate: float
    yardstick_rate: float
    ratio: float


@dataclass(frozen=True)
class Timing:
    """In seconds. A turn is all that the master decides before another seat has a say."""

    game: str
    turns: int
    median_turn: float
    slowest_turn: float
    slowest_decision: float


def run(race: Race, seconds: float) -> Result:
    """The two take turns in short rounds, so that they meet the same conditions.

    Means are compared: on a shared core rates come in two heaps, and a median falls in either.
    """
    make_ours, make_theirs = _WORK[race.work]
    sides = make_ours(race.game), make_theirs(race.yardstick)
    rounds = [[_rate(side, seconds / _ROUNDS) for side in sides] for _ in range(_ROUNDS)]
    ours, theirs = (statistics.fmean(rates) for rates in zip(*rounds, strict=True))
    return Result(race.game, race.work, race.yardstick, ours, theirs, ours / theirs)


def time_master(game: str, turns: int) -> Timing:
    """At full budget and with no time cap, in seat 0 against a veteran."""
    master, veteran = make_cpu("master", 0), make_cpu("veteran", 0)
    taken: list[list[float]] = []
    while len(taken) < turns:
        state, _ = begin(find_game(game), {}, len(taken))
        while (seat := state.to_act) is not None and len(taken) < turns:
            if seat != 0:
                state.apply(veteran.choose(state.observe(seat)))
                continue
            taken.append([])
            while state.to_act == 0:
                started = time.process_time()
                state.apply(master.choose(state.observe(0)))
                taken[-1].append(time.process_time() - started)
    totals = [sum(turn) for turn in taken]
    figures = statistics.median(totals), max(totals), max(map(max, taken))
    return Timing(game, turns, *(round(figure, 2) for figure in figures))


def _rate(workload: Workload, seconds: float) -> float:
    done, started = 0.0, time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        done += workload()
    return done / elapsed
