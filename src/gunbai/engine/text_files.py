"""Text files as people really save them."""

import base64
import re
from contextlib import suppress
from typing import Final

from gunbai.engine.errors import invalid

# The likeliest first, since the library's own ranking is for long prose and misreads short tables.
_CERTAIN: Final = ["ascii", "utf_8", "utf_16", "utf_32"]
_ENCODINGS: Final = [*_CERTAIN, "cp932", "cp1252"]
_MOST_MESS: Final = 2.5
_MOST_MESS_IN_A_GUESS: Final = 1.5
# It scores “it’s” and “it痴” alike. Japanese is kana, comes in runs, or stands apart from words.
_JAPANESE: Final = re.compile(
    r"[^\0-\x7f]{2}|[ぁ-ヺ]|(?<![A-Za-z])[\u2000-\u9fff！-～](?![A-Za-z])"
)


def from_base64(text: str, place: str) -> bytes:
    """A file that the page has sent."""
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise invalid(place, "encoding") from None


def decode(data: bytes) -> str:
    """Read Unicode with or without a mark, or else Shift_JIS or Windows-1252."""
    # Imported late, since most starts read no file.
    from charset_normalizer import from_bytes

    # Nearly any bytes can be read as UTF-16 without a mark, so it is offered only on a sign of it.
    likely = ["utf_32", "utf_16_le" if data[0] else "utf_16_be"] if 0 in data[:2] else _ENCODINGS
    readings = from_bytes(
        data,
        cp_isolation=likely,
        threshold=_MOST_MESS,
        preemptive_behaviour=False,
        enable_fallback=False,
    )
    best = min(readings, key=lambda reading: likely.index(reading.encoding), default=None)
    if best is None or (best.encoding not in _CERTAIN and best.chaos > _MOST_MESS_IN_A_GUESS):
        raise invalid("", "encoding")
    text = str(best)
    if best.encoding == "cp932" and not _JAPANESE.search(text):
        with suppress(UnicodeDecodeError):
            text = data.decode("cp1252")
    # DOS editors end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a")
