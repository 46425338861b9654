"""The abilities of the sixteen base units.

The Cavalry is a plain `Charger`, and the Pikeman a plain `Unit` that strikes back.
"""

from gunbai.engine.core.bits import bit, count, has, lowest, rest
from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import follow_ups, maneuvers
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.board import DIRECTIONS
from gunbai.wargames.warchest.core.stacks import remove_coin
from gunbai.wargames.warchest.core.table import Table
from gunbai.wargames.warchest.core.tactics import Charger, Commander, Rider, Shooter, Tactician
from gunbai.wargames.warchest.core.unit import Unit


class Archer(Shooter):
    def tactic_targets(self, table: Table, at: i64) -> i64:
        return maneuvers.attackable(table, at, table.board.two_away(at), table.height[at])


class Berserker(Unit):
    def after_maneuver(self, table: Table, at: i64, verb: i64) -> None:
        follow_ups.FRENZY.owe(table, bit(at))


class Crossbowman(Shooter):
    def tactic_targets(self, table: Table, at: i64) -> i64:
        in_line: i64 = 0
        for direction in range(i64(DIRECTIONS)):
            between = table.board.next_to(at, direction)
            if has(table.empty(), between):
                in_line |= bit(table.board.next_to(between, direction))
        return maneuvers.attackable(table, at, in_line, table.height[at])


class Ensign(Commander):
    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        return maneuvers.steps(table, friend) & table.board.within_two(at)

    def use_tactic(self, table: Table, move: i64) -> None:
        maneuvers.walk(table, mv.via_of(move), mv.target_of(move))


class Footman(Tactician):
    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        # Offered once for the pair. For a lone Footman it would be an ordinary maneuver.
        stacks = table.stacks[self.number]
        is_first_of_pair = count(stacks) > 1 and at == lowest(stacks)
        if is_first_of_pair and follow_ups.EACH_MANEUVERS.any_can(table, stacks):
            moves.add(mv.pack(mv.TACTIC, self.number, coin, at))

    def use_tactic(self, table: Table, move: i64) -> None:
        follow_ups.EACH_MANEUVERS.owe(table, table.stacks[self.number])


class Knight(Unit):
    def can_be_attacked_by(self, coins: i64) -> bool:
        return coins > 1


class Lancer(Charger):
    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        for direction in range(i64(DIRECTIONS)):
            targets = self._targets_along(table, at, direction)
            while targets:
                via = table.board.next_to(lowest(targets), (direction + 3) % DIRECTIONS)
                moves.add(mv.pack(mv.TACTIC, self.number, coin, at, lowest(targets), via))
                targets = rest(targets)

    def tactic_targets(self, table: Table, at: i64) -> i64:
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


class LightCavalry(Rider):
    def rides(self, table: Table, at: i64) -> i64:
        return maneuvers.second_steps(table, at)


class Marshal(Commander):
    def tactic_attacks(self) -> bool:
        return True

    def orders(self, table: Table, at: i64, friend: i64) -> i64:
        return maneuvers.ordinary_targets(table, friend, table.height[friend])

    def use_tactic(self, table: Table, move: i64) -> None:
        maneuvers.attack(table, mv.via_of(move), mv.target_of(move))


class Mercenary(Unit):
    def after_recruit(self, table: Table) -> None:
        if table.stacks[self.number]:
            follow_ups.FREE_MANEUVER.owe(table, table.stacks[self.number])


class RoyalGuard(Rider):
    def rides(self, table: Table, at: i64) -> i64:
        in_reach = maneuvers.steps(table, at) | maneuvers.second_steps(table, at)
        return in_reach & table.side(table.side_at(at)).locations

    def suffer_attack(self, table: Table, at: i64) -> None:
        if table.in_supply(self.number):
            follow_ups.CHOOSE_LOSS.owe(table, bit(at))
        else:
            remove_coin(table, at)


class Scout(Unit):
    def deploy_hexes(self, table: Table, side: i64, lifted: i64) -> i64:
        hexes = table.side(side).locations
        friends = table.side(side).units & ~lifted
        while friends:
            hexes |= table.board.adjacent(lowest(friends))
            friends = rest(friends)
        return hexes & (table.empty() | lifted) & ~table.barred(side)


class Swordsman(Unit):
    def after_maneuver(self, table: Table, at: i64, verb: i64) -> None:
        if verb == mv.ATTACK:
            follow_ups.FREE_STEP.owe(table, bit(at))


class WarriorPriest(Unit):
    def after_maneuver(self, table: Table, at: i64, verb: i64) -> None:
        if verb != mv.MOVE:
            follow_ups.DRAW_AND_SPEND.owe(table, bit(at))
