"""Opens a roster: BattleScribe's XML, zipped or not, or JSON."""

import io
import json
import re
import zipfile
import zlib
from typing import Final
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from gunbai.engine import bounded, text_files
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, invalid

LARGEST: Final = 2_000_000
DEEPEST: Final = 40
MOST_ELEMENTS: Final = 30_000
ESCH_MARK: Final = "forceModelsData"
_MOST_MEMBERS: Final = 20


def is_roster(name: str, data: bytes) -> bool:
    # Without its zero bytes, UTF-16 can be searched like any other encoding.
    marked = re.search(
        rb'<roster[\s>]|\{\s*"roster"\s*:|"force(Name|ModelsData)"\s*:',
        data[:1000].replace(b"\0", b""),
    )
    return marked is not None or name.lower().endswith((".ros", ".rosz", ".esch"))


def open_roster(data: bytes) -> Element | JsonObject:
    """Its root without namespaces, also from New Recruit's JSON; or Eschatonic Well's JSON."""
    if len(data) <= LARGEST and data.startswith(b"PK"):
        data = _unzip(data)
    if len(data) > LARGEST:
        raise invalid("", "roster-too-large", most=LARGEST // 1_000_000)
    parser = XMLParser(target=_Wary())
    try:
        text = text_files.decode(data).lstrip()
        if not text:
            raise invalid("", "empty-file")
        if text.startswith("{"):
            return _from_json(text)
        if not text.startswith("<"):
            raise invalid("", "not-a-roster")
        # Refused unread, since the parser would expand entities before reporting anything.
        if "<!DOCTYPE" in text:
            raise invalid("", "roster-doctype")
        parser.feed(text)
        root: Element = parser.close()
    except ParseError as error:
        raise invalid("", "roster-xml", line=error.position[0]) from None
    if root.tag != "roster":
        raise invalid("", "not-a-roster")
    return root


def _from_json(text: str) -> Element | JsonObject:
    try:
        saved: JsonObject = bounded.load_json(text)
    except json.JSONDecodeError as error:
        raise invalid("", "broken-json", line=str(error.lineno), column=str(error.colno)) from None
    except RecursionError:
        raise invalid("", "roster-too-deep", deepest=DEEPEST, most=MOST_ELEMENTS) from None
    except InvalidData:
        raise
    except ValueError:
        raise invalid("", "huge-number") from None
    if ESCH_MARK in saved:
        return saved
    if not isinstance(roster := saved.get("roster"), dict):
        raise invalid("", "not-a-roster")
    tree = _Wary()
    _mirror("roster", roster, tree)
    return tree.close()


def _mirror(tag: str, table: JsonObject, tree: "_Wary") -> None:
    plain = {
        key: str(value) for key, value in table.items() if isinstance(value, str | int | float)
    }
    tree.start(tag, plain)
    tree.data(plain.get("$text", ""))
    if "description" in plain:
        _mirror("description", {"$text": plain["description"]}, tree)
    for key, value in table.items():
        if isinstance(value, dict):
            _mirror(key, value, tree)
        elif isinstance(value, list):
            tree.start(key, {})
            for item in filter(lambda item: isinstance(item, dict), value):
                _mirror(re.sub("s$", "", re.sub("ies$", "y", key)), item, tree)
            tree.end(key)
    tree.end(tag)


def _unzip(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            # macOS adds a shadow of each file to the archives that it makes.
            rosters = [
                member
                for member in members
                if member.filename.lower().endswith(".ros")
                and not member.filename.startswith("__MACOSX/")
            ]
            if len(members) > _MOST_MEMBERS or len(rosters) != 1:
                raise invalid("", "roster-archive")
            # Only these are unpacked a little at a time, so that the limit on reading holds.
            if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise invalid("", "roster-archive")
            with archive.open(rosters[0]) as file:
                return file.read(LARGEST + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError):
        raise invalid("", "roster-archive") from None


class _Wary:
    """Builds the tree, within the limits."""

    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._depth = self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > DEEPEST or self._elements > MOST_ELEMENTS:
            raise invalid("", "roster-too-deep", deepest=DEEPEST, most=MOST_ELEMENTS)
        self._builder.start(tag.rpartition("}")[2], attributes)

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._builder.end(tag.rpartition("}")[2])

    def data(self, text: str) -> None:
        self._builder.data(text)

    def close(self) -> Element:
        return self._builder.close()
