"""What a device keeps of a game by link, besides its record."""

import json
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import Annotated, Literal

from gunbai.engine import packs
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.game import AnyGame
from gunbai.engine.position import MOST_SEATS, Seat
from gunbai.engine.schema import Between
from gunbai.play import json_text
from gunbai.play.links import entries
from gunbai.play.links.entries import Act, Short
from gunbai.play.record import PERSON, Players
from gunbai.play.timeline import Count


@dataclass
class Keeper:
    """A device, which keeps the secrets of its seats. The first of them is a person's."""

    seats: Annotated[list[Seat], Between(1, MOST_SEATS)]
    public: Short
    # The last luck that it gave, and how many times it has given some.
    luck: Short
    turns: Count = 0
    # The ledger's length after its last entry.
    held: Count = 0
    # Until the game has begun, and once it is over.
    brought: str = ""
    seed: Short = ""


@dataclass
class Pending:
    """A step that has begun and is not yet settled."""

    seat: Seat
    act: Act
    # The ledger's digest before it, and all the luck that it draws on.
    context: Short
    mix: Short
    # By seat.
    answers: list[list[list[Json]]]
    # Whose device it waits for.
    wanted: Seat
    closes: bool = False


@dataclass
class Minutes:
    """What the entries so far come to, besides the position. All devices agree on it."""

    game: Short
    players: Players
    # Until the game has begun.
    options: JsonObject | None
    keepers: Annotated[list[Keeper], Between(0, MOST_SEATS)] = field(default_factory=list)
    # The keeper that wrote the last entry.
    author: Seat = 0
    # How many steps have drawn or rolled.
    chances: Count = 0
    pending: Pending | None = None
    # The turn is now to be ended, as its seat asked.
    is_closing: bool = False
    count: Count = 0
    digest: Short = ""

    def keeper_of(self, seat: int) -> Keeper:
        return next(keeper for keeper in self.keepers if seat in keeper.seats)

    def vacant(self) -> list[int]:
        taken = {seat for keeper in self.keepers for seat in keeper.seats}
        return [seat for seat in range(len(self.players)) if seat not in taken]

    def person_for(self, seat: int) -> int:
        """The seat itself, or for a CPU the person at whose device it thinks."""
        return seat if self.players[seat] == PERSON else self.keeper_of(seat).seats[0]


@dataclass
class Checkpoint:
    """The game as a keeper left it. With its seed, that is enough to go on from."""

    minutes: Minutes
    # As a spectator might imagine it.
    position: JsonObject
    # What that keeper knew besides, under its own seal.
    keepsake: str


@dataclass
class Verdict:
    """What came of replaying the game with every seed."""

    kind: Literal["fair", "unfair", "partial", "other-version"]
    # Who broke the rules, if that can be told, and after how many actions.
    seat: Seat | None = None
    step: int = 0


@dataclass
class Ledger:
    # Names the match on every device.
    key: str
    # This device's own. It is what the recovery words spell.
    seed: str
    minutes: Minutes
    # Each as compact JSON. A device that joined late lacks the `first`, and has their digest.
    entries: list[str] = field(default_factory=list)
    first: int = 0
    digest_before: str = ""
    # The latest of each other keeper, to send back to it.
    checkpoints: list[Checkpoint] = field(default_factory=list)
    # The keepers that lack the beginning, and need it for their verdict.
    want_history: list[int] = field(default_factory=list)
    # Of the rules, on any device that has played.
    editions: list[str] = field(default_factory=list)
    verdict: Verdict | None = None

    def written(self, since: int) -> list[list[Json]]:
        return [json.loads(text) for text in self.entries[since - self.first :]]

    def digest_at(self, count: int) -> str:
        if count == self.minutes.count:
            return self.minutes.digest
        return digests(self.digest_before, self.written(self.first))[count - self.first]

    def checkpoint_of(self, keeper: int) -> Checkpoint | None:
        return next((it for it in self.checkpoints if it.minutes.author == keeper), None)

    def note_edition(self, edition: str) -> None:
        self.editions = sorted({*self.editions, edition})


def digests(before: str, written: list[list[Json]]) -> list[str]:
    """Before these entries, and after each."""
    return list(accumulate(written, entries.chained, initial=before))


@cache
def edition_of(game: AnyGame) -> str:
    """Devices that differ in it may differ over what a step does."""
    content = packs.written(packs.built_in(game.packing)) if game.packing else None
    return json_text.digest([game.rules_version, game.position_version, content])
