"""What every unit does unless its own ability says otherwise."""

from typing import Final

from gunbai.engine.core.moves import Moves
from gunbai.engine.native import i64, vec
from gunbai.wargames.warchest.core.card import Card
from gunbai.wargames.warchest.core.move import NONE
from gunbai.wargames.warchest.core.stacks import remove_coin
from gunbai.wargames.warchest.core.table import Table


class Unit(Card):
    """A type of unit. It holds no state, so one instance serves every game."""

    def has_tactic(self) -> bool:
        return False

    def tactic_attacks(self) -> bool:
        """Whether the target of its tactic is attacked, and not moved to or helped."""
        return False

    def lacks_bolster(self, table: Table, at: i64) -> bool:
        """Whether its tactic is a siege tactic, which a single coin cannot use."""
        return False

    def deploy_hexes(self, table: Table, side: i64, lifted: i64) -> i64:
        """Where it can deploy, counting the hexes of `lifted` as empty."""
        return table.side(side).locations & (table.empty() | lifted)

    def list_tactics(self, table: Table, at: i64, coin: i64, moves: Moves) -> None:
        """Add the ways in which the stack on `at` can use its tactic."""

    def use_tactic(self, table: Table, move: i64) -> None:
        raise NotImplementedError

    def tactic_targets(self, table: Table, at: i64) -> i64:
        """The enemies and forts that its tactic could attack."""
        return 0

    def can_be_attacked_by(self, coins: i64) -> bool:
        """Whether a stack of that height may attack it, by any means."""
        return True

    def suffer_attack(self, table: Table, at: i64) -> None:
        remove_coin(table, at)

    def protect(self, table: Table, friend: i64) -> None:
        """Called in place of the `suffer_attack` of a friend beside it."""
        raise NotImplementedError

    def after_deploy(self, table: Table, at: i64) -> None:
        """Called after it is deployed or redeployed."""

    def after_maneuver(self, table: Table, at: i64, verb: i64) -> None:
        """Called after it moves, attacks or controls, whoever gave the order."""

    def after_recruit(self, table: Table) -> None:
        """Called after one of its coins is recruited."""

    def on_decree(self, table: Table) -> None:
        """Called as its owner proclaims, so that what it owes waits under the decree."""


# Filled by the roster. Unlike a list, a vec need not check an item's class each time it is read.
_BY_NUMBER: Final = vec[Unit]([Unit("")] * NONE)


def enrol(units: list[Unit]) -> dict[str, Unit]:
    for number, unit in enumerate(units):
        unit.number = number
        _BY_NUMBER[number] = unit
    return {unit.name: unit for unit in units}


def unit_numbered(number: i64) -> Unit:
    return _BY_NUMBER[number]


def unit_at(table: Table, at: i64) -> Unit:
    return _BY_NUMBER[table.unit_on[at]]
