"""A game's options, and the position that they give."""

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event

from ..core.machine import Tug
from .loading import load
from .shape import Options


def settle(options: JsonObject) -> JsonObject:
    return vars(schema.read(options, Options))


def start(options: JsonObject, rng: Rng) -> tuple[Tug, list[Event]]:
    return load(options, 0, rng, over=False), []
