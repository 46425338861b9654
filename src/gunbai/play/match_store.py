"""Matches in the database: a head row, and a row for each step."""

import dataclasses
import json
import secrets
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Final, Literal

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.engine.outcome import Outcome
from gunbai.play.coach import results
from gunbai.play.database import StorageFailure, read_cell, select
from gunbai.play.match import Match
from gunbai.play.record import PERSON, Players, Record, Step
from gunbai.wargames import find_game

_DAMAGED: Final = "stored-match"
_LAST_PEEKED: dict[tuple[object, ...], "Stored"] = {}


@dataclasses.dataclass
class Remote:
    """What a device keeps about a match that it shares with people elsewhere."""

    by: Literal["link", "room"]
    # The same on every device.
    key: str
    here: list[int]
    # The record is unbroken from this step on, and the game had had this many actions by then.
    whole_from: int = 0
    actions_before: int = 0
    # The seats that have asked for hints by link.
    want_hints: list[int] = dataclasses.field(default_factory=list)
    # Opens this player's seat in the room that it was played in.
    room_key: str | None = None

    @classmethod
    def by_link(cls, here: list[int]) -> "Remote":
        """For a match that begins on this device."""
        return cls("link", secrets.token_hex(8), here)


@dataclasses.dataclass
class Stored:
    """A match as it was loaded. `revision` rises with each change, so a stale page is noticed."""

    id: str
    revision: int
    match: Match
    saved_steps: list[Step]
    remote: Remote | None = None
    # The record as it was last written, less its steps.
    saved_head: Record | None = None
    was_over: bool = dataclasses.field(init=False)

    def __post_init__(self) -> None:
        self.was_over = self.match.state.outcome is not None
        if self.remote is not None:
            self.match.here = self.remote.here


@dataclasses.dataclass(kw_only=True)
class Summary:
    """A line for the list of games, kept so that listing them opens no record."""

    game: str
    players: Players
    # Version 1 of the database has none.
    here: list[int] | None = None
    practice: bool
    started: str
    steps: int
    to_act: int | None
    outcome: Outcome | None
    out: list[int] = dataclasses.field(default_factory=list)

    @classmethod
    def of(cls, match: Match) -> "Summary":
        record = match.record
        return cls(
            game=record.game,
            players=record.players,
            here=match.here,
            practice=record.practice,
            started=record.started,
            steps=len(record.steps),
            to_act=match.state.to_act,
            outcome=match.state.outcome,
            out=match.out(),
        )

    def text(self) -> str:
        return json.dumps(schema.write(self))


def add(connection: sqlite3.Connection, match: Match, remote: Remote | None = None) -> Stored:
    stored = Stored(secrets.token_hex(8), 0, match, [], remote)
    connection.execute("INSERT INTO matches VALUES (?, 0, '', '', '')", (stored.id,))
    save(connection, stored)
    return stored


def load(connection: sqlite3.Connection, match_id: str) -> Stored:
    def rows_of(query: str) -> list[Any]:
        return select(connection, query, (match_id,), _DAMAGED)

    if not (found := rows_of("SELECT revision, head FROM matches {} WHERE id = ?")):
        raise Refusal(say("error-no-such-match"))
    revision, head = found[0]
    rows = rows_of("SELECT step FROM steps {} WHERE match_id = ? ORDER BY number")
    steps = [read_cell(step, Step, _DAMAGED) for (step,) in rows]
    record = dataclasses.replace(read_cell(head, Record, _DAMAGED), steps=steps)
    shared = rows_of("SELECT document FROM remote_matches {} WHERE match_id = ?")
    remote = read_cell(shared[0][0], Remote, _DAMAGED) if shared else None
    saved_steps = list(record.steps)
    stored = Stored(match_id, revision, Match(record), saved_steps, remote, _head(record))
    if len(record.steps) > len(saved_steps):
        # Resuming under changed rules took a step of its own.
        save(connection, stored)
    return stored


def peek(connection: sqlite3.Connection, match_id: str) -> Stored:
    """A match only to be read. A drag asks about one many times, so the last is remembered."""
    query = "SELECT id, revision, updated FROM matches WHERE id = ?"
    stamp = tuple(connection.execute(query, (match_id,)).fetchone() or ())
    if stamp not in _LAST_PEEKED:
        _LAST_PEEKED.clear()
        _LAST_PEEKED[stamp] = load(connection, match_id)
    return _LAST_PEEKED[stamp]


