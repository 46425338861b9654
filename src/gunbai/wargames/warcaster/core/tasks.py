"""What is still to be decided or done, as frames on the machine's stack."""

from typing import Final

from gunbai.engine.core.machine import Frame
from gunbai.engine.native import mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcaster.core.pieces import NONE
from gunbai.wargames.warcaster.core.profiles import NO_BONUS
from gunbai.wargames.warcaster.core.rules import Rule


class Decision:
    """A task's subject is a model. Its detail is a length in inches, a count or a card."""

    SHIFT: Final = 0
    REVIVE: Final = 1
    REPOSITION: Final = 2
    OFFER: Final = 3
    PICK: Final = 4
    ATTACK: Final = 5
    ARC: Final = 6
    CARD: Final = 7
    GATE: Final = 8
    REPLACE: Final = 9
    ABSORB: Final = 10
    # The rest need no answer.
    STEP: Final = 11
    STRIKE: Final = 12
    CAST: Final = 13
    DISPEL: Final = 14
    FINISH: Final = 15
    NEXT_PHASE: Final = 16
    NEXT_TURN: Final = 17


FRAMES: Final = names_of(Decision)


@mypyc_attr(acyclic=True)
class Cause:
    """A rule at work: whose it is, whom the event befell, and the other party to it.

    `item` is the slot of the weapon in question, or the card of the Fury.
    """

    def __init__(
        self, rule: Rule, bearer: int, actor: int, other: int = NONE, item: int = NONE
    ) -> None:
        self.rule: Final = rule
        self.bearer: Final = bearer
        self.actor: Final = actor
        self.other: Final = other
        self.item: Final = item

    def with_rule(self, rule: Rule) -> "Cause":
        return Cause(rule, self.bearer, self.actor, self.other, self.item)


NO_RULE: Final = Rule("", "", NO_BONUS)
NO_CAUSE: Final = Cause(NO_RULE, NONE, NONE)


class Task(Frame):
    """`models` are those that may be attacked, or that a placement must be near."""

    def __init__(
        self,
        kind: int,
        seat: int,
        subject: int,
        detail: int,
        below: Frame | None,
        cause: Cause,
        models: list[int] | None,
    ) -> None:
        super().__init__(kind, seat, subject, detail, below)
        self.cause: Final = cause
        self.models: Final = models

    def on(self, below: Frame | None) -> "Task":
        return Task(self.kind, self.seat, self.subject, self.detail, below, self.cause, self.models)


def as_task(frame: Frame | None) -> Task | None:
    return frame if isinstance(frame, Task) else None


def spliced(top: Frame | None, old: Task, new: Frame | None) -> Frame | None:
    """The stack from `top` down, with `new` in place of `old` and all that is below it."""
    task = as_task(top)
    if task is None or task is old:
        return new
    return task.on(spliced(task.below, old, new))
