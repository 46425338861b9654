"""Games in a backup. Of two copies, one that has all the other's steps stands for both."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, inside, invalid
from gunbai.engine.schema import Between
from gunbai.play import career_store, match_store, record_file
from gunbai.play.backup import progress
from gunbai.play.backup.part import Fate, Part
from gunbai.play.backup.progress import Result
from gunbai.play.coach import results
from gunbai.play.database import Connection, read_cell, select
from gunbai.play.links.clerk import Clerk
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.links.unsealed.history import History
from gunbai.play.match import Match
from gunbai.play.match_store import Remote
from gunbai.play.record import Record

_DAMAGED: Final = "stored-match"
# A copy that went another way keeps the game's id and key, with this and a suffix after them.
_FORK: Final = "."


@dataclass
class Game:
    id: Annotated[str, Between(1, 60)]
    updated: Annotated[str, Between(0, 40)]
    # A record's body. It stays JSON, since most games of a backup are only compared.
    record: JsonObject
    remote: Remote | None = None
    result: Result | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w+(\.\w+)?", self.id, re.ASCII):
            raise invalid("id", _DAMAGED)
        steps = self.record.get("steps")
        if not (isinstance(steps, list) and all(isinstance(step, dict) for step in steps)):
            raise invalid("record.steps", _DAMAGED)

    def has_all_of(self, other: "Game") -> bool:
        mine, theirs = self._line(), other._line()
        return mine[: len(theirs)] == theirs

    def _line(self) -> list[Json]:
        seats = self.remote.here if self.remote else None
        if self.remote and (ledger := self.remote.ledger):
            # Its record stands still while a step is settled, and is rewritten at the end.
            return [seats, ledger.seed, ledger.first, *ledger.entries]
        steps = [(step.get("action"), step.get("patch")) for step in self.record["steps"]]
        return [seats, self.record.get("start"), *steps]


def _rows(connection: Connection) -> list[tuple[str]]:
    """A career's own games travel inside it."""
    of_careers = {
        link.match_id
        for saved in career_store.load_all(connection)
        for link in saved.links.values()
        if link.is_exercise or not link.is_settled
    }
    rows = select(connection, "SELECT id FROM matches {} ORDER BY id", (), _DAMAGED)
    return [row for row in rows if row[0] not in of_careers]


def _take(connection: Connection, match_id: str) -> Game:
    def rows_of(query: str) -> list[tuple[str, ...]]:
        return select(connection, query, (match_id,), _DAMAGED)

    try:
        ((updated,),) = rows_of("SELECT updated FROM matches {} WHERE id = ?")
        head = match_store.head_text(connection, match_id)
        rows = rows_of("SELECT step FROM steps {} WHERE match_id = ? ORDER BY number")
        steps = [json.loads(step) for (step,) in rows]
    except (ValueError, TypeError, RecursionError):
        raise invalid("", _DAMAGED) from None
    record = {**schema.write(read_cell(head, Record, _DAMAGED)), "steps": steps}
    shared = rows_of("SELECT document FROM remote_matches {} WHERE match_id = ?")
    remote = read_cell(shared[0][0], Remote, _DAMAGED) if shared else None
    return Game(match_id, updated, record, remote, progress.result_of(connection, match_id))


def _merge(connection: Connection, game: Game) -> Fate:
    ids = _copies(connection, game)
    copies = list(_readable(connection, ids))
    if any(copy.has_all_of(game) for copy in copies):
        return "present"
    with inside("record"):
        match = record_file.match_of(record_file.record_of(game.record))
    if game.remote:
        match = match_store.match_of(match.record, game.remote)
        _check_remote(game.remote, match)
    if behind := next((copy for copy in copies if game.has_all_of(copy)), None):
        _advance(connection, behind, game, match)
        return "advanced"
    if ids:
        _fork(connection, game, match)
        return "both"
    with suppress(InvalidData):
        # Its record may have been imported here.
        if not game.remote and match_store.find_same(connection, match):
            _count(connection, game)
            return "present"
    _put(connection, game, match)
    return "added"


def _copies(connection: Connection, game: Game) -> list[str]:
    """The ids of the games here that began as this one."""
    names = [("SELECT id, id FROM matches WHERE id LIKE ?", _root(game.id))]
    if game.remote:
        by_key = "SELECT match_id, key FROM remote_matches WHERE key LIKE ?"
        names.append((by_key, _root(game.remote.key)))
    return [
        match_id
        for query, root in names
        for match_id, name in connection.execute(query, (f"{root}%",)).fetchall()
        if _root(name) == root
    ]


def _readable(connection: Connection, ids: list[str]) -> Iterator[Game]:
    for match_id in dict.fromkeys(ids):
        with suppress(InvalidData):
            yield _take(connection, match_id)


def _check_remote(remote: Remote, match: Match) -> None:
    for seat in remote.here or [-1]:
        if seat not in match.record.people():
            raise invalid("remote.here", "seat", value=seat)
    Between(0, len(match.record.steps)).check(remote.whole_from, "remote.whole_from")
    if isinstance(match, SealedMatch):
        with suppress(*Clerk.FAULTS):
            if match.is_sound() and match.people_here() == sorted(remote.here):
                return
        raise invalid("remote.ledger", _DAMAGED)


def _progress(match: Match, remote: Remote) -> int:
    return remote.ledger.minutes.count if remote.ledger else History(match, remote).last


def _advance(connection: Connection, behind: Game, game: Game, match: Match) -> None:
    match.record.practice |= behind.record["practice"]
    remote = game.remote and behind.remote and replace(game.remote, key=behind.remote.key)
    if game.result:
        results.forget(connection, behind.id)
    _put(connection, replace(game, id=behind.id, remote=remote), match)


def _fork(connection: Connection, game: Game, match: Match) -> None:
    """Only one copy can answer a friend's links, and that is the one further on."""
    suffix, remote = _FORK + secrets.token_hex(4), game.remote
    # One that is damaged answers none.
    with suppress(InvalidData):
        held = remote and match_store.find_remote(connection, remote.key)
        if remote and held and held.remote:
            spare_key = _root(remote.key) + suffix
            is_behind = _progress(held.match, held.remote) < _progress(match, remote)
            if is_behind and held.remote.here == remote.here:
                held.remote.key = spare_key
                match_store.save(connection, held)
                results.forget(connection, spare_key)
            else:
                remote = replace(remote, key=spare_key)
    _put(connection, replace(game, id=_root(game.id) + suffix, remote=remote), match)


def _put(connection: Connection, game: Game, match: Match) -> None:
    match_store.put(connection, game.id, match, game.remote, game.updated)
    _count(connection, game)
    if game.remote and _FORK in game.remote.key:
        # A game with friends counts once, under its own key.
        results.forget(connection, game.remote.key)


def _count(connection: Connection, game: Game) -> None:
    if game.result:
        progress.count(connection, replace(game.result, id=game.id))


def _root(name: str) -> str:
    return name.partition(_FORK)[0]


GAMES: Final = Part("games", Game, _rows, _take, _merge)
