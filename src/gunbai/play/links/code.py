"""The code that carries a link's contents. The format is in docs/formats.md."""

import base64
import re
import urllib.parse
import zlib
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Final

from gunbai.engine import schema
from gunbai.engine.errors import invalid, newer
from gunbai.play import json_text
from gunbai.play.links.link import Link
from gunbai.play.links.unsealed.link import UnsealedLink

VERSION: Final = 2
LONGEST_CODE: Final = 1_000_000
# With a site's address in front, a code this long still passes through any chat program.
COMFORTABLE: Final = 1_880
_LARGEST_UNPACKED: Final = 5_000_000
_MOST_ESCAPES: Final = 100_000
_CHECKSUM_LENGTH: Final = 8
_HEAD: Final = re.compile(r"gunbai-([1-9]\d{0,3})-(\d{1,9})-", re.IGNORECASE | re.ASCII)
_BODY: Final = re.compile(r"[\w-]*", re.ASCII)
# What chat and mail programs put into a long word: breaks, quoting marks and invisible hints.
_PADDING: Final = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+")
_FULL_WIDTH: Final = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_MOST_SHOWINGS: Final = 10
# From version 2 a body has only letters and digits, since Markdown eats pairs of other signs.
_ESCAPES: Final = {"Z": "Z0", "-": "Z1", "_": "Z2"}


def write(link: Link | UnsealedLink) -> str:
    version = VERSION if isinstance(link, Link) else 1
    packer = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=_vocabulary(version))
    packed = packer.compress(json_text.compact(schema.write(link)).encode()) + packer.flush()
    body = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if version > 1:
        body = body.translate(str.maketrans(_ESCAPES))
    if len(body) > LONGEST_CODE:
        raise invalid("", "link-oversized", characters=LONGEST_CODE)
    return f"gunbai-{version}-{len(body)}-{body}{_checksum(body)}"


def is_in(text: str) -> bool:
    return _HEAD.search(_tidy(text[:LONGEST_CODE])) is not None


def read(text: str) -> Link | UnsealedLink:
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
    version = int(first[1])
    document = json_text.parse(_unpack(body, version))
    if version > 1:
        return schema.read(document, Link)
    link = schema.read(document, UnsealedLink)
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


def _unpack(body: str, version: int) -> str:
    for sign, escape in reversed(_ESCAPES.items()) if version > 1 else ():
        body = body.replace(escape, sign)
    unpacker = zlib.decompressobj(wbits=-15, zdict=_vocabulary(version))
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
def _vocabulary(version: int) -> bytes:
    """Deflate's preset dictionary. Each version adds a file, whose text must never change."""
    parts = (files(__package__) / f"vocabulary-{n + 1}.txt" for n in range(version))
    return b"".join(line for part in parts for line in part.read_bytes().splitlines())
