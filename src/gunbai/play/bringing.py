"""The options that each seat brings for itself, to a room or to a game by link."""

from collections.abc import Collection, Iterable
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.game import AnyGame

# Every room waits while one reads its options. This holds a pack of some 2,000 cards.
MOST_OPTION_ITEMS: Final = 20_000


def only_of(options: JsonObject, names: Iterable[str], seats: Collection[int | None]) -> JsonObject:
    """These options, with None for the other seats."""
    return {
        name: [entry if at in seats else None for at, entry in enumerate(options[name])]
        for name in names
    }


def offered_to(game: AnyGame, options: JsonObject, seat: int | None) -> JsonObject:
    """The options, less the armies and decks of the other seats."""
    terms = game.guest_terms(options, seat) if seat is not None else {}
    return {**options, **only_of(options, game.seat_options, [seat]), **terms}


def brought_by(seat: int, brought: JsonObject, names: Iterable[str]) -> JsonObject:
    """By option, the entry that is given for this seat."""
    given = {name: schema.read(brought.get(name, []), list[Json], name) for name in names}
    return {name: it[seat] for name, it in given.items() if seat < len(it) and it[seat] is not None}


def with_own(options: JsonObject, seat: int, own: JsonObject, count: int) -> JsonObject:
    """There are `count` seats."""
    changed = {name: dict(enumerate(options[name])) | {seat: entry} for name, entry in own.items()}
    return options | {name: [it.get(at) for at in range(count)] for name, it in changed.items()}


def with_brought(
    options: JsonObject, brought: JsonObject, names: Iterable[str], seats: list[int], count: int
) -> JsonObject:
    """Of the options that are brought, only those of `seats` are taken."""
    for seat in seats:
        options = with_own(options, seat, brought_by(seat, brought, names), count)
    return options
