"""Saving all of a profile, and merging what was saved into it.

Either may take several requests. Each says where the `next` begins, and that is sent as `skip`.
"""

import base64
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Final, TypedDict

from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.schema import Between
from gunbai.play import requests
from gunbai.play.backup import archive, parts
from gunbai.play.backup.part import Fate
from gunbai.play.backup.parts import PARTS
from gunbai.play.database import Connection
from gunbai.play.methods.registry import method
from gunbai.play.replies import RefusalJson

# After this long a restore answers, so that the page can show progress and the file is not held.
SECONDS_A_STRETCH: Final = 6
_Skip = Annotated[int, Between(0, 100_000_000)]


@dataclass
class Export:
    preferences: requests.Preferences = field(default_factory=dict)
    skip: _Skip = 0


@dataclass
class Merge(requests.Upload):
    skip: _Skip = 0


class BackupFile(TypedDict):
    base64: str
    # How many things were too damaged or too large to go in.
    left_out: int
    next: int | None


class BackupOutline(TypedDict):
    written: str
    # By part.
    counts: dict[str, int]
    preferences: dict[str, str]


class Merged(TypedDict):
    part: str
    fate: Fate


class Stretch(TypedDict):
    merged: list[Merged]
    faults: list[RefusalJson]
    next: int | None


@method
def export_backup(connection: Connection, request: Export) -> BackupFile:
    """A profile that is too large for one file goes on in another."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    writer = archive.Writer(archive.Head(now, request.preferences))
    rows = [(part, row) for part in PARTS.values() for row in part.rows(connection)]
    left_out, stopped = 0, None
    for at, (part, row) in enumerate(rows[request.skip :], request.skip):
        try:
            if not writer.add(part.name, part.take(connection, *row)):
                stopped = at
                break
        except InvalidData:
            left_out += 1
    text = base64.b64encode(writer.finish()).decode()
    return {"base64": text, "left_out": left_out, "next": stopped}


@method
def outline_backup(connection: Connection, request: requests.Upload) -> BackupOutline:
    backup = archive.read(request.data())
    counts = {part: count for part, count in backup.counts().items() if part in PARTS}
    head = backup.head
    return {"written": head.written, "counts": counts, "preferences": head.preferences}


@method
def merge_backup(connection: Connection, request: Merge) -> Stretch:
    members = archive.read(request.data()).members
    deadline = time.monotonic() + SECONDS_A_STRETCH
    stretch: Stretch = {"merged": [], "faults": [], "next": None}
    for at, member in enumerate(members[request.skip :], request.skip):
        if at > request.skip and time.monotonic() >= deadline:
            return {**stretch, "next": at}
        fate = parts.merge(connection, member)
        if isinstance(fate, Refusal):
            stretch["faults"].append(fate.to_json())
        else:
            stretch["merged"].append({"part": member.part, "fate": fate})
    return stretch
