"""Matches in the database: a head row, and a row for each step."""

import copy
import dataclasses
import json
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Final, Literal

from gunbai.engine import schema
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.engine.outcome import Outcome
from gunbai.engine.remembering import remembered
from gunbai.engine.state import machine_of
from gunbai.play import database
from gunbai.play.coach import results
from gunbai.play.database import Connection, DamagedPage, StorageFailure, read_cell, select
from gunbai.play.links.ledger import Ledger
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.match import Match
from gunbai.play.record import PERSON, Players, Record, Step
from gunbai.play.timeline import Bookmark
from gunbai.wargames import find_game

_DAMAGED: Final = "stored-match"
# SQLite rewrites a match's whole row at each step, and a head can be 400 kB. So the row has only
# this much of it, which still fills a page, so that a damaged page takes few games with it.
_HEAD_IN_ROW: Final = 3_000
# The matches in use stay in memory, the one used last at the end, up to so much of their text.
_RECENT: dict[tuple[Connection, str], "Stored"] = {}
_MOST_RECENT: Final = 64
_MOST_RECENT_CHARACTERS: Final = 30_000_000
# Most matches of a game have the same content, and it can take megabytes. Nothing changes it.
_one_copy_of = remembered(lambda content: content)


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
    # Of a game by link, with this device's seed. One that began with version 1 has none.
    ledger: Ledger | None = None


def match_of(record: Record, remote: Remote | None) -> Match:
    if remote is None or remote.ledger is None:
        return Match(record)
    return SealedMatch(record, remote.ledger)


@dataclasses.dataclass
class Stored:
    """A match as it was loaded. `revision` rises with each change, so a stale page is noticed."""

    id: str
    revision: int
    match: Match
    remote: Remote | None = None
    # What the database held when it was last read or written.
    era: int = 0
    # Changes whenever a save does more than add steps.
    lineage: str = ""
    characters: int = 0
    bookmark: Bookmark | None = None
    saved_head: dict[str, object] | None = None
    saved_remote: Remote | None = None
    was_over: bool = dataclasses.field(init=False)

    def __post_init__(self) -> None:
        self.was_over = self.match.state.outcome is not None
        self.match.record.content = _one_copy_of(self.match.record.content)
        if self.remote is not None:
            self.match.here = self.remote.here

    def is_saved(self) -> bool:
        if self.match.timeline.bookmark() != self.bookmark:
            return False
        return (_head(self.match.record), self.remote) == (self.saved_head, self.saved_remote)

    def note_saved(self) -> None:
        self.bookmark = self.match.timeline.bookmark()
        self.saved_head, self.saved_remote = _head(self.match.record), copy.deepcopy(self.remote)


@dataclasses.dataclass(kw_only=True)
class Digest:
    """What the list of games says of a match, kept so that listing them opens no record."""

    game: str
    players: Players
    # Version 1 of the database has none.
    here: list[int] = dataclasses.field(default_factory=list)
    practice: bool
    started: str
    steps: int
    to_act: int | None
    outcome: Outcome | None
    out: list[int] = dataclasses.field(default_factory=list)
    strength: float | None = None
    title: list[str] = dataclasses.field(default_factory=list)
    # By seat. The first release kept none, and a room has none until its game begins.
    sides: list[int] = dataclasses.field(default_factory=list)

    @classmethod
    def of(cls, match: Match) -> "Digest":
        record, machine = match.record, machine_of(match.state)
        return cls(
            game=record.game,
            players=record.players,
            here=match.here,
            practice=record.practice,
            started=record.started,
            steps=len(record.steps),
            to_act=match.awaited(),
            outcome=match.state.outcome,
            out=match.out(),
            strength=record.even_strength(),
            title=record.title or [],
            sides=[machine.side_of(seat) for seat in range(machine.seat_count)],
        )


@dataclasses.dataclass(kw_only=True)
class Summary(Digest):
    id: str
    updated: str
    # Opens it, if it is in a room.
    key: str | None = None
    offers_rematch: bool = False
    # Nicknames in a room, by seat.
    names: dict[str, str] = dataclasses.field(default_factory=dict)


def add(connection: Connection, match: Match, remote: Remote | None = None) -> Stored:
    return _insert(connection, Stored(secrets.token_hex(8), 0, match, remote))


def put(
    connection: Connection, match_id: str, match: Match, remote: Remote | None, updated: str
) -> None:
    """Keep a match from elsewhere under its own id and date, in place of any with that id."""
    rows = select(connection, "SELECT revision FROM matches {} WHERE id = ?", (match_id,), _DAMAGED)
    delete(connection, match_id)
    _insert(connection, Stored(match_id, rows[0][0] if rows else 0, match, remote))
    connection.execute("UPDATE matches SET updated = ? WHERE id = ?", (updated, match_id))


