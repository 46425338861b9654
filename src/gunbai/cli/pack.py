"""`gunbai pack`: a game's built-in content, as a file to edit."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli import console
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import pack_file
from gunbai.wargames import find_game


def pack(
    game: Annotated[str, typer.Argument(help="A game's id, such as warcry.")],
    only: Annotated[
        list[str] | None, typer.Argument(help="Only the sections and entries with these names.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="A new file to write.", show_default="print it")
    ] = None,
    schema: Annotated[
        bool, typer.Option("--schema", help="The JSON Schema of packs instead, for an editor.")
    ] = False,
) -> None:
    """Export a game's built-in content as a pack, to edit and then play with."""
    data = (_schema_of(game) if schema else pack_file.export(find_game(game), only or ())).encode()
    if out is None:
        sys.stdout.buffer.write(data)
        return
    try:
        # Never over a file, which may hold someone's edits.
        with out.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise Refusal(say("error-storage", path=str(out), cause=error.strerror or "")) from None


def _schema_of(game: str) -> str:
    # Imported late, so that no other command waits for pydantic.
    from gunbai.lab import pack_schema

    found = pack_schema.of(find_game(game), console.language())
    return json.dumps(found, ensure_ascii=False, indent=1) + "\n"
