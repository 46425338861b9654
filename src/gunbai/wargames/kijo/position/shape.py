"""A position as JSON: its defaults and its limits. Nothing in it is secret."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PUBLIC
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.content.battlefields import Desk, Point
from gunbai.wargames.kijo.content.built_in import Count, Design
from gunbai.wargames.kijo.core.field import STANDINGS, STEPS
from gunbai.wargames.kijo.core.orders import LEFT, RIGHT
from gunbai.wargames.kijo.core.pieces import POSES

MOST_SIDES: Final = 4
MOST_PLAYERS: Final = 10
MOST_ATS_A_SIDE: Final = 10
MOST_TURNS: Final = 99
SWINGS: Final = {LEFT: "left", RIGHT: "right"}
_MOST_ITEMS = MOST_SIDES * MOST_ATS_A_SIDE * designs.MOST_ITEMS
SideNumber = Annotated[int, Between(0, MOST_SIDES - 1)]
_Design = Annotated[Any, Like(Design, is_nameable=True)]
# All of it, unless it is given.
_Left = Annotated[Count | None, HELD, WORKED_OUT]
_Step = Literal["deploy", "move", "aim", "fire", "close", "strike", "break"]
_Standing = Literal["ask", "fight", "guard", "evade"]
_Modifier = Annotated[int, Between(-2, 2)]
_Tally = Annotated[int, Between(-99, 99)]


@dataclass(frozen=True)
class Gear:
    item: str
    rounds: _Left = None
    magazines: _Left = None
    hp: _Left = None
    idle: Annotated[bool, HELD, SPARSE] = False


@dataclass(frozen=True)
class At:
    at: Point | None = None
    pose: Annotated[Literal["stand", "kneel", "prone"], Held(names=POSES)] = "stand"
    hp: _Left = None
    gear: Annotated[tuple[Gear, ...] | None, Between(0, _MOST_ITEMS), WORKED_OUT] = None
    held: Annotated[int | None, WORKED_OUT] = None
    foes: tuple[str, ...] = ()
    dashed: Annotated[bool, HELD, ADJUSTABLE] = False
    used: str | None = None
    readying: Annotated[bool, HELD, ADJUSTABLE] = False
    attacked: Annotated[Count, HELD] = 0
    done: Annotated[bool, HELD, ADJUSTABLE] = False


@dataclass(frozen=True)
class Dropped:
    at: Point
    gear: Gear


@dataclass(frozen=True)
class Attack:
    verb: Literal["fire", "smoke", "strike"]
    by: str
    weapon: str
    target: str | None = None
    swing: Literal["left", "right"] | None = None
    at: Point | None = None


@dataclass(frozen=True)
class Blow:
    on: str
    need: Count


@dataclass(frozen=True)
class Reaction:
    kind: Literal["evade", "counter", "counter_after_dodge"]
    by: str
    away: Annotated[int, Between(0, 10_000)]


@dataclass(frozen=True)
class Pending:
    declared: tuple[Attack, ...] = ()
    in_order: bool = False
    attack: Attack | None = None
    blows: Annotated[tuple[Blow, ...], Between(0, 40)] = ()
    reaction: Reaction | None = None


@dataclass(frozen=True)
class Player:
    side: SideNumber
    ats: Annotated[tuple[_Design, ...], Between(1, MOST_ATS_A_SIDE)]
    leader: bool = False


@dataclass(frozen=True)
class Terms:
    """What the options fix for the whole game."""

    field: Annotated[Any, Like(Desk, is_nameable=True), PUBLIC] = "study"
    # A list of players, or how many to deal round `sides` sides.
    players: Annotated[Any, Like(list[Player]), PUBLIC] = None
    sides: Annotated[int | None, Between(2, MOST_SIDES), SPARSE] = None
    turns: Annotated[int, Between(1, MOST_TURNS), PUBLIC] = 15
    defender: Annotated[SideNumber | None, PUBLIC] = None


@dataclass(frozen=True)
class Options(Terms):
    # How many each player is dealt.
    ats: Annotated[int, Between(1, MOST_ATS_A_SIDE)] | None = None
    # By seat: the ATs that a guest brings, in place of as many of that player's.
    squads: Annotated[tuple[tuple[_Design, ...] | None, ...], Between(0, MOST_PLAYERS)] = ()


@dataclass(frozen=True)
class Position(Terms):
    content: Annotated[JsonObject | None, PUBLIC, SPARSE] = None
    turn: Annotated[Count | None, PUBLIC, HELD, WORKED_OUT] = None
    step: Annotated[_Step, PUBLIC, Held(names=STEPS)] = "deploy"
    order: Annotated[
        tuple[SideNumber, ...] | None, Between(1, MOST_SIDES), PUBLIC, HELD, WORKED_OUT
    ] = None
    side: Annotated[SideNumber | None, PUBLIC, WORKED_OUT] = None
    modifiers: Annotated[tuple[_Modifier, ...] | None, PUBLIC, HELD, WORKED_OUT] = None
    tallies: Annotated[tuple[_Tally, ...] | None, PUBLIC, HELD, WORKED_OUT] = None
    standing: Annotated[tuple[_Standing, ...] | None, PUBLIC, Held(names=STANDINGS), WORKED_OUT] = (
        None
    )
    ats: Annotated[dict[str, At], PUBLIC] = dataclasses.field(default_factory=dict)
    smoke: Annotated[tuple[Point, ...], Between(0, 40), PUBLIC] = ()
    dropped: Annotated[tuple[Dropped, ...], Between(0, _MOST_ITEMS), PUBLIC] = ()
    pending: Annotated[Pending | None, PUBLIC] = None
