"""Where everything lies. The rules are built from the small changes that this allows."""

from typing import Final

from gunbai.engine.core.machine import NOBODY, Machine
from gunbai.engine.core.rng import Rng
from gunbai.engine.message import say
from gunbai.engine.native import i64, vec
from gunbai.engine.numbering import names_of
from gunbai.wargames.warcry.core import lasting, narration
from gunbai.wargames.warcry.core.card import Card, CardSet
from gunbai.wargames.warcry.core.deck import NO_CARD, Deck
from gunbai.wargames.warcry.core.fight import Fight
from gunbai.wargames.warcry.core.lasting import Boost, Die, Use
from gunbai.wargames.warcry.core.seat import Seat
from gunbai.wargames.warcry.core.underway import Happening, Notes
from gunbai.wargames.warcry.core.unit import NO_UNIT, Unit, seat_of
from gunbai.wargames.warcry.core.vocabulary import Event, Span


class Phase:
    UPKEEP: Final = 0
    MUSTER: Final = 1
    COMMANDS: Final = 2
    TIEBREAK: Final = 3


PHASES: Final = names_of(Phase)
# Abilities can bring one another back for ever; a turn cannot last for ever.
MOST_BEGUN: Final = 200
_NO_HAPPENINGS: Final[list[Happening]] = []
_NO_NOTES: Final[list[Notes]] = []


