"""The machine that the engine and the search drive."""

from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64
from gunbai.wargames.warcry.core import appeal, combat, commands, evaluation, flow, guessing, muster
from gunbai.wargames.warcry.core.table import Phase, Table


class War(Table):
    """A match of up to three battles. At most one decision is ever pending."""

    def list_moves(self, moves: Moves) -> None:
        frame, fight = self.pending, self.fight
        if frame is not None and fight is not None:
            combat.list_moves(self, fight, frame, moves)
        elif frame is not None:
            commands.list_picks(self, frame, moves)
        elif self.phase == Phase.UPKEEP:
            muster.list_upkeep(self, moves)
        elif self.phase == Phase.MUSTER:
            muster.list_purchases(self, moves)
        else:
            commands.list_commands(self, moves)

    def play(self, move: i64) -> None:
        self._carry_out(move)
        if self.pending is None:
            flow.advance(self)
        self.hand_over()

    def hand_over(self) -> None:
        """Set `to_act` to whoever is now asked."""
        frame = self.pending
        if self.outcome is None:
            self.to_act = self.turn if frame is None else frame.seat

    def _carry_out(self, move: i64) -> None:
        frame, fight = self.pending, self.fight
        self.pending = None
        if frame is not None and fight is not None:
            combat.play(self, fight, frame, move)
        elif frame is not None:
            commands.play_pick(self, frame, move)
        elif self.phase == Phase.UPKEEP:
            muster.play_upkeep(self, move)
        elif self.phase == Phase.MUSTER:
            muster.play_purchase(self, move)
        else:
            commands.play_command(self, move)

    def finish(self, winners: list[int], reason: str) -> None:
        self.fight = None
        super().finish(winners, reason)

    def copy(self) -> "War":
        other = War(self.cards, [self.seats[0].copy(), self.seats[1].copy()], self.rng.copy())
        other.phase = self.phase
        other.turn = self.turn
        other.passes = self.passes
        other.commands = self.commands
        other.fight = None if self.fight is None else self.fight.copy()
        other.boosts = self.boosts
        other.used_in_combat = self.used_in_combat
        other.used_in_battle = self.used_in_battle
        self.copy_flow_to(other)
        return other

    def redeal(self, viewer: i64, rng: Rng) -> None:
        for seat in range(i64(2)):
            if seat != viewer:
                guessing.redeal(self.cards, self.seats[seat], rng)

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, seat, tally)

    def appeal(self, move: i64) -> float:
        return appeal.of(self, move)