def _insert(connection: Connection, stored: Stored) -> Stored:
    connection.execute(
        "INSERT INTO matches (id, revision, updated, summary, head) VALUES (?, 0, '', '', '')",
        (stored.id,),
    )
    save(connection, stored)
    return stored


def add_sealed(connection: Connection, match: SealedMatch) -> Stored:
    remote = Remote("link", match.ledger.key, match.people_here(), ledger=match.ledger)
    return add(connection, match, remote)


def load(connection: Connection, match_id: str) -> Stored:
    """As `read`, but from memory as far as that can be trusted."""
    stored = _RECENT.pop((connection, match_id), None)
    is_sound = stored is not None and stored.era == connection.era and stored.is_saved()
    stored = catch_up(connection, stored) if stored and is_sound else read(connection, match_id)
    stored.era = connection.era
    room = _MOST_RECENT_CHARACTERS - stored.characters
    for count, (key, other) in enumerate(reversed(_RECENT.copy().items()), 1):
        if (room := room - other.characters) < 0 or count >= _MOST_RECENT:
            _RECENT.pop(key, None)
    _RECENT[connection, match_id] = stored
    return stored


def forget_recent() -> None:
    _RECENT.clear()


def catch_up(connection: Connection, stored: Stored) -> Stored:
    """With whatever another process has done to it. Steps that are known are not read again."""
    query = "SELECT revision, lineage FROM matches {} WHERE id = ?"
    found = select(connection, query, (stored.id,), _DAMAGED)
    if not found or found[0][1] != stored.lineage or found[0][0] < stored.revision:
        return read(connection, stored.id)
    if found[0][0] > stored.revision:
        texts = _step_texts(connection, stored.id, len(stored.match.record.steps))
        try:
            stored.match.extend([read_cell(text, Step, _DAMAGED) for text in texts])
        except InvalidData:
            # Another release may have played them, under rules that these must resume from.
            return read(connection, stored.id)
        stored.revision, stored.was_over = found[0][0], stored.match.state.outcome is not None
        stored.characters += sum(map(len, texts))
        stored.note_saved()
    return stored


def read(connection: Connection, match_id: str) -> Stored:
    def rows_of(query: str) -> list[Any]:
        return select(connection, query, (match_id,), _DAMAGED)

    if not (found := rows_of("SELECT revision, lineage FROM matches {} WHERE id = ?")):
        raise Refusal(say("error-no-such-match"))
    revision, lineage = found[0]
    head, rows = head_text(connection, match_id), _step_texts(connection, match_id)
    steps = [read_cell(step, Step, _DAMAGED) for step in rows]
    record = dataclasses.replace(read_cell(head, Record, _DAMAGED), steps=steps)
    shared = rows_of("SELECT document FROM remote_matches {} WHERE match_id = ?")
    remote = read_cell(shared[0][0], Remote, _DAMAGED) if shared else None
    stored = Stored(match_id, revision, match_of(record, remote), remote, lineage=lineage)
    stored.characters = len(head) + sum(map(len, rows))
    stored.note_saved()
    if len(record.steps) > len(rows):
        # Resuming under changed rules took a step of its own.
        stored.bookmark = dataclasses.replace(stored.match.timeline.bookmark(), steps=len(rows))
        save(connection, stored)
    return stored


def save(connection: Connection, stored: Stored) -> None:
    _check_that_it_loads(stored)
    record = stored.match.record
    kept = stored.match.timeline.standing(stored.bookmark) or 0
    texts = [json.dumps(schema.write(step)) for step in record.steps[kept:]]
    stored.characters += sum(map(len, texts))
    if stored.bookmark is not None and kept < stored.bookmark.steps:
        connection.execute(
            "DELETE FROM steps WHERE match_id = ? AND number >= ?", (stored.id, kept)
        )
        _begin_lineage(connection, stored)
    connection.executemany(
        "INSERT INTO steps (match_id, number, step) VALUES (?, ?, ?)",
        [(stored.id, number, text) for number, text in enumerate(texts, kept)],
    )
    if stored.remote is not None:
        # By its key, which it has again if it is deleted and then opened afresh.
        results.note_once(connection, stored.remote.key, stored.match)
    elif not stored.was_over:
        # A match that arrived finished is an imported one.
        results.note(connection, stored.id, stored.match)
    stored.was_over = stored.match.state.outcome is not None
    stored.revision += 1
    updated = datetime.now(UTC).isoformat(timespec="milliseconds")
    connection.execute(
        "UPDATE matches SET revision = ?, updated = ?, summary = ? WHERE id = ?",
        (stored.revision, updated, json.dumps(schema.write(Digest.of(stored.match))), stored.id),
    )
    if (head := _head(record)) != stored.saved_head:
        _write_head(connection, stored.id, json.dumps(schema.write(head)))
        _begin_lineage(connection, stored)
    if stored.remote is not None and stored.remote != stored.saved_remote:
        key, text = stored.remote.key, json.dumps(schema.write(stored.remote))
        connection.execute("DELETE FROM remote_matches WHERE key = ?", (key,))
        database.put(connection, "remote_matches", {"match_id": stored.id}, key=key, document=text)
        _begin_lineage(connection, stored)
    stored.note_saved()


