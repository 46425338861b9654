"""The link that passes a match on to whoever must see it next."""

import dataclasses

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import json_text, patches
from gunbai.play.links import code
from gunbai.play.links.unsealed.history import History, edition
from gunbai.play.links.unsealed.link import MOST_ACTIONS, UnsealedLink
from gunbai.play.match import Match
from gunbai.play.match_store import Remote


def next_link(match: Match, remote: Remote) -> tuple[int, str]:
    """The seat that the link is for, and its code."""
    history = History(match, remote)
    seat = match.state.to_act
    if seat is None:
        # The end goes to whoever has seen least, so that the one link serves everybody.
        seat = min(match.away(), key=history.last_acted)
    if seat not in match.away():
        raise Refusal(say("error-no-link-due"))
    since = max(history.last_acted(seat), history.last - MOST_ACTIONS)
    earlier = history.position(since)
    link = UnsealedLink(
        key=remote.key,
        players=match.record.players,
        seat=seat,
        edition=edition(match),
        played=history.last,
        actions=history.actions_after(since),
        earlier=json_text.digest(earlier),
        position=match.position,
        want_hints=remote.want_hints,
    )
    short = code.write(link)
    full = code.write(dataclasses.replace(link, rewind=patches.between(match.position, earlier)))
    return seat, short if len(short) <= code.COMFORTABLE < len(full) else full
