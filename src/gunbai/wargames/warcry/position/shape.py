"""A position as JSON: its defaults, its limits and what each seat may see."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, TypedDict

from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.documents import Json
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PER_SEAT, PRIVATE, PUBLIC, Seen
from gunbai.wargames.warcry.content.specs import MOST_CARDS, CardTable
from gunbai.wargames.warcry.core.fight import FIGHTS, STAGES
from gunbai.wargames.warcry.core.table import PHASES
from gunbai.wargames.warcry.core.underway import DECISIONS, FRAMES, PROGRESSES
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES
from gunbai.wargames.warcry.core.vocabulary import ALIGNMENTS, LASTING, SPANS

SeatNumber = Annotated[int, Between(0, 1)]
Amount = Annotated[int, Between(0, 1_000_000)]
UnitName = Annotated[str, Held(names=UNIT_NAMES)]
Ids = Annotated[tuple[str, ...], Between(0, 300)]
Number = Annotated[int, Between(-1_000_000, 1_000_000)]
AnyUnit = Annotated[str | None, Held(names=UNIT_NAMES, none=NO_UNIT), SPARSE]
Flag = Annotated[bool, HELD, SPARSE]
PILES: Final = ("stock", "hand", "discard", "returned", "held")
# What can bear a boost or use an ability: a unit, or a player and their strategies.
BEARERS: Final = [*UNIT_NAMES, "a", "b"]


@dataclass(frozen=True)
class Glimpse:
    card: str
    seen: Annotated[tuple[SeatNumber, ...], Between(0, 2)] = ()


class SeenGlimpse(TypedDict):
    card: str | None
    seen: list[int]


def _glimpsed(top: Json, viewer: int | None, owner: int | None) -> list[SeenGlimpse]:
    return [
        {"card": it["card"] if viewer in it["seen"] else None, "seen": it["seen"]} for it in top
    ]


@dataclass(frozen=True)
class Deck:
    stock: Annotated[Ids, PRIVATE] = ()
    hand: Annotated[Ids, PRIVATE] = ()
    discard: Annotated[Ids, PUBLIC] = ()
    returned: Annotated[Ids, PUBLIC] = ()
    held: Annotated[Ids, PUBLIC] = ()
    top: Annotated[tuple[Glimpse, ...], Between(0, 300), Seen(_glimpsed), SPARSE] = ()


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
    used: Annotated[tuple[str, ...], Between(0, 20_000)] = ()
    attached: Annotated[Ids, SPARSE] = ()
    forbidden: Annotated[Ids, SPARSE] = ()


@dataclass(frozen=True)
class Seat:
    alignment: Annotated[
        Literal["good", "evil"] | None, PUBLIC, Held(names=ALIGNMENTS), WORKED_OUT
    ] = None
    won: Annotated[int, Between(0, 2), PUBLIC, HELD] = 0
    gold: Annotated[Amount, PUBLIC, HELD] = 0
    mustered: Annotated[bool, PUBLIC, HELD] = False
    homemade: Annotated[bool, HELD, SPARSE] = False
    set: Annotated[Literal["long_dusk", "base", "any"] | None, PUBLIC, SPARSE] = None
    heeds: Annotated[Ids | None, PUBLIC, SPARSE] = None
    spell_points: Annotated[Amount, PUBLIC, HELD, SPARSE] = 0
    banished: Annotated[tuple[str, ...], Between(0, 600), PUBLIC, SPARSE] = ()
    units: Annotated[tuple[Unit, ...], Between(0, 32), PUBLIC] = ()
    strategies: Annotated[Ids, PUBLIC] = ()
    used: Annotated[tuple[str, ...], Between(0, 20_000), PUBLIC] = ()
    played: Annotated[Ids, PUBLIC] = ()
    army: Annotated[Deck, PUBLIC] = field(default_factory=Deck)
    actions: Annotated[Deck, PUBLIC] = field(default_factory=Deck)


@dataclass(frozen=True)
class Boost:
    unit: Annotated[str, Held(names=BEARERS)]
    stat: Annotated[str, Held(names=LASTING)]
    amount: Annotated[Number, HELD]
    lasts: Annotated[str, Held(names=SPANS[:4]), SPARSE] = "command"


@dataclass(frozen=True)
class Corner:
    unit: UnitName
    die: Annotated[Annotated[int, Between(1, 6)] | None, Held(none=0)] = None
    acted: Annotated[bool, HELD] = False
    passed: Annotated[bool, HELD] = False
    standing: Annotated[bool, HELD] = False
    shift: Annotated[Number, HELD, SPARSE] = 0
    weary: Flag = False
    gone: Annotated[bool, SPARSE] = False


@dataclass(frozen=True)
class Fight:
    attacker: Corner
    defender: Corner
    kind: Annotated[str, Held(names=FIGHTS)] = "melee"
    stage: Annotated[str, Held(names=STAGES), SPARSE] = "tactics"
    volley: Annotated[Number | None, SPARSE] = None
    defender_next: Flag = False
    called_off: Flag = False
    winner: Annotated[SeatNumber | None, Held(none=-1), SPARSE] = None
    lead: Annotated[Number, HELD, SPARSE] = 0
    nerve: Annotated[Number, HELD, SPARSE] = 0
    routed: Flag = False
    goes_on: Flag = False


@dataclass(frozen=True)
class Frame:
    name: Annotated[str, Held("kind", names=DECISIONS)]
    seat: Annotated[SeatNumber, HELD]
    unit: Annotated[str | None, SPARSE] = None
    action: Annotated[Annotated[str, Between(1, 200)] | None, SPARSE] = None


@dataclass(frozen=True)
class Fallen:
    card: str
    attachments: Ids = ()
    attached: Ids = ()
    in_reserve: bool = False
    committed: bool = False
    spent: Amount = 0


@dataclass(frozen=True)
class Cause:
    """An event that can be reacted to."""

    event: str
    seat: Annotated[SeatNumber | None, SPARSE] = None
    unit: Annotated[str | None, SPARSE] = None
    other: AnyUnit = None
    x: Annotated[Number, HELD, SPARSE] = 0
    detail: Annotated[int, Between(0, 8), HELD, SPARSE] = 0
    card: Annotated[str | None, SPARSE] = None
    ability: Annotated[str | None, SPARSE] = None
    fallen: Annotated[Fallen | None, SPARSE] = None


@dataclass(frozen=True)
class Notes:
    """An ability that has been begun, how far it has got, and what it remembers."""

    ability: str
    seat: SeatNumber
    unit: Annotated[str | None, SPARSE] = None
    bearer: AnyUnit = None
    target: AnyUnit = None
    picked: AnyUnit = None
    step: Annotated[Amount, HELD] = 0
    progress: Annotated[str, Held(names=PROGRESSES), SPARSE] = "fresh"
    is_due: Flag = False
    passed: Flag = True
    x: Annotated[Number, HELD, SPARSE] = 0
    card: Annotated[str | None, SPARSE] = None
    left: Annotated[Number, HELD, SPARSE] = 0
    done: Annotated[Amount, HELD, SPARSE] = 0
    taken: Annotated[Ids, Held(names=UNIT_NAMES), SPARSE] = ()
    cause: Annotated[Cause | None, SPARSE] = None


@dataclass(frozen=True)
class Used:
    by: str
    ability: str


@dataclass(frozen=True)
class Task:
    name: Annotated[str, Held("kind", names=FRAMES)]
    seat: Annotated[SeatNumber, HELD]
    unit: Annotated[str | None, SPARSE] = None
    notes: Annotated[Notes | None, SPARSE] = None
    cause: Annotated[Cause | None, SPARSE] = None
    passes: Annotated[int, Between(0, 2), SPARSE] = 0
    is_open: Annotated[bool, SPARSE] = True
    used: Annotated[tuple[Used, ...], Between(0, 20_000), SPARSE] = ()


@dataclass(frozen=True)
class Die:
    face: Annotated[int, Between(0, 6)]
    shift: Number = 0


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
    begun: Annotated[Amount, PUBLIC, HELD, SPARSE] = 0
    underway: Annotated[tuple[Task, ...], Between(0, 2_000), PUBLIC, SPARSE] = ()
    delayed: Annotated[tuple[Notes, ...], Between(0, 2_000), PUBLIC, SPARSE] = ()
    dice: Annotated[tuple[Die, ...], Between(0, 200), PUBLIC, SPARSE] = ()
    content: Annotated[Content, PUBLIC, SPARSE] = field(default_factory=Content)
