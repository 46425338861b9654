"""What a link holds. The format is in docs/formats.md."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from gunbai.engine.documents import Json
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.play.links.entries import Short
from gunbai.play.links.ledger import Checkpoint
from gunbai.play.timeline import Count

MOST_ENTRIES: Final = 20_000
_Digest = Annotated[str, Between(16, 16)]
_Seats = Annotated[list[Seat], Between(0, MOST_SEATS)]


@dataclass
class Keepsake:
    """Of the keeper that wrote last when the ledger had `count` entries."""

    count: Count
    sealed: str


@dataclass
class Link:
    # Names the match on every device.
    key: _Digest
    game: Short
    # The seat that it is meant for.
    seat: Seat
    edition: _Digest
    # How many of the ledger's entries come before these, and their digest.
    since: Count
    digest: Short
    entries: Annotated[list[list[Json]], Between(0, MOST_ENTRIES)]
    # A digest of the spectator's view that they lead to.
    result: _Digest
    keepsakes: Annotated[list[Keepsake], Between(0, MOST_SEATS)] = field(default_factory=list)
    # That seat's own, for a new device.
    checkpoint: Checkpoint | None = None
    want_hints: _Seats = field(default_factory=list)
    want_history: _Seats = field(default_factory=list)

    @property
    def count(self) -> int:
        return self.since + len(self.entries)
