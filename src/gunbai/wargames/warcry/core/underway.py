"""The frames of the stack: a decision on top, and under it all that waits to go on."""

from typing import Final

from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.native import i64, mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.core.ability import NONE, Ability
from gunbai.wargames.warcry.core.lasting import Use
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit

_NOBODY_YET: Final[list[int]] = []


class Decision:
    """The kinds of frame that ask a seat. Only the top frame is one."""

    BLOCK: Final = 0
    TACTICS: Final = 1
    # Each of these lies on a Window: for something played, for the rolls, and for the rest.
    ANSWER: Final = 2
    REACT: Final = 3
    REACTION: Final = 4
    # Each of these lies on a Resolving.
    PICK: Final = 5
    BY_HAND: Final = 6
    # The subject of each of these is the unit that attacks.
    FOLLOW_UP: Final = 7
    OFFER: Final = 8
    PURSUIT: Final = 9
    ASSAULT: Final = 10
    VOLLEY: Final = 11
    SECOND_SHOT: Final = 12
    # Its subject is the enemy's champion, if that has been named.
    CHAMPION: Final = 13


class Task:
    """The kinds of frame that run by themselves."""

    # Go on with the combat if there is one, and otherwise from the turn just taken.
    ADVANCE: Final = 14
    # The frame's seat is the next to be asked.
    PURCHASE: Final = 15
    COMMAND: Final = 16
    FIRST_COMMAND: Final = 17
    # An ability has given the subject an attack or a shot.
    ATTACK: Final = 18
    SHOOT: Final = 19
    RESOLVE: Final = 20
    WINDOW: Final = 21


class Progress:
    """How far an ability has got with its present effect."""

    FRESH: Final = 0
    ASKING: Final = 1
    AGREED: Final = 2
    PICKING: Final = 3
    ROLLING: Final = 4


DECISIONS: Final = names_of(Decision)
FRAMES: Final = DECISIONS + names_of(Task)
PROGRESSES: Final = names_of(Progress)


def by_effect_of(seat: i64) -> i64:
    return seat + 1


@mypyc_attr(acyclic=True, free_list_len=1)
class Happening:
    """An Event. `seat` is its subject's, and it is not changed once it has been raised."""

    def __init__(self, event: i64, seat: i64 = NOBODY, unit: i64 = NO_UNIT) -> None:
        self.event: Final = event
        self.seat: Final = seat
        self.unit: Final = unit
        self.other: i64 = NO_UNIT
        self.x: i64 = 0
        self.card: i64 = NONE
        self.ability: Ability | None = None
        # The Roll; the Stat of a bonus or a test; or else `by_effect_of` a seat, if not 0.
        self.detail: i64 = 0
        # A destroyed subject, as it was.
        self.fallen: Unit | None = None


@mypyc_attr(acyclic=True, free_list_len=1)
class Notes:
    """One use of an ability, and all that it remembers. On the stack it is not changed."""

    def __init__(self, ability: Ability, seat: i64, user: i64, cause: Happening | None) -> None:
        self.ability: Final = ability
        self.seat: Final = seat
        self.user: Final = user
        self.cause: Final = cause
        # The unit whose card it is, which is not the user where an ability is borrowed.
        self.bearer = user
        self.target: i64 = NO_UNIT
        self.step: i64 = 0
        self.progress: i64 = Progress.FRESH
        # Whether these are effects that were put off, and whose moment has come.
        self.is_due = False
        self.x: i64 = 0
        self.card: i64 = NONE
        self.picked: i64 = NO_UNIT
        self.passed = True
        # Of the picks of the present effect: how many are left and done, and which units.
        self.left: i64 = 0
        self.done: i64 = 0
        self.taken = _NOBODY_YET
        if cause is not None:
            self.x = cause.x
            self.card = cause.card

    def copy(self) -> "Notes":
        other = Notes(self.ability, self.seat, self.user, self.cause)
        other.bearer = self.bearer
        other.target = self.target
        other.step = self.step
        other.progress = self.progress
        other.is_due = self.is_due
        other.x = self.x
        other.card = self.card
        other.picked = self.picked
        other.passed = self.passed
        other.left = self.left
        other.done = self.done
        other.taken = self.taken
        return other

    def move_on(self) -> None:
        self.step += 1
        self.progress = Progress.FRESH
        self.left = 0
        self.done = 0
        self.taken = _NOBODY_YET


@mypyc_attr(free_list_len=1)
class Resolving(Frame):
    def __init__(self, notes: Notes, below: Frame | None) -> None:
        super().__init__(Task.RESOLVE, notes.seat, NO_UNIT, 0, below)
        self.notes: Final = notes


@mypyc_attr(free_list_len=1)
class Window(Frame):
    """The time to react to something. `seat` is asked next, and `passes` were made in a row.

    It `is_open` once all that works by itself has been set off (171).
    """

    def __init__(
        self,
        happening: Happening,
        seat: i64,
        passes: i64,
        is_open: bool,
        used: Use | None,
        below: Frame | None,
    ) -> None:
        super().__init__(Task.WINDOW, seat, NO_UNIT, 0, below)
        self.happening: Final = happening
        self.passes: Final = passes
        self.is_open: Final = is_open
        self.used: Final = used


def laid_on(frame: Frame, below: Frame | None) -> Frame:
    """The same frame on another stack."""
    if isinstance(frame, Resolving):
        return Resolving(frame.notes, below)
    if isinstance(frame, Window):
        return Window(frame.happening, frame.seat, frame.passes, frame.is_open, frame.used, below)
    return Frame(frame.kind, frame.seat, frame.subject, frame.detail, below)
