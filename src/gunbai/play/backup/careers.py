"""Careers in a backup. Two cannot be made one, so the one that is not played on is set aside."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Final

from gunbai.engine.errors import InvalidData, inside
from gunbai.engine.schema import Between
from gunbai.play import career_file, career_store, careers, match_store
from gunbai.play.backup.part import Fate, Part
from gunbai.play.career_file import Backup
from gunbai.play.career_store import Saved
from gunbai.play.database import Connection


@dataclass
class Career:
    # The text of a career's own backup.
    file: str

    def read(self) -> Backup:
        with inside("file"):
            return career_file.read(self.file.encode())


@dataclass
class Copy(Career):
    # When it was set aside, in ISO 8601.
    kept: Annotated[str, Between(0, 40)]


def _careers(connection: Connection) -> list[Any]:
    query = "SELECT game FROM careers WHERE revision > ? ORDER BY game"
    return connection.execute(query, (career_store.UNTOUCHED,)).fetchall()


def _take(connection: Connection, game: str) -> Career:
    return Career(career_file.write(_sound_part(connection, career_store.load(connection, game))))


def _sound_part(connection: Connection, saved: Saved, with_shelf: bool = False) -> Backup:
    """A damaged game in hand does not take its career with it."""
    links = {}
    for slot, link in saved.in_hand().items():
        with suppress(InvalidData):
            match_store.load(connection, link.match_id)
            links[slot] = link
    return career_file.take(connection, replace(saved, links=links), with_shelf)


def _merge(connection: Connection, career: Career) -> Fate:
    arrived = career.read()
    # A game that has just arrived may have ended one of the career's own.
    careers.settle(connection)
    try:
        saved = career_store.load(connection, arrived.game)
    except InvalidData:
        saved = Saved(arrived.game, career_store.UNTOUCHED, {}, {})
    if saved.revision == career_store.UNTOUCHED:
        career_file.take_up(connection, saved, arrived)
        return "added"
    present = _sound_part(connection, saved)
    if any(known.has_all_of(arrived) for known in (present, *_set_aside(connection, saved.game))):
        return "present"
    if arrived.has_all_of(present):
        career_file.take_up(connection, saved, arrived)
        return "advanced"
    # Going over to a copy brings its shelf too, so it gets the one that has just been merged.
    with_shelf = replace(arrived, shelf=_sound_part(connection, saved, with_shelf=True).shelf)
    career_store.set_aside(connection, saved.game, career_file.write(with_shelf))
    return "both"


def _set_aside(connection: Connection, game: str) -> Iterator[Backup]:
    for copy in career_store.copies(connection, game):
        with suppress(InvalidData):
            yield Career(career_store.copy(connection, game, copy["number"])).read()


def _copies(connection: Connection) -> list[Any]:
    return connection.execute("SELECT backup, kept FROM career_copies ORDER BY number").fetchall()


def _merge_copy(connection: Connection, copy: Copy) -> Fate:
    if connection.execute("SELECT 1 FROM career_copies WHERE backup = ?", (copy.file,)).fetchone():
        return "present"
    career_store.set_aside(connection, copy.read().game, copy.file, copy.kept)
    return "added"


CAREERS: Final = Part("careers", Career, _careers, _take, _merge)
COPIES: Final = Part("copies", Copy, _copies, lambda _, *row: Copy(*row), _merge_copy)
