"""What stays the same from the end of the draft, and so is shared by copies of a position."""

from typing import Final

from gunbai.engine.core.bits import bit, filled
from gunbai.engine.documents import JsonObject
from gunbai.engine.native import i64, vec
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core import piles
from gunbai.wargames.warchest.core.board import BOARDS
from gunbai.wargames.warchest.core.card import Card

DECOYS: Final = {
    "infiltrator_decoy": mv.INFILTRATORS_DECOY,
    "skirmisher_decoy": mv.SKIRMISHERS_DECOY,
}
# The coins that are of no unit, in the order of their slots.
PLAIN_COINS: Final = {"royal": mv.ROYAL, **DECOYS}
_PLAIN_CARDS: Final = [Card(name, number, []) for name, number in PLAIN_COINS.items()]
_NO_CARDS: Final = vec[Card]([Card("", mv.NONE, [])] * mv.NONE)
_BY_NUMBER: Final = filled(mv.NONE + 1, -1)


class Setting:
    """The board, the cards and the round limit (0 for none). A draft replaces it at each step."""

    def __init__(
        self,
        armies: list[list[Card]],
        offered: list[Card],
        banned: list[Card],
        decrees: list[int],
        coins: dict[str, int],
        added: JsonObject,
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
        # The units that a pack adds or changes, as it wrote them, for positions to keep.
        self.added = added
        self.unit_count: i64 = 1 + max(unit.number for unit in cards)
        # The numbers of the units that can take a blow for a neighbour, as a set.
        self.protectors: i64 = 0
        self._cards: Final = _NO_CARDS[:]
        self._owners: Final = _BY_NUMBER[:]
        self._slots: Final = _BY_NUMBER[:]
        self._coins: Final = filled(len(armies) * piles.SLOTS, mv.ROYAL)
        self._royal_tacticians: Final = filled(len(armies), 0)
        self.named = {card.name: card for card in cards + _PLAIN_CARDS}
        for card in self.named.values():
            self._cards[card.number] = card
        for seat, army in enumerate(armies):
            for slot, card in [*enumerate(army), *enumerate(_PLAIN_CARDS, piles.ROYAL_SLOT)]:
                self._slots[card.number] = slot
                self._coins[seat * piles.SLOTS + slot] = card.number
            for unit in army:
                self._owners[unit.number] = seat
                if unit.royal_tactic:
                    self._royal_tacticians[seat] |= bit(unit.number)
                if unit.protects:
                    self.protectors |= bit(unit.number)

    def after_pick(self, seat: int, unit: Card) -> "Setting":
        armies = [army.copy() for army in self.armies]
        armies[seat].append(unit)
        return self._without(unit, armies, self.banned)

    def after_ban(self, unit: Card) -> "Setting":
        return self._without(unit, self.armies, [*self.banned, unit])

    def _without(self, taken: Card, armies: list[list[Card]], banned: list[Card]) -> "Setting":
        offered = [unit for unit in self.offered if unit is not taken]
        return Setting(
            armies, offered, banned, self.decrees, self.coins, self.added, self.round_limit
        )

    def card(self, number: i64) -> Card:
        return self._cards[number]

    def owner(self, unit: i64) -> i64:
        """The seat whose army has the unit, or -1. No type is in two armies."""
        return self._owners[unit]

    def slot(self, coin: i64) -> i64:
        return self._slots[coin]

    def coin_in(self, seat: i64, slot: i64) -> i64:
        return self._coins[seat * piles.SLOTS + slot]

    def royal_tacticians(self, seat: i64) -> i64:
        """The numbers of the units whose tactics the seat's Royal Coin pays for, as a set."""
        return self._royal_tacticians[seat]

    def coin_name(self, coin: i64) -> str:
        return self._cards[coin].name

    def coin_names(self, seat: i64, pile: i64) -> list[str]:
        return [
            self.coin_name(self.coin_in(seat, slot))
            for slot in range(piles.SLOTS)
            for _ in range(piles.copies(pile, slot))
        ]
