"""Positions as a device knows them, and the keepsake from which a new device learns as much."""

import copy
from collections.abc import Collection
from typing import Final

from gunbai.engine import packs, schema, visibility
from gunbai.engine import position as positions
from gunbai.engine import state as states
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.game import AnyGame
from gunbai.engine.state import State
from gunbai.play import json_text, patches
from gunbai.play.links.keys import Key
from gunbai.play.links.ledger import Checkpoint, Minutes
from gunbai.play.match import Match
from gunbai.wargames import find_game

# A keepsake's bytes follow from how many things are hidden, and never from which.
_ROOM_FOR_NOTHING: Final = 4
_ROOM_FOR_PATHS: Final = 80
_ROOM_A_SECRET: Final = 3


def as_known(state: State, seats: list[int]) -> State:
    """With fresh stand-ins for what these seats have not seen, which agree with what they have."""
    game, seen = states.game_of(state), _sampled(state, _viewer(state, seats))
    return states.restore(game, _grafted(game, seen, state.position(), seats))


def public_position(match: Match) -> JsonObject:
    """The same on every device."""
    everyone = range(len(match.record.players))
    return match.game.secrecy.abridge(_sampled(match.state, None), everyone)


def public_digest(match: Match, minutes: Minutes) -> str:
    """By which two devices can tell that they have come to the same position."""
    return json_text.digest(match.view(None) if minutes.options is None else None)


def keepsake(match: Match, minutes: Minutes, key: Key) -> str:
    game, seats = match.game, minutes.keepers[minutes.author].seats
    others = [seat for seat in range(len(minutes.players)) if seat not in seats]
    public, known = public_position(match), game.secrecy.abridge(dict(match.position), others)
    del known["rng"]
    # Mostly a seat has seen no more of the others than a spectator has.
    own = known | _grafted(game, _per_seat(game, public), known, seats)
    viewer = _viewer(match.state, seats)
    if _sampled(states.restore(game, own), viewer) == _sampled(match.state, viewer):
        known = own
    view = _per_seat(game, match.view(None))
    hidden = _blanks([parts[seat] for parts in view.values() for seat in seats])
    return key.box(key.public).seal(
        patches.between(public, known),
        _context(minutes, public),
        _ROOM_FOR_PATHS + _ROOM_A_SECRET * hidden if view else _ROOM_FOR_NOTHING,
        _primer(game, public),
    )


def recalled(checkpoint: Checkpoint, key: Key) -> State | None:
    """None unless this very key sealed the keepsake, for these very minutes and this position."""
    game, position = find_game(checkpoint.minutes.game), copy.deepcopy(checkpoint.position)
    context = _context(checkpoint.minutes, position)
    try:
        patch = key.box(key.public).open(checkpoint.keepsake, context, _primer(game, position))
        patches.apply(position, patch)
        return states.restore(game, position)
    except (ValueError, LookupError):
        return None


def _viewer(state: State, seats: list[int]) -> int:
    return state.to_act if state.to_act is not None and state.to_act in seats else seats[0]


def _sampled(state: State, viewer: int | None) -> JsonObject:
    position = positions.save(states.game_of(state), states.machine_of(state.observe(viewer)))
    del position["rng"]
    return position


def _per_seat(game: AnyGame, position: JsonObject) -> JsonObject:
    listed = visibility.listed(game.shapes.position)
    return {field.name: position[field.name] for field, seen in listed if seen.is_per_seat}


def _grafted(
    game: AnyGame, onto: JsonObject, true: JsonObject, seats: Collection[int]
) -> JsonObject:
    return onto | {
        name: [part if seat in seats else onto[name][seat] for seat, part in enumerate(parts)]
        for name, parts in _per_seat(game, true).items()
    }


def _blanks(view: Json) -> int:
    if isinstance(view, dict | list):
        return sum(map(_blanks, view.values() if isinstance(view, dict) else view))
    return int(view is None)


def _context(minutes: Minutes, public: JsonObject) -> Json:
    return [json_text.digest(schema.write(minutes)), json_text.digest(public)]


def _primer(game: AnyGame, public: JsonObject) -> bytes:
    """The names that a keepsake may hold, and the shape of its parts."""
    names = list(map(sorted, packs.built_in(game.packing).values())) if game.packing else []
    return json_text.compact([names, _per_seat(game, public)]).encode()
