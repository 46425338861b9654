"""Positions searched in a second, by the master's search and by Fairy-Stockfish."""

import statistics
import time
from typing import Final

from gunbai.bots.core.turn_search import TurnSearch
from gunbai.engine import seeding
from gunbai.lab.bench.fairy_stockfish import engine, melee
from gunbai.lab.bench.speed import Result
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.game import GAME

_ROUNDS: Final = 10
_RANDOM_TURNS: Final = 12
# Roughly what the slower of the two does in a second. Both are given as many.
_NODES_A_SECOND: Final = 100_000


def run(seconds: float) -> Result:
    """The two take turns on the same positions. Each counts every move that it makes."""
    nodes, rng = max(1_000, round(_NODES_A_SECOND * seconds / _ROUNDS)), seeding.seeded(0)
    rounds = []
    with engine.running() as rival:
        for _ in range(_ROUNDS):
            battle = melee.opening(rng, _RANDOM_TURNS)
            answer = rival.think(battle, f"nodes {nodes}")
            rounds.append((_our_rate(battle, nodes), answer.nodes / answer.seconds))
    ours, theirs = (statistics.fmean(rates) for rates in zip(*rounds, strict=True))
    return Result("saihai", "search nodes", "Fairy-Stockfish", ours, theirs, ours / theirs)


def _our_rate(battle: Battle, nodes: int) -> float:
    started = time.process_time()
    search = TurnSearch(battle, GAME.thinking.evaluator(), seeding.seeded(0))
    search.run(nodes)
    return int(search.work_done()) / (time.process_time() - started)
