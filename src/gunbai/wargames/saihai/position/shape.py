"""A position as JSON: its defaults, its limits and what each seat may see."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from gunbai.engine import marks
from gunbai.engine.adjustment import ADJUSTABLE
from gunbai.engine.binding import HELD, SPARSE, WORKED_OUT, Held
from gunbai.engine.core.machine import NOBODY
from gunbai.engine.documents import JsonObject
from gunbai.engine.schema import Between
from gunbai.engine.visibility import PER_SEAT, PRIVATE, PUBLIC
from gunbai.wargames.saihai.content.built_in import Rules, Trigger
from gunbai.wargames.saihai.content.fitting_out import TRIGGERS
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core import turns, verbs
from gunbai.wargames.saihai.core.side import HAND_LIMIT, TRAP_LIMIT, TRAP_TURNS
from gunbai.wargames.saihai.core.table import LAST_ROUND
from gunbai.wargames.saihai.position import set_up

MOST_CARDS = 60
SeatNumber = Literal[0, 1]
_Count = Annotated[int, Between(0, pc.MOST), SPARSE]
_Modifier = Annotated[int, Between(-pc.MOST, pc.MOST), SPARSE]
_Mark = Annotated[bool, SPARSE]
_Pile = Annotated[list[str], Between(0, MOST_CARDS)]


@dataclass
class Piece:
    seat: SeatNumber
    piece: str
    hp: Annotated[int | None, SPARSE] = None
    trait: Annotated[str | None, SPARSE] = None
    extra_hp: _Modifier = 0
    extra_attack: _Modifier = 0
    shield: _Count = 0
    ward: _Count = 0
    keeps_ward: _Count = 0
    poison: Annotated[int, Between(0, verbs.POISON_TURNS), SPARSE] = 0
    stride: _Modifier = 0
    might: _Modifier = 0
    guarding: _Mark = False
    bound: _Mark = False
    acted: _Mark = False
    advanced: _Mark = False
    furious: _Mark = False
    pursuing: _Mark = False
    pursued: _Mark = False


# A piece is one integer, in which `core.piece` has a constant for each of these keys.
NUMBERS: dict[str, int] = {
    it.name: getattr(pc, it.name.upper())
    for it in marks.of(Piece)
    if it.kind is int and not it.is_nullable
}
MODIFIERS = {key: NUMBERS[key] for key in ("extra_hp", "extra_attack", "stride", "might")}
COUNTERS = {key: place for key, place in NUMBERS.items() if key not in MODIFIERS}
MARKS: dict[str, int] = {
    it.name: getattr(pc, it.name.upper()) for it in marks.of(Piece) if it.kind is bool
}


@dataclass
class Trap:
    card: str
    turns: Annotated[int, Between(1, TRAP_TURNS), HELD] = TRAP_TURNS
    passed: Annotated[list[Trigger], Between(0, 4), Held(names=list(TRIGGERS)), SPARSE] = field(
        default_factory=list
    )


@dataclass
class Seat:
    hand: Annotated[list[str], Between(0, HAND_LIMIT), PRIVATE] = field(default_factory=list)
    deck: Annotated[_Pile, PRIVATE] = field(default_factory=list)
    discard: Annotated[_Pile, PUBLIC] = field(default_factory=list)
    played: Annotated[_Pile, PUBLIC] = field(default_factory=list)
    known: Annotated[_Pile, PUBLIC] = field(default_factory=list)
    traps: Annotated[list[Trap], Between(0, TRAP_LIMIT), PRIVATE] = field(default_factory=list)
    streak: Annotated[int, Between(0, turns.STREAK_TO_WIN), PUBLIC, HELD] = 0


PILES = ("hand", "deck", "discard", "played", "known")


@dataclass
class Frame:
    name: Annotated[Literal["rest_of_turn"], PUBLIC]
    seat: Annotated[SeatNumber, PUBLIC, Held("to_act")]
    actions: Annotated[int, Between(0, verbs.MOST_ACTIONS), PUBLIC, Held("actions_left")]
    second_move: Annotated[_Mark, PUBLIC, Held("second_move_left")] = False


@dataclass
class Position:
    rules: Annotated[Rules, PUBLIC] = "one_hit"
    round: Annotated[int, Between(1, LAST_ROUND), PUBLIC, HELD, ADJUSTABLE] = 1
    truce_rounds: Annotated[int, Between(0, LAST_ROUND), PUBLIC, HELD, ADJUSTABLE] = 0
    terrain: Annotated[dict[str, set_up.Terrain], PUBLIC] = field(default_factory=dict)
    pieces: Annotated[dict[str, Piece] | None, PUBLIC, WORKED_OUT] = None
    fences: Annotated[dict[str, SeatNumber], PUBLIC] = field(default_factory=dict)
    seats: Annotated[list[Seat], Between(2, 2), PER_SEAT] = field(
        default_factory=lambda: [Seat(), Seat()]
    )
    pending: Annotated[list[Frame], Between(0, 1), PUBLIC] = field(default_factory=list)
    second_mover: Annotated[SeatNumber | None, PUBLIC, Held(none=NOBODY), SPARSE] = None
    turn_limit: Annotated[int, Between(0, LAST_ROUND), PUBLIC, HELD, SPARSE] = 0
    content: Annotated[JsonObject | None, PUBLIC, SPARSE] = None
