"""The machine that the engine and the search drive."""

from gunbai.engine.core.bits import bit
from gunbai.engine.core.machine import NOBODY, Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import (
    appeal,
    combat,
    commands,
    constants,
    description,
    evaluation,
    flow,
    guessing,
    muster,
    reactions,
    resolving,
)
from gunbai.wargames.warcry.core import move as mv
from gunbai.wargames.warcry.core.table import Phase, Table
from gunbai.wargames.warcry.core.underway import Decision, Resolving, Task, Window
from gunbai.wargames.warcry.core.unit import Unit


class War(Table):
    """A match of up to three battles."""

    def list_moves(self, moves: Moves) -> None:
        frame, fight = self.pending, self.fight
        if frame is None:
            self._list_turn(moves)
            return
        below = frame.below
        if frame.kind == Decision.BY_HAND:
            moves.add(mv.pack(mv.PASS))
        elif isinstance(below, Window):
            reactions.list_moves(self, below, moves)
        elif isinstance(below, Resolving):
            resolving.list_moves(self, below.notes, moves)
        elif fight is not None:
            combat.list_moves(self, fight, frame, moves)
        else:
            commands.list_picks(self, frame, moves)

    def play(self, move: i64) -> None:
        frame = self.pending
        if frame is None:
            self.push(Task.ADVANCE, self.turn)
            self._take_turn(move)
        else:
            self.pending = frame.below
            self._answer(frame, move)
        self.run_on()

    def run_on(self) -> None:
        """Work through the stack until someone must be asked."""
        while self.outcome is None:
            if self.fresh:
                reactions.open_windows(self)
            frame = self.pending
            if frame is None:
                self.begun = 0
            if frame is None or frame.kind < Task.ADVANCE:
                self.hand_over()
                return
            self._run(frame)

    def hand_over(self) -> None:
        """Set `to_act` to whoever is now asked."""
        frame = self.pending
        if self.outcome is None:
            self.to_act = self.turn if frame is None else frame.seat

    def _list_turn(self, moves: Moves) -> None:
        if self.phase == Phase.UPKEEP:
            muster.list_upkeep(self, moves)
        elif self.phase == Phase.MUSTER:
            muster.list_purchases(self, moves)
        else:
            commands.list_commands(self, moves)

    def _take_turn(self, move: i64) -> None:
        if self.phase == Phase.UPKEEP:
            muster.play_upkeep(self, move)
        elif self.phase == Phase.MUSTER:
            muster.play_purchase(self, move)
        else:
            commands.play_command(self, move)

    def _answer(self, frame: Frame, move: i64) -> None:
        below, fight = frame.below, self.fight
        if frame.kind == Decision.BY_HAND:
            return
        if isinstance(below, Window):
            self.pending = below.below
            reactions.play(self, below, move)
        elif isinstance(below, Resolving):
            self.pending = below.below
            resolving.play(self, below.notes.copy(), move)
        elif fight is not None:
            combat.play(self, fight, frame, move)
        else:
            commands.play_pick(self, frame, move)

    def _run(self, task: Frame) -> None:
        fight = self.fight
        if task.kind == Task.ADVANCE and fight is not None:
            combat.go_on(self, fight)
            return
        self.pending = task.below
        if isinstance(task, Window):
            reactions.go_on(self, task)
        elif isinstance(task, Resolving):
            resolving.go_on(self, task.notes.copy())
        elif task.kind >= Task.ATTACK:
            commands.offer_strike(self, task)
        else:
            flow.go_on(self, task)

    def sway(self, bearer: i64, unit: Unit | None, which: i64) -> i64:
        return constants.sway(self, bearer, unit, which)

    def finish(self, winners: list[int], reason: str) -> None:
        self.fight = None
        super().finish(winners, reason)

    def copy(self) -> "War":
        other = War(self.cards, self.seats[0].copy(), self.seats[1].copy(), self.rng.copy())
        other.phase = self.phase
        other.turn = self.turn
        other.passes = self.passes
        other.commands = self.commands
        other.fight = None if self.fight is None else self.fight.copy()
        other.boosts = self.boosts
        other.uses = self.uses
        other.begun = self.begun
        other.dice = self.dice
        other.delayed = self.delayed
        self.copy_flow_to(other)
        return other

    def redeal(self, viewer: i64, rng: Rng) -> None:
        viewers: i64 = 0 if viewer == NOBODY else bit(viewer)
        for seat in range(i64(2)):
            if seat == viewer:
                guessing.redeal_top(self.seats[seat].actions, viewers, rng)
            else:
                guessing.redeal(self.cards, self.seats[seat], viewers, rng)

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, seat, tally)

    def describe(self, move: i64, tally: Tally) -> None:
        description.describe(self, move, tally)

    def appeal(self, move: i64) -> float:
        return appeal.of(self, move)
