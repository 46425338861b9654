"""A player's packs. They lie on the shelf, and those that are on are played as one pack."""

import json
import secrets
from dataclasses import dataclass
from typing import Final, TypedDict

from gunbai.engine import packs, schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, Refusal, invalid
from gunbai.engine.game import AnyGame
from gunbai.engine.message import say
from gunbai.play import database
from gunbai.play.database import Connection, read_cell
from gunbai.play.pack_file import LARGEST_BYTES, packing_of

KIND: Final = "library"
VERSION: Final = 1
MOST_PACKS: Final = 50


@dataclass
class Kept:
    """It need not be sound: mending one entry may break another that is still to be mended."""

    name: str
    sections: dict[str, JsonObject]
    # 0 while it is off. Of two that change one entry, the one with the higher turn is played.
    turn: int = 0
    version: int = VERSION

    def document(self) -> JsonObject:
        return {"version": packs.VERSION, "name": self.name, **self.sections}

    def put(self, section: str, key: str, entry: Json) -> None:
        """An entry of None is taken out."""
        table = self.sections.setdefault(section, {})
        table[key] = entry
        if entry is None:
            del table[key]


class Clash(TypedDict):
    """An entry to which packs give different values. The last of them is played."""

    section: str
    id: str
    packs: list[str]


class Library:
    """Of one game. A pack's key stays the same when it is renamed."""

    def __init__(self, connection: Connection, game: AnyGame) -> None:
        self._connection, self.game, self.packing = connection, game, packing_of(game)
        self.packs: dict[str, Kept] = {}
        self.damaged: dict[str, InvalidData] = {}
        query = "SELECT name, document FROM shelf WHERE game = ? AND kind = ? ORDER BY rowid"
        for key, text in connection.execute(query, (game.id, KIND)).fetchall():
            try:
                document = read_cell(text, JsonObject, "stored-shelved")
                self.packs[key] = schema.read_versioned(document, Kept, VERSION)
            except InvalidData as fault:
                self.damaged[key] = fault

    def find(self, key: str) -> Kept:
        if key not in self.packs:
            raise self.damaged.get(key) or Refusal(say("error-pack-gone"))
        return self.packs[key]

    def read(self, kept: Kept) -> packs.Pack:
        pack: packs.Pack = packs.read(self.packing, kept.document())
        return pack

    def store(self, kept: Kept, key: str | None = None) -> str:
        """Under a new key, if none is given."""
        others = [pack.name for other, pack in self.packs.items() if other != key]
        if not kept.name:
            raise invalid("name", "missing")
        if kept.name in others:
            raise Refusal(say("error-pack-name-taken", name=kept.name))
        if len(others) >= MOST_PACKS:
            raise Refusal(say("error-library-full", most=MOST_PACKS))
        text = json.dumps(schema.write(kept), ensure_ascii=False)
        if len(text.encode()) > LARGEST_BYTES:
            raise invalid("", "too-large", megabytes=LARGEST_BYTES // 1_000_000)
        key = key or secrets.token_hex(4)
        place = {"game": self.game.id, "kind": KIND, "name": key}
        database.put(self._connection, "shelf", place, document=text)
        return key

    def next_turn(self) -> int:
        return 1 + max((kept.turn for kept in self.packs.values()), default=0)

    def switched_on(self) -> list[Kept]:
        return sorted((it for it in self.packs.values() if it.turn), key=lambda it: it.turn)


def combined(layers: list[Kept]) -> tuple[Kept, list[Clash]]:
    """One pack of them all, in which later entries replace earlier ones."""
    name = " + ".join(layer.name for layer in layers)
    if len(name) > packs.LONGEST_NAME:
        name = f"{name[: packs.LONGEST_NAME - 1]}…"
    whole = Kept(name, {})
    givers: dict[tuple[str, str], list[Kept]] = {}
    for layer in layers:
        for section, table in layer.sections.items():
            whole.sections.setdefault(section, {}).update(table)
            for key in table:
                givers.setdefault((section, key), []).append(layer)
    return whole, [
        {"section": section, "id": key, "packs": [layer.name for layer in rivals]}
        for (section, key), rivals in givers.items()
        if any(layer.sections[section][key] != whole.sections[section][key] for layer in rivals)
    ]
