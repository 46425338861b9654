"""A position as JSON: its defaults, its limits and what each seat may see."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.documents import JsonObject
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.engine.visibility import COUNTED, PER_SEAT, PRIVATE, PUBLIC
from gunbai.wargames.warcaster.content.built_in import (
    MOST_PIECES,
    Force,
    MissionSheet,
    PieceSheet,
    Point,
)
from gunbai.wargames.warcaster.content.sizes import Size
from gunbai.wargames.warcaster.content.vocabulary import Condition
from gunbai.wargames.warcaster.core.board import MARKS, PHASES
from gunbai.wargames.warcaster.core.pieces import STAGES
from gunbai.wargames.warcaster.core.profiles import CONDITIONS
from gunbai.wargames.warcaster.core.setting import SECONDARIES

_Seat = Annotated[Literal[0, 1], PUBLIC, HELD]
_Force = Annotated[Any, Like(Force, is_nameable=True)]
_Small = Annotated[int, Between(0, 20)]
_Strikes = Annotated[int, Between(0, 1000), HELD]
_Thrown = Annotated[int, Between(0, 255), HELD]


@dataclass
class Side:
    well: Annotated[_Small | None, PUBLIC, HELD, WORKED_OUT] = None
    score: Annotated[int, Between(0, 100_000), PUBLIC, HELD] = 0
    secondary: Annotated[str, PUBLIC, Held(names=SECONDARIES)] = "none"
    hand: Annotated[list[str], Between(0, 15), PRIVATE] = field(default_factory=list)
    deck: Annotated[list[str] | None, COUNTED, WORKED_OUT] = None
    discards: Annotated[list[str], PUBLIC] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    shown: Annotated[list[str], SPARSE] = field(default_factory=list)
    # Face up with an adept, and out of the game.
    held: Annotated[list[str], Between(0, 3), PUBLIC, SPARSE] = field(default_factory=list)
    removed: Annotated[list[str], PUBLIC, SPARSE] = field(default_factory=list)
    # Standing answers, by the key of a rule: whether it is always used, or never.
    answers: Annotated[dict[str, bool], Between(0, 400), PUBLIC, SPARSE] = field(
        default_factory=dict
    )


@dataclass
class UnitState:
    arc: Annotated[_Small, HELD] = 0
    token: Annotated[bool, HELD] = False
    activated: Annotated[bool, HELD] = False
    deployed: Annotated[bool, HELD] = False
    boons: Annotated[list[str], Between(0, 40)] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)


@dataclass
class ModelState:
    at: Point
    damage: Annotated[_Small, HELD] = 0
    conditions: Annotated[list[Condition], Held(names=CONDITIONS)] = field(default_factory=list)


@dataclass
class Frame:
    """A decision or a step that is still to come. Those that need no answer lie beneath the top."""

    kind: Literal[
        "shift", "revive", "reposition", "offer", "pick", "attack", "arc", "card", "gate",
        "replace", "absorb", "step", "strike", "cast", "dispel", "finish", "next_phase",
        "next_turn",
    ]  # fmt: skip
    # The model that it is about, or a unit, which stands for its first model.
    unit: str = ""
    model: str = ""
    seat: Literal[0, 1] | None = None
    inches: Annotated[int, Between(0, 200)] = 0
    count: Annotated[int, Between(-1, 1000)] = 0
    # The key of its rule, and the models and weapon or card that the rule speaks of.
    rule: str = ""
    bearer: str = ""
    actor: str = ""
    other: str = ""
    item: Annotated[int, Between(-1, 31)] = -1
    models: Annotated[list[str] | None, Between(0, 200)] = None


@dataclass
class Attack:
    """One that a rule has broken into. Its weapon is a rule's key, or a place in the profile."""

    model: str
    weapon: str
    card: Annotated[int, Between(-1, 15)]
    origin: str
    stage: Annotated[str, Held(names=STAGES)]
    target: str
    waiting: Annotated[list[str], Between(0, 200)]
    splashed: Annotated[list[str], Between(0, 2)]
    strikes: _Strikes
    parries: _Strikes
    impact: Annotated[int, Between(0, 1), HELD]
    damage: _Strikes
    aim: str = ""
    attack_dice: _Thrown = 0
    attack_power: _Thrown = 0
    defence_dice: _Thrown = 0
    defence_power: _Thrown = 0


@dataclass
class Pending:
    active: str | None = None
    used: dict[str, Annotated[list[Annotated[int, Between(0, 31)]], Between(0, 200)]] = field(
        default_factory=dict
    )
    spiked: list[str] = field(default_factory=list)
    frames: Annotated[list[Frame], Between(0, 400)] = field(default_factory=list)
    attack: Annotated[Attack | None, SPARSE] = None
    # Where the models last stood that are gone, but that a frame or the attack still speaks of.
    gone: Annotated[dict[str, Point], Between(0, 200), SPARSE] = field(default_factory=dict)
    # Whether the seat to act is answering in the other's turn.
    out_of_turn: Annotated[bool, SPARSE] = False


@dataclass
class Options:
    size: Annotated[Size, PUBLIC] = "skirmish"
    # For each seat, a faction's id or a force's document.
    forces: Annotated[list[_Force], Between(2, 2), PUBLIC] = field(
        default_factory=lambda: ["lantern", "ashwind"]
    )
    # An id or a document.
    mission: Annotated[Any, Like(str | MissionSheet, is_nameable=True), PUBLIC] = "signal_line"
    table: Annotated[str, PUBLIC] = "depot"
    rounds: Annotated[Literal[2, 3], PUBLIC] = 3
    # On at full size, and off in a skirmish, unless it is given.
    mercy: Annotated[bool | None, PUBLIC, WORKED_OUT] = None
    secondaries: Annotated[bool, PUBLIC] = False


@dataclass
class Terms(Options):
    """All that a position fixes for the whole game. `terrain` replaces the table's."""

    content: Annotated[JsonObject | None, PUBLIC, SPARSE] = None
    terrain: Annotated[list[PieceSheet] | None, Between(0, MOST_PIECES), PUBLIC, WORKED_OUT] = None


@dataclass
class Position(Terms):
    phase: Annotated[str, PUBLIC, Held(names=PHASES)] = "charge"
    turn: Annotated[int, Between(0, 30), PUBLIC, HELD] = 0
    first: _Seat = 0
    south: _Seat = 0
    marks: Annotated[list[str], PUBLIC, Held(names=MARKS)] = field(default_factory=list)
    sides: Annotated[list[Side], Between(2, 2), PER_SEAT] = field(
        default_factory=lambda: [Side(), Side()]
    )
    units: Annotated[dict[str, UnitState], PUBLIC] = field(default_factory=dict)
    models: Annotated[dict[str, ModelState], PUBLIC] = field(default_factory=dict)
    lost: Annotated[list[str], PUBLIC] = field(default_factory=list)
    pending: Annotated[Pending | None, PUBLIC] = None
