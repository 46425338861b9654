"""The shape of a position, with the default of every key."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine.schema import Between
from gunbai.games.warcry.specs import MOST_CARDS, CardTable

SeatNumber = Annotated[int, Between(0, 1)]
Amount = Annotated[int, Between(0, 1_000_000)]
Ids = Annotated[tuple[str, ...], Between(0, 300)]


@dataclass(frozen=True)
class DeckShape:
    stock: Ids = ()
    hand: Ids = ()
    discard: Ids = ()
    returned: Ids = ()
    held: Ids = ()


@dataclass(frozen=True)
class UnitShape:
    card: str
    id: str | None = None
    attachments: Ids = ()
    line: Literal["battle", "reserve"] = "battle"
    committed: bool = False
    paid: bool = True
    damage: Amount = 0
    spent: Amount = 0
    used: Ids = ()


@dataclass(frozen=True)
class SeatShape:
    alignment: Literal["good", "evil"] | None = None
    won: Annotated[int, Between(0, 2)] = 0
    gold: Amount = 0
    mustered: bool = False
    homemade: bool = False
    units: Annotated[tuple[UnitShape, ...], Between(0, 32)] = ()
    strategies: Ids = ()
    used: Ids = ()
    played: Ids = ()
    army: DeckShape = field(default_factory=DeckShape)
    actions: DeckShape = field(default_factory=DeckShape)


@dataclass(frozen=True)
class BoostShape:
    unit: str
    stat: str
    amount: Annotated[int, Between(-1_000_000, 1_000_000)]


@dataclass(frozen=True)
class CornerShape:
    unit: str
    die: Annotated[int, Between(1, 6)] | None = None
    acted: bool = False
    passed: bool = False
    standing: bool = False


@dataclass(frozen=True)
class FightShape:
    attacker: CornerShape
    defender: CornerShape
    kind: str = "melee"


@dataclass(frozen=True)
class FrameShape:
    name: str
    seat: SeatNumber
    unit: str | None = None
    action: Annotated[str, Between(1, 200)] | None = None


@dataclass(frozen=True)
class ContentShape:
    cards: CardTable = field(default_factory=dict)
    brought: Annotated[tuple[str, ...], Between(0, MOST_CARDS)] = ()


@dataclass(frozen=True)
class PositionShape:
    phase: str = "commands"
    turn: SeatNumber | None = None
    passes: Annotated[int, Between(0, 2)] = 0
    commands: Amount = 0
    seats: Annotated[tuple[SeatShape, ...], Between(2, 2)] | None = None
    boosts: Annotated[tuple[BoostShape, ...], Between(0, 10_000)] = ()
    fight: FightShape | None = None
    pending: Annotated[tuple[FrameShape, ...], Between(0, 1)] = ()
    content: ContentShape = field(default_factory=ContentShape)
