"""One room: who has sat down, its clock, and what has been proposed."""

from dataclasses import dataclass, field
from typing import Final, Literal

from gunbai.engine import bounded
from gunbai.engine import state as states
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.bringing import MOST_OPTION_ITEMS, brought_by, offered_to, with_own
from gunbai.play.coach import refereeing
from gunbai.play.match import Match
from gunbai.play.record import PERSON, Player
from gunbai.play.rooms.chat import Chats
from gunbai.play.rooms.clock import Clock, Pace
from gunbai.wargames import find_game

Topic = Literal["take_back", "rematch", "hints", "referee"]
# A room is `full` when it waits for its host to begin the game.
Reason = Literal["turn", "offer", "rematch", "result", "full"]

_MOST_BARRED: Final = 100


@dataclass
class Proposal:
    """Something that needs everyone's consent. `agreed` begins with the seat that asked."""

    topic: Topic
    agreed: list[int]
    is_declined: bool = False


@dataclass
class Receipt:
    """A seat's last action, by which it is known if it is sent again."""

    seat: int
    revision: int
    action: str


@dataclass
class Guest:
    """Someone who has sat down, for as long as they could still leave or be sent away."""

    # The first to sit down in a room is 1.
    number: int
    profile: str
    # They came from the list of open tables.
    is_stranger: bool
    # The seat's options as they were before, by name.
    displaced: JsonObject


@dataclass
class Summons:
    """What a seat is wanted for, and when its running clock will be low."""

    reason: Reason | None = None
    low_at: int | None = None


