"""Working through the stack, and letting the acting player order effects that come together.

Effects come together when one action leaves them, or was the last thing that they waited for.
A `ChooseFirst` frame is then put over them. It is asked only if the order can matter, which is
found by trying: each effect in turn goes first, every answer is played out, and the positions
that can result are compared. So any pair of abilities is covered, whoever combines them.
"""

from typing import Final, cast

from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.decision import DECISION_OF_KIND, Decision, Decree
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.follow_ups import CHOOSE_LOSS, DRAW_AND_SPEND, FREE_MANEUVER
from gunbai.wargames.warchest.core.nobility import FREE_RECRUIT, STEP_OR_ATTACK
from gunbai.wargames.warchest.core.siege import SHIELD
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import When, unit_numbered

# A trial that would need more answers than this gives up, and the player is asked.
_MOST_ANSWERS: Final = 1_500


class ChooseFirst(Decision):
    """Which comes next of the `subject` frames under this one. The rest wait for all it leads to.

    An effect that has nothing to do yet is not offered, and waits: another may make room for it.
    """

    def is_due(self, table: Table, frame: Frame) -> bool:
        return len(candidates(table, frame)) > 1

    def begin(self, table: Table, frame: Frame) -> bool:
        return self.is_due(table, frame) and _Trial().order_matters(table, frame)

    def lapse(self, table: Table, frame: Frame) -> None:
        due = candidates(table, frame)
        if due:
            _bring_forward(table, frame, due[0])

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        for effect in candidates(table, frame):
            moves.add(_choosing(effect))

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        for effect in candidates(table, frame):
            if _choosing(effect) == move:
                _bring_forward(table, frame, effect)


CHOOSE_FIRST: Final[ChooseFirst] = ChooseFirst("choose_first")


def candidates(table: Table, frame: Frame) -> list[Frame]:
    """The effects under a `ChooseFirst` that could come next. Of two alike, the upper."""
    found: dict[int, Frame] = {}
    for effect in _top(frame.below, frame.subject):
        if _choosing(effect) not in found and DECISION_OF_KIND[effect.kind].is_due(table, effect):
            found[_choosing(effect)] = effect
    return list(found.values())


def answer(table: Table, frame: Frame, move: i64) -> None:
    """Carry out the answer to the decision on top of the stack."""
    decision = DECISION_OF_KIND[frame.kind]
    table.pending = frame.below
    untouched = _depth(frame.below) - _waiting_for(table, frame)
    if mv.verb_of(move) == mv.SKIP:
        decision.decline(table, frame)
    else:
        decision.resolve(table, frame, move)
    gather(table, frame.seat, untouched)


def gather(table: Table, seat: i64, untouched: i64) -> None:
    """Let `seat` order the effects that its action has left, above `untouched` older frames."""
    top = table.pending
    if top is None or _is_decree(top) or top.kind == FREE_RECRUIT.kind:
        # What lies under one of these waits for it, and is gathered once it is answered.
        return
    together = _depth(top) - untouched
    if not is_defence(top):
        if together > 1:
            table.push(CHOOSE_FIRST.kind, seat, together, mv.NONE)
    elif together > 2:
        table.pending = top.below
        table.push(CHOOSE_FIRST.kind, seat, together - 1, mv.NONE)
        _push_again(table, top)


def is_defence(frame: Frame) -> bool:
    """The defender's choices are part of the attack, so they precede all that follows it."""
    return frame.kind == CHOOSE_LOSS.kind or frame.kind == SHIELD.kind


def _is_decree(frame: Frame) -> bool:
    return isinstance(DECISION_OF_KIND[frame.kind], Decree) or frame.kind == SPY_DISCARD.kind


def _waiting_for(table: Table, frame: Frame) -> i64:
    """How many frames under this one fall due as it is answered."""
    waiting: i64 = 0
    below = frame.below
    if below is not None and frame.kind == FREE_RECRUIT.kind:
        return 1 if below.kind == STEP_OR_ATTACK.kind else 0
    while below is not None and below.kind == FREE_MANEUVER.kind and _is_decree(frame):
        if not unit_numbered(table, below.detail).reacts(When.PROCLAIMED):
            break
        waiting += 1
        below = below.below
    return waiting


def _choosing(effect: Frame) -> i64:
    return mv.pack_topic(mv.FIRST, mv.NONE, effect.kind, effect.detail)


def _bring_forward(table: Table, frame: Frame, chosen: Frame) -> None:
    effects = _top(frame.below, frame.subject)
    table.pending = effects[-1].below
    for effect in reversed(effects):
        if effect is not chosen:
            _push_again(table, effect)
    if frame.subject > 1:
        table.push(frame.kind, frame.seat, frame.subject - 1, mv.NONE)
    _push_again(table, chosen)


def _push_again(table: Table, frame: Frame) -> None:
    table.push(frame.kind, frame.seat, frame.subject, frame.detail)


def _top(frame: Frame | None, wanted: i64) -> list[Frame]:
    found: list[Frame] = []
    while frame is not None and len(found) < wanted:
        found.append(frame)
        frame = frame.below
    return found


def _depth(frame: Frame | None) -> i64:
    depth: i64 = 0
    while frame is not None:
        depth += 1
        frame = frame.below
    return depth


class _Trial:
    """Plays effects out on copies. It stops short of any hidden coin, so it tells no secret."""

    def __init__(self) -> None:
        self._answers_left: i64 = _MOST_ANSWERS

    def order_matters(self, table: Table, frame: Frame) -> bool:
        start = cast(Table, table.copy())
        start.pending = None
        for each in reversed(_top(frame, frame.subject + 1)):
            _push_again(start, each)
        first: set[tuple[int, ...]] = set()
        for effect in candidates(table, frame):
            results: set[tuple[int, ...]] = set()
            if not self._follow(start, _choosing(effect), results) or (first and results != first):
                return True
            first = results
        return False

    def _follow(self, before: Table, move: i64, results: set[tuple[int, ...]]) -> bool:
        """Add every position that can follow a move, and say whether all could be found."""
        table = cast(Table, before.copy())
        answer(table, cast(Frame, table.pending), move)
        self._answers_left -= 1
        frame = table.pending
        while frame is not None and not DECISION_OF_KIND[frame.kind].is_due(table, frame):
            table.pending = frame.below
            DECISION_OF_KIND[frame.kind].lapse(table, frame)
            frame = table.pending
        if frame is None:
            results.add(_in_the_open(table))
            return True
        if self._answers_left <= 0 or _tells_something(frame):
            return False
        moves = Moves()
        DECISION_OF_KIND[frame.kind].list_moves(table, frame, moves)
        return all(self._follow(table, moves.at(index), results) for index in range(moves.count))


def _tells_something(frame: Frame) -> bool:
    """A hidden coin or a defender's choice. Whatever comes after it is decided knowing more."""
    return frame.kind == DRAW_AND_SPEND.kind or frame.kind == SPY_DISCARD.kind or is_defence(frame)


def _in_the_open(table: Table) -> tuple[int, ...]:
    """All that an effect can change without a hidden coin. One win is as good as another."""
    if table.outcome is not None:
        return ()
    facts: list[int] = [table.forts, table.assassins_poison, table.saboteurs_poison]
    facts += [table.side(0).locations, table.side(1).locations]
    for seat in table.seats:
        facts += [seat.face_up, seat.supply, seat.removed]
    for at in range(table.board.size):
        if table.height[at]:
            facts += [at, table.unit_on[at], table.height[at]]
    return tuple(facts)
