"""Careers in the database: a row for each game that has one, and the copies set aside."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final, TypedDict

from gunbai.engine import schema, seeding
from gunbai.engine.career import Career
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.play import database
from gunbai.play.database import Connection, DamagedPage, read_cell
from gunbai.wargames import find_game

# The revision of a career that has only been looked at.
UNTOUCHED: Final = 1
_ALL: Final = "SELECT game, revision, document, links FROM careers"


@dataclass
class MatchLink:
    """Ties a match to a career. It is kept here and not in the record, so a copy pays nothing."""

    match_id: str
    ticket: JsonObject
    is_binding: bool
    is_exercise: bool
    is_settled: bool = False


@dataclass
class Saved:
    """`revision` rises with each change, so that an order from a stale page is noticed."""

    game: str
    revision: int
    document: JsonObject
    # By slot.
    links: dict[str, MatchLink]

    @property
    def career(self) -> Career[Any]:
        return career_of(self.game)

    def in_hand(self) -> dict[str, MatchLink]:
        return {slot: link for slot, link in self.links.items() if not link.is_settled}


class Copy(TypedDict):
    number: int
    kept: str


def career_of(game: str) -> Career[Any]:
    career = find_game(game).career
    if career is None:
        raise invalid("game", "unsupported")
    return career


def load(connection: Connection, game: str) -> Saved:
    """A game's career, which begins when it is first asked for."""
    career = career_of(game)
    row = connection.execute(f"{_ALL} WHERE game = ?", (game,)).fetchone()
    if row is not None:
        return _saved(*row)
    saved = Saved(game, 0, career.begin(seeding.seeded(None)), {})
    save(connection, saved)
    return saved


def load_all(connection: Connection) -> list[Saved]:
    """Those that can be read. Every request comes here, and a damaged one must not stop them."""
    found = []
    with suppress(DamagedPage):
        for row in connection.execute(_ALL).fetchall():
            with suppress(InvalidData):
                found.append(_saved(*row))
    return found


def save(connection: Connection, saved: Saved) -> None:
    saved.revision += 1
    document, links = json.dumps(saved.document), json.dumps(schema.write(saved.links))
    key = {"game": saved.game}
    database.put(
        connection, "careers", key, revision=saved.revision, document=document, links=links
    )


def set_aside(connection: Connection, game: str, backup: str, kept: str | None = None) -> None:
    """Keep the backup of a career that is not played on."""
    kept = kept or datetime.now(UTC).isoformat(timespec="seconds")
    connection.execute(
        """INSERT INTO career_copies (number, game, kept, backup)
           VALUES ((SELECT coalesce(max(number), 0) + 1 FROM career_copies), ?, ?, ?)""",
        (game, kept, backup),
    )


def copies(connection: Connection, game: str) -> list[Copy]:
    """The latest first."""
    rows = connection.execute(
        "SELECT number, kept FROM career_copies WHERE game = ? ORDER BY number DESC", (game,)
    )
    return [{"number": number, "kept": kept} for number, kept in rows]


def copy(connection: Connection, game: str, number: int) -> str:
    row = connection.execute(
        "SELECT backup FROM career_copies WHERE game = ? AND number = ?", (game, number)
    ).fetchone()
    if row is None:
        raise invalid("copy", "missing")
    return str(row[0])


def _saved(game: str, revision: int, document: str, links: str) -> Saved:
    by_slot = read_cell(links, dict[str, MatchLink], "stored-career")
    return Saved(game, revision, read_cell(document, JsonObject, "stored-career"), by_slot)