def find_remote(connection: Connection, key: str) -> Stored | None:
    row = connection.execute("SELECT match_id FROM remote_matches WHERE key = ?", (key,)).fetchone()
    return None if row is None else load(connection, row[0])


def find_same(connection: Connection, match: Match) -> Stored | None:
    """A stored match with this very record, so that importing twice makes no duplicate."""
    alike = "SELECT id FROM matches WHERE summary LIKE ?"
    # Whatever JSON or LIKE would escape is matched by a wildcard.
    pattern = re.sub(r"[^\w:.+-]+", "%", f" {match.record.started} ", flags=re.ASCII)
    for (match_id,) in connection.execute(alike, (pattern,)).fetchall():
        stored = load(connection, match_id)
        if stored.match.record == match.record:
            return stored
    return None


def summaries(connection: Connection, only_unfinished: bool) -> Iterator[Summary | None]:
    """The match played last comes first. One that is too damaged to be told of stands as None."""
    unfinished = """WHERE summary NOT LIKE '%"winners"%' """ if only_unfinished else ""
    try:
        rows = connection.execute(
            f"SELECT id FROM matches {unfinished} ORDER BY updated DESC, rowid DESC"
        ).fetchall()
    except DamagedPage:
        rows = select(connection, "SELECT id FROM matches {}", (), _DAMAGED)
    for (match_id,) in rows:
        try:
            yield summary(connection, match_id)
        except Refusal:
            yield None


def summary(connection: Connection, match_id: str) -> Summary | None:
    query = "SELECT updated, summary FROM matches {} WHERE id = ?"
    if not (rows := select(connection, query, (match_id,), _DAMAGED)):
        return None
    updated, text = rows[0]
    try:
        kept = read_cell(text, Digest, _DAMAGED)
        find_game(kept.game)
    except InvalidData:
        # It is only a digest of the record.
        kept = Digest.of(load(connection, match_id).match)
    if len(kept.players) > 2 and not kept.sides:
        with suppress(InvalidData):
            kept = Digest.of(load(connection, match_id).match)
    kept.here = kept.here or [seat for seat, player in enumerate(kept.players) if player == PERSON]
    return Summary(id=match_id, updated=updated, **vars(kept))


def delete(connection: Connection, match_id: str) -> None:
    connection.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def head_text(connection: Connection, match_id: str) -> str:
    """A record less its steps."""
    queries = (
        "SELECT head FROM matches {} WHERE id",
        "SELECT rest FROM long_heads {} WHERE match_id",
    )
    found = (select(connection, f"{query} = ?", (match_id,), _DAMAGED) for query in queries)
    return "".join(str(text) for rows in found for (text,) in rows)


def _write_head(connection: Connection, match_id: str, text: str) -> None:
    start, rest = text[:_HEAD_IN_ROW], text[_HEAD_IN_ROW:]
    connection.execute("UPDATE matches SET head = ? WHERE id = ?", (start, match_id))
    connection.execute("DELETE FROM long_heads WHERE match_id = ?", (match_id,))
    if rest:
        database.put(connection, "long_heads", {"match_id": match_id}, rest=rest)


def _step_texts(connection: Connection, match_id: str, first: int = 0) -> list[str]:
    query = "SELECT step FROM steps {} WHERE match_id = ? AND number >= ? ORDER BY number"
    return [text for (text,) in select(connection, query, (match_id, first), _DAMAGED)]


def _begin_lineage(connection: Connection, stored: Stored) -> None:
    stored.lineage = secrets.token_hex(8)
    connection.execute("UPDATE matches SET lineage = ? WHERE id = ?", (stored.lineage, stored.id))


def _check_that_it_loads(stored: Stored) -> None:
    match = stored.match
    try:
        # The record's own content does not change, so it is checked only with the first save.
        (match.restore_fresh if stored.revision else match.restore)(match.position)
    except InvalidData as fault:
        message = say("error-would-not-load", place=fault.place, cause=fault.message.to_json())
        raise StorageFailure(message, match.game.id) from None


def _head(record: Record) -> dict[str, object]:
    return {**vars(record), "steps": [], "agreed": list(record.agreed)}
