"""Play several pooled searches, as a master on the page has, against one such search."""

from functools import partial

from benchmarks.harness import Effort, GameId, Workers, deal, play_all, play_out
from gunbai.bots.levels import Cpu, make_cpu, ponder
from gunbai.bots.pooling import pooled_choice
from gunbai.engine.state import Observation
from gunbai.lab import arena


class Council:
    def __init__(self, members: list[Cpu]) -> None:
        self._members = members

    def choose(self, observation: Observation) -> str:
        return pooled_choice(found for cpu in self._members for found in ponder(cpu, observation))


def play_one(game: str, cores: int, effort: float, seed: int, number: int) -> float:
    pair, side = divmod(number, 2)
    state, seeds = deal(game, {}, seed, f"cores {pair}")
    alone, *members = (make_cpu("master", seeds.word(), effort) for _ in range(1 + cores))
    return play_out(state, Council(members), alone, side).score(side)


def main(
    game: GameId,
    cores: int = 4,
    games: int = 100,
    effort: Effort = 0.01,
    seed: int = 0,
    workers: Workers = None,
) -> None:
    print(arena.standing(play_all(partial(play_one, game, cores, effort, seed), games, workers)))
