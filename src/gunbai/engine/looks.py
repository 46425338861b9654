"""The name and picture that an entry of content brings with it.

Events, prompts and notation speak of an entry by its id alone. Its look lies in the content,
and is looked up only when a message is worded, here and in the page's `ui/looks.tsx`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Annotated, Final, TypeAlias

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.schema import Between

KEYS: Final = ("name", "name_ja", "picture")
# One or two kanji or kana.
KANJI: Final = "^[\u3005\u3006\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff]{1,2}$"
Name: TypeAlias = Annotated[str, Between(1, 80)]


@dataclass(frozen=True, kw_only=True)
class Look:
    """The base of every kind of entry that a pack may name. No rule reads it."""

    name: Name | None = None
    name_ja: Name | None = None
    picture: str | None = None

    def __post_init__(self) -> None:
        check_picture(self.picture)


def write(entry: Look) -> JsonObject:
    """As `schema.write`, less the parts of its look that it does not have."""
    blank = [key for key in KEYS if getattr(entry, key) is None]
    return {key: value for key, value in schema.write(entry).items() if key not in blank}


def check_picture(picture: str | None) -> None:
    if picture is not None and not re.fullmatch(KANJI, picture) and picture not in icons():
        raise schema.unknown("picture", picture, icons())


@cache
def icons() -> Mapping[str, None]:
    """The names of all the game-icons that the page can draw, in order."""
    return dict.fromkeys((files(__package__) / "pictures.txt").read_text(encoding="utf-8").split())
