"""What a backup holds, in the order in which it is restored. A new table needs a place here."""

from typing import Any, Final

from gunbai.engine import schema
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.play.backup import careers, games, progress, shelves
from gunbai.play.backup.archive import Member
from gunbai.play.backup.part import Fate, Part
from gunbai.play.database import Connection, StorageFailure

_PARTS: Final[tuple[Part[Any], ...]] = (
    shelves.PACKS,
    shelves.SHELF,
    progress.LESSONS,
    progress.RESULTS,
    games.GAMES,
    careers.CAREERS,
    careers.COPIES,
)
PARTS: Final = {part.name: part for part in _PARTS}


def merge(connection: Connection, member: Member) -> Fate | Refusal:
    """A thing's fault is given and not raised, since it keeps none of the others out."""
    try:
        part = schema.look_up(PARTS, member.part, "")
        return part.merge(connection, schema.read(member.read(), part.shape))
    except StorageFailure:
        raise
    except Refusal as refusal:
        return refusal.inside(member.name) if isinstance(refusal, InvalidData) else refusal
