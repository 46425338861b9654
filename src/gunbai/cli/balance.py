"""`gunbai balance`: self-play, and a report on how even the content is."""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gunbai.cli import console, running
from gunbai.lab import journal
from gunbai.lab.balance import report, tables
from gunbai.lab.balance.study import Study
from gunbai.play import pack_file
from gunbai.wargames import find_game


class Forces(StrEnum):
    READY = "ready"
    RANDOM = "random"


def balance(
    game: running.GameId,
    games: Annotated[
        int, typer.Option(min=2, max=10_000_000, help="How many, rounded up to whole pairs.")
    ] = 400,
    bot: Annotated[
        str, typer.Option(help="What plays both sides: a level, or MODULE:NAME for yours.")
    ] = "veteran",
    effort: running.Effort = 1.0,
    seed: running.Seed = 0,
    forces: Annotated[
        Forces | None,
        typer.Option(help="The ready-made pairings, or random forces.", show_default="the game's"),
    ] = None,
    option: running.Options = None,
    pack: running.PackFile = None,
    alone: Annotated[
        bool, typer.Option("--alone", help="Do not compare the pack with the built-in content.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(help="The report's folder.", show_default="balance-GAME")
    ] = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    as_json: running.AsJson = False,
) -> None:
    """Play a bot against itself and report on the balance, as HTML, JSON and CSV."""
    # Imported late, so that no other command waits for Jinja.
    from gunbai.lab.balance.page import Telling

    study = Study(find_game(game).id, bot, effort, seed, running.game_options(option))
    study = study.with_bot_as_it_is()
    changes = None
    if pack is not None:
        changes = pack_file.load(pack, game).to_json()
        changes["name"] = changes["name"] or pack.name[:80]
    study = replace(study, pack=changes if alone else None)
    # Compared studies must meet in the same pairings, so those are the original's.
    study = replace(study, pairings=study.pairings_for(forces))
    original = study if changes and not alone else None
    study = replace(study, pack=changes)
    studies = {"pack" if changes else "built_in": study}
    studies |= {"built_in": original} if original else {}

    folder, pairs = out or Path(f"balance-{game}"), (games + 1) // 2
    with journal.opened(folder) as kept:
        running.play(kept, list(studies.values()), pairs, journal.Machines(workers, scheduler))
        found = report.build(kept, study, original, pairs)
        telling = Telling(found, study.content(), console.language())
        (folder / "report.json").write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
        (folder / "report.html").write_text(telling.html(), encoding="utf-8")
        tables.write(folder, found, {name: kept.pairs(it, pairs) for name, it in studies.items()})
    if as_json:
        print(json.dumps(found))
        return
    console.out.print(telling.method())
    for line in (*telling.standings(), *telling.findings()):
        console.out.print(f"- {line}")
    console.out.print(console.words("cli-report", path=str(folder / "report.html")))
