"""Taking up a loaded position at its pending decision, or refusing one that could not be made."""

from gunbai.engine import schema
from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.errors import IllegalAction, invalid
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core import picking, plays, reach, reactions
from gunbai.wargames.warcry.core.fight import Fight, Stage
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import Phase
from gunbai.wargames.warcry.core.underway import (
    DECISIONS,
    Decision,
    Happening,
    Progress,
    Resolving,
    Task,
    Window,
    laid_on,
)
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, seat_of
from gunbai.wargames.warcry.core.vocabulary import Event, Timing
from gunbai.wargames.warcry.position import shape, spelling, stacking

# By task: the phase in which it comes. Each stands in for ADVANCE, at the bottom of the stack.
_PHASE_OF = {
    Task.PURCHASE: Phase.MUSTER,
    Task.COMMAND: Phase.COMMANDS,
    Task.FIRST_COMMAND: Phase.COMMANDS,
}


def resume(war: War, saved: shape.Position) -> None:
    if not saved.pending:
        if war.fight is not None or war.phase == Phase.TIEBREAK or saved.underway:
            raise invalid("pending", "missing")
        return
    frame = saved.pending[0]
    kind = schema.index_of(DECISIONS, frame.name, "pending[0].name")
    stacking.load_tasks(war, saved.underway)
    if not saved.underway and war.fight is not None:
        _imply_tasks(war, war.fight, kind, frame)
    _ground(war)
    if not _is_in_place(war, kind):
        raise invalid("pending[0].name", "wrong-phase")
    if _asked_seat(war, kind) not in (None, frame.seat):
        raise invalid("pending[0].seat", "not-asked")
    war.push(kind, frame.seat, _subject(war, kind, frame))
    _check_choice(war, kind, frame)


def on_table(war: War, place: str, name: str) -> int:
    present = [UNIT_NAMES[unit.id] for seat in war.seats for unit in seat.units]
    if name not in present:
        raise schema.unknown(place, name, present)
    return UNIT_NAMES.index(name)


def _imply_tasks(war: War, fight: Fight, kind: int, frame: shape.Frame) -> None:
    """A block, an answer to a tactic and a reaction to the rolls need say no more than that."""
    if kind == Decision.BLOCK:
        fight.stage = Stage.OPENING
    elif kind == Decision.REACT:
        fight.stage = Stage.TOTALS
        passes = int(fight.corner(1 - frame.seat).passed)
        fight.reopen()
        for corner in (fight.attacker, fight.defender):
            corner.weary = (unit := war.find(corner.unit)) is not None and unit.committed
        war.pending = Window(Happening(Event.LOSING_ROLL), frame.seat, passes, True, None, None)
    elif kind == Decision.ANSWER:
        notes = plays.notes_of(war, 1 - frame.seat, _waiting_tactic(war, frame), None)
        notes.step = len(notes.ability.costs) + 1
        happening = Happening(Event.PLAYING, notes.seat, notes.user)
        happening.ability, happening.card = notes.ability, notes.ability.card
        fight.defender_next = frame.seat != fight.aggressor
        war.pending = Window(happening, frame.seat, 0, True, None, Resolving(notes, None))


def _ground(war: War) -> None:
    """Put under the stack the task that takes the game on from it."""
    frames = war.frames()
    for index, frame in enumerate(frames):
        phase = _PHASE_OF.get(frame.kind)
        is_misplaced = phase is not None and (index > 0 or phase != war.phase)
        is_strike = frame.kind in (Task.ATTACK, Task.SHOOT)
        if is_strike:
            is_misplaced = index > 0 or war.phase != Phase.COMMANDS
        if is_misplaced or (war.fight is not None and (phase is not None or is_strike)):
            raise invalid(f"underway[{index}]", "wrong-phase")
    if not frames or frames[0].kind not in _PHASE_OF:
        war.pending = Frame(Task.ADVANCE, war.turn, 0, 0, None)
        for frame in frames:
            war.pending = laid_on(frame, war.pending)


def _is_in_place(war: War, kind: int) -> bool:
    below, fight = war.pending, war.fight
    if war.phase == Phase.UPKEEP or (fight is not None and war.phase == Phase.MUSTER):
        return False
    if isinstance(below, Window):
        return below.is_open and kind == reactions.decision_at(below.happening.event)
    if isinstance(below, Resolving):
        is_waiting = below.notes.progress in (Progress.ASKING, Progress.PICKING)
        return kind == (Decision.PICK if is_waiting else Decision.BY_HAND)
    if below is None or below.kind != Task.ADVANCE or war.phase == Phase.MUSTER:
        return False
    if fight is None:
        return kind >= Decision.FOLLOW_UP and (
            kind != Decision.CHAMPION or war.phase == Phase.TIEBREAK
        )
    return (kind, fight.stage) in (
        (Decision.BLOCK, Stage.OPENING),
        (Decision.TACTICS, Stage.TACTICS),
    )


def _asked_seat(war: War, kind: int) -> int | None:
    """Whose the decision must be, where the rest of the position says."""
    below = war.pending
    if kind == Decision.BLOCK and war.fight is not None:
        return 1 - war.fight.aggressor
    if kind == Decision.PICK and isinstance(below, Resolving):
        return picking.picker(below.notes, below.notes.ability.steps[below.notes.step])
    return below.seat if isinstance(below, Window | Resolving) else None


def _subject(war: War, kind: int, frame: shape.Frame) -> int:
    if kind < Decision.FOLLOW_UP or (kind == Decision.CHAMPION and frame.unit is None):
        return NO_UNIT
    unit = on_table(war, "pending[0].unit", frame.unit or "")
    if (seat_of(unit) == frame.seat) == (kind in (Decision.OFFER, Decision.CHAMPION)):
        raise invalid("pending[0].seat", "not-asked")
    return unit


def _check_choice(war: War, kind: int, frame: shape.Frame) -> None:
    """Whoever is asked has a choice, and a follow-up or a duel has someone to meet it."""
    moves = Moves()
    war.list_moves(moves)
    enemies = war.seats[1 - frame.seat].units
    if kind == Decision.FOLLOW_UP:
        pursuer = war.unit(_subject(war, kind, frame))
        enemies = [enemy for enemy in enemies if reach.can_pursue(war, pursuer, enemy)]
    if moves.count == 0 or (kind >= Decision.FOLLOW_UP and not enemies):
        raise invalid("pending[0]", "no-choice")


def _waiting_tactic(war: War, frame: shape.Frame) -> int:
    try:
        move = spelling.parse(war, frame.action or "")
    except IllegalAction:
        move = mv.pack(mv.PASS)
    is_theirs = mv.verb_of(move) == mv.PLAY and seat_of(mv.unit_of(move)) != frame.seat
    if (
        not is_theirs
        or not Timing.TACTIC <= war.cards.abilities[mv.what_of(move)].when <= Timing.SUPPORT
    ):
        raise invalid("pending[0].action", "not-a-tactic")
    return move
