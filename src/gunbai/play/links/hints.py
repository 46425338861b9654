"""Agreeing to hints by link: each link lists the seats that have asked."""

from gunbai.engine.message import Message, say
from gunbai.play.match import Match
from gunbai.play.match_store import Remote


def want_hints(match: Match, remote: Remote, seats: list[int]) -> Message | None:
    """Add seats to those that want hints. Once that is everyone, hints are on."""
    newly = set(seats) - set(remote.want_hints)
    remote.want_hints = sorted({*remote.want_hints, *seats})
    if set(match.record.people()) <= set(remote.want_hints):
        match.agree("hints")
    is_asked = newly and not set(remote.here) <= set(remote.want_hints)
    return say("notice-hints-wanted") if is_asked else None
