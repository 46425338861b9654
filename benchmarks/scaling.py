"""See how `gunbai balance` scales, run as a user runs it."""

import os
import subprocess
import sys
import tempfile
import time
from typing import Annotated, Literal

import typer

# What is kept of a game does not grow with its length, so short ones will do.
_SHORT_GAMES = ("warchest", "--bot", "random", "--option", "round_limit=3", "--workers", 1)


def measure(*flags: object) -> tuple[float, float]:
    """One whole run's wall-clock seconds, and the peak megabytes of its largest process."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "gunbai", "balance", *map(str, flags), "--out", folder]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    if status:
        raise SystemExit("The run failed.")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main(
    what: Literal["speed", "memory"],
    games: Annotated[int, typer.Option(help="For speed, which needs idle cores.")] = 200,
) -> None:
    if what == "speed":
        one, two = (measure("warchest", "--games", games, "--workers", n)[0] for n in (1, 2))
        print(f"{games} games: one worker {one:.1f} s, two {two:.1f} s, {one / two:.2f}×")
        return
    for count in (1_000, 10_000):
        print(f"{count} games: {measure(*_SHORT_GAMES, '--games', count)[1]:.1f} MB")
