"""`gunbai arena`: one bot against another, or several in a round robin."""

import json
import tempfile
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from gunbai.cli import console, running
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.lab import arena as lab
from gunbai.lab import journal, ratings
from gunbai.lab.scores import Scores
from gunbai.play import pack_file

_MOST_BOTS = 32
_Results = dict[tuple[int, int], Scores]


def arena(
    game: running.GameId,
    bots: Annotated[
        list[str],
        typer.Argument(
            help="Two or more of random, novice, veteran, elite, master, or MODULE:NAME for yours."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="For each pairing.")] = 100,
    seed: running.Seed = 0,
    effort: running.Effort = 1.0,
    option: running.Options = None,
    pack: running.PackFile = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder to keep the games in, so that the run can resume.")
    ] = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    as_json: running.AsJson = False,
) -> None:
    """Play bots against each other, in pairs of games with the seats swapped."""
    if not 2 <= len(bots) <= _MOST_BOTS:
        raise invalid("BOTS", "length", value=str(len(bots)), low="2", high=str(_MOST_BOTS))
    options = running.game_options(option)
    if pack is not None:
        options["pack"] = pack_file.load(pack, game).to_json()
    contests = lab.round_robin(game, bots, seed, effort, options)
    with tempfile.TemporaryDirectory() as scratch, journal.opened(out or Path(scratch)) as kept:
        machines = journal.Machines(workers, scheduler)
        running.play(kept, list(contests.values()), (games + 1) // 2, machines)
        results, forfeits = _collect(kept, contests, games, (out or Path()) / "forfeits")
    summary = asdict(results[0, 1].standing()) if len(bots) == 2 else _rated(bots, games, results)
    if as_json:
        print(json.dumps(summary | ({"forfeits": forfeits} if forfeits else {})))
        return
    if len(bots) > 2:
        console.out.print(_table(summary["ratings"]))
    for (a, b), scores in results.items():
        standing = scores.standing()
        score, low, high = (f"{share:.1%}" for share in (standing.score, *standing.interval))
        figures = {"games": games, "score": score, "low": low, "high": high}
        console.out.print(console.words("cli-standing", a=bots[a], b=bots[b], **figures))


def _collect(
    kept: journal.Journal, contests: dict[tuple[int, int], lab.Contest], games: int, folder: Path
) -> tuple[_Results, Counter[str]]:
    """The scores and each bot's forfeits, whose records are saved in `folder`."""
    results: _Results = {players: Scores() for players in contests}
    forfeits: Counter[str] = Counter()
    causes: dict[str, str] = {}
    for players, contest in contests.items():
        prefix = f"{contest.game}-{journal.key_of(contest)[:6]}"
        for number, pair in enumerate(lab.games_of(kept, contest, games)):
            results[players].add([game.score for game in pair])
            for index, game in enumerate(pair, 2 * number + 1):
                if forfeit := game.forfeit:
                    lab.save_forfeit(contest, forfeit, folder / f"{prefix}-{index}")
                    forfeits[forfeit.bot] += 1
                    causes.setdefault(forfeit.bot, forfeit.cause.strip().splitlines()[-1][:200])
    for bot, count in forfeits.items():
        facts = {"bot": bot, "games": count, "cause": causes[bot], "folder": str(folder)}
        console.err.print(console.words("cli-forfeits", **facts), style="yellow")
    return results, forfeits


def _rated(bots: list[str], games: int, results: _Results) -> JsonObject:
    rated = [
        {"bot": bot, **asdict(rating)}
        for bot, rating in zip(bots, ratings.rate(results, len(bots)), strict=True)
    ]
    return {
        "games": games * len(results),
        "ratings": sorted(rated, key=lambda row: -row["elo"]),
        "pairings": [
            {"bots": [bots[a], bots[b]], **asdict(scores.standing())}
            for (a, b), scores in results.items()
        ],
    }


def _table(rated: list[JsonObject]) -> Table:
    table = Table(console.words("cli-bot"))
    for heading in ("Elo", console.words("balance-interval")):
        table.add_column(heading, justify="right")
    for row in rated:
        low, high = (f"{bound:+.0f}" for bound in row["interval"])
        between = console.words("balance-between", low=low, high=high)
        table.add_row(row["bot"], f"{row['elo']:+.0f}", between)
    return table
