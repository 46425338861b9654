"""What stays the same from the end of the draft, and so is shared by copies of a position."""

from typing import Final

from gunbai.engine.core.bits import filled
from gunbai.engine.native import i64
from gunbai.wargames.warchest.core import piles
from gunbai.wargames.warchest.core.board import BOARDS
from gunbai.wargames.warchest.core.card import Card
from gunbai.wargames.warchest.core.move import NONE, ROYAL


class Setting:
    """The board, the cards and the round limit (0 for none). A draft replaces it at each step."""

    def __init__(
        self,
        armies: list[list[Card]],
        offered: list[Card],
        banned: list[Card],
        decrees: list[int],
        coins: dict[str, int],
        round_limit: i64,
    ) -> None:
        self.board = BOARDS[len(armies)]
        self.armies = armies
        # The cards that are still to be drafted, and those that were struck out.
        self.offered = offered
        self.banned = banned
        # Their kinds.
        self.decrees = decrees
        self.round_limit = round_limit
        cards = [unit for army in armies for unit in army] + offered + banned
        # How many coins the box holds of each of these cards.
        self.coins = {unit.name: coins[unit.name] for unit in cards}
        self.unit_count: i64 = 1 + max(unit.number for unit in cards)
        self._cards: Final = {int(unit.number): unit for unit in cards}
        # The unit that can take a blow for its neighbour, or NONE.
        self.protector: i64 = NONE
        self._owners: Final = filled(NONE + 1, -1)
        self._slots: Final = filled(NONE + 1, piles.ROYAL_SLOT)
        self._coins: Final = filled(len(armies) * piles.SLOTS, ROYAL)
        self._royal_tacticians: Final = filled(len(armies), NONE)
        for seat, army in enumerate(armies):
            for slot, unit in enumerate(army):
                self._owners[unit.number] = seat
                self._slots[unit.number] = slot
                self._coins[seat * piles.SLOTS + slot] = unit.number
                if unit.royal_tactic:
                    self._royal_tacticians[seat] = unit.number
                if unit.protects:
                    self.protector = unit.number

    def after_pick(self, seat: int, unit: Card) -> "Setting":
        armies = [army.copy() for army in self.armies]
        armies[seat].append(unit)
        return self._without(unit, armies, self.banned)

    def after_ban(self, unit: Card) -> "Setting":
        return self._without(unit, self.armies, [*self.banned, unit])

    def _without(self, taken: Card, armies: list[list[Card]], banned: list[Card]) -> "Setting":
        offered = [unit for unit in self.offered if unit is not taken]
        return Setting(armies, offered, banned, self.decrees, self.coins, self.round_limit)

    def card(self, number: i64) -> Card:
        return self._cards[number]

    def owner(self, unit: i64) -> i64:
        """The seat whose army has the unit, or -1. No type is in two armies."""
        return self._owners[unit]

    def slot(self, coin: i64) -> i64:
        return self._slots[coin]

    def coin_in(self, seat: i64, slot: i64) -> i64:
        return self._coins[seat * piles.SLOTS + slot]

    def royal_tactician(self, seat: i64) -> i64:
        """The unit whose tactic the seat's Royal Coin pays for, or NONE."""
        return self._royal_tacticians[seat]

    def coin_name(self, coin: i64) -> str:
        return "royal" if coin == ROYAL else self._cards[coin].name

    def coin_names(self, seat: i64, pile: i64) -> list[str]:
        return [
            self.coin_name(self.coin_in(seat, slot))
            for slot in range(piles.SLOTS)
            for _ in range(piles.copies(pile, slot))
        ]
