"""A record as a file. The format is described in docs/formats.md."""

import json
from itertools import islice
from typing import Annotated, Any, Final

from gunbai.engine import schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal, invalid, newer
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.play import json_text
from gunbai.play.match import Match
from gunbai.play.record import Record
from gunbai.play.replies import Download

FORMAT: Final = "gunbai-record"
VERSION: Final = 1
BACKUP_HEAD: Final = "backup.json"
LARGEST_BYTES: Final = 20_000_000
# Real play reaches neither within the largest file: an item takes 8 bytes or more.
MOST_ITEMS: Final = 3_000_000
MOST_STEPS: Final = 100_000
# Of all its positions together: a small file could hold a huge one through many empty steps.
_LARGEST_HISTORY: Final = 500_000_000
_STEPS_A_WEIGHING: Final = 20


def write(record: Record) -> str:
    """One line for each step, so that a person can read it and a diff is short."""
    body = {key: value for key, value in schema.write(record).items() if value is not None}
    head = {"format": FORMAT, "version": VERSION, "checksum": json_text.digest(body), **body}
    steps = ",\n".join(f"  {json.dumps(step)}" for step in head.pop("steps"))
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    return "\n".join(["{", *lines, ' "steps": [', steps, " ]", "}", ""])


def offer(match: Match, match_id: str) -> Download:
    """The file and a name for it, unless it would give away the secrets of a live game."""
    record = match.record
    if match.state.outcome is not None and not match.has_no_secrets():
        raise Refusal(say("error-not-replayed"))
    if not match.has_no_secrets():
        raise Refusal(say("error-not-over" if match.away() else "error-export-holds-secrets"))
    name = f"{record.game}-{record.started[:10]}-{match_id[:6]}.gunbai.json"
    return {"name": name, "text": write(record)}


def read(data: bytes) -> Match:
    """Open a record that can be shown and played on, or raise `InvalidData`."""
    document, checksum = opened(data, FORMAT, VERSION, "foreign-json")
    record = record_of(document)
    if checksum != json_text.digest(document):
        raise invalid("checksum", "checksum")
    return match_of(record)


def record_of(body: JsonObject) -> Record:
    few_enough: Any = Annotated[list[Json], Between(0, MOST_STEPS)]
    schema.read(body.get("steps", []), few_enough, "steps")
    return schema.read(body, Record)


def match_of(record: Record) -> Match:
    """Of a record from outside, which is checked at every step."""
    for position in islice(record.positions(), 0, None, _STEPS_A_WEIGHING):
        size = len(json_text.compact({**position, "content": None}))
        if size * len(record.steps) > _LARGEST_HISTORY:
            raise invalid("steps", "too-large", megabytes=_LARGEST_HISTORY // 1_000_000)
    match = Match(record)
    match.check()
    return match


def opened(data: bytes, format_name: str, known: int, cause: str) -> tuple[JsonObject, Json]:
    """A file's body and its checksum. `cause` words the refusal of another format."""
    document = parse(data, format_name)
    if not isinstance(document, dict) or document.pop("format", None) != format_name:
        raise invalid("format", cause)
    version = schema.read(document.pop("version", None), int, "version")
    if version > known:
        raise newer("version", version, known)
    if version < 1:
        raise schema.unknown("version", version, [known])
    return document, document.pop("checksum", None)


def is_profile_backup(data: bytes) -> bool:
    """By the name of a zip's first member, which even a file that is cut short has."""
    return data.startswith(b"PK") and BACKUP_HEAD.encode() in data[:100]


def parse(data: bytes, format_name: str) -> Json:
    """The JSON in one of our files, within the limits of size and nesting."""
    if len(data) > LARGEST_BYTES:
        raise invalid("", "too-large", megabytes=LARGEST_BYTES // 1_000_000)
    if is_profile_backup(data):
        raise invalid("", "whole-backup")
    text = text_files.decode(data)
    if not text.strip():
        raise invalid("", "empty-file")
    if format_name not in text and not text.lstrip().startswith(("{", "[")):
        raise invalid("", "foreign-file")
    return json_text.parse(text, MOST_ITEMS)
