"""What a player keeps between games, by name: armies, decks, rosters."""

import json
from typing import Final, TypedDict

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.engine.game import AnyGame
from gunbai.play import database
from gunbai.play.database import Connection, read_cell
from gunbai.play.replies import RefusalJson

_LARGEST_BYTES: Final = 5_000_000


class Shelved(TypedDict):
    name: str
    document: JsonObject
    fault: RefusalJson | None


def put(connection: Connection, game: AnyGame, kind: str, name: str, document: JsonObject) -> None:
    """Keep a document, in place of any of the same name."""
    put_unjudged(connection, game, kind, name, game.shelve(kind, document))


def put_unjudged(
    connection: Connection, game: AnyGame, kind: str, name: str, document: JsonObject
) -> None:
    text = json.dumps(document)
    if len(text) > _LARGEST_BYTES:
        raise invalid("document", "too-large", megabytes=_LARGEST_BYTES // 1_000_000)
    database.put(connection, "shelf", {"game": game.id, "kind": kind, "name": name}, document=text)


def items(connection: Connection, game: AnyGame, kind: str) -> list[Shelved]:
    """Each kept document. One that today's rules refuse is still given, with the reason."""
    rows = connection.execute(
        "SELECT name, document FROM shelf WHERE game = ? AND kind = ? ORDER BY name",
        (game.id, kind),
    )
    found: list[Shelved] = []
    for name, text in rows:
        document: JsonObject = {}
        fault = None
        try:
            document = read_cell(text, JsonObject, "stored-shelved")
            document = game.shelve(kind, document)
        except InvalidData as error:
            fault = {**error.to_json(), "game": game.id}
        found.append({"name": name, "document": document, "fault": fault})
    return found


def delete(connection: Connection, game: AnyGame, kind: str, name: str) -> None:
    connection.execute(
        "DELETE FROM shelf WHERE game = ? AND kind = ? AND name = ?", (game.id, kind, name)
    )
