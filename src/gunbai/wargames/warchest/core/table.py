"""Where everything lies. The rules are built from the small changes that this allows."""

from typing import Final

from gunbai.engine.core.bits import bit, count, has
from gunbai.engine.core.machine import Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.native import i64, mypyc_attr, vec
from gunbai.wargames.warchest.core import piles, subjects
from gunbai.wargames.warchest.core.move import NONE
from gunbai.wargames.warchest.core.seat import Seat
from gunbai.wargames.warchest.core.setting import Setting

FORT_COINS: Final = 7


class Poison:
    """The two counters."""

    ASSASSINS: Final = 0
    SABOTEURS: Final = 1


@mypyc_attr(acyclic=True)
class Side:
    """The hexes where one side's units stand, and the locations that it controls."""

    def __init__(self, units: i64, locations: i64) -> None:
        self.units = units
        self.locations = locations
        # The decrees that bear its seal, as a set of their numbers.
        self.sealed: i64 = 0


class Table(Machine):
    """A position of War Chest."""

    def __init__(
        self,
        setting: Setting,
        seats: vec[Seat],
        unit_on: vec[i64],
        height: vec[i64],
        stacks: vec[i64],
        rng: Rng,
    ) -> None:
        super().__init__(len(seats), rng)
        self.setting = setting
        self.board: Final = setting.board
        self.seats: Final = seats
        self.first_side: Final = Side(0, 0)
        self.second_side: Final = Side(0, 0)
        # By hex: the unit's number or NONE, and its coins.
        self.unit_on: Final = unit_on
        self.height: Final = height
        # By unit: the hexes where it stands.
        self.stacks: Final = stacks
        self.forts: i64 = 0
        # Where each poison counter lies, as a set of one hex. It is empty at home.
        self.assassins_poison: i64 = 0
        self.saboteurs_poison: i64 = 0
        # Round 0 is the draft.
        self.round: i64 = 1
        # Whose coin is being played. A follow-up may ask another seat in the meantime.
        self.turn: i64 = 0
        self.initiative: i64 = 0
        self.initiative_moved = False

    def side_of(self, seat: i64) -> i64:
        return seat & 1

    def side(self, side: i64) -> Side:
        return self.second_side if side else self.first_side

    def empty(self) -> i64:
        return bit(self.board.size) - 1 - self.first_side.units - self.second_side.units

    def barred(self, side: i64) -> i64:
        """The fortified locations that the side's enemy controls, which it cannot enter."""
        return self.forts & self.side(1 - side).locations

    def open_to(self, at: i64) -> i64:
        """The hexes that the unit on `at` could enter, were it near enough."""
        if self.forts:
            return self.empty() & ~self.barred(self.side_at(at))
        return self.empty()

    def spare_forts(self) -> i64:
        return FORT_COINS - count(self.forts)

    def poisoned(self) -> i64:
        return self.assassins_poison | self.saboteurs_poison

    def name_at(self, at: i64) -> str:
        return self.setting.coin_name(self.unit_on[at])

    def seat_at(self, at: i64) -> i64:
        return self.setting.owner(self.unit_on[at])

    def side_at(self, at: i64) -> i64:
        return 0 if has(self.first_side.units, at) else 1

    def friends(self, at: i64) -> i64:
        """The hexes of all units on the same side as the one on `at`."""
        return self._units_of(self.side_at(at))

    def enemies(self, at: i64) -> i64:
        return self._units_of(1 - self.side_at(at))

    def _units_of(self, side: i64) -> i64:
        return self.second_side.units if side else self.first_side.units

    def coin(self, unit: i64) -> i64:
        """One coin of a unit, the Royal Coin or a decoy, as a pile."""
        return piles.one(self.setting.slot(unit))

    def in_supply(self, unit: i64) -> i64:
        supply = self.seats[self.setting.owner(unit)].supply
        return piles.copies(supply, self.setting.slot(unit))

    def place(self, unit: i64, at: i64, coins: i64) -> None:
        self.unit_on[at] = unit
        self.height[at] = coins
        self.stacks[unit] |= bit(at)
        self.side(self.side_of(self.setting.owner(unit))).units |= bit(at)

    def lift(self, at: i64) -> None:
        self.side(self.side_at(at)).units &= ~bit(at)
        self.stacks[self.unit_on[at]] &= ~bit(at)
        self.unit_on[at] = NONE
        self.height[at] = 0
        self.cure(bit(at))

    def relocate(self, start: i64, end: i64) -> None:
        """Move a stack, with its poison counter and the decisions that wait for it."""
        unit, coins = self.unit_on[start], self.height[start]
        counter = Poison.ASSASSINS if has(self.assassins_poison, start) else Poison.SABOTEURS
        is_poisoned = has(self.poisoned(), start)
        self.lift(start)
        self.place(unit, end, coins)
        if is_poisoned:
            self.poison(end, counter)
        if self.pending is not None:
            self.pending = subjects.following(self.pending, unit, start, end)

    def poison(self, at: i64, counter: i64) -> None:
        """Put a counter on a unit. That frees whoever had it, and sends any other there home."""
        self.cure(bit(at))
        if counter == Poison.ASSASSINS:
            self.assassins_poison = bit(at)
        else:
            self.saboteurs_poison = bit(at)

    def cure(self, hexes: i64) -> None:
        self.assassins_poison &= ~hexes
        self.saboteurs_poison &= ~hexes
