"""What `gunbai arena` and `gunbai balance` share: their flags, and playing with a progress bar."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from gunbai.bots.levels import LEAST_EFFORT, MOST_EFFORT
from gunbai.cli import console
from gunbai.engine import bounded
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.lab.journal import Journal, Machines, Plan
from gunbai.play import option_text

GameId = Annotated[str, typer.Argument(help="A game's id, such as warchest.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Effort = Annotated[
    float,
    typer.Option(min=LEAST_EFFORT, max=MOST_EFFORT, help="Scales the built-in bots' budgets."),
]
Options = Annotated[
    list[str] | None, typer.Option(metavar="KEY=VALUE", help="A game option. May be repeated.")
]
PackFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Play with this pack.")]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, show_default="all cores")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster, not here.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def game_options(pairs: list[str] | None) -> JsonObject:
    options: JsonObject = {}
    for pair in pairs or ():
        key, equals, text = pair.partition("=")
        if not equals:
            key, equals, text = bounded.normalize("NFKC", pair).partition("=")
        if not equals:
            raise invalid("--option", "pair", value=quote(pair))
        options[key] = option_text.value_of(text)
    return options


def play(journal: Journal, plans: Sequence[Plan], pairs: int, machines: Machines) -> None:
    console.warn_if_interpreted()
    kept = sum(min(pairs, journal.played(plan)) for plan in plans)
    if kept:
        console.err.print(console.words("cli-resuming", games=2 * kept))
    playing, left = journal.play(plans, pairs, machines), len(plans) * pairs - kept
    label = console.words("cli-playing")
    for _ in track(playing, label, total=left, console=console.err, transient=True):
        pass
