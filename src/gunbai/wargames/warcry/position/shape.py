"""A position as JSON: its defaults, its limits and what each seat may see."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PER_SEAT, PRIVATE, PUBLIC
from gunbai.wargames.warcry.content.specs import MOST_CARDS, CardTable
from gunbai.wargames.warcry.core.fight import FIGHTS
from gunbai.wargames.warcry.core.table import DECISIONS, PHASES
from gunbai.wargames.warcry.core.unit import UNIT_NAMES
from gunbai.wargames.warcry.core.vocabulary import ALIGNMENTS, STATS

SeatNumber = Annotated[int, Between(0, 1)]
Amount = Annotated[int, Between(0, 1_000_000)]
UnitName = Annotated[str, Held(names=UNIT_NAMES)]
Ids = Annotated[tuple[str, ...], Between(0, 300)]


@dataclass(frozen=True)
class Deck:
    stock: Annotated[Ids, PRIVATE] = ()
    hand: Annotated[Ids, PRIVATE] = ()
    discard: Annotated[Ids, PUBLIC] = ()
    returned: Annotated[Ids, PUBLIC] = ()
    held: Annotated[Ids, PUBLIC] = ()


@dataclass(frozen=True)
class Unit:
    card: str
    id: Annotated[str | None, WORKED_OUT] = None
    attachments: Ids = ()
    line: Literal["battle", "reserve"] = "battle"
    committed: Annotated[bool, HELD, ADJUSTABLE] = False
    paid: Annotated[bool, HELD] = True
    damage: Annotated[Amount, HELD] = 0
    spent: Annotated[Amount, HELD] = 0
    used: Ids = ()


@dataclass(frozen=True)
class Seat:
    alignment: Annotated[
        Literal["good", "evil"] | None, PUBLIC, Held(names=ALIGNMENTS), WORKED_OUT
    ] = None
    won: Annotated[int, Between(0, 2), PUBLIC, HELD] = 0
    gold: Annotated[Amount, PUBLIC, HELD] = 0
    mustered: Annotated[bool, PUBLIC, HELD] = False
    homemade: Annotated[bool, HELD, SPARSE] = False
    units: Annotated[tuple[Unit, ...], Between(0, 32), PUBLIC] = ()
    strategies: Annotated[Ids, PUBLIC] = ()
    used: Annotated[Ids, PUBLIC] = ()
    played: Annotated[Ids, PUBLIC] = ()
    army: Annotated[Deck, PUBLIC] = field(default_factory=Deck)
    actions: Annotated[Deck, PUBLIC] = field(default_factory=Deck)


@dataclass(frozen=True)
class Boost:
    unit: UnitName
    stat: Annotated[str, Held(names=STATS)]
    amount: Annotated[int, Between(-1_000_000, 1_000_000), HELD]


@dataclass(frozen=True)
class Corner:
    unit: UnitName
    die: Annotated[Annotated[int, Between(1, 6)] | None, Held(none=0)] = None
    acted: Annotated[bool, HELD] = False
    passed: Annotated[bool, HELD] = False
    standing: Annotated[bool, HELD] = False


@dataclass(frozen=True)
class Fight:
    attacker: Corner
    defender: Corner
    kind: Annotated[str, Held(names=FIGHTS)] = "melee"


@dataclass(frozen=True)
class Frame:
    name: Annotated[str, Held("kind", names=DECISIONS)]
    seat: Annotated[SeatNumber, HELD]
    unit: Annotated[str | None, SPARSE] = None
    action: Annotated[Annotated[str, Between(1, 200)] | None, SPARSE] = None


@dataclass(frozen=True)
class Content:
    cards: Annotated[CardTable, Like(CardTable, is_abridged=True)] = field(default_factory=dict)
    brought: Annotated[tuple[str, ...], Between(0, MOST_CARDS), SPARSE] = ()


@dataclass(frozen=True)
class Position:
    phase: Annotated[str, PUBLIC, Held(names=PHASES)] = "commands"
    turn: Annotated[SeatNumber | None, PUBLIC, HELD, WORKED_OUT] = None
    passes: Annotated[int, Between(0, 2), PUBLIC, HELD] = 0
    commands: Annotated[Amount, PUBLIC, HELD] = 0
    seats: Annotated[tuple[Seat, ...] | None, Between(2, 2), PER_SEAT, WORKED_OUT] = None
    boosts: Annotated[tuple[Boost, ...], Between(0, 10_000), PUBLIC] = ()
    fight: Annotated[Fight | None, PUBLIC] = None
    pending: Annotated[tuple[Frame, ...], Between(0, 1), PUBLIC] = ()
    content: Annotated[Content, PUBLIC, SPARSE] = field(default_factory=Content)
