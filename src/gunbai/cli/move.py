"""`gunbai move-in`: copy a host's data folder into PostgreSQL."""

from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli import console


def move_in(
    folder: Annotated[Path, typer.Argument(help="The data folder of a server that has stopped.")],
    database: Annotated[
        str, typer.Option(metavar="URL", envvar="GUNBAI_DATABASE", help="postgresql://…")
    ],
) -> None:
    """Copy a host's rooms and profiles into PostgreSQL. It is safe to run again."""
    from gunbai.play.database.file import FILE_NAME
    from gunbai.server import storage

    target, folder = storage.at(database), folder.expanduser()
    # Only now is psycopg known to be installed.
    from gunbai.server.postgresql import moving

    moved = moving.move_in(folder, target)
    console.out.print(console.words("cli-moved", database=str(target), **vars(moved)))
    if (folder / FILE_NAME).exists():
        console.out.print(console.words("cli-own-games-stay", path=str(folder / FILE_NAME)))
