"""The flow of a game: the draft, rounds, turns, and the follow-ups within a turn."""

from gunbai.engine.core.bits import filled
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, vec
from gunbai.wargames.warchest.core import (
    appeal,
    bag,
    coin_play,
    deduction,
    description,
    draft,
    evaluation,
    narration,
    ordering,
)
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.roster import DECISIONS
from gunbai.wargames.warchest.core.seat import Seat, empty_seat
from gunbai.wargames.warchest.core.setting import Setting
from gunbai.wargames.warchest.core.table import Table


class Battle(Table):
    """A game of War Chest. With nothing pending, the seat whose turn it is plays a coin."""

    def list_moves(self, moves: Moves) -> None:
        frame = self.pending
        if frame is not None:
            DECISIONS[frame.kind].list_moves(self, frame, moves)
        elif self.round == 0:
            draft.list_moves(self, moves)
        else:
            coin_play.list_plays(self, self.turn, self.seats[self.turn].hand, moves)

    def play(self, move: i64) -> None:
        frame = self.pending
        if frame is not None:
            ordering.answer(self, frame, move)
        elif self.round == 0:
            draft.choose(self, move)
            self.continue_set_up()
            return
        else:
            coin_play.spend(self, self.turn, move)
            ordering.gather(self, self.turn, 0)
        if self.outcome is None and (self.pending is None or not self.begin_follow_up()):
            self.give_turn(self.turn + 1)

    def continue_set_up(self) -> None:
        """Turn to the next seat in the draft or, with no card on offer, begin the first round."""
        if self.setting.offered:
            self.round = 0
            self.turn = draft.seat_to_choose(self)
            self.to_act = self.turn
            return
        if self.narrating:
            narration.armies_fielded(self)
        self.round = 1
        self.begin_round()

    def begin_follow_up(self) -> bool:
        """Drop follow-ups that leave nothing to decide, and say whether one is left."""
        frame = self.pending
        while frame is not None and not DECISIONS[frame.kind].begin(self, frame):
            self.pending = frame.below
            DECISIONS[frame.kind].lapse(self, frame)
            frame = self.pending
        if frame is not None:
            self.to_act = frame.seat
        return frame is not None

    def give_turn(self, first: i64) -> None:
        """Turn to the first seat from `first` on that has a coin, or else to a new round."""
        if self._find_turn(first):
            return
        if self.setting.round_limit and self.round >= self.setting.round_limit:
            self.finish([], "round_limit")
        else:
            self.round += 1
            self.begin_round()

    def begin_round(self) -> None:
        self.initiative_moved = False
        if self.narrating:
            narration.round_began(self)
        for seat in range(self.seat_count):
            bag.draw_hand(self, seat)
        if not self._find_turn(self.initiative):
            # Only from a set position: in a real game the Royal Coins always come round.
            self.finish([], "no_coins")

    def _find_turn(self, first: i64) -> bool:
        for place in range(first, first + self.seat_count):
            seat = place if place < self.seat_count else place - self.seat_count
            if self.seats[seat].hand:
                self.turn = seat
                self.to_act = seat
                return True
        return False

    def copy(self) -> "Battle":
        seats = vec[Seat]([seat.copy() for seat in self.seats])
        other = Battle(
            self.setting, seats, self.unit_on[:], self.height[:], self.stacks[:], self.rng.copy()
        )
        for side in range(i64(2)):
            other.side(side).units = self.side(side).units
            other.side(side).locations = self.side(side).locations
            other.side(side).sealed = self.side(side).sealed
        other.forts = self.forts
        other.assassins_poison = self.assassins_poison
        other.saboteurs_poison = self.saboteurs_poison
        other.round = self.round
        other.turn = self.turn
        other.initiative = self.initiative
        other.initiative_moved = self.initiative_moved
        self.copy_flow_to(other)
        return other

    def redeal(self, viewer: i64, rng: Rng) -> None:
        # A bag has no order, so a seat's own coins hold nothing that it does not know.
        for seat in range(self.seat_count):
            if seat != viewer:
                deduction.redeal(self.seats[seat], viewer, rng)
        frame = self.pending
        if frame is not None and frame.kind == SPY_DISCARD.kind:
            # A spy who is looking now sees the hand as it has just been dealt.
            deduction.note_look(self.seats[frame.subject], frame.seat)

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, self.side_of(seat), tally)

    def describe(self, move: i64, tally: Tally) -> None:
        description.describe(self, move, tally)

    def appeal(self, move: i64) -> float:
        return appeal.of_move(self, move)


def empty_battle(setting: Setting, rng: Rng) -> Battle:
    """A table with no coin or marker on it yet."""
    hexes = setting.board.size
    seats = vec[Seat]([empty_seat() for _ in setting.armies])
    stacks = filled(setting.unit_count, 0)
    return Battle(setting, seats, filled(hexes, mv.NONE), filled(hexes, 0), stacks, rng)
