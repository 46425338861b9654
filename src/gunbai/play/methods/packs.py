"""Handing out a game's content as a pack, and reading one back."""

from dataclasses import dataclass
from typing import TypedDict

from gunbai.engine.documents import JsonObject
from gunbai.play import pack_file, requests
from gunbai.play.database import Connection
from gunbai.play.methods.registry import method
from gunbai.play.replies import Download, MessageJson
from gunbai.wargames import find_game


@dataclass
class PackUpload(requests.Upload):
    game: str


class ReadPack(TypedDict):
    pack: JsonObject
    outline: list[MessageJson]


@method
def export_pack(connection: Connection, request: requests.OfGame) -> Download:
    game = find_game(request.game)
    return {"name": f"{game.id}-pack.toml", "text": pack_file.export(game)}


@method
def read_pack(connection: Connection, request: PackUpload) -> ReadPack:
    pack = pack_file.read(request.data(), find_game(request.game).id)
    return {"pack": pack.to_json(), "outline": [line.to_json() for line in pack_file.outline(pack)]}
