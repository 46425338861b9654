"""Text files as people really save them."""

import base64
import codecs
import re

from gunbai.engine.errors import invalid

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def from_base64(text: str, place: str) -> bytes:
    """A file that the page has sent."""
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise invalid(place, "encoding") from None


def decode(data: bytes) -> str:
    """Read Unicode with or without a mark, or else Shift_JIS or Windows-1252."""
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    if not marked and 0 in data[:2]:
        marked = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in marked[:1] or ("utf-8", "cp1252" if _is_western(data) else "cp932"):
        try:
            # DOS editors end a file with Ctrl-Z.
            return data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
        except UnicodeDecodeError:
            continue
    raise invalid("", "encoding")


def _is_western(data: bytes) -> bool:
    """Many such files are valid Shift_JIS too, in which “Lord’s” would read as “Lord痴”."""
    try:
        text = data.decode("cp932")
    except UnicodeDecodeError:
        return re.search(rb"[\x80-\xff]{4}|\x00", data) is None
    # Japanese comes in runs, or stands apart. An accent or apostrophe is part of a Latin word.
    return re.search(r"[^\0-\x7f]{2}|(?<![A-Za-z])[^\0-\x7f](?![A-Za-z])", text) is None
