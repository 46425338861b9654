"""A position as JSON: its defaults and its limits. Nothing in it is secret."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PUBLIC
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.content.battlefields import Desk, Point
from gunbai.wargames.kijo.content.built_in import Count
from gunbai.wargames.kijo.core.field import STANDINGS, STEPS
from gunbai.wargames.kijo.core.orders import LEFT, RIGHT
from gunbai.wargames.kijo.core.unit import POSES
from gunbai.wargames.kijo.position import set_up
from gunbai.wargames.kijo.position.set_up import MOST_SIDES, SideNumber

SWINGS = {LEFT: "left", RIGHT: "right"}
_MOST_ITEMS = MOST_SIDES * set_up.MOST_ATS_A_SIDE * designs.MOST_ITEMS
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
class Terms:
    """What the options fix for the whole game. Set-up reads them."""

    field: Annotated[Any, Like(Desk), PUBLIC] = None
    players: Annotated[Any, Like(list[set_up.Player]), PUBLIC] = None
    sides: Annotated[Any, SPARSE] = None
    turns: Annotated[Any, Like(int), PUBLIC] = None
    defender: Annotated[Any, Like(int | None), PUBLIC] = None
    content: Annotated[JsonObject | None, PUBLIC, SPARSE] = None


@dataclass(frozen=True)
class Position(Terms):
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
