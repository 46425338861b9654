"""Play a master against plain information-set MCTS that is given the same time.

For each decision the baseline gets the mean CPU time of the master's decisions in that game so
far, so --effort scales both. Since time is the budget, a seed does not repeat exactly.
"""

import time
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from benchmarks.harness import Effort, GameId, Workers, deal, play_all
from gunbai.bots.levels import Cpu, make_cpu
from gunbai.engine.action import Action
from gunbai.engine.core.rng import Rng
from gunbai.engine.state import Observation, game_of, machine_of
from gunbai.lab import arena
from gunbai.lab.core.plain_search import PlainSearch


@dataclass
class Rivals:
    """The two bots of one game, with the CPU seconds that each took over each decision."""

    master: Cpu
    rng: Rng
    masters_seconds: list[float] = field(default_factory=list)
    baselines_seconds: list[float] = field(default_factory=list)
    rollouts: int = 0

    def ask_master(self, observation: Observation) -> Action:
        started = time.process_time()
        action = self.master.choose(observation)
        self.masters_seconds.append(time.process_time() - started)
        return action

    def ask_baseline(self, observation: Observation) -> Action:
        if not self.masters_seconds:
            self.ask_master(observation)
        allowed, started = fmean(self.masters_seconds), time.process_time()
        search, taken = PlainSearch(machine_of(observation), self.rng), -1.0
        while taken < allowed:
            search.run(1)
            self.rollouts += 1
            taken = time.process_time() - started
        self.baselines_seconds.append(taken)
        return Action(game_of(observation).spell(machine_of(observation), search.best()))


@dataclass(frozen=True)
class Result:
    """The master's score, and the means for one decision."""

    score: float
    masters_seconds: float
    baselines_seconds: float
    rollouts: float


def play_one(game: str, seed: int, effort: float, number: int) -> Result:
    pair, masters_seat = divmod(number, 2)
    state, seeds = deal(game, {}, seed, f"plain {pair}")
    rivals = Rivals(make_cpu("master", seeds.word(), effort), seeds.fork())
    while (seat := state.to_act) is not None:
        actions = state.legal_actions()
        ask = rivals.ask_master if seat == masters_seat else rivals.ask_baseline
        state.apply(ask(state.observe(seat)) if len(actions) > 1 else actions[0])
    assert state.outcome is not None
    return Result(
        state.outcome.score(masters_seat),
        fmean(rivals.masters_seconds),
        fmean(rivals.baselines_seconds),
        rivals.rollouts / len(rivals.baselines_seconds),
    )


def main(
    game: GameId, games: int = 100, seed: int = 0, effort: Effort = 1.0, workers: Workers = None
) -> None:
    results = play_all(partial(play_one, game, seed, effort), games, workers)
    print("master:", arena.standing([one.score for one in results]))
    print(
        f"a decision: master {fmean(one.masters_seconds for one in results):.3f} s,",
        f"baseline {fmean(one.baselines_seconds for one in results):.3f} s",
        f"and {fmean(one.rollouts for one in results):.0f} rollouts",
    )
