"""What a link of version 1 holds."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.play.patches import Patch
from gunbai.play.record import Players

MOST_ACTIONS: Final = 5_000
_Digest = Annotated[str, Between(16, 16)]


@dataclass
class UnsealedLink:
    # Names the match on every device.
    key: _Digest
    players: Players
    # The seat that it is meant for.
    seat: Seat
    # A digest of the rules and content. Where two differ, a link cannot be checked.
    edition: _Digest
    # How many actions the game has had.
    played: Annotated[int, Between(0, 10_000_000)]
    # Those since the receiver last acted, and a digest of the position before them.
    actions: Annotated[list[str], Between(0, MOST_ACTIONS)]
    earlier: _Digest
    position: JsonObject
    # Turns `position` into that earlier one, so that a new device can show the turn too.
    rewind: Patch | None = None
    want_hints: Annotated[list[Seat], Between(0, MOST_SEATS)] = field(default_factory=list)
