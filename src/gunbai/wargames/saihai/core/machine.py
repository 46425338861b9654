"""A battle: the table, with the rules that the engine and the search call on."""

from gunbai.engine.core.machine import NOBODY
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tactical import Tactical
from gunbai.engine.core.tally import Tally
from gunbai.engine.native import i64, vec
from gunbai.wargames.saihai.core import (
    actions,
    appeal,
    blows,
    dealing,
    evaluation,
    orders,
    turns,
    weighing,
)
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core.table import Table


class Battle(Table):
    def list_moves(self, moves: Moves) -> None:
        actions.list_actions(self, moves, True)
        orders.list_orders(self, moves)
        moves.add(self.closing_move())

    def play(self, move: i64) -> None:
        verb = mv.verb_of(move)
        if verb == mv.END:
            turns.end_turn(self)
            return
        if verb == mv.PLAY:
            orders.play_card(self, move)
        elif verb == mv.TRAIT:
            orders.use_trait(self, move)
        else:
            actions.act(self, move)
        turns.carry_on(self)

    def copy(self) -> "Battle":
        first, second = self.first.copy(), self.second.copy()
        other = Battle(self.book, self.land, self.board[:], first, second, self.rng.copy())
        self._copy_progress_to(other)
        return other

    def become(self, other: Tactical) -> None:
        assert isinstance(other, Battle)
        self.board = other.board[:]
        self.first.become(other.first)
        self.second.become(other.second)
        self.rng.become(other.rng)
        other._copy_progress_to(self)

    def _copy_progress_to(self, other: "Battle") -> None:
        other.round = self.round
        other.truce_rounds = self.truce_rounds
        other.actions_left = self.actions_left
        other.second_mover = self.second_mover
        other.second_move_left = self.second_move_left
        other.turn_limit = self.turn_limit
        other.is_dealing = self.is_dealing
        self.copy_bookkeeping_to(other)
        self.copy_flow_to(other)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        for seat in range(i64(2)):
            if seat != viewer:
                dealing.imagine(self.book, self.side(seat), rng)

    def appraise(self, seat: i64, tally: Tally) -> None:
        evaluation.appraise(self, seat, tally)

    def appeal(self, move: i64) -> float:
        return appeal.appeal(self, move)

    def list_main(self, moves: Moves) -> None:
        actions.list_actions(self, moves, True)

    def list_blows(self, moves: Moves) -> None:
        blows.list_blows(self, moves)

    def list_extras(self, moves: Moves) -> None:
        appeal.list_best_orders(self, moves, False)

    def list_threats(self, moves: Moves) -> None:
        appeal.list_best_orders(self, moves, True)

    def list_escapes(self, moves: Moves) -> None:
        blows.list_escapes(self, moves)

    def weigh(self, moves: Moves, appeals: vec[float]) -> None:
        weighing.weigh(self, moves, appeals)

    def has_extras(self, seat: i64) -> bool:
        return orders.has_any(self, seat)

    def allows(self, move: i64) -> bool:
        moves = Moves()
        if mv.verb_of(move) < mv.TRAIT:
            actions.list_actions(self, moves, True)
        else:
            orders.list_orders(self, moves)
        return moves.find(move, 0) >= 0

    def closing_move(self) -> i64:
        return mv.pack(mv.END)

    def winning_move(self) -> i64:
        return blows.winning_blow(self)

    def is_threatened(self, seat: i64) -> bool:
        return blows.is_threatened(self, seat)

    def take_turn(self, move: i64) -> None:
        if mv.verb_of(move) != mv.END:
            actions.act(self, move)
        if self.to_act != NOBODY:
            turns.end_turn(self)

    def stop_dealing(self) -> None:
        self.is_dealing = False

    def moves_made(self) -> i64:
        return turns.moves_made(self)
