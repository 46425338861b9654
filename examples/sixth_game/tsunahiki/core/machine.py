"""The position and the rules. A move is the number on a card, and ANSWERING more for an answer."""

from typing import Final

from gunbai.engine.core.machine import Machine
from gunbai.engine.core.moves import Moves
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.tally import Tally
from gunbai.engine.events import Event
from gunbai.engine.native import i64

from . import evaluation

CARDS: Final = sorted([1, 2, 3, 4, 5, 6] * 3)
HAND_SIZE: Final = 3
ANSWERING: Final = 10
# The one kind of pending decision.
ANSWER: Final = 0


class Team:
    """One seat's cards. `laid` holds the one that it has led face down, if any."""

    def __init__(self, hand: list[int], deck: list[int], laid: list[int], spent: list[int]) -> None:
        self.hand = hand
        self.deck = deck
        self.laid = laid
        self.spent = spent

    def copy(self) -> "Team":
        return Team(self.hand[:], self.deck[:], self.laid[:], self.spent[:])

    def draw(self, count: int, rng: Rng) -> None:
        """A deck has no order, so not even its owner's device knows what comes next."""
        self.deck.sort()
        for _ in range(min(count, len(self.deck))):
            self.hand.append(self.deck.pop(rng.below(len(self.deck))))

    def suppose(self, pile: list[int], card: int) -> None:
        """By link, a friend's hidden cards are stand-ins. Swap them so that a pile has this one."""
        if card not in pile:
            source = self.deck if card in self.deck else self.hand
            source[source.index(card)], pile[0] = pile[0], card


def shuffled(cards: list[int], rng: Rng) -> list[int]:
    """Sorted first, so that the result tells nothing of the order they were in."""
    left = sorted(cards)
    return [left.pop(rng.below(len(left))) for _ in cards]


def card_of(move: int) -> int:
    return move % ANSWERING


def is_trip(card: int, other: int) -> bool:
    return sorted([card, other]) == [1, 6]


class Tug(Machine):
    """`rope` counts the steps that it has been pulled toward seat 0."""

    def __init__(self, teams: list[Team], pull: int, trip: int, rng: Rng) -> None:
        super().__init__(2, rng)
        self.teams = teams
        self.pull = pull
        self.trip = trip
        self.rope = 0
        self.goal = 0
        self.trips = True

    def list_moves(self, moves: Moves) -> None:
        for card in sorted(set(self.teams[self.to_act].hand)):
            moves.add(card if self.pending is None else card + ANSWERING)

    def play(self, move: i64) -> None:
        seat, card = int(self.to_act), card_of(int(move))
        self.teams[seat].hand.remove(card)
        self.teams[seat].laid.append(card)
        if self.pending is None:
            self.push(ANSWER, 1 - seat)
            self.to_act = 1 - seat
            if self.narrating:
                self.tell(Event("lead", {"seat": seat}, {"card": card}, (seat,)))
        else:
            self.pending = None
            self._pull()

    def copy(self) -> "Tug":
        teams = [team.copy() for team in self.teams]
        other = Tug(teams, self.pull, self.trip, self.rng.copy())
        other.rope, other.goal, other.trips = self.rope, self.goal, self.trips
        self.copy_flow_to(other)
        return other

    def redeal(self, viewer: i64, rng: Rng) -> None:
        for seat, team in enumerate(self.teams):
            hidden = [team.deck] if seat == viewer else [team.deck, team.hand, team.laid]
            pool = shuffled([card for pile in hidden for card in pile], rng)
            for pile in hidden:
                pile[:] = [pool.pop() for _ in pile]

    def appraise(self, seat: i64, tally: Tally) -> None:
        for each, team in enumerate(self.teams):
            tally.count_for(each == seat)
            rope = self.rope if each == 0 else 0
            is_answering = self.pending is not None and self.to_act == each
            evaluation.count(tally, rope, team.hand + team.laid, is_answering)

    def _pull(self) -> None:
        # The answer was played face up, and now the lead is turned over.
        leader, witness = 1 - int(self.to_act), self.rng.witness
        if witness is not None:
            led = self.teams[leader]
            led.suppose(led.laid, witness.disclose(leader, led.laid[0]))
        cards = [team.laid.pop() for team in self.teams]
        step = int(cards[0] > cards[1]) - int(cards[0] < cards[1])
        step *= -self.trip if self.trips and is_trip(cards[0], cards[1]) else self.pull
        self.rope = max(-self.goal, min(self.goal, self.rope + step))
        if self.narrating:
            facts = {"first": cards[0], "second": cards[1], "seat": int(step < 0)}
            self.tell(Event("pull" if step else "hold", facts, disclosure="chance"))
        for seat, team in enumerate(self.teams):
            team.spent.append(cards[seat])
            team.draw(1, self.rng.of(seat))
        if abs(self.rope) >= self.goal:
            self.win(int(self.rope < 0), "over-the-line")
        elif not self.teams[0].hand:
            self.finish([int(self.rope < 0)] if self.rope else [], "spent")
