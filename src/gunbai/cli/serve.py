"""`gunbai`: serve the page and open it."""

import re
import threading
import webbrowser
from importlib import metadata
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from gunbai.bots import entrants
from gunbai.cli import console
from gunbai.engine.errors import Refusal, invalid, quote
from gunbai.engine.message import say


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Alone, it hosts rooms on your network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65_535, help="If it is busy, the next, unless behind a proxy.")
    ] = 8642,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only serve.")] = False,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="Host rooms on loopback, for a TLS proxy.")
    ] = False,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="GUNBAI_DATABASE",
            help="Host rooms, and keep them and the players' games in PostgreSQL.",
        ),
    ] = None,
    metrics_at: Annotated[
        str | None,
        typer.Option("--metrics", metavar="[HOST:]PORT", help="Serve Prometheus metrics there."),
    ] = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="GUNBAI_SITE", help="The site that links point to."),
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="MODULE:NAME", help="Offer your own bot for any seat.")
    ] = None,
    bot_seconds: Annotated[
        int, typer.Option(min=1, max=3600, help="How long your bot may take over a decision.")
    ] = 60,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Tabletop wargames with a referee and an opponent. With no command, opens the table."""
    if version:
        print(f"gunbai {metadata.version('gunbai')}")
        raise typer.Exit
    if context.invoked_subcommand is not None:
        return
    # Imported late, so that other commands and the thinking processes do without FastAPI.
    from gunbai.server import addresses, app, guards, listening, metrics, storage
    from gunbai.server.own_bot import OwnBot

    if not app.PAGE.is_dir():
        raise Refusal(say("error-no-page"))
    folder = data.expanduser() if data else platformdirs.user_data_path("gunbai", appauthor=False)
    if site is not None and not re.fullmatch(r"https?://[^\s#/][^\s#]*", site):
        raise invalid("--site", "address", value=quote(site))
    if bot is not None:
        if behind_proxy or database or not guards.is_loopback(host):
            raise Refusal(say("error-own-bot-hosted"))
        entrants.maker(bot)
    # A proxy would never find the server on another port.
    listener = listening.listen(host, port, or_next=not (behind_proxy or database))
    found = addresses.of_listener(*listener.getsockname()[:2])
    address = found[0].url
    is_reachable = not guards.is_loopback(listener.getsockname()[0])
    is_hosted = behind_proxy or is_reachable or database is not None
    place = folder if database is None else storage.at(database)
    if metrics_at is not None:
        metrics.serve(metrics_at)
    served = app.make_app(place, is_hosted, site, OwnBot(bot, bot_seconds) if bot else None)

    console.warn_if_interpreted()
    console.out.print(console.words("cli-serving", address=address, folder=str(place)))
    if is_reachable and not behind_proxy:
        console.out.print(console.words("cli-addresses"))
        width = max(len(each.url) for each in found)
        for each in found:
            console.out.print(f"  {each.url:{width}}  {each.adapter}")
    if is_hosted:
        console.err.print(console.words("cli-hosting"), style="yellow")
    if not (no_browser or behind_proxy):
        # A text-mode browser would block until it was closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    listening.serve(served, listener)


def with_host_address(arguments: list[str]) -> list[str]:
    """Reads a bare `--host` as every address. Typer has no option whose value is optional."""
    if "--host" not in arguments:
        return arguments
    after = arguments.index("--host") + 1
    is_bare = after == len(arguments) or arguments[after].startswith("-")
    return [*arguments[:after], "0.0.0.0", *arguments[after:]] if is_bare else arguments
