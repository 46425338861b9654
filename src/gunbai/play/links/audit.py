"""Replaying a finished game with every seed, to see whether each device told the truth."""

from gunbai.play.links import entries
from gunbai.play.links.clerk import Clerk
from gunbai.play.links.entries import Act, Terms
from gunbai.play.links.hearing import Untrue
from gunbai.play.links.keys import Key
from gunbai.play.links.ledger import Ledger, Minutes, Verdict, edition_of
from gunbai.play.match import Match
from gunbai.play.record import RESIGN, Record


def audit(played: Match, ledger: Ledger, ours: list[int]) -> Verdict | Record:
    """The true record, hands and all, if the game was fair."""
    if ledger.first > 0:
        return Verdict("partial")
    written = [entries.read(entry) for entry in ledger.written(0)]
    terms = written[0]
    assert isinstance(terms, Terms)
    minutes = Minutes(terms.game, terms.players, terms.options)
    held = [Key(keeper.seed, ledger.key) for keeper in ledger.minutes.keepers]
    # Any record will do until the set-up replaces it.
    clerk = Clerk(Match(played.record.cut_at(0)), minutes, ledger.key, held)
    try:
        for entry in written:
            clerk.follow(entry)
            if isinstance(entry, Act) and minutes.options is None:
                _check_disguise(clerk)
        if clerk.match.view(None) == played.view(None):
            return clerk.match.record
        culprit = None
    except Untrue as untrue:
        culprit = untrue.seat
    except Clerk.FAULTS:
        culprit = minutes.pending.seat if minutes.pending and minutes.options is None else None
    if ledger.editions != [edition_of(played.game)]:
        return Verdict("other-version")
    others = [keeper.seats[0] for keeper in ledger.minutes.keepers if keeper.seats[0] not in ours]
    if culprit is None or culprit in ours:
        culprit = others[0] if len(others) == 1 else None
    return Verdict("unfair", culprit, len(clerk.match.record.steps))


def _check_disguise(clerk: Clerk) -> None:
    """An action must have been told as its own device should have told it."""
    pending = clerk.minutes.pending
    assert pending is not None
    action = clerk.action_of(pending)
    if action != RESIGN and clerk.act_for(pending.seat, action, pending.context) != pending.act:
        raise Untrue(pending.seat)
