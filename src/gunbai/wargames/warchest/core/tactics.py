"""The forms of tactic that several units share."""

from gunbai.engine.core.bits import lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import maneuvers
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import NOWHERE
from gunbai.wargames.warchest.core.stacks import shift
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.unit import Unit


class Tactician(Unit):
    def has_tactic(self) -> bool:
        return True


class Shooter(Tactician):
    """A unit whose tactic attacks one of its `tactic_targets` from where it stands."""

    def tactic_attacks(self) -> bool:
        return True

    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        shot = mv.pack(mv.TACTIC, self.number, coin, at)
        mv.add_each_target(moves, shot, self.tactic_targets(table, at))

    def use_tactic(self, table: Table, move: i64) -> None:
        maneuvers.attack(table, mv.origin_of(move), mv.target_of(move))


class Charger(Tactician):
    """A unit whose tactic moves it and then attacks. Unless it says otherwise, by one step."""

    def tactic_attacks(self) -> bool:
        return True

    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        steps = maneuvers.steps(table, at)
        while steps:
            via = lowest(steps)
            charge = mv.pack(mv.TACTIC, self.number, coin, at, NOWHERE, via)
            mv.add_each_target(moves, charge, self.targets_from(table, at, via))
            steps = rest(steps)

    def tactic_targets(self, table: Table, at: i64) -> i64:
        targets: i64 = 0
        steps = maneuvers.steps(table, at)
        while steps:
            targets |= self.targets_from(table, at, lowest(steps))
            steps = rest(steps)
        return targets

    def targets_from(self, table: Table, at: i64, via: i64) -> i64:
        return maneuvers.attackable(table, at, table.board.adjacent(via), table.height[at])

    def use_tactic(self, table: Table, move: i64) -> None:
        shift(table, mv.origin_of(move), mv.via_of(move))
        maneuvers.attack(table, mv.via_of(move), mv.target_of(move))


class Rider(Tactician):
    """A unit whose tactic moves it to one of its `rides`."""

    def rides(self, table: Table, at: i64) -> i64:
        raise NotImplementedError

    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        mv.add_each_target(moves, mv.pack(mv.TACTIC, self.number, coin, at), self.rides(table, at))

    def use_tactic(self, table: Table, move: i64) -> None:
        maneuvers.walk(table, mv.origin_of(move), mv.target_of(move))


class Commander(Tactician):
    """A unit whose tactic gives one of its `orders` to another friendly unit within two."""

    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        raise NotImplementedError

    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        friends = table.friends(at) & table.board.within_two(at)
        while friends:
            friend = lowest(friends)
            order = mv.pack(mv.TACTIC, self.number, coin, at, NOWHERE, friend)
            mv.add_each_target(moves, order, self.orders(table, at, friend))
            friends = rest(friends)
