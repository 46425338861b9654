"""What is asked of a game outside any match: its content, its editors and the shelf."""

from gunbai.engine import schema
from gunbai.engine import state as states
from gunbai.engine.documents import Json
from gunbai.engine.errors import InvalidData
from gunbai.engine.game import AnyGame
from gunbai.engine.runtime import COMPILED
from gunbai.play import requests, shelf
from gunbai.play.database import Connection
from gunbai.play.methods.registry import method
from gunbai.play.replies import About, RefusalJson
from gunbai.wargames import find_game


@method
def about(connection: Connection, request: requests.Nothing) -> About:
    return {"compiled": COMPILED}


@method
def catalogue(connection: Connection, request: requests.OfContent) -> Json:
    return schema.write(_game(request).catalogue())


@method
def answer(connection: Connection, request: requests.Question) -> Json:
    return _game(request).answer(request.question, request.query)


@method
def try_options(connection: Connection, request: requests.Trials) -> dict[str, RefusalJson]:
    """The fault of each set of options from which no game would begin."""
    game, faults = find_game(request.game), {}
    pack = {} if request.pack is None else {"pack": request.pack}
    for name, options in request.trials.items():
        try:
            states.begin(game, options | pack, 0)
        except InvalidData as fault:
            faults[name] = fault.to_json()
    return faults


@method
def list_shelf(connection: Connection, request: requests.OfShelf) -> list[shelf.Shelved]:
    return shelf.items(connection, _game(request), request.kind)


@method
def shelve(connection: Connection, request: requests.Shelve) -> None:
    shelf.put(connection, _game(request), request.kind, request.name, request.document)


@method
def unshelve(connection: Connection, request: requests.OfShelved) -> None:
    shelf.delete(connection, find_game(request.game), request.kind, request.name)


def _game(request: requests.OfContent) -> AnyGame:
    game = find_game(request.game)
    try:
        _, pack = states.split_pack(game, {} if request.pack is None else {"pack": request.pack})
    except InvalidData as fault:
        fault.game = game.id
        raise
    return game if pack is None else game.with_content(pack.content)
