"""What Warcaster adds to the measured table's messages, and what its events may say."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypedDict

from gunbai.engine.schema import Between
from gunbai.tabletop import planning
from gunbai.tabletop.planning import Base, Point, Word

# The strikes on each action die, then on each power die.
Faces = list[list[int]]


class Facts(TypedDict, total=False):
    seat: int
    round: int
    turn: int
    edge: int
    secondary: str
    actor: str
    actor_id: str
    actor_name: str
    target: str
    target_id: str
    target_name: str
    weapon_id: str
    weapon_name: str
    attack: int
    attack_dice: Faces
    defence: int
    defence_dice: Faces
    cover: int
    strikes: int
    dice: Faces
    arm: int
    amount: int
    condition: str
    effect: str
    cypher: str
    cyphers: list[str]
    count: int
    points: int
    cause: str
    at: Point
    to: Point
    path: list[Point]
    line: list[Point]


class Shove(TypedDict):
    """A slam or a winch that has yet to happen."""

    model: str
    kind: Literal["slam", "pull"]
    rule: str
    # Whether the attacker would be asked first.
    is_optional: bool
    # Of this landing, where dice decide the length.
    chance: float
    path: list[Point]
    # None if it leaves the table.
    end: Base | None
    collides: bool
    drop: int
    struck: list[str]


class Hints(planning.Hints, total=False):
    unit: str
    model: str
    target: str
    card: str
    weapon: str
    spike: str
    arc: int
    attachments: list[str]
    # The models that a placement must be near, and how near.
    near: list[str]
    reach: int
    shoves: list[Shove]


class Handle(planning.Handle, total=False):
    # Whether a tap on the table means this before anything has been picked.
    is_usual: bool
    end: Point
    tool: str
    # Those that may arrive with it.
    may_bring: list[str]


@dataclass(frozen=True)
class Draft(planning.Draft):
    """The subject is a model, or the Arc for a gate. A `tool`, a weapon or a Fury, is aimed."""

    tool: Word = ""
    # In place of a tool: the enemy against which every weapon is to be tried.
    target: Word = ""
    # The gate to deploy through, where the player has picked one.
    gate: Word = ""
    attachments: Annotated[list[Word], Between(0, 20)] = field(default_factory=list)
    # Those that have been put somewhere by hand.
    followers: Annotated[dict[str, Point], Between(0, 20)] = field(default_factory=dict)


class Prospect(TypedDict):
    target: str
    legal: bool
    hit: float
    cover: bool


class Aim(TypedDict, total=False):
    """The distance, cover and odds of an attack or a Fury, and who else it would touch."""

    target: str
    sight: list[Point]
    reach: int
    distance: float
    is_spiked: bool
    cover: bool
    attack: str
    defence: str
    hit: float
    kill: float
    # Those whom a spray or a blast would catch.
    also: list[str]
    shoves: list[Shove]


class Verdict(planning.Verdict, Aim, total=False):
    # Why it is refused: the measured line, or what stands in the way.
    line: list[Base]
    measured: float
    blocker: list[Point]
    obstacle: Base
    gate: str
    drop: int
    at_objective: bool
    # The models that would have cover from the nearest enemy.
    sheltered: list[str]
    # For each enemy that could be attacked after the move, the best chance of a hit.
    prospects: list[Prospect]
