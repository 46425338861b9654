"""How the rules reach a secret that lies on another device, as it does in a game by link."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from gunbai.engine.documents import Json

if TYPE_CHECKING:
    from gunbai.engine.core.rng import Rng


class Witness(ABC):
    """Attends one step, on a machine in which stand-ins lie for the other devices' secrets.

    It comes with the generator (`Rng.witness`), so set-up has it and no copy does.
    """

    @abstractmethod
    def generator(self, seat: int) -> "Rng":
        """For a draw from that seat's hidden piles."""

    @abstractmethod
    def disclose(self, seat: int, found: Json, to: int | None = None) -> Json:
        """The truth of something that was `found` among a seat's secrets, and now comes to light.

        Everyone learns it, or only the seat `to`; others then get `found` back. Whether this is
        called must not itself hang on a secret. It raises if that seat has yet to be asked.
        """

    @abstractmethod
    def together(self, is_open: bool) -> None:
        """Brackets disclosures that will each be made whatever the others show, as in a roll-off.

        A device can then make its own without waiting for those that come before.
        """

    @abstractmethod
    def heard(self) -> list[Json]:
        """All that has been disclosed to this device for the step so far."""
