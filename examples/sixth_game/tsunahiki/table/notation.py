"""Actions as text, such as `lead 4`, and why one that is not listed is refused."""

import re

from gunbai.engine.errors import illegal, quote

from ..core.machine import Tug


def verb(tug: Tug) -> str:
    return "lead" if tug.pending is None else "answer"


def spell(tug: Tug, move: int) -> str:
    return f"{verb(tug)} {move}"


def read(tug: Tug, text: str) -> int:
    found = re.fullmatch(r"(lead|answer) ([1-6])", text)
    if found is None:
        raise illegal("notation", "unreadable", text=quote(text))
    if found[1] != verb(tug):
        raise illegal("turns", "other-verb", verb=verb(tug))
    raise illegal("hand", "not-in-hand", card=int(found[2]))
