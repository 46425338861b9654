"""The static site in Chromium: how fast its CPU searches, and how soon a game starts."""

import typer

from benchmarks.browser import searching, starting

app = typer.Typer()
app.command("search", help=searching.__doc__)(searching.main)
app.command("start", help=starting.__doc__)(starting.main)
