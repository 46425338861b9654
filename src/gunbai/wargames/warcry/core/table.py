"""Where everything lies. The rules are built from the small changes that this allows."""

from typing import Final

from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.message import say
from gunbai.engine.native import i64, mypyc_attr
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.core import narration
from gunbai.wargames.warcry.core.card import Ability, Card, CardSet
from gunbai.wargames.warcry.core.deck import NO_CARD, Deck, Pile
from gunbai.wargames.warcry.core.fight import Fight
from gunbai.wargames.warcry.core.unit import MOST_UNITS, Unit, seat_of


class Phase:
    UPKEEP: Final = 0
    MUSTER: Final = 1
    COMMANDS: Final = 2
    TIEBREAK: Final = 3


class Decision:
    """The kinds of frame. The first four are made during a fight."""

    BLOCK: Final = 0
    TACTICS: Final = 1
    # Its subject is the move by which the enemy played the tactic that waits to take effect.
    ANSWER: Final = 2
    REACT: Final = 3
    # The subject of each of these is the unit that attacks.
    FOLLOW_UP: Final = 4
    OFFER: Final = 5
    ASSAULT: Final = 6
    VOLLEY: Final = 7
    # Its subject is the enemy's champion, if that has been named.
    CHAMPION: Final = 8


PHASES: Final = names_of(Phase)
DECISIONS: Final = names_of(Decision)


@mypyc_attr(acyclic=True)
class Seat:
    def __init__(self, alignment: i64, army: Deck, actions: Deck, played: Pile) -> None:
        self.alignment = alignment
        self.army: Final = army
        self.actions: Final = actions
        # The action cards of the present combat or command, which are not yet discarded.
        self.played: Final = played
        self.units: list[Unit] = []
        # Replaced, never changed, so that copies can share it.
        self.strategies: list[Card] = []
        # At least the auras of all its cards on the table. Whatever adds a card adds to this.
        self.auras: i64 = 0
        self.gold: i64 = 0
        self.won: i64 = 0
        self.mustered = False
        # Decks that are not ready-made could hold a card of any cost, so their owner is asked
        # even with nothing left to pay. To ask only when they do hold one would give it away.
        self.homemade = False

    def copy(self) -> "Seat":
        other = Seat(self.alignment, self.army.copy(), self.actions.copy(), self.played.copy())
        other.units = [unit.copy() for unit in self.units]
        other.strategies = self.strategies
        other.auras = self.auras
        other.gold = self.gold
        other.won = self.won
        other.mustered = self.mustered
        other.homemade = self.homemade
        return other

    def has_ready_unit(self) -> bool:
        return any(not unit.committed for unit in self.units)


class Boost:
    """A change to a unit's stat that lasts to the end of the command, and the earlier ones."""

    def __init__(self, unit: i64, stat: i64, amount: i64, earlier: "Boost | None") -> None:
        self.unit: Final = unit
        self.stat: Final = stat
        self.amount: Final = amount
        self.earlier: Final = earlier


class Use:
    """A printed ability that is spent for now, and the earlier ones.

    `unit` is the one that bears it or, for a strategy, NO_UNIT plus the owner's seat.
    """

    def __init__(self, unit: i64, ability: Ability, earlier: "Use | None") -> None:
        self.unit: Final = unit
        self.ability: Final = ability
        self.earlier: Final = earlier


