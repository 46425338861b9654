"""The part of a game that search runs: a mutable position and the rules that change it."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.events import Event
from gunbai.engine.native import i64, mypyc_attr
from gunbai.engine.outcome import Outcome
from gunbai.engine.typed_dice import TypedDice

NOBODY: Final = -1


@mypyc_attr(free_list_len=1)
class Frame:
    """A decision that a seat owes, on top of those that wait for it.

    `kind` indexes the game's own decisions, which also give `subject` and `detail` their
    meaning. Frames never change, so copies of a position share one stack.
    """

    def __init__(
        self, kind: i64, seat: i64, subject: i64, detail: i64, below: "Frame | None"
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.subject: Final = subject
        self.detail: Final = detail
        self.below: Final = below


@mypyc_attr(allow_interpreted_subclasses=True)
class Machine:
    """A game in progress. It trusts its callers: `play` takes only moves that are legal.

    Throughout a game, one move is always one action, so a search may share it between samples.
    """

    def __init__(self, seat_count: i64, rng: Rng) -> None:
        self.seat_count = seat_count
        self.rng = rng
        self.to_act: i64 = 0
        self.pending: Frame | None = None
        self.outcome: Outcome | None = None
        # Rules describe what they do only while this is set, so that search pays nothing.
        self.narrating = False
        self._events: list[Event] | None = None
        # While this is set, the rules take their dice from it.
        self.typed_dice: TypedDice | None = None

    # What each game provides.

    def list_moves(self, moves: Moves) -> None:
        """Add the choices of `to_act`: at least one, and the same whatever it cannot see."""
        raise NotImplementedError

    def play(self, move: i64) -> None:
        """Make a move and run on to the next decision."""
        raise NotImplementedError

    def copy(self) -> "Machine":
        """An independent copy. Build it, then call `copy_flow_to`."""
        raise NotImplementedError

    def redeal(self, viewer: i64, rng: Rng) -> None:
        """Deal afresh all that `viewer` (NOBODY for a spectator) cannot know.

        The result must agree with all that the viewer has seen, and depend on nothing else
        but `rng`: pool and sort the hidden things before shuffling them.
        """
        raise NotImplementedError

    def appraise(self, seat: i64, tally: Tally) -> None:
        """Count the features of the position that are for and against `seat`'s side."""
        raise NotImplementedError

    def appeal(self, move: i64) -> float:
        """How promising a move looks at a glance, as a weight. A search never makes a 0."""
        return 1.0

    def describe(self, move: i64, tally: Tally) -> None:
        """Count the features of a listed move, by which the evaluator corrects its appeal."""

    def impulse(self, moves: Moves) -> i64:
        """The move that a playout makes. A game may find a good one without listing them all.

        `moves` is scratch space.
        """
        moves.clear()
        self.list_moves(moves)
        best, most = moves.at(0), 0.0
        for index in range(moves.count):
            appeal = self.appeal(moves.at(index))
            if appeal > most:
                best, most = moves.at(index), appeal
        return best

    def play_impulse(self, moves: Moves) -> None:
        self.play(self.impulse(moves))

    def side_of(self, seat: i64) -> i64:
        """Seats on one side win and lose together."""
        return seat

    def is_unsettled(self) -> bool:
        """Whether a move is still being resolved, so that the position cannot yet be judged."""
        return self.pending is not None

    def is_out(self, seat: i64) -> bool:
        """Whether a seat has lost already, in a game that other sides can play on."""
        return False

    def resign(self, seat: i64) -> None:
        loser = self.side_of(seat)
        winners = [other for other in range(self.seat_count) if self.side_of(other) != loser]
        self.finish(winners, "resignation")

    # What the engine provides.

    def push(self, kind: i64, seat: i64, subject: i64 = 0, detail: i64 = 0) -> None:
        self.pending = Frame(kind, seat, subject, detail, self.pending)

    def frames(self) -> list[Frame]:
        """The pending decisions, the one that is due last."""
        stack: list[Frame] = []
        frame = self.pending
        while frame is not None:
            stack.append(frame)
            frame = frame.below
        return stack[::-1]

    def win(self, side: i64, reason: str) -> None:
        self.finish([seat for seat in range(self.seat_count) if self.side_of(seat) == side], reason)

    def finish(self, winners: list[int], reason: str) -> None:
        """End the game at once, dropping whatever is pending. No winners is a draw."""
        self.outcome = Outcome(tuple(winners), reason)
        self.to_act = NOBODY
        self.pending = None

    def copy_flow_to(self, other: "Machine") -> None:
        other.to_act = self.to_act
        other.pending = self.pending
        other.outcome = self.outcome

    def sample(self, viewer: i64, rng: Rng) -> "Machine":
        """A copy that `viewer` cannot tell from this one, with a future of its own."""
        other = self.copy()
        other.redeal(viewer, rng)
        other.rng = rng.fork()
        return other

    def start_narrating(self) -> None:
        self.narrating = True
        self._events = []

    def tell(self, event: Event) -> None:
        """Record an event. Test `narrating` first, to save building it."""
        if self._events is not None:
            self._events.append(event)

    def stop_narrating(self) -> list[Event]:
        events = self._events or []
        self.narrating = False
        self._events = None
        return events
