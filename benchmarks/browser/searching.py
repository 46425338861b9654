"""A master's search in the site's own worker, as a share of the native rate."""

import gzip
import math
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import psutil
import typer
from playwright.sync_api import Worker, sync_playwright

from benchmarks.browser import workload
from benchmarks.browser.hosting import Host, Site, hosted, launch
from benchmarks.harness import Effort
from gunbai.engine.runtime import COMPILED
from gunbai.wargames import GAME_IDS

_LEAST_ROUND_SECONDS = 0.5
_EXPOSING = b"""
import * as plain from "./plain.mjs";
export const loadPyodide = async (config) => (self.pyodide = await plain.loadPyodide(config));
"""


def main(
    games: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None,
    site: Site = None,
    rounds: int = 3,
    effort: Effort = 0.2,
) -> None:
    if not COMPILED:
        raise typer.BadParameter("the native core is needed: set PYTHONPATH=build/installed")
    with hosted(site) as host, sync_playwright() as playwright:
        _expose_pyodide(host)
        with tempfile.TemporaryDirectory() as profile, launch(playwright, profile) as context:
            page = context.pages[0]
            page.add_init_script("delete Navigator.prototype.serviceWorker")
            page.goto(host.address)
            page.wait_for_selector(".loading")
            page.wait_for_selector(".loading", state="detached")
            _run(page.workers[0], Path(workload.__file__).read_text(encoding="utf-8"))
            for game in games or GAME_IDS:
                print(f"{game}: {_race(page.workers[0], game, effort, rounds)}", flush=True)


def _race(worker: Worker, game: str, effort: float, rounds: int) -> str:
    workload.search_all(game, effort, 1)
    once, _ = _timed(time.process_time, partial(workload.search_all, game, effort, 1))
    call = (game, effort, math.ceil(_LEAST_ROUND_SECONDS / once))
    # A first round lays out the positions, and lets Chromium optimise what is hot.
    _run(worker, f"search_all{call}")
    native = browser = 0.0
    agree = True
    for _ in range(rounds):
        here, moves = _timed(time.process_time, partial(workload.search_all, *call))
        there, their_moves = _timed(_browser_time, partial(_run, worker, f"search_all{call}"))
        native, browser, agree = native + here, browser + there, agree and moves == their_moves
    return (
        f"{native / browser:.0%} of native ({native:.1f} against {browser:.1f} CPU seconds),"
        f" {'the same' if agree else 'DIFFERENT'} moves"
    )


def _timed(clock: Callable[[], float], work: Callable[[], str]) -> tuple[float, str]:
    began, result = clock(), work()
    return clock() - began, result


def _browser_time() -> float:
    """The CPU time of the processes that run pages, with their compilers and collectors."""
    seconds = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(process.cmdline()):
                seconds += sum(process.cpu_times()[:2])
    return seconds


def _run(worker: Worker, script: str) -> str:
    return str(worker.evaluate("(script) => pyodide.runPython(script)", script))


def _expose_pyodide(host: Host) -> None:
    (name,) = (name for name in host.files if name.endswith("/pyodide.mjs"))
    host.add(name.replace("/pyodide.mjs", "/plain.mjs"), gzip.decompress(host.files[name]))
    host.add(name, _EXPOSING)
