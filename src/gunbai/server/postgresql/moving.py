"""Copies a host's data folder into PostgreSQL, in one transaction. The folder is only read."""

import hashlib
import shutil
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

import psycopg

from gunbai.engine.errors import Refusal
from gunbai.engine.message import Message, say
from gunbai.play.database import StorageFailure
from gunbai.play.database.file import FILE_NAME, DatabaseFile, reporting
from gunbai.server.postgresql import tables
from gunbai.server.postgresql.session import Session, cause_of, commit
from gunbai.server.postgresql.share import ROOMS, measure, storable
from gunbai.server.postgresql.storage import SERVING_LOCK, PostgreSQL
from gunbai.server.storage import Folder

# Without these, the rooms' tables hold only what a server notes for itself when it first starts.
_SIGNS_OF_USE: Final = ["rooms", "people", "subscriptions"]


@dataclass
class Moved:
    rooms: int = 0
    profiles: int = 0
    # Files that an earlier move brought in.
    known: int = 0


def move_in(folder: Path, target: PostgreSQL) -> Moved:
    files = {path.parent.name: path for path in sorted(folder.glob(f"profiles/*/{FILE_NAME}"))}
    if (rooms := folder / "rooms" / FILE_NAME).exists():
        files[ROOMS] = rooms
    if not files:
        raise Refusal(say("error-nothing-to-move", path=str(folder)))
    moved, session = Moved(), Session(target.address, waits=15, holds=600)
    with closing(Folder(folder)) as source, closing(session), session.transaction() as cursor:
        source.claim()
        # A running process would judge the rooms' clocks by another uptime than theirs.
        alone = "SELECT pg_try_advisory_xact_lock($1::bigint)"
        if cursor.execute(alone, (SERVING_LOCK,)).fetchall() != [(True,)]:
            raise Refusal(say("error-move-while-served", database=str(target)))
        cursor.execute("SELECT pg_advisory_xact_lock($1::bigint)", (tables.UPGRADE_LOCK,))
        for owner, path in files.items():
            if not _move_file(cursor, owner, path):
                moved.known += 1
            elif owner == ROOMS:
                moved.rooms = _count(cursor, "rooms", ROOMS)
            else:
                moved.profiles += 1
        commit(cursor)
    return moved


def _move_file(cursor: psycopg.Cursor[Any], owner: str, path: Path) -> bool:
    """False if this very file was moved before. What has been played since is never replaced."""
    # After a crash, the latest changes lie in a log or journal beside the file.
    parts = [path.with_name(FILE_NAME + end) for end in ("", "-wal", "-journal")]
    with tempfile.TemporaryDirectory() as scratch:
        digest = hashlib.sha256()
        with reporting(path):
            for part in filter(Path.exists, parts):
                digest.update(Path(shutil.copyfile(part, Path(scratch, part.name))).read_bytes())
        earlier = cursor.execute("SELECT moved FROM owners WHERE owner = $1", (owner,)).fetchall()
        if earlier == [(digest.hexdigest(),)]:
            return False
        precious = _SIGNS_OF_USE if owner == ROOMS else [table.name for table in tables.wanted()]
        if any(_count(cursor, name, owner) for name in precious):
            raise Refusal(say("error-move-would-replace", path=str(path)))
        try:
            _copy_rows(cursor, owner, Path(scratch))
        except StorageFailure as failure:
            raise StorageFailure(_at(path, failure)) from None
        except (psycopg.DataError, psycopg.IntegrityError) as error:
            cause = cause_of(error)
            raise StorageFailure(say("error-storage", path=str(path), cause=cause)) from None
    cursor.execute(
        """INSERT INTO owners (owner, moved) VALUES ($1, $2)
           ON CONFLICT (owner) DO UPDATE SET moved = excluded.moved""",
        (owner, digest.hexdigest()),
    )
    measure(cursor, owner)
    return True


def _copy_rows(cursor: psycopg.Cursor[Any], owner: str, folder: Path) -> None:
    """Opening the copy brings it up to the present version."""
    with closing(DatabaseFile(folder)) as file, file.transaction() as source:
        for table in tables.wanted():
            columns = ", ".join(table.columns)
            cursor.execute(f"DELETE FROM all_{table.name} WHERE owner = $1", (owner,))
            with cursor.copy(f"COPY all_{table.name} (owner, {columns}) FROM STDIN") as copy:
                for row in source.execute(f"SELECT {columns} FROM {table.name} ORDER BY rowid"):
                    copy.write_row([owner, *map(storable, row)])


def _count(cursor: psycopg.Cursor[Any], table: str, owner: str) -> int:
    query = f"SELECT count(*) FROM all_{table} WHERE owner = $1"
    return int(cursor.execute(query, (owner,)).fetchall()[0][0])


def _at(path: Path, failure: StorageFailure) -> Message:
    """It names the scratch copy, which means nothing to the reader."""
    return say(failure.message.id, **{**failure.message.args, "path": str(path)})
