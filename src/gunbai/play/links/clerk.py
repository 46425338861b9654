"""Applies a ledger's entries to a match, knowing the secrets of some of its seats."""

from contextlib import suppress

from gunbai.engine import seeding
from gunbai.engine import state as states
from gunbai.engine.action import tidy
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData
from gunbai.engine.events import Event
from gunbai.engine.state import State
from gunbai.play import json_text
from gunbai.play.bringing import with_brought
from gunbai.play.links import entries, keys, knowledge
from gunbai.play.links.entries import BEGIN, Act, Close, Entry, Join, Luck, Reveal, Say, Terms
from gunbai.play.links.hearing import WHISPER_ROOM, Hearing, Keyring, Unsettled
from gunbai.play.links.keys import Key
from gunbai.play.links.ledger import Keeper, Minutes, Pending
from gunbai.play.match import Match
from gunbai.play.record import PERSON, RESIGN

Settled = tuple[State, list[Event]]


class Clerk:
    """An entry that could not have been written in good faith raises one of `FAULTS`."""

    # The rules trust their callers, so what another device says can trip them in many ways.
    FAULTS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError)

    def __init__(self, match: Match, minutes: Minutes, match_key: str, held: list[Key]) -> None:
        self.match, self.minutes, self.keyring = match, minutes, Keyring(minutes, held)
        self._match_key, self._secrecy = match_key, match.game.secrecy

    def due(self) -> int | None:
        """The seat whose device must write next. There is none once every seed has been shown."""
        minutes = self.minutes
        if vacant := minutes.vacant():
            return vacant[0]
        author = minutes.keepers[minutes.author]
        if minutes.pending is not None:
            return minutes.pending.wanted
        if minutes.options is not None:
            return minutes.keepers[0].seats[0]
        if minutes.is_closing:
            return author.seats[0]
        if self.match.state.to_act is not None:
            return self.match.state.to_act
        return next((it.seats[0] for it in (author, *minutes.keepers) if not it.seed), None)

    def enter(self, entry: Entry) -> None:
        """Note an entry. A step that it begins or adds to waits for `settle`."""
        minutes = self.minutes
        _require(isinstance(entry, Terms) == (minutes.count == 0))
        if isinstance(entry, Join):
            self._join(entry)
        elif isinstance(entry, Luck):
            self._take_up(entry)
        elif not isinstance(entry, Terms):
            self._write_on(entry, minutes.keepers[minutes.author])
        minutes.count += 1
        minutes.digest = entries.chained(minutes.digest, entries.write(entry))
        if minutes.keepers:
            minutes.keepers[minutes.author].held = minutes.count

    def follow(self, entry: Entry) -> None:
        """Enter one of a run of entries, having settled any step that must come before it."""
        if not isinstance(entry, Say | Close):
            self.settle()
        self.enter(entry)

    def settle(self) -> None:
        """Play the pending step, if all that it needs has been said."""
        if (pending := self.minutes.pending) is not None:
            hearing = Hearing(pending, self.keyring, speaks=False)
            self.conclude(hearing, self.attempt(hearing))

    def attempt(self, hearing: Hearing) -> Settled | None:
        """It changes nothing but whom the step waits for."""
        pending = self.minutes.pending
        assert pending is not None
        try:
            settled = self._run(pending, hearing)
            hearing.together(False)
        except Unsettled as unsettled:
            pending.wanted = unsettled.seat
            return None
        return settled

    def conclude(self, hearing: Hearing, settled: Settled | None) -> None:
        match, minutes, pending = self.match, self.minutes, self.minutes.pending
        if pending is None or settled is None:
            return
        state, events = settled
        states.machine_of(state).rng = seeding.seeded(0)
        seats = self.keyring.seats()
        has_drifted = hearing.has_touched_secrets() or pending.act.owner is not None
        if has_drifted and len(seats) < len(minutes.players):
            # A position that would not load is refused, in words, when it comes to be stored.
            with suppress(InvalidData):
                state = knowledge.as_known(state, seats)
        if minutes.options is None:
            match.intervene(self.action_of(pending), state, events, pending.seat)
        else:
            self._begin(state, events)
        minutes.chances += any(event.disclosure == "chance" for event in events)
        minutes.is_closing = pending.closes and self.may_close(pending.seat)
        minutes.pending = None

    def may_close(self, seat: int) -> bool:
        state = self.match.state
        return state.to_act == seat and self._secrecy.closing in state.legal_actions()

    def act_for(self, seat: int, action: str, context: str) -> Act:
        """The entry for a legal action of a seat that is here."""
        game, machine = self.match.game, states.machine_of(self.match.state)
        if action == RESIGN:
            return Act(tidy(action))
        move = states.move_of(self.match.state, action)
        if (spent := self._secrecy.spent(machine, move)) is None:
            return Act(tidy(action))
        if spent.disguise is None:
            return Act(game.spell(machine, move), spent.owner, spent.card)
        box = self.keyring.box(seat, spent.owner)
        assert box is not None
        sealed = box.seal(game.spell(machine, move), context, WHISPER_ROOM)
        return Act(game.spell(machine, spent.disguise), spent.owner, spent.card, sealed)

    def action_of(self, pending: Pending) -> str:
        """The true action if it is known here, and otherwise its disguise."""
        act = pending.act
        box = self.keyring.box(pending.seat, act.owner or 0) if act.sealed else None
        return act.action if box is None else str(box.open(act.sealed, pending.context))

    def options(self) -> JsonObject:
        """Before the game has begun: with the secret ones that are known here."""
        options, minutes = self.minutes.options or {}, self.minutes
        for keeper in minutes.keepers:
            if keeper.brought and (key := self.keyring.key_of(keeper.seats[0])):
                brought = key.box(key.public).open(keeper.brought, "brought")
                names, seats = self._secrecy.secret_options, len(minutes.players)
                options = with_brought(options, brought, names, keeper.seats, seats)
        return options

    def _join(self, join: Join) -> None:
        minutes, players = self.minutes, self.minutes.players
        _require(set(join.seats) <= set(minutes.vacant()) and players[join.seats[0]] == PERSON)
        _require(all(keeper.public != join.public for keeper in minutes.keepers))
        minutes.author = len(minutes.keepers)
        minutes.keepers.append(Keeper(join.seats, join.public, join.luck, brought=join.brought))
        _require(all(players[seat] == PERSON for seat in minutes.vacant()))
        names, options = self.match.game.seat_options, minutes.options or {}
        minutes.options = with_brought(options, join.shown, names, join.seats, len(players))

    def _take_up(self, luck: Luck) -> None:
        keeper = self.minutes.keepers[luck.keeper]
        is_spent = keeper.turns >= keys.LUCK_LENGTH and luck.luck == keeper.luck
        _require(self.due() in keeper.seats and luck.keeper != self.minutes.author)
        _require(is_spent or keys.follows(luck.luck, keeper.luck))
        keeper.luck, keeper.turns = luck.luck, keeper.turns + 1
        self.minutes.author = luck.keeper

    def _write_on(self, entry: Act | Say | Close | Reveal, author: Keeper) -> None:
        pending = self.minutes.pending
        if isinstance(entry, Say):
            assert pending is not None
            _require(entry.seat in author.seats)
            pending.answers[entry.seat] += entry.answers
        elif isinstance(entry, Close):
            assert pending is not None
            _require(pending.seat in author.seats and self.minutes.options is None)
            pending.closes = True
        elif isinstance(entry, Act):
            _require(pending is None and self.due() in author.seats)
            self._open_step(entry, author)
        else:
            key = Key(entry.seed, self._match_key)
            _require(self.minutes.options is None and self.match.state.outcome is not None)
            _require(key.public == author.public and key.luck(author.turns) == author.luck)
            author.seed = entry.seed

    def _open_step(self, act: Act, author: Keeper) -> None:
        minutes = self.minutes
        seat = self.match.state.to_act if minutes.options is None else author.seats[0]
        assert seat is not None
        _require((act == Act(BEGIN)) == (minutes.options is not None))
        _require(not minutes.is_closing or act == Act(self._secrecy.closing or ""))
        mix = json_text.digest([[it.luck for it in minutes.keepers], minutes.chances])
        unanswered: list[list[list[object]]] = [[] for _ in minutes.players]
        minutes.pending = Pending(seat, act, minutes.digest, mix, unanswered, author.seats[0])
        minutes.is_closing = False

    def _run(self, pending: Pending, hearing: Hearing) -> Settled:
        match, act = self.match, pending.act
        if self.minutes.options is not None:
            return states.begin_with(match.game, self.options(), hearing.public_generator())
        learnt = self._secrecy.learn(match.position, [act.card, *hearing.heard()])
        before = match.state if learnt is match.position else states.restore(match.game, learnt)
        machine = states.machine_of(before).copy()
        if act.owner is not None and self.keyring.box(pending.seat, act.owner) is None:
            self._secrecy.plant(machine, act.owner, act.card)
        machine.rng = hearing.public_generator()
        state, action = State(match.game, machine), self.action_of(pending)
        if action == RESIGN:
            return state, states.resign(state, pending.seat)
        return state, states.narrate(state, action)

    def _begin(self, state: State, opening: list[Event]) -> None:
        minutes, options = self.minutes, states.settle(self.match.game, self.options())
        self.match.take_up(Match.starting_at(state, minutes.players, opening, options).record)
        minutes.options = None
        for keeper in minutes.keepers:
            keeper.brought = ""


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("an entry is out of place")