class Table(Machine):
    """A position of WarCry."""

    def __init__(self, cards: CardSet, seats: list[Seat], rng: Rng) -> None:
        super().__init__(2, rng)
        self.cards: Final = cards
        self.seats: Final = seats
        self.phase: i64 = Phase.UPKEEP
        # Whose turn it is to keep, muster or command. A combat may ask the other seat meanwhile.
        self.turn: i64 = 0
        self.passes: i64 = 0
        self.commands: i64 = 0
        self.fight: Fight | None = None
        self.boosts: Boost | None = None
        self.used_in_combat: Use | None = None
        self.used_in_battle: Use | None = None
        # Who won the last melee. It is read within the same move, so is not part of a position.
        self.victor: i64 = NOBODY

    def battle(self) -> i64:
        """The number of the battle, from 1. Once the game is over, that of the last."""
        fought = self.seats[0].won + self.seats[1].won
        return fought if max(self.seats[0].won, self.seats[1].won) > 1 else fought + 1

    def card(self, number: i64) -> Card:
        return self.cards.cards[number]

    def find(self, unit_id: i64) -> Unit | None:
        """The unit with an id, unless it has left the table or the id is NO_UNIT."""
        if seat_of(unit_id) >= 2:
            return None
        units = self.seats[seat_of(unit_id)].units
        # An army is in order of ids, so a unit is at its own place, or before it after losses.
        last: i64 = len(units) - 1
        place = min(unit_id % MOST_UNITS, last)
        while place >= 0:
            unit = units[place]
            if unit.id == unit_id:
                return unit
            place -= 1
        return None

    def unit(self, unit_id: i64) -> Unit:
        unit = self.find(unit_id)
        assert unit is not None
        return unit

    def fighter(self, seat: i64) -> Unit | None:
        fight = self.fight
        return None if fight is None else self.find(fight.corner(seat).unit)

    def is_fighting(self, unit: Unit) -> bool:
        fight = self.fight
        return fight is not None and fight.corner(unit.seat).unit == unit.id

    def remove(self, unit: Unit) -> None:
        """Discard a unit with its attachments."""
        seat = self.seats[unit.seat]
        seat.units = [other for other in seat.units if other is not unit]
        seat.army.discard.put_on_top(unit.kit.card.number)
        for attachment in unit.kit.attachments:
            seat.army.discard.put_on_top(attachment.number)

    def detach(self, unit: Unit, attachment: Card) -> None:
        if self.narrating:
            narration.card_and_unit(self, "detach", attachment, unit)
        unit.kit = unit.kit.minus(attachment)
        self.seats[unit.seat].army.discard.put_on_top(attachment.number)

    def commit(self, unit: Unit) -> None:
        if self.narrating and not unit.committed:
            narration.about(self, "commit", unit)
        unit.committed = True

    def change_line(self, unit: Unit) -> None:
        unit.in_reserve = not unit.in_reserve
        if self.narrating:
            narration.about(self, "fall-back" if unit.in_reserve else "advance", unit)

    def draw(self, seat: i64, deck: Deck, count: i64) -> None:
        drawn: i64 = 0
        self._reshuffle(seat, deck)
        while drawn < count and deck.stock.count > 0:
            deck.hand.sort_in(deck.stock.take_any(self.rng))
            drawn += 1
            self._reshuffle(seat, deck)
        if self.narrating and drawn > 0:
            narration.drew(self, seat, deck is self.seats[seat].army, drawn)

    def roll(self, seat: i64) -> i64:
        """Flip an action card for its die, or throw a real one if there is no card."""
        deck = self.seats[seat].actions
        self._reshuffle(seat, deck)
        if self.typed_dice is None:
            card = deck.flip(self.rng)
            die = 1 + self.rng.below(6) if card == NO_CARD else self.card(card).die
        else:
            # Every face is offered, since those that the deck still holds are a secret.
            die = self.typed_dice.take(say("roll-of", seat=seat), 1, range(1, 7))[0]
            card = self._flip_showing(deck, die)
        if self.narrating:
            narration.rolled(self, seat, None if card == NO_CARD else self.card(card), die)
        self._reshuffle(seat, deck)
        return die

    def refresh(self) -> None:
        """End a combat or command: discard its cards, clear damage and refill tactic points."""
        self.fight = None
        self.used_in_combat = None
        for seat in self.seats:
            for index in range(seat.played.count):
                seat.actions.discard.put_on_top(seat.played.at(index))
            seat.played.clear()
            for unit in seat.units:
                unit.damage = 0
                unit.spent = 0

    def _flip_showing(self, deck: Deck, die: i64) -> i64:
        """Turn over one of the cards that bear a die, if the deck has any."""
        stock = deck.stock.to_list()
        places = [index for index, card in enumerate(stock) if self.card(card).die == die]
        return deck.turn_over(places[self.rng.below(len(places))]) if places else NO_CARD

    def _reshuffle(self, seat: i64, deck: Deck) -> None:
        if deck.reshuffle_if_empty() and self.narrating:
            narration.reshuffled(self, seat, deck is self.seats[seat].army)
