"""Measure how much a CPU can think under Pyodide, and write the static site's budgets."""

import json
import subprocess
import sysconfig
from typing import Annotated

import typer

from gunbai.bots.levels import THINKING_LEVELS
from gunbai.engine.thinking import Level
from gunbai.play.in_browser import LEVELS_FILE
from gunbai.wargames import GAME_IDS, find_game
from tools.fingerprint import ROOT

# A master's usual decision should take this share of the game's patience, to leave room for phones.
SHARE_OF_PATIENCE = 0.6
# Each level gets at most this share of the next one's work, so that they still differ.
STEP = 1 / 4
# The share for the level below these instead, since Saihai's search improves in uneven stages.
OWN_STEPS = {("saihai", "master"): 1 / 7, ("saihai", "elite"): 3 / 7}
# About the least with which any of the searches compares its moves.
MODEST_WORK = 400
# Where even the master cannot do twice that, work alone will not part the levels. They then slip,
# by at least these shares of how often a novice does.
SLIPS = {"novice": 1.0, "veteran": 0.5, "elite": 0.2, "master": 0.0}
MEASURE = """
import json, statistics, gunbai, js
from gunbai.bots.searches import search
from gunbai.engine import seeding
from gunbai.engine.state import game_of, machine_of

def cpu_seconds():
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6

state, cpu, rates = gunbai.new_game(GAME, seed=1), gunbai.bot("novice", seed=1), []
thinking = game_of(state).thinking
last = None
while state.outcome is None and len(rates) < 9:
    seen = state.observe(state.to_act)
    if last != state.to_act and len(state.legal_actions()) > 3:
        started = cpu_seconds()
        search(machine_of(seen), thinking, WORK, seeding.seeded(1))
        rates.append(WORK / (cpu_seconds() - started))
    last = state.to_act
    state.apply(cpu.choose(seen))
print(json.dumps(statistics.median(rates)))
"""


def work_a_second(game: str) -> float:
    runner = ROOT / "tools" / "pyodide.mjs"
    script = f"GAME, WORK = {game!r}, {MODEST_WORK}{MEASURE}"
    command = ["node", str(runner), sysconfig.get_paths()["purelib"], script]
    return float(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


def levels(game: str, rate: float) -> dict[str, Level]:
    thinking = find_game(game).thinking
    usual, most = thinking.levels, rate * thinking.patience_seconds * SHARE_OF_PATIENCE
    is_cramped, found = most < 2 * MODEST_WORK, {}
    for name in reversed(THINKING_LEVELS):
        slips = usual[name].carelessness
        if is_cramped:
            slips = max(slips, SLIPS[name] * usual["novice"].carelessness)
        found[name] = Level(max(1, round(min(most, usual[name].work))), round(slips, 3))
        most = found[name].work * OWN_STEPS.get((game, name), STEP)
    return dict(reversed(found.items()))


def write(game: str, rate: float) -> None:
    lines = [f"# By benchmarks.browser_budgets, from {rate:,.0f} units of work a second."]
    lines += [
        f"{name} = {{ work = {level.work}, carelessness = {level.carelessness} }}"
        for name, level in levels(game, rate).items()
    ]
    path = ROOT / "src" / "gunbai" / "wargames" / game / LEVELS_FILE
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(game, *lines, sep="\n  ")


def main(games: Annotated[list[str] | None, typer.Argument(help="Only these.")] = None) -> None:
    for game in games or GAME_IDS:
        write(game, work_a_second(find_game(game).id))
