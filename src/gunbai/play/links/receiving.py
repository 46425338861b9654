"""Taking a link in: as an invitation, on a device that has the game, or with recovery words."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.events import Event
from gunbai.engine.message import Message, say
from gunbai.engine.state import State
from gunbai.play import json_text
from gunbai.play.links import entries, knowledge, seating
from gunbai.play.links.clerk import Clerk
from gunbai.play.links.entries import Act, Join, Luck, Terms
from gunbai.play.links.keys import Key
from gunbai.play.links.ledger import Checkpoint, Keeper, Ledger, digests, edition_of
from gunbai.play.links.link import Link
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.match import Match
from gunbai.play.record import JOINED
from gunbai.wargames import find_game


@dataclass
class _Vouched:
    """A checkpoint that this device's own key sealed, so all that led to it was its own doing."""

    checkpoint: Checkpoint
    state: State


def is_invitation(link: Link) -> bool:
    return link.since == 0 and not any(link.seat in join.seats for join in _joins(link))


def can_recover(link: Link) -> bool:
    return link.since == 0 or link.checkpoint is not None


def is_supplanted(match: SealedMatch, link: Link) -> bool:
    """Whether two devices took up one invitation, and the game has gone on with the other."""
    rivals = (it for it in _keepers(link) if it.public != match.key.public)
    return match.is_seating() and any(seat in it.seats for it in rivals for seat in match.here)


def invited(link: Link, seed: str) -> SealedMatch:
    """The game as it stands before its reader sits down."""
    match = _at_terms(link, seed)
    if any(not isinstance(entries.read(entry), Terms | Join) for entry in link.entries):
        raise invalid("", "link-altered")
    _follow(match, link, None)
    if link.seat not in match.minutes.vacant() or not match.minutes.keepers:
        raise invalid("seat", "seat", value=link.seat)
    return match


def accept(link: Link, brought: JsonObject, seed: str) -> SealedMatch:
    match = invited(link, seed)
    seating.join(match, link.seat, brought)
    return match


def recover(link: Link, seed: str) -> SealedMatch:
    """On a device that has never seen the game."""
    key = Key(seed, link.key)
    if not can_recover(link):
        raise invalid("", "link-lean")
    if not any(link.seat in it.seats and it.public == key.public for it in _keepers(link)):
        raise invalid("", "words-wrong", seat=link.seat)
    match = _rebuilt(link, key, vouched := _vouched(link, key))
    _follow(match, link, vouched)
    return match


def catch_up(match: SealedMatch, link: Link) -> Message | None:
    """Bring a match up to date, and give anything that there is to say about the link."""
    ledger, notice, vouched = match.ledger, None, None
    if link.game != match.game.id:
        raise invalid("", "link-forked")
    if not _agrees(ledger, link):
        match.reopen()
    if not _agrees(ledger, link):
        vouched, notice = _vouched(link, match.key), say("notice-link-caught-up")
        _replace(match, link, vouched)
    elif link.count <= match.minutes.count:
        _add_history(ledger, link)
        match.carry_on()
        if any(
            isinstance(entries.read(it), Act)
            for it in ledger.written(max(link.count, ledger.first))
        ):
            return say("notice-link-stale")
        return None if link.seat in match.here else say("notice-link-not-yours", seat=link.seat)
    elif link.checkpoint is not None and link.checkpoint.minutes.count > match.minutes.count:
        vouched = _vouched(link, match.key)
    _add_history(match.ledger, link)
    _follow(match, link, vouched)
    return notice


def _joins(link: Link) -> list[Join]:
    return [entry for entry in map(entries.read, link.entries) if isinstance(entry, Join)]


def _keepers(link: Link) -> Sequence[Keeper | Join]:
    return link.checkpoint.minutes.keepers if link.checkpoint else _joins(link)


def _at_terms(link: Link, seed: str) -> SealedMatch:
    terms = entries.read(link.entries[0]) if link.entries else None
    if not isinstance(terms, Terms) or terms.game != link.game:
        raise invalid("entries", "link-damaged")
    return seating.at_terms(terms, seed, link.key)


def _agrees(ledger: Ledger, link: Link) -> bool:
    """Whether the link goes on from this ledger, or is a part of it."""
    common = min(ledger.minutes.count, link.count)
    if common < link.since:
        return False
    theirs = digests(link.digest, link.entries)[common - link.since]
    return common < ledger.first or theirs == ledger.digest_at(common)


