"""A game as a JSON position."""

from gunbai.engine import binding
from gunbai.engine.documents import JsonObject

from ..content.built_in import STEPS
from ..core.machine import Tug
from .shape import Position, Seat


def save(tug: Tug) -> JsonObject:
    return binding.save(
        Position,
        tug,
        seats=[binding.save(Seat, team) for team in tug.teams],
        pending=[{"name": "answer", "seat": frame.seat} for frame in tug.frames()],
        content={"steps": {}} if content(tug)["steps"] == STEPS else content(tug),
    )


def content(tug: Tug) -> JsonObject:
    return {"steps": {"pull": tug.pull, "trip": tug.trip}}
