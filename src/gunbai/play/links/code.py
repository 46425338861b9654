"""A link's contents, and the code that carries them. The format is in docs/formats.md."""

import base64
import re
import urllib.parse
import zlib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Annotated, Final

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, newer
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.play import json_text
from gunbai.play.patches import Patch
from gunbai.play.record import Players

VERSION: Final = 1
LONGEST_CODE: Final = 1_000_000
MOST_ACTIONS: Final = 5_000
_LARGEST_UNPACKED: Final = 5_000_000
_MOST_ESCAPES: Final = 100_000
_CHECKSUM_LENGTH: Final = 8
_HEAD: Final = re.compile(r"gunbai-([1-9]\d{0,3})-(\d{1,9})-", re.IGNORECASE | re.ASCII)
_BODY: Final = re.compile(r"[\w-]*", re.ASCII)
# What chat and mail programs put into a long word: breaks, quoting marks and invisible hints.
_PADDING: Final = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+")
_FULL_WIDTH: Final = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_MOST_SHOWINGS: Final = 10

_Digest = Annotated[str, Between(16, 16)]


@dataclass
class Link:
    # Names the match on every device.
    key: _Digest
    players: Players
    # The seat that it is meant for.
    seat: Seat
    # A digest of the rules and content. Where two differ, a link cannot be checked.
    edition: _Digest
    # How many actions the game has had.
    played: Annotated[int, Between(0, 10_000_000)]
    # Those since the receiver last acted, and a digest of the position before them.
    actions: Annotated[list[str], Between(0, MOST_ACTIONS)]
    earlier: _Digest
    position: JsonObject
    # Turns `position` into that earlier one, so that a new device can show the turn too.
    rewind: Patch | None = None
    want_hints: Annotated[list[Seat], Between(0, MOST_SEATS)] = field(default_factory=list)


def write(link: Link) -> str:
    packer = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=_vocabulary())
    packed = packer.compress(json_text.compact(schema.write(link)).encode()) + packer.flush()
    body = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if len(body) > LONGEST_CODE:
        raise invalid("", "link-oversized", characters=LONGEST_CODE)
    return f"gunbai-{VERSION}-{len(body)}-{body}{_checksum(body)}"


def is_in(text: str) -> bool:
    return _HEAD.search(_tidy(text[:LONGEST_CODE])) is not None


def read(text: str) -> Link:
    """The link in a text, which may be broken over lines and have other words around it."""
    if len(text) > 2 * LONGEST_CODE or text.count("%") > _MOST_ESCAPES:
        raise invalid("", "link-oversized", characters=LONGEST_CODE)
    text = _tidy(text)
    heads = _HEAD.finditer(text)
    first = next(heads, None)
    if first is None:
        raise invalid("", "link-missing")
    body = _body(text, first)
    # A chat program may show one link twice, the second time cut short.
    for other in islice(heads, _MOST_SHOWINGS):
        shown = _run_after(text, other, len(body))
        if other[0] != first[0] or not body.startswith(shown):
            raise invalid("", "link-several")
    link = schema.read(json_text.parse(_unpack(body)), Link)
    if link.played < len(link.actions):
        raise invalid("played", "link-damaged")
    return link


def _tidy(text: str) -> str:
    return _PADDING.sub("", urllib.parse.unquote(text).translate(_FULL_WIDTH))


def _run_after(text: str, head: re.Match[str], most: int) -> str:
    found = _BODY.match(text, head.end(), head.end() + most)
    return found[0] if found else ""


def _body(text: str, head: re.Match[str]) -> str:
    version, length = int(head[1]), int(head[2])
    if version > VERSION:
        raise newer("version", version, VERSION)
    if length > LONGEST_CODE:
        raise invalid("", "link-oversized", characters=LONGEST_CODE)
    wanted = length + _CHECKSUM_LENGTH
    found = _run_after(text, head, wanted)
    if len(found) < wanted:
        raise invalid("", "link-cut", found=len(found), wanted=wanted)
    body, checksum = found[:length], found[length:]
    if checksum != _checksum(body):
        raise invalid("", "link-damaged")
    return body


def _unpack(body: str) -> str:
    unpacker = zlib.decompressobj(wbits=-15, zdict=_vocabulary())
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(body + "=="), _LARGEST_UNPACKED + 1)
        text = data.decode("ascii")
    except (ValueError, zlib.error):
        raise invalid("", "link-damaged") from None
    if len(data) > _LARGEST_UNPACKED:
        raise invalid("", "too-large", megabytes=_LARGEST_UNPACKED // 1_000_000)
    return text


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"


@cache
def _vocabulary() -> bytes:
    """Deflate's preset dictionary. It is part of version 1, so its text must never change."""
    lines = (files(__package__) / "vocabulary-1.txt").read_text("ascii").splitlines()
    return "".join(lines).encode()
