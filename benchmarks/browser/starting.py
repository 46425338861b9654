"""Bytes and seconds from opening the site to a game's first move, on a first and a later visit."""

import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Annotated, NamedTuple

import typer
from playwright.sync_api import Playwright, sync_playwright

from benchmarks.browser.hosting import Host, Line, Site, hosted, launch
from gunbai.wargames import GAME_IDS

# Presses a game's button as soon as the home page shows it. The CPU takes the player's seat too,
# so that no toss decides whether the first move has to wait for it.
_VISITOR = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (order) {
  if (order.method === "new_match") order.params = order.params.replace('"person"', '"novice"');
  post.call(this, order);
};
const times = {};
window.visit = new Promise((resolve) => new MutationObserver(() => {
  const button = document.querySelector('[data-game="GAME"] .primary');
  if (button && !times.home) {
    times.home = performance.now();
    button.click();
  }
  const match = document.querySelector("main.match");
  if (match) times.table ??= performance.now();
  // A release before the menu shows the count of steps only in its stepper.
  if (match?.dataset.steps > 0 || /\\/ [1-9]/.test(match?.querySelector(".stepper")?.textContent)) {
    resolve([times.home, times.table, performance.now()]);
  }
}).observe(document, { childList: true, subtree: true, characterData: true, attributes: true }));
"""


class Visit(NamedTuple):
    megabytes: float
    home: float
    table: float
    first_move: float
    # Fetched for offline play, before the first move and after it.
    offline_megabytes: float


def visit(playwright: Playwright, host: Host, line: Line, profile: str, game: str) -> Visit:
    with launch(playwright, profile) as context:
        page = context.pages[0]
        page.add_init_script(_VISITOR.replace("GAME", game))
        host.line = line
        host.bytes_sent.clear()
        page.goto(host.address, wait_until="commit")
        home, table, first_move = (ms / 1000 for ms in page.evaluate("visit"))
        megabytes = host.bytes_sent["page"] / 1e6
        host.line = None
        page.evaluate("location.hash = '/'; navigator.serviceWorker.ready.then(() => {})")
    return Visit(megabytes, home, table, first_move, host.bytes_sent["offline"] / 1e6)


def main(
    games: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None,
    site: Site = None,
    beside: Annotated[Path | None, typer.Option(help="Another version's built site.")] = None,
    rounds: int = 3,
    megabits: float = 20,
    round_trip_ms: float = 40,
) -> None:
    line = Line(megabits, round_trip_ms)
    print(f"{megabits:g} Mbit/s, {round_trip_ms:g} ms a round trip, medians of {rounds}")
    with ExitStack() as stack:
        folders = {"this": site} | ({"other": beside} if beside else {})
        hosts = {name: stack.enter_context(hosted(folder)) for name, folder in folders.items()}
        playwright = stack.enter_context(sync_playwright())
        for game in games or GAME_IDS:
            visits: dict[str, dict[str, list[Visit]]] = defaultdict(lambda: defaultdict(list))
            for name, host in [*hosts.items()] * rounds:
                with tempfile.TemporaryDirectory() as profile:
                    for which in ("first", "later"):
                        visits[which][name].append(visit(playwright, host, line, profile, game))
            for which, by_site in visits.items():
                _report(f"{game}, {which} visit", by_site)


def _report(title: str, by_site: dict[str, list[Visit]]) -> None:
    usual = {name: Visit(*map(median, zip(*each, strict=True))) for name, each in by_site.items()}
    print(title)
    for name, it in usual.items():
        print(
            f"  {name:5} {it.megabytes:5.1f} MB; home page {it.home:.2f} s,"
            f" table {it.table:.2f} s, first move {it.first_move:.2f} s;"
            f" {it.offline_megabytes:.1f} MB more for offline play"
        )
    if "other" in usual:
        share = usual["this"].first_move / usual["other"].first_move
        print(f"  {share:.0%} of the other's seconds", flush=True)
