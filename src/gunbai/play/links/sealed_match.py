"""A match by link, on one device. Whatever its seats do goes into the ledger."""

from dataclasses import replace

from gunbai.engine import schema
from gunbai.engine.errors import Refusal, illegal
from gunbai.engine.message import say
from gunbai.play import json_text
from gunbai.play.links import audit, entries
from gunbai.play.links.clerk import Clerk
from gunbai.play.links.entries import BEGIN, Act, Close, Entry, Luck, Reveal, Say
from gunbai.play.links.hearing import Hearing
from gunbai.play.links.keys import Key
from gunbai.play.links.ledger import Ledger, Verdict, digests, edition_of
from gunbai.play.match import Match
from gunbai.play.record import PERSON, RESIGN, Record
from gunbai.play.replies import Sealed


class SealedMatch(Match):
    """Until everyone has sat down, its record is only a trial of the options."""

    def __init__(self, record: Record, ledger: Ledger) -> None:
        super().__init__(record)
        self.key = Key(ledger.seed, ledger.key)
        self.keep(ledger)

    def keep(self, ledger: Ledger) -> None:
        self.ledger, self.minutes = ledger, ledger.minutes
        self.clerk = Clerk(self, ledger.minutes, ledger.key, [self.key])

    def keeper(self) -> int | None:
        """This device's number, once it has sat down."""
        publics = [keeper.public for keeper in self.minutes.keepers]
        return publics.index(self.key.public) if self.key.public in publics else None

    def people_here(self) -> list[int]:
        return [seat for seat in self.clerk.keyring.seats() if self.minutes.players[seat] == PERSON]

    def is_sound(self) -> bool:
        """Whether a ledger that came from a file holds together. It may raise `Clerk.FAULTS`."""
        ledger, minutes = self.ledger, self.minutes
        chain = digests(ledger.digest_before, ledger.written(ledger.first))
        is_whole = (ledger.first + len(chain) - 1, chain[-1]) == (minutes.count, minutes.digest)
        is_due = self.clerk.due() in (None, *range(len(minutes.players)))
        return is_whole and is_due and minutes.players == self.record.players

    def is_seating(self) -> bool:
        return self.minutes.options is not None

    def addressee(self) -> int | None:
        """The person elsewhere whose device is waited for."""
        due = self.clerk.due()
        is_ours = due is None or due in self.clerk.keyring.seats()
        return None if due is None or is_ours else self.minutes.person_for(due)

    def awaited(self) -> int | None:
        addressee = self.addressee()
        return self.state.to_act if addressee is None or self.state.outcome else addressee

    def facts(self) -> Sealed:
        return {
            "is_seating": self.is_seating(),
            "is_settling": self.minutes.pending is not None,
            "may_close": self.may_close(),
            "is_news": self.minutes.author == self.keeper(),
            "verdict": schema.write(self.ledger.verdict),
        }

    def is_cpu_turn(self) -> bool:
        return self.addressee() is None and super().is_cpu_turn()

    def has_no_secrets(self) -> bool:
        """Until a fair game has been replayed, the others' cards in its record are stand-ins."""
        return self.ledger.verdict == Verdict("fair")

    def act(self, seat: int, action: str, dice: list[list[int]] | None = None) -> None:
        self._require_turn(seat)
        if dice is not None:
            self.require("referee")
        if action not in self.state.legal_actions():
            self.state.clone().apply(action)
        self.write(self.clerk.act_for(seat, action, self.minutes.digest))
        self.carry_on()

    def resign(self, seat: int, out_of_time: bool = False) -> None:
        self._require_turn(seat)
        self.write(Act(RESIGN))
        self.carry_on()

    def may_close(self) -> bool:
        """Whether the end of the turn can go along with a step that has to be settled elsewhere."""
        pending = self.minutes.pending
        if pending is None or self.is_seating() or self.minutes.author != self.keeper():
            return False
        is_open = not pending.closes and pending.act.action != self.game.secrecy.closing
        return is_open and pending.seat in self.here and self.clerk.may_close(pending.seat)

    def close(self) -> None:
        if not self.may_close():
            raise Refusal(say("error-not-now"))
        self.write(Close())

    def reopen(self) -> None:
        """Drop a `Close` that was written last, since the link may have gone out before it."""
        pending = self.minutes.pending
        is_last = self.ledger.entries[-1:] == [json_text.compact(entries.write(Close()))]
        if pending is not None and is_last and self.minutes.author == self.keeper():
            pending.closes = False
            self._cut(self.minutes.count - 1)

    def undo_point(self) -> int | None:
        return super().undo_point() if self._last_act() is not None else None

    def undo(self) -> None:
        count = self._last_act()
        super().undo()
        assert count is not None
        self._cut(count)

    def write(self, entry: Entry) -> None:
        self.clerk.enter(entry)
        self.ledger.entries.append(json_text.compact(entries.write(entry)))

    def carry_on(self) -> None:
        """Do all that is due from this device and needs no decision."""
        minutes, ours = self.minutes, self.keeper()
        while ours is not None and self.clerk.due() in minutes.keepers[ours].seats:
            self.ledger.note_edition(edition_of(self.game))
            if minutes.author != ours:
                self.write(Luck(ours, self.key.luck(minutes.keepers[ours].turns + 1)))
            elif minutes.pending is not None:
                self._speak(Hearing(minutes.pending, self.clerk.keyring, speaks=True))
            elif self.is_seating():
                self.write(Act(BEGIN))
            elif minutes.is_closing:
                self.write(Act(self.game.secrecy.closing or ""))
            elif self.state.outcome is not None:
                self.write(Reveal(self.key.seed))
            else:
                return
        if self.clerk.due() is None and self.ledger.verdict in (None, Verdict("partial")):
            self._judge()

    def _cut(self, count: int) -> None:
        ledger = self.ledger
        self.minutes.digest = ledger.digest_at(count)
        self.minutes.count = self.minutes.keepers[self.minutes.author].held = count
        del ledger.entries[count - ledger.first :]

    def _speak(self, hearing: Hearing) -> None:
        settled = self.clerk.attempt(hearing)
        for seat, answers in hearing.spoken.items():
            self.write(Say(seat, answers))
        self.clerk.conclude(hearing, settled)

    def _judge(self) -> None:
        found = audit.audit(self, self.ledger, self.clerk.keyring.seats())
        if isinstance(found, Record):
            self.take_up(replace(found, started=self.record.started, agreed=self.record.agreed))
        self.ledger.verdict = Verdict("fair") if isinstance(found, Record) else found

    def _require_turn(self, seat: int) -> None:
        if self.state.outcome is not None:
            raise illegal("end", "game-over")
        if self.addressee() is not None or seat != self.state.to_act:
            raise illegal("turns", "not-your-turn")

    def _last_act(self) -> int | None:
        """Where the last step's entries begin, if this device wrote them all and has sent none."""
        ledger = self.ledger
        if self.addressee() is None:
            for count in reversed(range(ledger.first, self.minutes.count)):
                entry = entries.read(ledger.written(count)[0])
                if not isinstance(entry, Say):
                    return count if isinstance(entry, Act) else None
        return None
