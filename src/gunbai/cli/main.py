"""The commands, gathered."""

import io
import sys

import typer

from gunbai.cli import arena, balance, bench, check, console, move, odds, pack, serve, train
from gunbai.engine.errors import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.serve)
app.command()(arena.arena)
app.command()(balance.balance)
app.command()(bench.bench)
app.command()(check.check)
app.command()(move.move_in)
app.command()(pack.pack)
app.command()(train.train)
app.add_typer(odds.app, name="odds")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A terminal that lacks a letter should not cost the whole message.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(serve.with_host_address(sys.argv[1:]), prog_name="gunbai")
    except Refusal as refusal:
        console.err.print(refusal.text(console.language()), style="red")
        sys.exit(1)
