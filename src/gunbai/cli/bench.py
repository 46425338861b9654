"""`gunbai bench`: speed beside other engines, thinking time, and the server's memory."""

import dataclasses
import json
from importlib.util import find_spec
from typing import Annotated

import typer
from rich.table import Table

from gunbai.cli import console
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.runtime import COMPILED
from gunbai.wargames import GAME_IDS, find_game


def bench(
    game: Annotated[str | None, typer.Argument(help="Only this game.")] = None,
    seconds: Annotated[
        float, typer.Option(min=0.01, max=600, help="For each side of each comparison.")
    ] = 2.0,
    turns: Annotated[int, typer.Option(min=1, help="How many of a master's turns to time.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Measure speed beside other engines, a master's thinking time, and the server's memory."""
    games = GAME_IDS if game is None else (find_game(game).id,)
    if not all(map(find_spec, ("pyspiel", "psutil", "shapely"))):
        raise Refusal(say("error-bench-extra"))
    from gunbai.lab.bench import footprint, speed
    from gunbai.lab.bench.fairy_stockfish import engine as fairy
    from gunbai.lab.bench.fairy_stockfish import race as nodes_race

    console.warn_if_interpreted()
    with console.err.status(console.words("cli-measuring")):
        races = [speed.run(race, seconds) for race in speed.RACES if race.game in games]
        if "saihai" in games and fairy.is_installed():
            races.append(nodes_race.run(seconds))
        thinking = [speed.time_master(game_id, turns) for game_id in games]
        memory = footprint.of_idle_server(games[0])
    if "saihai" in games and not fairy.is_installed():
        console.err.print(console.words("cli-no-fairy"))
    if as_json:
        results = {
            "compiled": COMPILED,
            "speed": [dataclasses.asdict(race) for race in races],
            "master": [dataclasses.asdict(timing) for timing in thinking],
            "server_megabytes": dataclasses.asdict(memory),
        }
        print(json.dumps(results))
        return

    table = Table(
        *(console.words(f"cli-{c}") for c in ("work", "rate", "yardstick", "rate", "ratio"))
    )
    for race in races:
        ours, theirs = f"{race.rate:,.0f}", f"{race.yardstick_rate:,.0f}"
        table.add_row(
            f"{race.game}: {race.work}", ours, race.yardstick, theirs, f"{race.ratio:.2f}×"
        )
    console.out.print(table)
    for timing in thinking:
        console.out.print(console.words("cli-master", **dataclasses.asdict(timing)))
    console.out.print(console.words("cli-memory", **dataclasses.asdict(memory)))
