"""Try rooms under load, or under servers that keep being killed. All is on loopback."""

import asyncio
import json
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.local_postgresql import LocalPostgreSQL
from benchmarks.room_trials import killing, loading
from benchmarks.room_trials.site import Site
from gunbai.server import listening

app = typer.Typer()
Processes = Annotated[int, typer.Option(help="So many share a PostgreSQL. 0 is one on SQLite.")]


@app.command()
def load(rooms: int = 1000, moves: int = 12, processes: Processes = 0) -> None:
    """An action in each room every 5 s."""
    listening.allow_many_sockets()
    with _site(processes) as site:
        print(json.dumps(asyncio.run(loading.load(site, rooms, moves))))


@app.command()
def kills(times: int = 50, processes: Processes = 0) -> None:
    """Kill a process in mid-play, again and again. PostgreSQL crashes once, half-way."""
    with _site(processes) as site:
        print(json.dumps(asyncio.run(killing.kills(site, times))))


@contextmanager
def _site(processes: int) -> Iterator[Site]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        LocalPostgreSQL() if processes else nullcontext() as postgresql,
        closing(Site(Path(scratch), postgresql, processes or 1)) as site,
    ):
        yield site