class Table(Machine):
    """A position of WarCry."""

    def __init__(self, cards: CardSet, first: Seat, second: Seat, rng: Rng) -> None:
        super().__init__(2, rng)
        self.cards: Final = cards
        self.seats: Final = vec[Seat]([first, second])
        self.phase: i64 = Phase.UPKEEP
        # Whose turn it is to keep, muster or command. A combat may ask the other seat meanwhile.
        self.turn: i64 = 0
        self.passes: i64 = 0
        self.commands: i64 = 0
        self.fight: Fight | None = None
        self.boosts: Boost | None = None
        self.uses: Use | None = None
        self.dice: Die | None = None
        # Effects that are put off. Replaced, never changed.
        self.delayed = _NO_NOTES
        # How many abilities have been begun in this turn.
        self.begun: i64 = 0
        # The rest is read within the move that sets it, so is not part of a position.
        # What has just happened, and is yet to be reacted to.
        self.fresh = _NO_HAPPENINGS
        # Who won the last combat, and the card of the last roll.
        self.victor: i64 = NOBODY
        self.flipped: i64 = NO_CARD
        # Whether a constant ability is being read.
        self.is_swaying = False

    def sway(self, bearer: i64, unit: Unit | None, which: i64) -> i64:
        """What constant abilities add to a unit's Stat or Rule, or to a player's Rule.

        They read stats themselves, so the machine supplies this.
        """
        raise NotImplementedError

    def battle(self) -> i64:
        """The number of the battle, from 1. Once the game is over, that of the last."""
        fought = self.seats[0].won + self.seats[1].won
        return fought if max(self.seats[0].won, self.seats[1].won) > 1 else fought + 1

    def card(self, number: i64) -> Card:
        return self.cards.cards[number]

    def find(self, unit_id: i64) -> Unit | None:
        """The unit with an id, unless it has left the table or the id is NO_UNIT."""
        return None if unit_id >= NO_UNIT else self.seats[seat_of(unit_id)].find(unit_id)

    def unit(self, unit_id: i64) -> Unit:
        unit = self.find(unit_id)
        assert unit is not None
        return unit

    def fighter_id(self, seat: i64) -> i64:
        """It may have left the table."""
        fight = self.fight
        if fight is None:
            return NO_UNIT
        return fight.attacker.unit if seat == fight.aggressor else fight.defender.unit

    def fighter(self, seat: i64) -> Unit | None:
        return self.find(self.fighter_id(seat))

    def is_fighting(self, unit: Unit) -> bool:
        fight = self.fight
        return fight is not None and unit.id in (fight.attacker.unit, fight.defender.unit)

    def leader(self) -> i64:
        """The seat that is first to react: the attacker's, or the one whose turn it is (171)."""
        fight = self.fight
        return self.turn if fight is None else fight.aggressor

    def is_heard(self, event: i64) -> bool:
        """Whether anything might react to an Event. It looks only at what both players see."""
        first, second = self.seats[0], self.seats[1]
        listens = first.listens | second.listens | first.might_answer() | second.might_answer()
        if listens >> event & 1:
            return True
        return any(notes.ability.steps[notes.step].at == event for notes in self.delayed)

    def happen(self, event: i64, seat: i64 = NOBODY, unit: i64 = NO_UNIT) -> Happening | None:
        """Raise an Event, unless nothing listens. The caller adds any more that is known of it."""
        return self.announce(Happening(event, seat, unit)) if self.is_heard(event) else None

    def happen_to(self, event: i64, unit: Unit, other: i64 = NO_UNIT, detail: i64 = 0) -> None:
        happening = self.happen(event, unit.seat, unit.id)
        if happening is not None:
            happening.other = other
            happening.detail = detail

    def announce(self, happening: Happening) -> Happening:
        self.fresh = [*self.fresh, happening] if self.fresh else [happening]
        return happening

    def take_fresh(self) -> list[Happening]:
        fresh, self.fresh = self.fresh, _NO_HAPPENINGS
        return fresh

    def take_off(self, unit: Unit) -> None:
        """Take a unit off the table and discard all that is on it, but not its own card."""
        seat = self.seats[unit.seat]
        seat.units = [other for other in seat.units if other is not unit]
        seat.take_stock()
        for attachment in unit.kit.attachments:
            seat.army.discard.put_on_top(attachment.number)
        for charm in unit.kit.charms:
            seat.actions.discard.put_on_top(charm.number)
        self.boosts = lasting.not_on(self.boosts, unit.id)
        if self.uses is not None:
            uses = lasting.uses_in(self.uses)
            self.uses = lasting.use_chain([use for use in uses if use.unit != unit.id])

    def remove(self, unit: Unit) -> None:
        self.seats[unit.seat].army.discard.put_on_top(unit.kit.card.number)
        self.take_off(unit)

    def strip(self, unit: Unit, card: Card) -> None:
        """Take a card off a unit. If it comes back, its abilities are fresh (53)."""
        if self.narrating:
            narration.card_and_unit(self, "detach", card, unit)
        self.seats[unit.seat].outfit(unit, unit.kit.minus(card))
        self.refund_use(unit.id, card)

    def refund_use(self, bearer: i64, card: Card) -> None:
        """A card leaves, and takes one use of its abilities with it."""
        uses = lasting.uses_in(self.uses)
        spent = [use for use in uses if use.unit == bearer and use.ability.card == card.number]
        if spent:
            self.uses = lasting.use_chain([use for use in uses if use is not spent[-1]])

    def detach(self, unit: Unit, card: Card) -> None:
        self.strip(unit, card)
        self.seats[unit.seat].deck(card.is_army()).discard.put_on_top(card.number)

    def commit(self, unit: Unit) -> None:
        if self.narrating and not unit.committed:
            narration.about(self, "commit", unit)
        unit.committed = True

    def change_line(self, unit: Unit) -> None:
        unit.in_reserve = not unit.in_reserve
        if self.narrating:
            narration.about(self, "fall-back" if unit.in_reserve else "advance", unit)

    def refill(self, seat: i64) -> None:
        """The whole reserve fills an empty battle line."""
        units = self.seats[seat].units
        if units and all(unit.in_reserve for unit in units):
            for unit in units:
                unit.in_reserve = False
            if self.narrating:
                narration.of_seat(self, "refill", seat)

    def draw(self, seat: i64, deck: Deck, count: i64) -> i64:
        drawn: i64 = 0
        self.reshuffle(seat, deck)
        while drawn < count and deck.stock.count > 0:
            if deck.top and deck.top[0].seen >> (1 - seat) & 1:
                deck.learn_held(deck.top[0].card)
            deck.hand.sort_in(deck.take_top(self.rng.of(seat)))
            drawn += 1
            self.reshuffle(seat, deck)
        if self.narrating and drawn > 0:
            narration.drew(self, seat, deck is self.seats[seat].army, drawn)
        return drawn

    def flip(self, seat: i64, deck: Deck) -> i64:
        """Turn the top card onto the discards."""
        if deck.stock.count == 0:
            return NO_CARD
        return deck.turn_up(self.shown(seat, deck.take_top(self.rng.of(seat))))

    def shown(self, seat: i64, card: i64, to: int | None = None) -> i64:
        """One of a seat's hidden cards comes to light. By link, `card` may be a stand-in."""
        witness = self.rng.witness
        if witness is None:
            return card
        return self.cards.number_of(witness.disclose(seat, self.cards.introduce(card), to))

    def show_hand(self, seat: i64, deck: Deck) -> None:
        """By link, put the true cards in place of the stand-ins, as everyone is to see them."""
        if self.rng.witness is not None:
            unknown = deck.hand.copy()
            for card in deck.held.to_list():
                unknown.give_up(card)
            deck.hand.become(deck.held)
            for card in unknown.to_list():
                deck.hand.sort_in(self.shown(seat, card))

    def throw_away_hand(self, seat: i64, deck: Deck) -> None:
        self.show_hand(seat, deck)
        deck.throw_away_hand()

    def roll(self, seat: i64) -> i64:
        """Flip an action card for its die. With no card there is no roll, which gives 0 (235)."""
        deck = self.seats[seat].actions
        self.reshuffle(seat, deck)
        if self.typed_dice is None or deck.stock.count == 0:
            card = self.flip(seat, deck)
            die = i64(0) if card == NO_CARD else self.card(card).die
        else:
            # Every face is offered, since those that the deck still holds are a secret.
            die = self.typed_dice.take(say("roll-of", seat=seat), 1, range(1, 7))[0]
            card = self._flip_showing(seat, deck, die)
        if self.narrating:
            narration.rolled(self, seat, None if card == NO_CARD else self.card(card), die)
        self.reshuffle(seat, deck)
        self.flipped = card
        return die

    def reshuffle(self, seat: i64, deck: Deck) -> None:
        """Reactions played in this combat go back in, but not its tactics (111)."""
        if deck.stock.count > 0:
            return
        played = self.seats[seat].played
        for card in played.to_list() if deck is self.seats[seat].actions else []:
            if self.card(card).answers:
                played.remove(card)
                deck.discard.put_on_top(card)
        if deck.reshuffle_if_empty() and self.narrating:
            narration.reshuffled(self, seat, deck is self.seats[seat].army)

    def refresh(self, span: i64) -> None:
        """End a Span: discard its cards, clear damage and refill tactic points."""
        self.fight = None
        self.dice = None
        self.boosts = lasting.outlasting(self.boosts, span)
        if self.uses is not None:
            uses = lasting.uses_in(self.uses)
            self.uses = lasting.use_chain(
                [use for use in uses if span < use.ability.each <= Span.BATTLE and not use.is_ban]
            )
        if self.delayed:
            self.delayed = [
                notes
                for notes in self.delayed
                if span == Span.COMBAT and notes.ability.steps[notes.step].at == Event.COMMAND_END
            ]
        for seat in self.seats:
            for index in range(seat.played.count):
                seat.actions.discard.put_on_top(seat.played.at(index))
            seat.played.clear()
            for unit in seat.units:
                unit.damage = 0
                unit.spent = 0

    def _flip_showing(self, seat: i64, deck: Deck, die: i64) -> i64:
        """Turn over one of the cards that bear a die, if the deck has any."""
        if deck.top and self.card(deck.top[0].card).die == die:
            return self.flip(seat, deck)
        cards = [card for card in deck.stock.to_list() if self.card(card).die == die]
        return deck.turn_over(cards[self.rng.below(len(cards))]) if cards else NO_CARD
