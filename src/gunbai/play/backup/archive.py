"""A backup as a file: a zip with one JSON member for each thing. See docs/formats.md."""

import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Final

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.errors import inside, invalid, quote
from gunbai.engine.schema import Between
from gunbai.play import career_file, json_text, record_file
from gunbai.play.backup.careers import CAREERS, Career
from gunbai.play.backup.shelves import SHELF, Shelved
from gunbai.play.requests import Preferences

FORMAT: Final = "gunbai-backup"
VERSION: Final = 1
LARGEST_BYTES: Final = record_file.LARGEST_BYTES
LARGEST_UNPACKED: Final = 500_000_000
MOST_THINGS: Final = 50_000
_HEAD: Final = record_file.BACKUP_HEAD
# For a member's headers, and for the head.
_OVERHEAD: Final = 200
_MARGIN: Final = 2_000_000
_ZIP_FAULTS: Final = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
)


@dataclass
class Head:
    # When it was written, in ISO 8601.
    written: Annotated[str, Between(0, 40)]
    preferences: Preferences = field(default_factory=dict)


@dataclass
class Member:
    # Its folder names its part, as in “games/12.json”.
    name: str
    read: Callable[[], Json]

    @property
    def part(self) -> str:
        return self.name.partition("/")[0]


@dataclass
class Archive:
    head: Head
    members: list[Member]

    def counts(self) -> dict[str, int]:
        return dict(Counter(member.part for member in self.members))


class Writer:
    """Takes things for as long as the file stays within the limits on reading it."""

    def __init__(self, head: Head) -> None:
        self._buffer = io.BytesIO()
        self._zip = zipfile.ZipFile(self._buffer, "w", zipfile.ZIP_DEFLATED)
        self._things = self._unpacked = 0
        self._put(_HEAD, _encoded({"format": FORMAT, "version": VERSION, **schema.write(head)}))

    def add(self, part: str, thing: object) -> bool:
        """False if the file is full."""
        data = _encoded(schema.write(thing))
        if len(data) > LARGEST_BYTES - _MARGIN:
            raise _too_large(LARGEST_BYTES - _MARGIN)
        room = LARGEST_BYTES - self._buffer.tell() - _OVERHEAD * (self._things + 2)
        fits = len(data) < room or len(zlib.compress(data)) < room
        is_full = self._things == MOST_THINGS or self._unpacked + len(data) > LARGEST_UNPACKED
        if is_full or not fits:
            return False
        self._things += 1
        self._put(f"{part}/{self._things}.json", data)
        return True

    def finish(self) -> bytes:
        self._zip.close()
        return self._buffer.getvalue()

    def _put(self, name: str, data: bytes) -> None:
        self._unpacked += len(data)
        self._zip.writestr(name, data)


def read(data: bytes) -> Archive:
    """A backup, or a career's own. Each member is unpacked only when it is asked for."""
    if len(data) > LARGEST_BYTES:
        raise _too_large(LARGEST_BYTES)
    if not data.startswith(b"PK"):
        return _of_career(data)
    try:
        packed = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS:
        raise invalid("", "backup-cut-short") from None
    entries = {it.filename: it for it in packed.infolist() if not it.is_dir()}
    if _HEAD not in entries:
        raise invalid("", "foreign-backup")
    if len(entries) > MOST_THINGS + 1:
        raise invalid("", "too-many-items", most=MOST_THINGS)
    if sum(it.file_size for it in entries.values()) > LARGEST_UNPACKED:
        raise _too_large(LARGEST_UNPACKED)
    text = _unpacked(packed, entries.pop(_HEAD))
    document, _ = record_file.opened(text, FORMAT, VERSION, "foreign-backup")
    with inside(_HEAD):
        head = schema.read(document, Head)
    members = [Member(quote(name), partial(_thing, packed, it)) for name, it in entries.items()]
    return Archive(head, members)


def _of_career(data: bytes) -> Archive:
    if data.strip() and career_file.FORMAT.encode() not in data.replace(b"\0", b""):
        raise invalid("", "foreign-backup")
    backup = career_file.read(data)
    things: list[tuple[str, object]] = [
        *((SHELF.name, Shelved(backup.game, **vars(it))) for it in backup.shelf),
        (CAREERS.name, Career(career_file.write(backup))),
    ]
    members = [Member(part, partial(schema.write, thing)) for part, thing in things]
    return Archive(Head(backup.written), members)


def _thing(packed: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Json:
    try:
        text = _unpacked(packed, entry).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise invalid("", "encoding") from None
    return json_text.parse(text, record_file.MOST_ITEMS)


def _unpacked(packed: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.file_size > LARGEST_BYTES:
        raise _too_large(LARGEST_BYTES)
    try:
        # The other methods unpack without limit.
        if entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            with packed.open(entry) as stream:
                return stream.read(entry.file_size + 1)
    except _ZIP_FAULTS:
        pass
    raise invalid("", "backup-changed")


def _encoded(document: Json) -> bytes:
    return json_text.compact(document).encode()


def _too_large(limit: int) -> Exception:
    return invalid("", "too-large", megabytes=limit // 1_000_000)
