"""Starting, playing, listing, exporting and importing matches."""

from collections.abc import Callable
from itertools import islice

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal, illegal
from gunbai.engine.message import say
from gunbai.play import match_store, questions, record_file, requests, screens
from gunbai.play.coach import results
from gunbai.play.database import Connection
from gunbai.play.links import seating
from gunbai.play.links.keys import Key
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.match import Match
from gunbai.play.match_store import Digest, Stored, Summary
from gunbai.play.methods.registry import METHODS, method
from gunbai.play.record import EVEN
from gunbai.play.replies import Download, Screen


def screen_of(stored: Stored, request: requests.OfMatch | None = None) -> Screen:
    viewer = screens.viewer_for(stored.match, request.seat if request else None)
    return {
        **screens.screen(stored.match, viewer, request.held if request else None),
        "id": stored.id,
        "revision": stored.revision,
        "remote": stored.remote.by if stored.remote else None,
        "sealed": stored.match.facts() if isinstance(stored.match, SealedMatch) else None,
        "room_key": stored.remote.room_key if stored.remote else None,
    }


def change_match(
    connection: Connection, request: requests.OfMatch, change: Callable[[Match], None]
) -> Screen:
    """A request made from a stale screen, as by a double click, gets the fresh one instead."""
    stored = match_store.load(connection, request.id)
    if request.revision not in (None, stored.revision):
        return {**screen_of(stored, request), "was_stale": True}
    change(stored.match)
    match_store.save(connection, stored)
    return screen_of(stored, request)


def person(match: Match, seat: int | None) -> int:
    if seat is None or seat not in match.here:
        raise illegal("turns", "not-your-turn")
    return seat


@method
def list_matches(connection: Connection, request: requests.Page) -> list[Summary]:
    lines = filter(None, match_store.summaries(connection, request.only_unfinished))
    return list(islice(lines, request.skip, request.skip + request.most))


@method
def count_unlisted(connection: Connection, request: requests.Page) -> int:
    """How many matches, up to the end of a page, are too damaged to be in the list."""
    lines = match_store.summaries(connection, request.only_unfinished)
    return sum(line is None for line in islice(lines, request.skip + request.most))


@method
def new_match(connection: Connection, request: requests.NewMatch) -> Screen:
    match = Match.begin(request.game, request.options, request.players, request.practice)
    return _open_new(connection, match)


@method
def rematch(connection: Connection, request: requests.OfMatch) -> Screen:
    stored = match_store.load(connection, request.id)
    if not stored.match.knows_options():
        raise Refusal(say("error-terms-unknown"))
    old, remote = stored.match.record, stored.remote
    if remote is not None:
        sealed = seating.host(old.game, old.options, old.players, remote.here, Key.for_new_match())
        return screen_of(match_store.add_sealed(connection, sealed))
    return _open_new(connection, Match.begin(old.game, old.options, old.players, old.practice))


def _open_new(connection: Connection, match: Match) -> Screen:
    if EVEN in match.record.players:
        match.record.strength = results.even_strength(connection, match.game.id)
    return screen_of(match_store.add(connection, match))


@method
def open_match(connection: Connection, request: requests.OfMatch) -> Screen:
    return screen_of(match_store.load(connection, request.id), request)


def _of_stored_match(question: str) -> Callable[[Connection, JsonObject], Json]:
    def ask(connection: Connection, params: JsonObject) -> Json:
        own = {name: params.pop(name) for name in ("id", "seat") if name in params}
        request = schema.read(own, requests.OfMatch)
        match = match_store.load(connection, request.id).match
        viewing = questions.Viewing(match, screens.viewer_for(match, request.seat))
        return questions.answer(viewing, question, params)

    return ask


METHODS.update({name: _of_stored_match(name) for name in questions.QUESTIONS})


@method
def act(connection: Connection, request: requests.Act) -> Screen:
    return change_match(
        connection, request, lambda m: m.act(person(m, request.seat), request.action, request.dice)
    )


@method
def resign(connection: Connection, request: requests.OfMatch) -> Screen:
    def give_up(match: Match) -> None:
        # Out of turn, it would cross with a link that is on its way.
        if match.away() and match.state.to_act != request.seat:
            raise illegal("turns", "not-your-turn")
        match.resign(person(match, request.seat))

    return change_match(connection, request, give_up)


@method
def undo(connection: Connection, request: requests.OfMatch) -> Screen:
    return change_match(connection, request, lambda match: match.undo())


@method
def stand_in(connection: Connection, request: requests.StandIn) -> Screen:
    return change_match(connection, request, lambda match: match.stand_in(request.level))


@method
def mark_practice(connection: Connection, request: requests.OfMatch) -> Screen:
    """One way only: a game that allowed peeking can never count again."""

    def mark(match: Match) -> None:
        if match.away():
            raise Refusal(say("error-not-alone"))
        match.record.practice = True

    return change_match(connection, request, mark)


@method
def delete_match(connection: Connection, request: requests.OfMatch) -> None:
    match_store.delete(connection, request.id)


@method
def export_record(connection: Connection, request: requests.OfMatch) -> Download:
    return record_file.offer(match_store.load(connection, request.id).match, request.id)


@method
def outline_record(connection: Connection, request: requests.Upload) -> Summary:
    """A record's line in the list of games, without keeping it."""
    digest = Digest.of(record_file.read(request.data()))
    return Summary(id="", updated=digest.started, **vars(digest))


@method
def import_record(connection: Connection, request: requests.Upload) -> Screen:
    match = record_file.read(request.data())
    return screen_of(match_store.find_same(connection, match) or match_store.add(connection, match))
