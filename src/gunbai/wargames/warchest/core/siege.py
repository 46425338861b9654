"""The tactics of the Siege expansion, and the decisions that its units leave.

What a fort does to moves and attacks is in `maneuvers`, which all of them go through.
"""

from typing import Final

from gunbai.engine.core.bits import bit, has, lowest
from gunbai.engine.core.machine import Frame
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import maneuvers, narration
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import DIRECTIONS, NOWHERE
from gunbai.wargames.warchest.core.follow_ups import FollowUp
from gunbai.wargames.warchest.core.stacks import bolster_from_supply, remove_coin
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.tactics import Charge, Command, Shot


class ChargeFort(Charge):
    def targets_from(self, table: Table, at: i64, via: i64) -> i64:
        forts = table.board.adjacent(via) & table.forts
        return maneuvers.attackable(table, at, forts, table.height[at])


class AttackTwice(Shot):
    def targets(self, table: Table, at: i64) -> i64:
        return _beside(table, at)

    def use(self, table: Table, move: i64) -> None:
        SECOND_ATTACK.owe(table, bit(mv.origin_of(move)))
        maneuvers.attack(table, mv.origin_of(move), mv.target_of(move))


def _beside(table: Table, at: i64) -> i64:
    """What a tactic can attack next to a unit, even one that makes no ordinary attack."""
    return maneuvers.attackable(table, at, table.board.adjacent(at), table.height[at])


class Bombard(Shot):
    def targets(self, table: Table, at: i64) -> i64:
        in_line: i64 = 0
        for direction in range(i64(DIRECTIONS)):
            ahead = table.board.next_to(at, direction)
            for _step in range(i64(2)):
                if ahead != NOWHERE:
                    ahead = table.board.next_to(ahead, direction)
                    in_line |= bit(ahead)
        return maneuvers.attackable(table, at, in_line, table.height[at])


class FollowFriend(Command):
    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        can_follow = table.board.adjacent(at) & ~table.barred(table.side_at(at))
        return maneuvers.steps(table, friend) if has(can_follow, friend) else 0

    def use(self, table: Table, move: i64) -> None:
        maneuvers.walk(table, mv.via_of(move), mv.target_of(move))
        maneuvers.walk(table, mv.origin_of(move), mv.via_of(move))


class Build(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        return has(table.board.locations & ~table.forts, at) and table.spare_forts() > 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        moves.add(mv.pack(mv.BUILD, frame.detail, mv.NONE, lowest(frame.subject)))
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        if table.narrating:
            narration.about(table, "build", mv.origin_of(move))
        table.forts |= bit(mv.origin_of(move))


class SecondAttack(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        return _beside(table, at) != 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        at = lowest(frame.subject)
        mv.add_each_target(moves, mv.pack(mv.ATTACK, frame.detail, mv.NONE, at), _beside(table, at))


class FreeBolster(FollowUp):
    def is_possible(self, table: Table, at: i64) -> bool:
        return table.in_supply(table.unit_on[at]) > 0

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        moves.add(mv.pack(mv.BOLSTER, frame.detail, mv.NONE, lowest(frame.subject)))
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        bolster_from_supply(table, mv.origin_of(move))


class Shield(FollowUp):
    """The Wagon's owner says whether it takes the blow. The subject is the friend attacked."""

    def is_due(self, table: Table, frame: Frame) -> bool:
        wagon = table.stacks[frame.detail]
        return wagon != 0 and has(table.friends(lowest(wagon)), lowest(frame.subject))

    def list_moves(self, table: Table, frame: Frame, moves: Moves) -> None:
        wagon = lowest(table.stacks[frame.detail])
        moves.add(mv.pack(mv.SHIELD, frame.detail, mv.NONE, wagon, lowest(frame.subject)))
        moves.add(mv.SKIPPING)

    def resolve(self, table: Table, frame: Frame, move: i64) -> None:
        if table.narrating:
            narration.about(table, "shield", mv.origin_of(move))
        remove_coin(table, mv.origin_of(move))

    def decline(self, table: Table, frame: Frame) -> None:
        not_yet_asked = table.setting.protectors & -bit(frame.detail + 1)
        maneuvers.land_blow(table, lowest(frame.subject), not_yet_asked)


BUILD: Final[Build] = Build("build")
SECOND_ATTACK: Final[SecondAttack] = SecondAttack("second_attack")
FREE_BOLSTER: Final[FreeBolster] = FreeBolster("free_bolster")
SHIELD: Final[Shield] = Shield("shield")
