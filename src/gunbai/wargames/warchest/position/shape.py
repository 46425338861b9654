"""A position as JSON: its defaults, its limits and what each seat may see."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine import schema
from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import inside
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PER_SEAT, PRIVATE, PUBLIC, Seen
from gunbai.wargames.warchest.content.chest import BUILT_IN, Chest
from gunbai.wargames.warchest.content.profile import CoinCount, Profile
from gunbai.wargames.warchest.core.bag import HAND_SIZE
from gunbai.wargames.warchest.core.piles import ROYAL_SLOT
from gunbai.wargames.warchest.core.table import FORT_COINS
from gunbai.wargames.warchest.position import set_up

LAST_ROUND = 1_000_000
SeatNumber = Literal[0, 1, 2, 3]
SideNumber = Literal[0, 1]
# A poison counter goes by the unit that it belongs to.
Counter = Literal["assassin", "saboteur"]
_MOST_FRAMES = 200
_Pile = Annotated[list[str], Between(0, 40)]
_Hand = Annotated[list[str], Between(0, HAND_SIZE)]
_Suspects = Annotated[int, Between(0, HAND_SIZE)]
_Decrees = Annotated[dict[str, list[SideNumber]], Between(0, set_up.DECREES_SHOWN)]


@dataclass
class Stack:
    unit: str
    seat: Annotated[SeatNumber | None, WORKED_OUT] = None
    coins: Annotated[int, Between(1, 9)] = 1
    poison: Annotated[Counter | None, SPARSE] = None


@dataclass
class Deduced:
    carried: Annotated[list[_Hand], Between(0, 100)] = field(default_factory=list)
    shown: _Hand = field(default_factory=list)
    in_hand: Annotated[_Suspects, Held("suspects_in_hand")] = 0
    face_down: Annotated[_Suspects, Held("suspects_face_down")] = 0


@dataclass
class Guess:
    hand: _Hand = field(default_factory=list)
    face_down: _Pile = field(default_factory=list)


@dataclass
class Insight:
    guesses: Annotated[list[Guess], Between(0, 5_000)]
    # The spy, or None for everyone who has not looked.
    by: SeatNumber | None = None
    # Written for the spy's view, but worked out afresh.
    in_hand: _Hand = field(default_factory=list)


def _own_insight(insights: list[JsonObject], viewer: int | None, owner: int | None) -> list[str]:
    """The coins that the viewer, having spied, knows to be in the hand still."""
    own = (known for known in insights if viewer is not None and known["by"] == viewer)
    return [coin for known in own for coin in known["in_hand"]]


@dataclass
class Seat:
    army: Annotated[list[str], Between(0, ROYAL_SLOT), PUBLIC]
    hand: Annotated[_Hand, PRIVATE] = field(default_factory=list)
    bag: Annotated[_Pile, PRIVATE] = field(default_factory=list)
    face_up: Annotated[_Pile, PUBLIC] = field(default_factory=list)
    face_down: Annotated[_Pile, PRIVATE] = field(default_factory=list)
    supply: Annotated[_Pile, PUBLIC] = field(default_factory=list)
    drawn: Annotated[list[str], Between(0, 1), PRIVATE] = field(default_factory=list)
    # Written for readers but worked out afresh: a coin that is nowhere else is removed.
    removed: Annotated[_Pile, PUBLIC] = field(default_factory=list)
    deduced: Deduced = field(default_factory=Deduced)
    spied: Annotated[list[Insight], Between(0, 3), SPARSE, Seen(_own_insight)] = field(
        default_factory=list
    )


@dataclass
class Frame:
    name: Annotated[str, PUBLIC]
    seat: Annotated[SeatNumber, PUBLIC]
    unit: Annotated[str | None, PUBLIC, SPARSE] = None
    at: Annotated[list[str], Between(0, 2), PUBLIC, SPARSE] = field(default_factory=list)
    victim: Annotated[SeatNumber | None, PUBLIC, SPARSE] = None
    target: Annotated[str | None, PUBLIC, SPARSE] = None
    # How many of the frames just before it are to be put in order.
    effects: Annotated[int | None, Between(1, _MOST_FRAMES), PUBLIC, SPARSE] = None


@dataclass
class Content:
    coins: dict[str, CoinCount] = field(default_factory=dict)
    units: Annotated[dict[str, Profile], SPARSE] = field(default_factory=dict)


def chest_of(content: Content | None) -> Chest:
    with inside("content"):
        return BUILT_IN if content is None else Chest(content.coins, content.units)


def chest_in(position: JsonObject) -> Chest:
    """Of a position or a view."""
    content = position.get("content")
    return chest_of(content and schema.read(content, Content, "content"))


@dataclass
class Position:
    round: Annotated[int | None, Between(0, LAST_ROUND), PUBLIC, HELD, WORKED_OUT] = None
    round_limit: Annotated[set_up.Round | None, PUBLIC] = set_up.DEFAULT_ROUND_LIMIT
    turn: Annotated[SeatNumber | None, PUBLIC, HELD, WORKED_OUT] = None
    initiative: Annotated[SeatNumber, PUBLIC, HELD] = 0
    initiative_moved: Annotated[bool, PUBLIC, HELD, ADJUSTABLE] = False
    control: Annotated[dict[str, SideNumber] | None, PUBLIC, WORKED_OUT] = None
    forts: Annotated[list[str], Between(0, FORT_COINS), PUBLIC, SPARSE] = field(
        default_factory=list
    )
    # The sides that have sealed each.
    decrees: Annotated[_Decrees, PUBLIC, SPARSE] = field(default_factory=dict)
    offered: Annotated[_Pile, PUBLIC, SPARSE] = field(default_factory=list)
    banned: Annotated[list[str], Between(0, 2), PUBLIC, SPARSE] = field(default_factory=list)
    units: Annotated[dict[str, Stack], PUBLIC] = field(default_factory=dict)
    # Who holds each decoy that is in the game. Written for readers, but worked out afresh.
    decoys: Annotated[dict[str, SeatNumber | None], PUBLIC, SPARSE] = field(default_factory=dict)
    seats: Annotated[list[Seat] | None, Between(2, 4), PER_SEAT, WORKED_OUT] = None
    pending: Annotated[list[Frame] | None, Between(0, _MOST_FRAMES), PUBLIC, WORKED_OUT] = None
    content: Annotated[Content | None, PUBLIC, SPARSE] = None
