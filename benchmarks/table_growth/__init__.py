"""Measure a CPU turn on a table in mid-game, and on ten copies of it side by side.

The games do not allow so many models, so each game's module lays out the copies in the core.
"""

import statistics
import time
import tracemalloc
from importlib import import_module
from typing import Any, Literal

import gunbai
from benchmarks.harness import Effort
from gunbai.bots.levels import make_cpu
from gunbai.engine.state import State, machine_of
from gunbai.wargames import find_game


def play_turn(state: State, level: str, effort: float) -> int:
    """Until the game's count of turns goes up. Gives the number of decisions."""
    battle: Any = machine_of(state)
    cpu, turn, decisions = make_cpu(level, 0, effort), battle.turn, 0
    while (seat := state.to_act) is not None and battle.turn == turn:
        state.apply(cpu.choose(state.observe(seat)))
        decisions += 1
    return decisions


def main(
    game: Literal["kijo", "warcaster"],
    level: str = "elite",
    effort: Effort = 1.0,
    positions: int = 5,
) -> None:
    """Medians over the positions. Memory, which is slow to trace, is the peak in the last."""
    layout, battles = import_module(f"{__package__}.{game}"), []
    for seed in range(positions):
        state = gunbai.new_game(game, seed)
        for _ in range(layout.MID_GAME):
            play_turn(state, "veteran", 1.0)
        battles.append(machine_of(state))
    for copies in (1, 10):
        figures = []
        for battle in battles:
            state = State(find_game(game), layout.tiled(battle, copies))
            started = time.process_time()
            decisions = play_turn(state.clone(), level, effort)
            figures.append((time.process_time() - started, decisions))
        seconds, count = map(statistics.median, zip(*figures, strict=True))
        tracemalloc.start()
        play_turn(state, level, effort)
        kilobytes = tracemalloc.get_traced_memory()[1] / 1e3
        tracemalloc.stop()
        print(f"{copies:2}×: {seconds:.3f} s a turn, {count} decisions, {kilobytes:,.0f} kB")
