"""A profile's nickname, and the tidying of whatever one person writes for others to read."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine import bounded
from gunbai.engine.errors import invalid
from gunbai.engine.schema import Between
from gunbai.play import database
from gunbai.play.database import Connection

LONGEST_NICKNAME: Final = 20
# Before it is tidied.
Utterance = Annotated[str, Between(0, 10_000)]
# Letters that draw nothing, which would make a name that cannot be seen.
_BLANKS: Final = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0]+")
# Emoji are put together with it.
_JOINER: Final = "\u200d"


@dataclass
class Nickname:
    nickname: Utterance


def tidy(text: str, longest: int) -> str:
    """One line, without the controls that hide or reorder text. Empty if nothing would show."""
    spaced = _BLANKS.sub(" ", bounded.normalize("NFC", text))
    kept = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    line = " ".join("".join(kept).split())
    if len(line) > longest:
        raise invalid("", "utterance-too-long", found=len(line), most=longest)
    shows = any(c not in (" ", _JOINER) and unicodedata.category(c)[0] != "M" for c in line)
    return line if shows else ""


def nickname(connection: Connection, profile: str) -> str:
    row = connection.execute("SELECT nickname FROM people WHERE profile = ?", (profile,)).fetchone()
    return "" if row is None else str(row[0])


def set_nickname(connection: Connection, profile: str, typed: str) -> str:
    tidied = tidy(typed, LONGEST_NICKNAME)
    database.put(connection, "people", {"profile": profile}, nickname=tidied)
    return tidied


def add(connection: Connection, profile: str) -> None:
    database.put(connection, "people", {"profile": profile})


def is_known(connection: Connection, profile: str) -> bool:
    query = "SELECT 1 FROM people WHERE profile = ?"
    return connection.execute(query, (profile,)).fetchone() is not None
