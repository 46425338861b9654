"""The forms that several tactics share."""

from gunbai.engine.core.bits import lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import maneuvers
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.stacks import shift
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import Tactic, When


class Shot(Tactic):
    """Attacks one of its `targets` from where the unit stands."""

    def __init__(self) -> None:
        super().__init__()
        self.attacks = True

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        mv.add_each_target(moves, use, self.targets(table, at))

    def use(self, table: Table, move: i64) -> None:
        maneuvers.attack(table, mv.origin_of(move), mv.target_of(move))


class Charge(Tactic):
    """Moves the unit and then attacks. Unless it says otherwise, by one step."""

    def __init__(self) -> None:
        super().__init__()
        self.attacks = True

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        steps = maneuvers.steps(table, at)
        while steps:
            via = lowest(steps)
            mv.add_each_target(moves, mv.through(use, via), self.targets_from(table, at, via))
            steps = rest(steps)

    def targets(self, table: Table, at: i64) -> i64:
        targets: i64 = 0
        steps = maneuvers.steps(table, at)
        while steps:
            targets |= self.targets_from(table, at, lowest(steps))
            steps = rest(steps)
        return targets

    def targets_from(self, table: Table, at: i64, via: i64) -> i64:
        return maneuvers.attackable(table, at, table.board.adjacent(via), table.height[at])

    def use(self, table: Table, move: i64) -> None:
        shift(table, mv.origin_of(move), mv.via_of(move))
        maneuvers.attack(table, mv.via_of(move), mv.target_of(move), When.MOVED)


class Ride(Tactic):
    """Moves the unit to one of its `ends`. Unless it says otherwise, by two steps."""

    def ends(self, table: Table, at: i64) -> i64:
        return maneuvers.second_steps(table, at)

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        mv.add_each_target(moves, use, self.ends(table, at))

    def use(self, table: Table, move: i64) -> None:
        maneuvers.walk(table, mv.origin_of(move), mv.target_of(move))


class Command(Tactic):
    """Gives one of its `orders` to another friendly unit within two."""

    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        raise NotImplementedError

    def list_uses(self, table: Table, at: i64, use: i64, moves: Moves) -> None:
        friends = table.friends(at) & table.board.within_two(at)
        while friends:
            friend = lowest(friends)
            mv.add_each_target(moves, mv.through(use, friend), self.orders(table, at, friend))
            friends = rest(friends)
