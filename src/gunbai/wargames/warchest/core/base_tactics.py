"""The tactics of the base set. The Cavalry's is a plain `Charge`, the Light Cavalry's a `Ride`."""

from gunbai.engine.core.bits import bit, count, has, lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import follow_ups, maneuvers
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import DIRECTIONS
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.tactics import Charge, Command, Ride, Shot
from gunbai.wargames.warchest.core.unit import Tactic, unit_at


class Shoot(Shot):
    def targets(self, table: Table, at: i64) -> i64:
        return maneuvers.attackable(table, at, table.board.two_away(at), table.height[at])


class ShootStraight(Shot):
    def targets(self, table: Table, at: i64) -> i64:
        in_line: i64 = 0
        for direction in range(i64(DIRECTIONS)):
            between = table.board.next_to(at, direction)
            if has(table.empty(), between):
                in_line |= bit(table.board.next_to(between, direction))
        return maneuvers.attackable(table, at, in_line, table.height[at])


class OrderStep(Command):
    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        return maneuvers.steps(table, friend) & table.board.within_two(at)

    def use(self, table: Table, move: i64) -> None:
        maneuvers.count_as_maneuver(table, mv.origin_of(move))
        maneuvers.walk(table, mv.via_of(move), mv.target_of(move))


class OrderAttack(Command):
    def __init__(self) -> None:
        super().__init__()
        self.attacks = True

    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        return maneuvers.ordinary_targets(table, friend, table.height[friend])

    def use(self, table: Table, move: i64) -> None:
        maneuvers.count_as_maneuver(table, mv.origin_of(move))
        maneuvers.attack(table, mv.via_of(move), mv.target_of(move))


class BothManeuver(Tactic):
    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        # Offered once for the pair. For a lone stack it would be an ordinary maneuver.
        if count(table.stacks[table.unit_on[at]]) > 1:
            able = self._taking_part(table, at)
            if follow_ups.EACH_MANEUVERS.any_can(table, able) and at == lowest(able):
                moves.add(use)

    def use(self, table: Table, move: i64) -> None:
        follow_ups.EACH_MANEUVERS.owe(table, self._taking_part(table, mv.origin_of(move)))

    def _taking_part(self, table: Table, at: i64) -> i64:
        unit = unit_at(table, at)
        able = stacks = table.stacks[unit.number] & ~table.poisoned()
        while stacks:
            if unit.lacks_bolster(table, lowest(stacks)):
                able &= ~bit(lowest(stacks))
            stacks = rest(stacks)
        return able


class Lance(Charge):
    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        for direction in range(i64(DIRECTIONS)):
            targets = self._targets_along(table, at, direction)
            while targets:
                via = table.board.next_to(lowest(targets), (direction + 3) % DIRECTIONS)
                mv.add_each_target(moves, mv.through(use, via), bit(lowest(targets)))
                targets = rest(targets)

    def targets(self, table: Table, at: i64) -> i64:
        targets: i64 = 0
        for direction in range(i64(DIRECTIONS)):
            targets |= self._targets_along(table, at, direction)
        return targets

    def _targets_along(self, table: Table, at: i64, direction: i64) -> i64:
        """There are two if it can either strike an empty fort or ride into it and strike on."""
        free = table.open_to(at)
        first = table.board.next_to(at, direction)
        if not has(free, first):
            return 0
        second = table.board.next_to(first, direction)
        in_reach = bit(second)
        if has(free, second) and not has(table.forts, first):
            in_reach |= bit(table.board.next_to(second, direction))
        return maneuvers.attackable(table, at, in_reach, table.height[at])


class RideHome(Ride):
    def ends(self, table: Table, at: i64) -> i64:
        in_reach = maneuvers.steps(table, at) | maneuvers.second_steps(table, at)
        return in_reach & table.side(table.side_at(at)).locations
