"""Departures from the even battle, of which the career's are made."""

from dataclasses import dataclass
from typing import Annotated, Final

from gunbai.engine import schema
from gunbai.engine.errors import invalid
from gunbai.engine.schema import Between
from gunbai.wargames.saihai.content.built_in import CONTENT, Content
from gunbai.wargames.saihai.content.forces import Trait, trait_faults
from gunbai.wargames.saihai.core.squares import WIDTH

# Any more would leave no room for the first turn's draw.
MOST_EXTRA_CARDS: Final = 2
_Row = Annotated[list[str], Between(WIDTH, WIDTH)]


@dataclass(frozen=True)
class Host:
    """An army that is bound by no budget, and whose front row need not be nine pawns."""

    back: _Row
    front: _Row
    trait: Trait | None = None

    def line_up(self) -> list[str]:
        """The pieces on a1 to i2."""
        return [*self.back, *self.front]


@dataclass(frozen=True)
class Handicap:
    # In place of the seat's army.
    host: Host | None = None
    # In its opening hand.
    extra_cards: Annotated[int, Between(0, MOST_EXTRA_CARDS)] = 0


def check_host(host: Host, place: str, content: Content = CONTENT) -> None:
    line_up = host.line_up()
    for at, name in enumerate(line_up):
        square = f"{place}.{'front' if at >= WIDTH else 'back'}[{at % WIDTH}]"
        if (name == "king") != (at == WIDTH // 2):
            raise invalid(square, "king-centre")
        if name and name not in content.pieces:
            raise schema.unknown(square, name, content.pieces)
    for fault in trait_faults(host.trait, line_up, f"{place}.trait", content):
        raise fault
