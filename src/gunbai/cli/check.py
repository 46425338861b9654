"""`gunbai check`: say what a file holds, or what is wrong with it."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from gunbai.cli import console
from gunbai.cli.running import AsJson
from gunbai.engine import text_files, wording
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, Refusal, invalid, quote
from gunbai.engine.file_report import FileReport
from gunbai.engine.message import Message, say
from gunbai.engine.packs import Pack
from gunbai.play import career_file, pack_file, record_file
from gunbai.play.backup import archive
from gunbai.play.backup.parts import PARTS, merge
from gunbai.play.database.file import DatabaseFile
from gunbai.play.links import code
from gunbai.play.links.link import Link
from gunbai.play.links.unsealed import receiving
from gunbai.play.links.unsealed.link import UnsealedLink
from gunbai.play.match import Match
from gunbai.wargames import GAME_IDS, find_game

# The game in whose words the report is told.
_Found = tuple[str | None, FileReport]
_TITLE = say("game-title").to_json()


def check(
    file: Annotated[Path, typer.Argument(help="A file that Gunbai should read.")],
    as_json: AsJson = False,
) -> None:
    """Read a file and print what was understood, and the place and cause of each fault."""
    try:
        game, report = _examine(file.name, _read(file))
    except Refusal as refusal:
        game, report = refusal.game, FileReport(refused=[refusal], names=refusal.names)
    told = _told(report, game)
    if as_json:
        print(json.dumps(told))
    else:
        _print(told, file)
    if report.refused:
        raise typer.Exit(1)


def _told(report: FileReport, game: str | None) -> JsonObject:
    def render(message: str | Message) -> str:
        if isinstance(message, str):
            return wording.inert(message)
        return wording.render(message, console.language(), game, report.names)

    return {
        "read": len(report.entries),
        "enforced": sum(entry.enforced for entry in report.entries),
        "refused": [
            {
                "place": render(fault.place) if isinstance(fault, InvalidData) else "",
                "cause": render(fault.message),
            }
            for fault in report.refused
        ],
        "entries": [
            {
                "name": render(entry.name),
                "enforced": entry.enforced,
                "text": "\n".join(map(render, entry.text)),
            }
            for entry in report.entries
        ],
        "notes": list(map(render, report.notes)),
    }


def _print(told: JsonObject, file: Path) -> None:
    lines = list(told["notes"])
    for entry in told["entries"]:
        name = entry["name"]
        lines.append(name if entry["enforced"] else console.words("cli-unenforced", name=name))
        lines += [f"  {line}" for line in entry["text"].splitlines()]
    if lines:
        console.out.print("\n".join(lines))
    for fault in told["refused"]:
        parts = (wording.inert(str(file)), fault["place"], fault["cause"])
        console.err.print(": ".join(filter(None, parts)), style="red")


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(record_file.LARGEST_BYTES + 1)
    except OSError as error:
        raise invalid("", "unreadable-file", cause=error.strerror or "") from None
    if len(data) > record_file.LARGEST_BYTES:
        raise invalid("", "too-large", megabytes=record_file.LARGEST_BYTES // 1_000_000)
    return data


def _examine(name: str, data: bytes) -> _Found:
    if record_file.is_profile_backup(data):
        return _of_profile(data)
    # Without its zero bytes, UTF-16 can be searched like any other encoding.
    searchable = data.replace(b"\0", b"")
    if career_file.FORMAT.encode() in searchable:
        return _of_backup(career_file.read(data))
    if pack_file.is_pack(data):
        return _of_pack(pack_file.read(data))
    if record_file.FORMAT.encode() not in searchable:
        if b"gunbai-" in searchable and code.is_in(text := text_files.decode(data)):
            return _of_link(code.read(text))
        for game_id in GAME_IDS:
            try:
                report = find_game(game_id).check_file(name, data)
            except Refusal as refusal:
                refusal.game = game_id
                raise
            if report is not None:
                return game_id, report
    return _of_record(record_file.read(data))


def _of_pack(pack: Pack) -> _Found:
    packing = pack_file.packing_of(find_game(pack.game))
    notes = [say("cli-pack", title=_TITLE), *pack_file.outline(pack)]
    return pack.game, FileReport(
        notes, packing.listed(pack), names=wording.names_in(pack.to_json())
    )


def _of_profile(data: bytes) -> _Found:
    """Each thing is judged by merging it into an empty profile."""
    backup = archive.read(data)
    notes = [say("backup-written", when=quote(backup.head.written))]
    for part, count in backup.counts().items():
        if part in PARTS:
            notes.append(say("backup-count", part=say(f"backup-of-{part}").to_json(), count=count))
    with (
        TemporaryDirectory() as folder,
        closing(DatabaseFile(Path(folder))) as empty,
        empty.transaction() as connection,
    ):
        fates = [merge(connection, member) for member in backup.members]
    return None, FileReport(notes, refused=[it for it in fates if isinstance(it, Refusal)])


def _of_backup(backup: career_file.Backup) -> _Found:
    heading = say("cli-backup", title=_TITLE, written=quote(backup.written))
    return backup.game, FileReport([heading, *backup.outline()])


def _of_link(link: Link | UnsealedLink) -> _Found:
    if isinstance(link, UnsealedLink):
        return _of_record(receiving.match_of(link)[0])
    return find_game(link.game).id, FileReport([say("cli-link", title=_TITLE, seat=link.seat)])


def _of_record(match: Match) -> _Found:
    record, outcome = match.record, match.state.outcome
    notes = [
        say("cli-record", title=_TITLE, started=quote(record.started), steps=len(record.steps))
    ]
    for seat, player in enumerate(record.players):
        notes.append(say("cli-player", seat=seat, player=say(f"player-{player}").to_json()))
    if outcome is None:
        notes.append(say("turn-of", seat=match.state.to_act))
    else:
        result = say("result-won" if outcome.winners else "result-drawn", seats=outcome.winners)
        notes.append(say("cli-result", result=result.to_json(), reason=quote(outcome.reason)))
    return match.game.id, FileReport(notes)
