"""Handing out a game's content as a pack, and reading one back."""

from dataclasses import dataclass
from sqlite3 import Connection

from gunbai.engine.documents import Json
from gunbai.play import pack_file, requests
from gunbai.play.methods.registry import method
from gunbai.wargames import find_game


@dataclass
class PackUpload(requests.Upload):
    game: str


@method(requests.OfGame)
def export_pack(connection: Connection, request: requests.OfGame) -> Json:
    game = find_game(request.game)
    return {"name": f"{game.id}-pack.toml", "text": pack_file.export(game)}


@method(PackUpload)
def read_pack(connection: Connection, request: PackUpload) -> Json:
    pack = pack_file.read(request.data(), find_game(request.game).id)
    return {"pack": pack.to_json(), "outline": [line.to_json() for line in pack_file.outline(pack)]}
