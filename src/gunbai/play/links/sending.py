"""The link that passes a match on to whoever must see it next."""

from dataclasses import replace

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play.links import code, knowledge
from gunbai.play.links.ledger import edition_of
from gunbai.play.links.link import MOST_ENTRIES, Keepsake, Link
from gunbai.play.links.sealed_match import SealedMatch


def next_link(match: SealedMatch, want_hints: list[int], is_whole: bool = False) -> tuple[int, str]:
    """The seat that the link is for, and its code. A whole one has every entry, however long."""
    ledger, minutes = match.ledger, match.minutes
    seat = _addressee(match)
    keeper = next((n for n, it in enumerate(minutes.keepers) if seat in it.seats), None)
    held = 0 if keeper is None else minutes.keepers[keeper].held
    checkpoint = None if keeper is None else ledger.checkpoint_of(keeper)
    # At the end the one link serves everybody.
    readers = range(len(minutes.keepers)) if match.clerk.due() is None else [keeper]
    if is_whole or (match.state.outcome and any(it in ledger.want_history for it in readers)):
        held = 0

    def since(count: int) -> Link:
        count = max(count, ledger.first, minutes.count - MOST_ENTRIES)
        return replace(
            link,
            since=count,
            digest=ledger.digest_at(count),
            entries=ledger.written(count),
            keepsakes=[it for it in link.keepsakes if it.count > count],
        )

    link = Link(
        key=ledger.key,
        game=minutes.game,
        seat=seat,
        edition=edition_of(match.game),
        since=minutes.count,
        digest=minutes.digest,
        entries=[],
        result=knowledge.public_digest(match, minutes),
        keepsakes=_keepsakes(match, keeper),
        want_hints=want_hints,
        want_history=ledger.want_history,
    )
    lean = code.write(since(held))
    # A device that has only sat down is recovered from the first entries.
    is_early = checkpoint is None and ledger.first == 0
    full = code.write(replace(since(0 if is_early else held), checkpoint=checkpoint))
    return seat, lean if not is_whole and len(lean) <= code.COMFORTABLE < len(full) else full


def _addressee(match: SealedMatch) -> int:
    if (seat := match.addressee()) is not None:
        return seat
    if match.clerk.due() is not None:
        raise Refusal(say("error-no-link-due"))
    others = (it for it in match.minutes.keepers if it.public != match.key.public)
    return min(others, key=lambda keeper: keeper.held).seats[0]


def _keepsakes(match: SealedMatch, reader: int | None) -> list[Keepsake]:
    """For the reader to hand on, until each comes back to its own keeper."""
    minutes, others = match.minutes, match.ledger.checkpoints
    found = [
        Keepsake(it.minutes.count, it.keepsake) for it in others if it.minutes.author != reader
    ]
    if minutes.author == match.keeper() and not match.is_seating():
        found.append(Keepsake(minutes.count, knowledge.keepsake(match, minutes, match.key)))
    return found
