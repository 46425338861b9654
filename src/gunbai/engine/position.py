"""Positions as JSON: the keys that every game shares, around the game's own."""

from dataclasses import dataclass, fields
from typing import Annotated

from gunbai.engine import schema, seeding, visibility
from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, invalid, newer, quote
from gunbai.engine.game import AnyGame
from gunbai.engine.outcome import Outcome
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PUBLIC

MOST_SEATS = 16
Seat = Annotated[int, Between(0, MOST_SEATS - 1)]


@dataclass
class Shared:
    game: Annotated[str, PUBLIC]
    version: Annotated[int, Between(1, 1_000_000)] | None = None
    to_act: Annotated[Seat | None, PUBLIC] = None
    outcome: Annotated[Outcome | None, PUBLIC] = None
    rng: str | None = None


_SHARED_KEYS = frozenset(field.name for field in fields(Shared))


def save(game: AnyGame, machine: Machine) -> JsonObject:
    return {
        "game": game.id,
        "version": game.position_version,
        "to_act": None if machine.to_act == NOBODY else machine.to_act,
        "outcome": schema.write(machine.outcome),
        **game.save(machine),
        "rng": seeding.to_text(machine.rng),
    }


def load(game: AnyGame, position: JsonObject, seed: int | None = 0) -> Machine:
    try:
        return _load(game, up_to_date(game, position), seed)
    except InvalidData as fault:
        fault.game = game.id
        fault.name_from(position.get("content"))
        raise


def up_to_date(game: AnyGame, position: JsonObject) -> JsonObject:
    """The position in the present version's shape."""
    written = _shared(position).version or game.position_version
    if written > game.position_version:
        raise newer("version", written, game.position_version)
    for version in range(written, game.position_version):
        position = {**game.migrate(position, version), "version": version + 1}
    return position


def view(game: AnyGame, position: JsonObject, viewer: int | None) -> JsonObject:
    """What one seat, or a spectator, may see of a position. No rule runs."""
    return {
        "seat": viewer,
        **visibility.allow_list(Shared)(position, viewer, None),
        **game.conceal(visibility.allow_list(game.shapes.position)(position, viewer, None)),
    }


def own_part(position: JsonObject) -> JsonObject:
    """A position less the keys that the engine writes."""
    return {key: value for key, value in position.items() if key not in _SHARED_KEYS}


def _shared(position: JsonObject) -> Shared:
    return schema.read({key: position[key] for key in _SHARED_KEYS & position.keys()}, Shared)


def _load(game: AnyGame, position: JsonObject, seed: int | None) -> Machine:
    shared = _shared(position)
    rng = seeding.seeded(seed) if shared.rng is None else seeding.from_text(shared.rng)
    own, is_over = own_part(position), shared.outcome is not None
    machine: Machine = game.load(own, shared.to_act, rng, is_over)
    if shared.to_act is not None and shared.to_act >= machine.seat_count:
        raise invalid("to_act", "seat", value=quote(shared.to_act))
    if shared.outcome is not None:
        for winner in shared.outcome.winners:
            if not 0 <= winner < machine.seat_count:
                raise invalid("outcome.winners", "seat", value=quote(winner))
        machine.finish(list(shared.outcome.winners), shared.outcome.reason)
    return machine
