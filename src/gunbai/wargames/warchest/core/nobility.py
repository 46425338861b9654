"""The tactics of the Nobility expansion, and the decisions that its units leave."""

from typing import Final

from gunbai.engine.core.bits import bit, lowest, rest
from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import coin_play, maneuvers, narration
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import NOWHERE
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.stacks import bolster_from_supply, shift
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import Tactic


class RecruitAndAct(Tactic):
    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        if FREE_RECRUIT.is_possible(table, at) and STEP_OR_ATTACK.is_possible(table, at):
            moves.add(use)

    def use(self, table: Table, move: i64) -> None:
        STEP_OR_ATTACK.owe(table, bit(mv.origin_of(move)))
        FREE_RECRUIT.owe(table, bit(mv.origin_of(move)))


class ControlAndProclaim(Tactic):
    def __init__(self) -> None:
        super().__init__()
        self.controls = True

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        if table.setting.decrees and maneuvers.can_control(table, at):
            moves.add(use)

    def use(self, table: Table, move: i64) -> None:
        FREE_DECREE.owe(table, bit(mv.origin_of(move)))
        maneuvers.control(table, mv.origin_of(move))


class BolsterFriend(Tactic):
    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        friends = table.friends(at) & table.board.adjacent(at)
        while friends:
            friend = lowest(friends)
            if table.height[friend] == 1 and table.in_supply(table.unit_on[friend]):
                mv.add_each_target(moves, use, bit(friend))
            friends = rest(friends)

    def use(self, table: Table, move: i64) -> None:
        maneuvers.count_as_maneuver(table, mv.origin_of(move))
        bolster_from_supply(table, mv.target_of(move))


class Push(FollowUp):
    """An adjacent enemy is moved one hex. That is not its maneuver, so nothing of its fires."""

    def is_possible(self, table: Table, at: i64) -> bool:
        enemies = table.enemies(at) & table.board.adjacent(at)
        while enemies and not maneuvers.steps(table, lowest(enemies)):
            enemies = rest(enemies)
        return enemies != 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        at = lowest(frame.subject)
        enemies = table.enemies(at) & table.board.adjacent(at)
        while enemies:
            push = mv.pack(mv.PUSH, frame.detail, mv.NONE, at, NOWHERE, lowest(enemies))
            mv.add_each_target(moves, push, maneuvers.steps(table, lowest(enemies)))
            enemies = rest(enemies)
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        if table.narrating:
            narration.about(table, "push", mv.origin_of(move))
        shift(table, mv.via_of(move), mv.target_of(move))


class FreeRecruit(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        return table.seats[table.seat_at(at)].supply != 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        coin_play.list_recruits(table, frame.seat, mv.NONE, moves)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        coin_play.recruit_free(table, mv.unit_of(move))


class StepOrAttack(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        targets = maneuvers.ordinary_targets(table, at, table.height[at])
        return maneuvers.steps(table, at) | targets != 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        at = lowest(frame.subject)
        maneuvers.list_steps(table, at, mv.NONE, moves)
        maneuvers.list_attacks(table, at, mv.NONE, table.height[at], moves)


class FreeDecree(FollowUp):
    """A proclamation that needs no coin and no seal."""

    def is_possible(self, table: Table, at: i64) -> bool:
        moves = Moves()
        coin_play.list_proclamations(table, table.seat_at(at), mv.NONE, moves)
        return moves.count > 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        coin_play.list_proclamations(table, frame.seat, mv.NONE, moves)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        coin_play.proclaim(table, frame.seat, move)


PUSH: Final[Push] = Push("push")
FREE_RECRUIT: Final[FreeRecruit] = FreeRecruit("free_recruit")
STEP_OR_ATTACK: Final[StepOrAttack] = StepOrAttack("step_or_attack")
FREE_DECREE: Final[FreeDecree] = FreeDecree("free_decree")
