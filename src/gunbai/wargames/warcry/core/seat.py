"""All that one player has."""

from typing import Final

from gunbai.engine.native import i64, mypyc_attr
from gunbai.wargames.warcry.core.ability import Ability
from gunbai.wargames.warcry.core.card import Card, Pool
from gunbai.wargames.warcry.core.deck import Deck, Pile
from gunbai.wargames.warcry.core.unit import Kit, Unit

# A bit for each Event.
EVERY_EVENT: Final = 0x3FFFFFFF
_NO_CARDS: Final[list[Card]] = []
_NO_ABILITIES: Final[list[Ability]] = []


@mypyc_attr(acyclic=True)
class Seat:
    def __init__(self, alignment: i64, pool: Pool, army: Deck, actions: Deck, played: Pile) -> None:
        self.alignment: Final = alignment
        self.pool: Final = pool
        self.army: Final = army
        self.actions: Final = actions
        # The action cards of the present combat or command, which are not yet discarded.
        self.played: Final = played
        self.units: list[Unit] = []
        self._last_found: Unit | None = None
        # These three are replaced, never changed, so that copies can share them.
        self.strategies = _NO_CARDS
        self.strategy_abilities = _NO_ABILITIES
        self.banished = _NO_CARDS
        # The auras of all its cards on the table, and the events that they listen for.
        self.auras: i64 = 0
        self.listens: i64 = 0
        self.gold: i64 = 0
        self.spell_points: i64 = 0
        self.won: i64 = 0
        self.mustered = False
        # Decks that are not ready-made could hold any card at all, so their owner is asked
        # even with nothing left to pay. To ask only when they do hold one would give it away.
        self.homemade = False
        # The events at which it is asked for a card: all, until its player says otherwise.
        self.heeds: i64 = EVERY_EVENT

    def copy(self) -> "Seat":
        other = Seat(
            self.alignment, self.pool, self.army.copy(), self.actions.copy(), self.played.copy()
        )
        other.units = [unit.copy() for unit in self.units]
        other.strategies = self.strategies
        other.strategy_abilities = self.strategy_abilities
        other.banished = self.banished
        other.auras = self.auras
        other.listens = self.listens
        other.gold = self.gold
        other.spell_points = self.spell_points
        other.won = self.won
        other.mustered = self.mustered
        other.homemade = self.homemade
        other.heeds = self.heeds
        return other

    def deck(self, army: bool) -> Deck:
        return self.army if army else self.actions

    def find(self, unit_id: i64) -> Unit | None:
        """A combat asks for its fighter again and again, so the last one found is tried first."""
        last = self._last_found
        if last is not None and last.id == unit_id:
            return last
        for unit in self.units:
            if unit.id == unit_id:
                self._last_found = unit
                return unit
        return None

    def has_ready_unit(self) -> bool:
        return any(not unit.committed for unit in self.units)

    def outfit(self, unit: Unit, kit: Kit) -> None:
        unit.kit = kit
        self.take_stock()

    def enact(self, strategies: list[Card]) -> None:
        """These are now all its strategies."""
        self.strategies = strategies
        self.strategy_abilities = [one for card in strategies for one in card.abilities]
        self.take_stock()

    def take_stock(self) -> None:
        """Call this whenever a card comes to the table or leaves it."""
        self._last_found = None
        self.auras = 0
        self.listens = 0
        for unit in self.units:
            self.auras |= unit.kit.auras
            self.listens |= unit.kit.listens
        for card in self.strategies:
            self.auras |= card.auras
            self.listens |= card.listens

    def might_answer(self) -> i64:
        """The events that a card in its hand could answer, for all that anyone else knows."""
        if self.actions.hand.count == 0:
            return 0
        return self.heeds if self.homemade else self.heeds & self.pool.answers
