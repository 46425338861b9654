"""A career's backup: its document, the game's shelf and the games in hand, as one file."""

import base64
import json
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Final

from gunbai.engine import schema, seeding
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, invalid, quote
from gunbai.engine.events import Event
from gunbai.engine.message import Message, say
from gunbai.engine.schema import Between
from gunbai.engine.state import State, machine_of
from gunbai.play import career_store, careers, database, json_text, match_store, record_file
from gunbai.play.career_store import MatchLink, Saved
from gunbai.play.database import Connection, read_cell
from gunbai.play.match import Match
from gunbai.play.requests import Name

FORMAT: Final = "gunbai-career"
VERSION: Final = 1


@dataclass
class Shelved:
    kind: Name
    name: Name
    document: JsonObject


@dataclass
class InHand:
    ticket: JsonObject
    is_binding: bool
    is_exercise: bool
    # A record file, deflated and in base64, so that a glance does not show the CPU's hand.
    record: str

    def link(self, match_id: str) -> MatchLink:
        return MatchLink(match_id, self.ticket, self.is_binding, self.is_exercise)

    def has_all_of(self, other: "InHand") -> bool:
        mine, theirs = _unpack(self.record).record, _unpack(other.record).record
        return mine.start == theirs.start and mine.steps[: len(theirs.steps)] == theirs.steps


@dataclass
class Backup:
    game: str
    # When it was written, in ISO 8601.
    written: Annotated[str, Between(0, 40)]
    career: JsonObject
    shelf: list[Shelved]
    # By slot.
    in_hand: Annotated[dict[str, InHand], Between(0, 8)]

    def outline(self) -> list[Message]:
        return [
            *career_store.career_of(self.game).outline(self.career),
            say("backup-shelf", count=len(self.shelf)),
            say("backup-in-hand", count=len(self.in_hand)),
        ]

    def has_all_of(self, other: "Backup") -> bool:
        """Whether it is the same career, and as far on in each of the other's games."""
        return self.career == other.career and all(
            slot in self.in_hand and self.in_hand[slot].has_all_of(game)
            for slot, game in other.in_hand.items()
        )


def take(connection: Connection, saved: Saved, with_shelf: bool = True) -> Backup:
    rows = connection.execute(
        "SELECT kind, name, document FROM shelf WHERE game = ? ORDER BY kind, name", (saved.game,)
    )
    shelf = [
        Shelved(kind, name, read_cell(text, JsonObject, "stored-shelved"))
        for kind, name, text in rows
        if with_shelf
    ]
    in_hand = {}
    for slot, link in saved.in_hand().items():
        text = record_file.write(match_store.load(connection, link.match_id).match.record)
        packed = base64.b64encode(zlib.compress(text.encode())).decode()
        in_hand[slot] = InHand(link.ticket, link.is_binding, link.is_exercise, packed)
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Backup(saved.game, now, saved.document, shelf, in_hand)


def restore(connection: Connection, saved: Saved, backup: Backup) -> None:
    """Put a backup in the career's place, and set aside a backup of what was there."""
    career_store.set_aside(connection, saved.game, write(take(connection, saved)))
    take_up(connection, saved, backup)
    # As they are: the shelf shows one that today's rules refuse, with the reason.
    connection.execute("DELETE FROM shelf WHERE game = ?", (saved.game,))
    for item in backup.shelf:
        place = {"game": saved.game, "kind": item.kind, "name": item.name}
        database.put(connection, "shelf", place, document=json.dumps(item.document))


def take_up(connection: Connection, saved: Saved, backup: Backup) -> None:
    """Play on from a backup's career and its games in hand. The shelf is left alone."""
    for link in saved.links.values():
        careers.dismiss(connection, link)
    saved.document = backup.career
    saved.links = {
        slot: game.link(match_store.add(connection, _taken_up(saved, game)).id)
        for slot, game in backup.in_hand.items()
    }
    career_store.save(connection, saved)


def write(backup: Backup) -> str:
    body = schema.write(backup)
    head = {"format": FORMAT, "version": VERSION, "checksum": json_text.digest(body)}
    return json.dumps({**head, **body}, indent=1) + "\n"


def read(data: bytes) -> Backup:
    """A backup whose every part can be used, or else `InvalidData`."""
    document, checksum = record_file.opened(data, FORMAT, VERSION, "not-backup")
    backup = schema.read(document, Backup)
    _check(backup)
    if checksum != json_text.digest(document):
        raise invalid("checksum", "backup-changed")
    return backup


def _check(backup: Backup) -> None:
    career, place = career_store.career_of(backup.game), "career"
    try:
        career.camp(backup.career)
        for slot, game in backup.in_hand.items():
            place = f"in_hand[{quote(slot)}]"
            match = _unpack(game.record)
            if match.game.id != backup.game:
                raise schema.unknown("game", match.game.id, [backup.game])
            career.briefing(backup.career, careers.played(game.link(""), match))
    except InvalidData as fault:
        fault.game = backup.game
        raise fault.inside(place) from None


def _taken_up(saved: Saved, game: InHand) -> Match:
    """It may have been played out since the backup, so what was hidden is no longer secret."""
    match = _unpack(game.record)
    if not game.is_exercise and match.state.outcome is None:
        machine = machine_of(match.state).copy()
        saved.career.deal_afresh(machine, seeding.seeded(None))
        told = [Event("restored", disclosure="chance")]
        match.intervene("restore", State(match.game, machine), told)
    return match


def _unpack(packed: str) -> Match:
    try:
        data = base64.b64decode(packed, validate=True)
        text = zlib.decompressobj().decompress(data, record_file.LARGEST_BYTES + 1)
    except (ValueError, zlib.error):
        raise invalid("record", "stored-match") from None
    return record_file.read(text)
