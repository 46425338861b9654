"""What a game says of its secrets, so that each can stay on its owner's device.

A device plays on a machine in which stand-ins lie for what it does not know. The rules draw with
`Rng.of`, and pass what comes to light through the `Witness`. This is the rest.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from gunbai.engine.core.machine import Machine
from gunbai.engine.documents import Json, JsonObject

M = TypeVar("M", bound=Machine)


@dataclass(frozen=True)
class Spent:
    """The hidden card or coin that a move uses."""

    owner: int
    # As `Secrecy.plant` takes it.
    card: Json
    # For a move that is made face down, one that looks the same and is chosen from public facts
    # alone. `card` is then the one that this move uses.
    disguise: int | None = None


class Secrecy(Generic[M]):
    """As it stands, it suits a game with no secrets."""

    # Those of the game's `seat_options` that other seats may not see.
    secret_options: Sequence[str] = ()
    # The bytes that hold any usual ones, deflated. They are padded to this, or to a multiple.
    room_for_options = 256
    # Options that would show one seat's secrets to another.
    revealing_options: Sequence[str] = ()
    # The action that ends a turn. A seat may send it along with a move that has to be settled.
    closing: str | None = None

    def stand_in(self, started: M, option: str, seat: int, /) -> Json:
        """What other devices set the game up with, in place of a seat's secret option."""
        raise NotImplementedError

    def spent(self, machine: M, move: int, /) -> Spent | None:
        return None

    def plant(self, machine: M, owner: int, card: Json, /) -> None:
        """Change a seat's stand-ins, so that the present decision can spend this card."""
        raise NotImplementedError

    def learn(self, position: JsonObject, heard: list[Json], /) -> JsonObject:
        """The position with any content that comes with cards which have been disclosed."""
        return position

    def abridge(self, position: JsonObject, seats: Collection[int], /) -> JsonObject:
        """A sampled position in which those seats' stand-ins take less room in a link."""
        return position
