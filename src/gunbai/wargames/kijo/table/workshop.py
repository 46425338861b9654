"""Questions from outside a game: the editors, shared files and `gunbai check`."""

from typing import Annotated

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.engine.file_report import FileReport
from gunbai.engine.game import Handlers
from gunbai.engine.marks import Like
from gunbai.engine.message import say
from gunbai.tabletop import laying_out
from gunbai.wargames.kijo.content import battlefields, designs
from gunbai.wargames.kijo.content.battlefields import Desk
from gunbai.wargames.kijo.content.built_in import CONTENT, Content, Design, build_item
from gunbai.wargames.kijo.core.profiles import CM
from gunbai.wargames.kijo.position import set_up
from gunbai.wargames.kijo.table import odds, scenery


def _field(document: JsonObject) -> Desk:
    """A field is kept only if two sides can deploy on it."""
    desk = battlefields.read(document)
    set_up.settle({"field": schema.write(desk)})
    return desk


class Workshop:
    """What the editors ask, under one set of content."""

    def __init__(self, content: Content = CONTENT) -> None:
        self._content = content
        self.questions: Handlers = {
            "odds": odds.answer,
            "review": self._review,
            "import_field": import_field,
            "import_at": self._import_at,
        }
        self.shelves: Handlers = {"field": _field, "at": self._design}

    def _design(self, document: JsonObject) -> Design:
        return designs.read(document, self._content)

    def _review(self, design: Annotated[JsonObject, Like(Design)]) -> scenery.Numbers:
        """The numbers of an AT that is being built."""
        items = {name: build_item(name, item) for name, item in self._content.items.items()}
        return scenery.numbers(designs.loadout(self._design(design), self._content, items))

    def _import_at(self, upload: laying_out.Upload) -> Design:
        return self._design(_uploaded(upload, "at"))


def import_field(upload: laying_out.Upload) -> Desk:
    return _field(_uploaded(upload, "field"))


def _uploaded(upload: laying_out.Upload, kind: str) -> JsonObject:
    document = upload.parsed()
    if _kind_of(document) != kind:
        raise invalid("", "wrong-file", kind=kind)
    return dict(document)


def check_file(name: str, data: bytes) -> FileReport | None:
    try:
        document = laying_out.parse(data)
    except InvalidData:
        return None
    kind = _kind_of(document)
    if kind is None:
        return None
    if kind == "at":
        at = designs.read(document, CONTENT)
        return FileReport([say("checked-at", name=at.name, profile=at.profile, items=[*at.items])])
    kept = _field(document)
    size = {"width": kept.width / CM, "depth": kept.depth / CM}
    return FileReport([say("checked-field", name=kept.name, pieces=len(kept.pieces), **size)])


def _kind_of(document: Json) -> str | None:
    if not isinstance(document, dict) or "game" in document:
        return None
    if "pieces" in document and "width" in document:
        return "field"
    return "at" if "profile" in document else None