def _add_history(ledger: Ledger, link: Link) -> None:
    if link.since < ledger.first <= link.count:
        ledger.entries[:0] = map(json_text.compact, link.entries[: ledger.first - link.since])
        ledger.first, ledger.digest_before = link.since, link.digest


def _vouched(link: Link, key: Key) -> _Vouched | None:
    checkpoint = link.checkpoint
    if checkpoint is None or not link.since <= checkpoint.minutes.count <= link.count:
        return None
    digest = digests(link.digest, link.entries)[checkpoint.minutes.count - link.since]
    state = knowledge.recalled(checkpoint, key) if digest == checkpoint.minutes.digest else None
    return None if state is None else _Vouched(checkpoint, state)


def _rebuilt(link: Link, key: Key, vouched: _Vouched | None) -> SealedMatch:
    """From the link alone, as far back as it goes."""
    if link.since == 0:
        return _at_terms(link, key.seed)
    if vouched is None:
        raise invalid("", _cause(link))
    minutes = copy.deepcopy(vouched.checkpoint.minutes)
    written = [json_text.compact(entry) for entry in link.entries[: minutes.count - link.since]]
    ledger = Ledger(link.key, key.seed, minutes, written, link.since, link.digest)
    ledger.want_history = [minutes.author]
    record = Match.starting_at(vouched.state, minutes.players, [Event(JOINED)], {}).record
    return SealedMatch(record, ledger)


def _replace(match: SealedMatch, link: Link, vouched: _Vouched | None) -> None:
    """Go on from where this seat got to on another device, unless this one has sent a turn too."""
    ours = match.minutes.keepers[match.keeper() or 0]
    if vouched is None:
        is_behind = link.since > match.minutes.count and link.checkpoint is None
        raise invalid("", "link-missed" if is_behind else "link-forked")
    theirs = vouched.checkpoint.minutes
    is_unsent = match.addressee() is None and match.clerk.due() is not None
    if theirs.keepers[theirs.author].turns + is_unsent <= ours.turns:
        raise invalid("", "link-forked")
    rebuilt = _rebuilt(link, match.key, vouched)
    if link.since == 0 or match.is_seating():
        match.take_up(rebuilt.record)
    else:
        match.intervene("link", vouched.state, [Event("link-elsewhere", disclosure="chance")])
    rebuilt.ledger.editions = sorted({*rebuilt.ledger.editions, *match.ledger.editions})
    match.keep(rebuilt.ledger)


def _follow(match: SealedMatch, link: Link, vouched: _Vouched | None) -> None:
    """Play the entries that are new here, and then whatever is due from this device."""
    ledger, minutes, clerk = match.ledger, match.minutes, match.clerk
    ledger.note_edition(link.edition)
    ledger.want_history = sorted({*ledger.want_history, *link.want_history})
    trusted = vouched.checkpoint.minutes.count if vouched else 0
    try:
        for entry in map(entries.read, link.entries[minutes.count - link.since :]):
            if isinstance(entry, Luck):
                _end_turn(match, link)
            clerk.follow(entry)
            # Nothing that a device does while the game is being set up is a decision.
            if (
                minutes.author == match.keeper()
                and minutes.count > trusted
                and not match.is_seating()
            ):
                raise ValueError("this seat never wrote that")
            ledger.entries.append(json_text.compact(entries.write(entry)))
        _end_turn(match, link)
        is_checked = link.edition == edition_of(match.game)
        if is_checked and link.result != knowledge.public_digest(match, minutes):
            raise ValueError("the position differs")
        match.carry_on()
    except Clerk.FAULTS:
        raise invalid("", _cause(link)) from None


def _end_turn(match: SealedMatch, link: Link) -> None:
    """Keep the checkpoint of the keeper that wrote last, to send back to it."""
    ledger, minutes = match.ledger, match.minutes
    match.clerk.settle()
    for keepsake in link.keepsakes:
        if keepsake.count == minutes.count and minutes.author != match.keeper():
            made = Checkpoint(
                copy.deepcopy(minutes), knowledge.public_position(match), keepsake.sealed
            )
            others = [it for it in ledger.checkpoints if it.minutes.author != minutes.author]
            ledger.checkpoints = [*others, made]


def _cause(link: Link) -> str:
    is_same = link.edition == edition_of(find_game(link.game))
    return "link-altered" if is_same else "link-other-version"
