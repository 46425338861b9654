"""Keys as people read them aloud and type them, in signs that cannot be taken for each other."""

import re
from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine import bounded
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.play.database import Connection
from gunbai.play.requests import OfKey

_SIGNS: Final = "0123456789ACDEFHJKMNPRTVWXY"
_LOOK_ALIKES: Final = str.maketrans("OQILZSGBU", "00112568V")
# A Japanese keyboard gives a long vowel mark for a hyphen.
_SEPARATORS: Final = re.compile(r"[\W_ー]+")
_GROUP: Final = 4
_KEY_BITS: Final = 128
_WHOLE_SIGNS: Final = 28
# A short code is an invitation's first 38 bits, so it needs no storing and ends when that does.
_SHORT_SIGNS: Final = 8
_UNSPOKEN_BITS: Final = _KEY_BITS - 38


@dataclass
class Typed:
    text: Annotated[str, Between(0, 2_000)]


def short(invitation: str) -> str:
    return _spell(int(invitation, 16) >> _UNSPOKEN_BITS, _SHORT_SIGNS)


def read_short(text: str) -> int:
    number = _read(text, _SHORT_SIGNS)
    if number is None:
        raise invalid("", "code", signs=_SHORT_SIGNS)
    return number


def find_invitation(connection: Connection, code: int) -> OfKey:
    first, last = code << _UNSPOKEN_BITS, ((code + 1) << _UNSPOKEN_BITS) - 1
    query = "SELECT key FROM room_keys WHERE key BETWEEN ? AND ? AND role = 'invitation'"
    row = connection.execute(query, (_as_key(first), _as_key(last))).fetchone()
    if row is None or last >> _KEY_BITS:
        raise Refusal(say("error-no-such-code"))
    return OfKey(row[0])


def whole(key: str) -> str:
    return _spell(int(key, 16), _WHOLE_SIGNS)


def read_whole(text: str) -> str:
    number = _read(text, _WHOLE_SIGNS)
    if number is None or number >> _KEY_BITS:
        raise invalid("", "profile-key", signs=_WHOLE_SIGNS)
    return _as_key(number)


def _as_key(number: int) -> str:
    return f"{number:032x}"


def _spell(number: int, length: int) -> str:
    base = len(_SIGNS)
    signs = "".join(_SIGNS[number // base**place % base] for place in reversed(range(length)))
    return "-".join(signs[start : start + _GROUP] for start in range(0, length, _GROUP))


def _read(text: str, length: int) -> int | None:
    signs = _SEPARATORS.sub("", bounded.normalize("NFKC", text)).upper().translate(_LOOK_ALIKES)
    if len(signs) != length or not set(signs) <= set(_SIGNS):
        return None
    return sum(_SIGNS.index(sign) * len(_SIGNS) ** place for place, sign in enumerate(signs[::-1]))