@dataclass
class Room:
    game: str
    options: JsonObject
    players: list[Player]
    pace: Pace | None
    # The people who have sat down, the host first.
    seated: list[int]
    match_id: str | None = None
    clock: Clock | None = None
    proposal: Proposal | None = None
    receipts: list[Receipt] = field(default_factory=list)
    # The room of the rematch.
    successor: str | None = None
    # The people who have not had the game in front of them yet. Their clocks wait.
    yet_to_see: list[int] = field(default_factory=list)
    # These three are by seat.
    names: dict[str, str] = field(default_factory=dict)
    guests: dict[str, Guest] = field(default_factory=dict)
    summoned: dict[str, Summons] = field(default_factory=dict)
    guests_so_far: int = 0
    # The profiles that the host has sent away.
    barred: list[str] = field(default_factory=list)
    chats: Chats = field(default_factory=Chats)
    # The people who have had the result in front of them.
    know_result: list[int] = field(default_factory=list)

    @property
    def host(self) -> int:
        return self.seated[0]

    def name_of(self, seat: int) -> str:
        return self.names.get(str(seat), "")

    def again(self) -> "Room":
        """The room of a rematch."""
        names = dict(self.names)
        return Room(self.game, self.options, self.players, self.pace, self.seated, names=names)

    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == PERSON]

    def vacant(self) -> list[int]:
        return [seat for seat in self.people() if seat not in self.seated]

    def options_for(self, seat: int | None) -> JsonObject:
        return offered_to(find_game(self.game), self.options, seat)

    def seat(self, seat: int, brought: JsonObject, profile: str, is_stranger: bool) -> None:
        """Sit a guest down. Of the options that they bring, only their own seat's are taken."""
        if seat in self.seated:
            raise Refusal(say("error-seat-taken"))
        bounded.check_items(brought, MOST_OPTION_ITEMS)
        own = brought_by(seat, brought, find_game(self.game).seat_options)
        displaced = {name: dict(enumerate(self.options[name])).get(seat) for name in own}
        options = with_own(self.options, seat, own, len(self.players))
        # Beginning a game finds every fault that could stop the real one.
        self.options = Match.begin(self.game, options, self.players).record.options
        self.seated.append(seat)
        self.guests_so_far += 1
        self.guests[str(seat)] = Guest(self.guests_so_far, profile, is_stranger, displaced)

    def unseat(self, seat: int) -> None:
        """Whoever sits there next finds nothing that this guest brought or said."""
        guest = self.guests.pop(str(seat), None)
        if guest is None:
            raise Refusal(say("error-not-now"))
        self.options = with_own(self.options, seat, guest.displaced, len(self.players))
        self.seated.remove(seat)
        self.names.pop(str(seat), None)
        self.summoned.pop(str(seat), None)
        self.chats.table.after = self.chats.table.last

    def bar(self, profile: str) -> None:
        self.barred = [*self.barred, profile][-_MOST_BARRED:]

    def has_stranger(self) -> bool:
        return any(guest.is_stranger for guest in self.guests.values())

    def begin(self, now: float) -> Match:
        match = Match.begin(self.game, self.options, self.players)
        self.guests, self.barred = {}, []
        if self.pace is not None:
            self.clock = Clock(self.pace, [float(self.pace.seconds)] * len(self.players), now)
            self.yet_to_see = self.people()
        return match

    def show_to(self, match: Match, seats: set[int], now: float) -> None:
        if self.clock is not None:
            self.clock.press(self.running(match), False, now)
        self.yet_to_see = [seat for seat in self.yet_to_see if seat not in seats]

    def running(self, match: Match) -> int | None:
        """Whose clock runs. A CPU has none."""
        seat = match.state.to_act
        return None if match.is_cpu_turn() or seat in self.yet_to_see else seat

    def deadline(self, match: Match) -> float | None:
        """When the seat to act runs out of time."""
        seat = self.running(match)
        if self.clock is None or seat is None:
            return None
        return self.clock.since + self.clock.left[seat]

    def awaits_answer(self, seat: int | None, topic: Topic | None = None) -> bool:
        asked = self.proposal
        if asked is None or topic not in (None, asked.topic):
            return False
        return not asked.is_declined and seat not in asked.agreed

    def act(
        self, match: Match, seat: int, action: str, now: float, dice: list[list[int]] | None = None
    ) -> None:
        running = self.running(match)
        states.rekey(match.state)
        match.act(seat, action, dice)
        # Whoever acts has seen the game, whatever their page says.
        self.yet_to_see = [other for other in self.yet_to_see if other != seat]
        self._moved(running, match.state.to_act != seat, now)

    def adjust(self, match: Match, seat: int, number: int, value: Json, now: float) -> None:
        running = self.running(match)
        refereeing.adjust(match, seat, number, value)
        self._moved(running, False, now)

    def resign(self, match: Match, seat: int, now: float, out_of_time: bool = False) -> None:
        running = self.running(match)
        states.rekey(match.state)
        match.resign(seat, out_of_time)
        self._moved(running, False, now)

    def propose(self, match: Match, seat: int, topic: Topic) -> Proposal | None:
        """Ask for something, or agree to it. Gives the proposal once everyone has agreed."""
        if (match.state.outcome is None) == (topic == "rematch") or self.successor is not None:
            raise Refusal(say("error-not-now"))
        match.require_playing(seat)
        asked, voters = self.proposal, self._voters(match)
        if asked is None or asked.topic != topic or asked.is_declined:
            if asked is not None and (asked.topic, asked.agreed[0]) == (topic, seat):
                raise Refusal(say("error-already-declined"))
            if topic == "take_back":
                self._check_take_back(match, seat)
            elif topic == "referee" and len(voters) == 1:
                match.require(topic)
            asked = self.proposal = Proposal(topic, [])
        if seat not in asked.agreed:
            asked.agreed.append(seat)
        return asked if set(voters) <= set(asked.agreed) else None

    def decline(self, match: Match, seat: int) -> None:
        """Say no to what has been asked, or withdraw one's own request."""
        match.require_playing(seat)
        asked = self.proposal
        if asked is not None and asked.agreed[0] != seat:
            asked.is_declined = True
        elif asked is not None and not asked.is_declined:
            self.proposal = None

    def take_back(self, match: Match, seat: int, now: float) -> None:
        running, point = self.running(match), match.last_step_of([seat])
        assert point is not None
        match.go_back(point, marked=True)
        self._moved(running, False, now)

    def _voters(self, match: Match) -> list[int]:
        """Those who are still playing; or for a rematch, everyone."""
        out = [] if match.state.outcome else match.out()
        return [seat for seat in self.people() if seat not in out]

    def _check_take_back(self, match: Match, seat: int) -> None:
        point = match.last_step_of([seat])
        if point is None:
            raise Refusal(say("error-nothing-to-undo"))
        if match.has_resignation_from(point):
            raise Refusal(say("error-undo-past-resignation"))
        # A CPU consents to what it would allow on one device.
        if len(self._voters(match)) == 1 and not match.undo_is_fair(point):
            raise Refusal(say("error-undo-after-reveal"))

    def _moved(self, running: int | None, passes_turn: bool, now: float) -> None:
        self.proposal = None
        if self.clock is not None:
            self.clock.press(running, passes_turn, now)
