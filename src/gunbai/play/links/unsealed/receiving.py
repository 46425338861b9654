"""Taking a link in: as a new match, or checked against the one that this device holds."""

import copy
from contextlib import suppress

from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, Refusal, inside, invalid
from gunbai.engine.events import Event
from gunbai.engine.message import Message, say
from gunbai.engine.state import restore
from gunbai.play import json_text, match_store, patches
from gunbai.play.database import Connection
from gunbai.play.links.hints import want_hints
from gunbai.play.links.unsealed.history import History, edition
from gunbai.play.links.unsealed.link import UnsealedLink
from gunbai.play.match import Match
from gunbai.play.match_store import Remote, Stored
from gunbai.play.record import JOINED, PERSON, RESIGN
from gunbai.wargames import game_of_position


def receive(connection: Connection, link: UnsealedLink) -> tuple[Stored, Message | None]:
    """The match that a link belongs to, brought up to date, and anything to say about it."""
    stored = match_store.find_remote(connection, link.key)
    if stored is None:
        match, unseen = match_of(link)
        remote = Remote("link", link.key, [link.seat], actions_before=unseen)
        notice = want_hints(match, remote, link.want_hints)
        return match_store.add(connection, match, remote), notice
    match = stored.match
    assert stored.remote is not None
    is_same = (link.position.get("game"), link.players) == (match.game.id, match.record.players)
    # A position from outside must never take the place of a sealed game's.
    if not is_same or stored.remote.ledger is not None:
        raise invalid("", "link-forked")
    history = History(match, stored.remote)
    if link.played <= history.last:
        return stored, _nothing_new(match, history, link)

    steps = len(match.record.steps)
    try:
        is_checked = _follow(match, history, link)
    except InvalidData:
        if link.edition == edition(match):
            raise
        is_checked = False
    if not is_checked:
        if len(match.record.steps) > steps:
            match.go_back(steps, marked=False)
        _take_on_trust(match, stored.remote, link)
    notice = want_hints(match, stored.remote, link.want_hints)
    match_store.save(connection, stored)
    return stored, notice if is_checked else say("notice-link-unchecked")


def match_of(link: UnsealedLink) -> tuple[Match, int]:
    """All of a match that a link holds by itself, and how many actions came before that."""
    if link.players[link.seat : link.seat + 1] != [PERSON]:
        raise invalid("seat", "seat", value=link.seat)
    start, actions = _as_far_back_as_it_goes(link)
    match = _match_at(start, link)
    _play(match, actions)
    return match, link.played - len(actions)


def _nothing_new(match: Match, history: History, link: UnsealedLink) -> Message | None:
    is_held = link.played >= history.first and link.edition == edition(match)
    if is_held and not _are_alike(match, history.position(link.played), link.position):
        raise invalid("", "link-forked")
    if link.played < history.last:
        return say("notice-link-stale")
    return None if link.seat in match.here else say("notice-link-not-yours", seat=link.seat)


def _follow(match: Match, history: History, link: UnsealedLink) -> bool:
    """Play the link's new actions. False if this device lacks the position that they start at."""
    since = link.played - len(link.actions)
    if since > history.last:
        return False
    shared_from = max(since, history.first)
    known, told = history.actions_after(shared_from), link.actions[shared_from - since :]
    if told[: len(known)] != known:
        raise invalid("", "link-forked")
    if _leads_to(match, told[len(known) :], link.position):
        return True
    if since >= history.first and link.earlier != json_text.digest(history.position(since)):
        raise invalid("", "link-forked")
    raise invalid("", "link-altered")


def _take_on_trust(match: Match, remote: Remote, link: UnsealedLink) -> None:
    start, actions = _as_far_back_as_it_goes(link)
    why = [Event("link-unchecked", disclosure="chance")]
    match.intervene("link", match.restore(start), why)
    remote.whole_from = len(match.record.steps)
    if _leads_to(match, actions, link.position):
        remote.actions_before = link.played - len(actions)
    else:
        # This record keeps other content than the sender's, under which the turn goes otherwise.
        match.go_back(remote.whole_from - 1, marked=False)
        match.intervene("link", match.restore(link.position), why)
        remote.actions_before = link.played


def _as_far_back_as_it_goes(link: UnsealedLink) -> tuple[JsonObject, list[str]]:
    """The earlier position and the actions since, if they hold together under these rules."""
    if link.rewind is not None:
        earlier = copy.deepcopy(link.position)
        with suppress(InvalidData):
            patches.apply(earlier, link.rewind)
            if _leads_to(_match_at(earlier, link), link.actions, link.position):
                return earlier, link.actions
    return link.position, []


def _match_at(position: JsonObject, link: UnsealedLink) -> Match:
    with inside("position"):
        state = restore(game_of_position(position), position)
    return Match.starting_at(state, link.players, [Event(JOINED)], options={})


def _leads_to(match: Match, actions: list[str], position: JsonObject) -> bool:
    try:
        _play(match, actions)
    except Refusal:
        return False
    return _are_alike(match, match.position, position)


def _play(match: Match, actions: list[str]) -> None:
    for action in actions:
        seat = match.state.to_act or 0
        if action == RESIGN:
            match.resign(seat)
        else:
            match.act(seat, action)


def _are_alike(match: Match, one: JsonObject, other: JsonObject) -> bool:
    """Compared as this release would write them, since another release may have sent one."""
    return one == other or match.restore(one).position() == match.restore(other).position()
