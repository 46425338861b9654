"""The entries of a game's ledger. Every device holds the same ones, and none holds a secret."""

import hashlib
from dataclasses import dataclass, field, fields
from typing import Annotated, Final, TypeAlias

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.engine.state import LONGEST_ACTION
from gunbai.play import json_text
from gunbai.play.record import Players

# The action that sets the game up.
BEGIN: Final = ""
Short = Annotated[str, Between(0, 64)]


@dataclass(frozen=True)
class Terms:
    """The first entry. Its options have stand-ins for the secret ones of the first device."""

    game: Short
    players: Players
    options: JsonObject
    edition: Short


@dataclass(frozen=True)
class Join:
    """A device takes seats, and commits to its luck."""

    seats: Annotated[list[Seat], Between(1, MOST_SEATS)]
    public: Short
    luck: Short
    # What its seats bring: as the others may see it, and the secret part under its own seal.
    shown: JsonObject
    brought: str


@dataclass(frozen=True)
class Luck:
    """A device takes the game up. The entries that follow are its own."""

    keeper: Seat
    luck: Short


@dataclass(frozen=True)
class Act:
    """A step begins. It may spend a `card` of its `owner`, or be the disguise of a `sealed` one."""

    action: Annotated[str, Between(0, LONGEST_ACTION)]
    owner: Seat | None = None
    card: Json = None
    sealed: str = ""


@dataclass(frozen=True)
class Say:
    """What the step has brought to light of a seat's secrets: `[value]`, or `[to, sealed]`."""

    seat: Seat
    answers: list[list[Json]] = field(default_factory=list)


@dataclass(frozen=True)
class Close:
    """Once the step is settled, its seat's turn is to end."""


@dataclass(frozen=True)
class Reveal:
    """The game is over, so a device shows its seed."""

    seed: Short


Entry: TypeAlias = Terms | Join | Luck | Act | Say | Close | Reveal
_KINDS: Final[dict[str, type[Entry]]] = {
    kind.__name__.lower(): kind for kind in (Terms, Join, Luck, Act, Say, Close, Reveal)
}


def write(entry: Entry) -> list[Json]:
    """Its kind and then its fields, less those at the end that have their defaults."""
    values = list(schema.write(entry).values())
    while values and values[-1] == fields(entry)[len(values) - 1].default:
        values.pop()
    return [type(entry).__name__.lower(), *values]


def read(written: list[Json]) -> Entry:
    kind = schema.look_up(_KINDS, written[0] if written else None, "entries")
    names = (it.name for it in fields(kind))
    return schema.read(dict(zip(names, written[1:], strict=False)), kind, "entries")


def chained(digest: str, written: list[Json]) -> str:
    """A digest of the whole ledger, from that of all but its last entry."""
    return hashlib.sha256(f"{digest}{json_text.compact(written)}".encode()).hexdigest()[:24]
