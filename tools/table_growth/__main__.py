"""A CPU turn's time and memory on a table in mid-game, and on ten copies of it side by side.

PYTHONPATH=build/installed .venv/bin/python -m tools.table_growth warcaster|kijo

The games do not allow so many models, so the copies are laid out in the core.
"""

import statistics
import time
import tracemalloc
from importlib import import_module
from typing import Any

import typer

import gunbai
from gunbai.bots.levels import make_cpu
from gunbai.engine.state import State, machine_of
from gunbai.games import find_game


def play_turn(state: State, level: str, effort: float) -> int:
    """Until the game's count of turns goes up. Gives the number of decisions."""
    battle: Any = machine_of(state)
    cpu, turn, decisions = make_cpu(level, 0, effort), battle.turn, 0
    while (seat := state.to_act) is not None and battle.turn == turn:
        state.apply(cpu.choose(state.observe(seat)))
        decisions += 1
    return decisions


def main(game: str, level: str = "elite", effort: float = 1.0, positions: int = 5) -> None:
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


if __name__ == "__main__":
    typer.run(main)
