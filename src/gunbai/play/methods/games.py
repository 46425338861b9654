"""What is asked of a game outside any match: its content, its editors and the shelf."""

from sqlite3 import Connection

from gunbai.engine import schema
from gunbai.engine import state as states
from gunbai.engine.documents import Json
from gunbai.engine.errors import InvalidData
from gunbai.engine.runtime import COMPILED
from gunbai.play import requests, shelf
from gunbai.play.methods.registry import method
from gunbai.wargames import find_game


@method(requests.Nothing)
def about(connection: Connection, request: requests.Nothing) -> Json:
    return {"compiled": COMPILED}


@method(requests.OfGame)
def catalogue(connection: Connection, request: requests.OfGame) -> Json:
    return schema.write(find_game(request.game).catalogue())


@method(requests.Question)
def answer(connection: Connection, request: requests.Question) -> Json:
    return find_game(request.game).answer(request.question, request.query)


@method(requests.Trials)
def try_options(connection: Connection, request: requests.Trials) -> Json:
    """The fault of each set of options from which no game would begin."""
    game, faults = find_game(request.game), {}
    pack = {} if request.pack is None else {"pack": request.pack}
    for name, options in request.trials.items():
        try:
            states.begin(game, options | pack, 0)
        except InvalidData as fault:
            faults[name] = fault.to_json()
    return faults


@method(requests.OfShelf)
def list_shelf(connection: Connection, request: requests.OfShelf) -> Json:
    return shelf.items(connection, find_game(request.game), request.kind)


@method(requests.Shelve)
def shelve(connection: Connection, request: requests.Shelve) -> Json:
    shelf.put(connection, find_game(request.game), request.kind, request.name, request.document)


@method(requests.OfShelved)
def unshelve(connection: Connection, request: requests.OfShelved) -> Json:
    shelf.delete(connection, find_game(request.game), request.kind, request.name)
