"""Questions from outside a game: the editors, shared files and `gunbai check`."""

import json
from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine import bounded, schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.engine.file_report import FileReport
from gunbai.engine.message import say
from gunbai.engine.schema import Between, look_up
from gunbai.wargames.kijo.content import battlefields, designs
from gunbai.wargames.kijo.content.built_in import CONTENT, build_item
from gunbai.wargames.kijo.position import set_up
from gunbai.wargames.kijo.table import scenery

LARGEST_BYTES: Final = 1_000_000


@dataclass(frozen=True)
class _Upload:
    kind: str
    # The file, in Base64.
    data: Annotated[str, Between(0, 2 * LARGEST_BYTES)]


def _field(document: Json) -> JsonObject:
    """A field is kept only if two sides can deploy on it."""
    desk: JsonObject = schema.write(battlefields.read(schema.read(document, JsonObject)))
    set_up.settle({"field": desk})
    return desk


def _design(document: Json) -> JsonObject:
    return dict(schema.write(designs.read(schema.read(document, JsonObject), CONTENT)))


def shelve(kind: str, document: Json) -> JsonObject:
    return look_up({"field": _field, "at": _design}, kind, "kind")(document)


def review(query: JsonObject) -> scenery.Numbers:
    """The numbers of an AT that is being built."""
    items = {name: build_item(name, item) for name, item in CONTENT.items.items()}
    return scenery.numbers(designs.loadout(designs.read(query, CONTENT), CONTENT, items))


def import_file(query: JsonObject) -> JsonObject:
    upload = schema.read(query, _Upload)
    data = text_files.from_base64(upload.data, "data")
    document = _parse(data)
    if _kind_of(document) != upload.kind:
        raise invalid("", "wrong-file", kind=upload.kind)
    return shelve(upload.kind, document)


def check_file(data: bytes) -> FileReport | None:
    try:
        document = _parse(data)
    except InvalidData:
        return None
    kind = _kind_of(document)
    if kind is None:
        return None
    kept = shelve(kind, document)
    if kind == "at":
        note = say("checked-at", name=kept["name"], profile=kept["profile"], items=kept["items"])
        return FileReport([note])
    size = {"width": kept["width"] / 10, "depth": kept["depth"] / 10}
    return FileReport([say("checked-field", name=kept["name"], pieces=len(kept["pieces"]), **size)])


def _kind_of(document: Json) -> str | None:
    if not isinstance(document, dict) or "game" in document:
        return None
    if "pieces" in document and "width" in document:
        return "field"
    return "at" if "profile" in document else None


def _parse(data: bytes) -> Json:
    if len(data) > LARGEST_BYTES:
        raise invalid("", "too-large", megabytes=LARGEST_BYTES // 1_000_000)
    text = text_files.decode(data)
    # Full-width digits and punctuation are folded only if need be, so that names keep theirs.
    for attempt in (text, bounded.normalize("NFKC", text)):
        try:
            return json.loads(attempt)
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", 1)
    raise invalid("", "broken-json", line=line)