def save(connection: sqlite3.Connection, stored: Stored) -> None:
    _check_that_it_loads(stored.match)
    record = stored.match.record
    shared = zip(stored.saved_steps, record.steps, strict=False)
    kept = sum(old is new for old, new in shared)
    connection.execute("DELETE FROM steps WHERE match_id = ? AND number >= ?", (stored.id, kept))
    connection.executemany(
        "INSERT INTO steps VALUES (?, ?, ?)",
        [
            (stored.id, number, json.dumps(schema.write(step)))
            for number, step in enumerate(record.steps[kept:], kept)
        ],
    )
    if stored.remote is not None:
        # By its key, which it has again if it is deleted and then opened afresh.
        results.note_once(connection, stored.remote.key, stored.match)
    elif not stored.was_over:
        # A match that arrived finished is an imported one.
        results.note(connection, stored.id, stored.match)
    stored.was_over = stored.match.state.outcome is not None
    stored.revision += 1
    stored.saved_steps = list(record.steps)
    updated = datetime.now(UTC).isoformat(timespec="milliseconds")
    connection.execute(
        "UPDATE matches SET revision = ?, updated = ?, summary = ? WHERE id = ?",
        (stored.revision, updated, Summary.of(stored.match).text(), stored.id),
    )
    if (head := _head(record)) != stored.saved_head:
        text = json.dumps(schema.write(head))
        connection.execute("UPDATE matches SET head = ? WHERE id = ?", (text, stored.id))
        stored.saved_head = head
    if stored.remote is not None:
        connection.execute(
            "REPLACE INTO remote_matches VALUES (?, ?, ?)",
            (stored.id, stored.remote.key, json.dumps(schema.write(stored.remote))),
        )


def find_remote(connection: sqlite3.Connection, key: str) -> Stored | None:
    row = connection.execute("SELECT match_id FROM remote_matches WHERE key = ?", (key,)).fetchone()
    return None if row is None else load(connection, row[0])


def find_same(connection: sqlite3.Connection, match: Match) -> Stored | None:
    """A stored match with this very record, so that importing twice makes no duplicate."""
    alike = "SELECT id FROM matches WHERE instr(summary, ?)"
    for (match_id,) in connection.execute(alike, (json.dumps(match.record.started),)).fetchall():
        stored = load(connection, match_id)
        if stored.match.record == match.record:
            return stored
    return None


def summaries(connection: sqlite3.Connection) -> list[JsonObject]:
    """Every match that can be told of, the one played last first."""
    lines = []
    for match_id in ids(connection):
        with suppress(Refusal):
            lines.append(summary(connection, match_id))
    return sorted(filter(None, lines), key=lambda line: str(line["updated"]), reverse=True)


def ids(connection: sqlite3.Connection) -> list[str]:
    return [row[0] for row in select(connection, "SELECT id FROM matches {}", (), _DAMAGED)]


def summary(connection: sqlite3.Connection, match_id: str) -> JsonObject | None:
    query = "SELECT updated, summary FROM matches {} WHERE id = ?"
    if not (rows := select(connection, query, (match_id,), _DAMAGED)):
        return None
    updated, text = rows[0]
    try:
        kept = read_cell(text, Summary, _DAMAGED)
        find_game(kept.game)
    except InvalidData:
        # It is only a digest of the record.
        kept = Summary.of(load(connection, match_id).match)
    everyone = [seat for seat, player in enumerate(kept.players) if player == PERSON]
    here = everyone if kept.here is None else kept.here
    return {"id": match_id, "updated": updated, **schema.write(kept), "here": here}


def delete(connection: sqlite3.Connection, match_id: str) -> None:
    connection.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def _check_that_it_loads(match: Match) -> None:
    try:
        match.restore(match.position)
    except InvalidData as fault:
        message = say("error-would-not-load", place=fault.place, cause=fault.message.to_json())
        raise StorageFailure(message, match.game.id) from None


def _head(record: Record) -> Record:
    return dataclasses.replace(record, steps=[], agreed=list(record.agreed))
