"""The matches of a career: starting one, settling it when it ends, and reopening it."""

from typing import Any

from gunbai.engine import schema
from gunbai.engine.career import Played, Sortie
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import InvalidData, Refusal
from gunbai.engine.message import say
from gunbai.engine.state import State, machine_of
from gunbai.play import career_store, match_store
from gunbai.play.career_store import MatchLink, Saved
from gunbai.play.coach import results
from gunbai.play.database import Connection
from gunbai.play.match import Match
from gunbai.play.match_store import Stored
from gunbai.play.record import PERSON, Players


def send_out(connection: Connection, saved: Saved, sortie: Sortie) -> Stored:
    """Start a sortie's match, in place of the last in its slot."""
    last = saved.links.get(sortie.slot)
    if last is not None:
        if last.is_binding and not last.is_settled:
            raise Refusal(say("error-binding-match"), saved.game)
        dismiss(connection, last)
    players = schema.read([PERSON, sortie.opponent], Players)
    match = Match.begin(saved.game, sortie.options, players, sortie.practice)
    match.record.title = saved.career.title(sortie.ticket)
    stored = match_store.add(connection, match)
    saved.links[sortie.slot] = MatchLink(
        stored.id, sortie.ticket, sortie.is_binding, sortie.is_exercise
    )
    return stored


def dismiss(connection: Connection, link: MatchLink) -> None:
    """Of a match that leaves the career, only a finished battle stays among the games."""
    if link.is_exercise or not link.is_settled:
        match_store.delete(connection, link.match_id)


def settle(connection: Connection) -> None:
    """Bring each career into step with its matches, however they came to change.

    Every transaction ends with this, so a result and its reward are stored together.
    """
    for saved in career_store.load_all(connection):
        for slot, link in list(saved.links.items()):
            try:
                summary = match_store.summary(connection, link.match_id)
            except InvalidData:
                continue  # A damaged match must not stop every request.
            if link.is_binding and not link.is_settled and (not summary or summary.practice):
                raise Refusal(say("error-binding-match"), saved.game)
            if summary is None:
                del saved.links[slot]
            elif summary.outcome and not link.is_settled:
                ended = played(link, match_store.load(connection, link.match_id).match)
                saved.document, link.ticket = saved.career.settle(saved.document, ended)
                link.is_settled = True
                if link.is_exercise:
                    results.forget(connection, link.match_id)
            else:
                continue
            career_store.save(connection, saved)


def reopen(connection: Connection, saved: Saved, link: MatchLink, stored: Stored) -> None:
    match = stored.match
    saved.document, link.ticket, machine, events = saved.career.reopen(
        saved.document, played(link, match)
    )
    link.is_settled = False
    match.intervene("reopen", State(match.game, machine), events)
    match_store.save(connection, stored)
    career_store.save(connection, saved)


def find(connection: Connection, match_id: str) -> tuple[Saved, MatchLink] | None:
    """The career that a match belongs to, if any."""
    for saved in career_store.load_all(connection):
        for link in saved.links.values():
            if link.match_id == match_id:
                return saved, link
    return None


def played(link: MatchLink, match: Match) -> Played[Any]:
    record = match.record
    events = [*record.opening, *(event for step in record.steps for event in step.events)]
    return Played(link.ticket, machine_of(match.state).copy(), events, record.practice)


def script(connection: Connection, stored: Stored) -> JsonObject:
    """What a CPU's job needs besides, if the match is an exercise: its ticket and open hands."""
    found = find(connection, stored.id)
    if found is None or not found[1].is_exercise:
        return {}
    position = stored.match.state.position()
    return {"exercise": found[1].ticket, "position": position, "is_shared": False}
