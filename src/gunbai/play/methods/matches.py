"""Starting, playing, listing, exporting and importing matches."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal, illegal
from gunbai.engine.message import say
from gunbai.play import match_store, questions, record_file, requests, screens
from gunbai.play.match import Match
from gunbai.play.match_store import Remote, Stored
from gunbai.play.methods.registry import METHODS, method


def screen_of(stored: Stored, seat: int | None = None) -> JsonObject:
    shown = screens.screen(stored.match, screens.viewer_for(stored.match, seat))
    return {
        "id": stored.id,
        "revision": stored.revision,
        "remote": stored.remote and stored.remote.by,
        "room_key": stored.remote and stored.remote.room_key,
        "knows_options": stored.match.knows_options(),
        **shown,
    }


def change_match(
    connection: Connection, request: requests.OfMatch, change: Callable[[Match], None]
) -> JsonObject:
    """A request made from a stale screen, as by a double click, gets the fresh one instead."""
    stored = match_store.load(connection, request.id)
    if request.revision not in (None, stored.revision):
        return {**screen_of(stored, request.seat), "was_stale": True}
    change(stored.match)
    match_store.save(connection, stored)
    return screen_of(stored, request.seat)


def person(match: Match, seat: int | None) -> int:
    if seat is None or seat not in match.here:
        raise illegal("turns", "not-your-turn")
    return seat


@method(requests.Nothing)
def list_matches(connection: Connection, request: requests.Nothing) -> Json:
    return match_store.summaries(connection)


@method(requests.Nothing)
def count_unlisted(connection: Connection, request: requests.Nothing) -> Json:
    """How many matches are too damaged to be in the list."""
    return len(match_store.ids(connection)) - len(match_store.summaries(connection))


@method(requests.NewMatch)
def new_match(connection: Connection, request: requests.NewMatch) -> Json:
    match = Match.begin(request.game, request.options, request.players, request.practice)
    return screen_of(match_store.add(connection, match))


@method(requests.OfMatch)
def rematch(connection: Connection, request: requests.OfMatch) -> Json:
    stored = match_store.load(connection, request.id)
    if not stored.match.knows_options():
        raise Refusal(say("error-terms-unknown"))
    old, remote = stored.match.record, stored.remote
    match = Match.begin(old.game, old.options, old.players, old.practice)
    return screen_of(match_store.add(connection, match, remote and Remote.by_link(remote.here)))


@method(requests.OfMatch)
def open_match(connection: Connection, request: requests.OfMatch) -> Json:
    return screen_of(match_store.load(connection, request.id), request.seat)


def _ask(question: str, connection: Connection, params: JsonObject) -> Json:
    own = {name: params[name] for name in ("id", "seat") if name in params}
    request = schema.read(own, requests.OfMatch)
    stored = match_store.peek(connection, request.id)
    viewer = screens.viewer_for(stored.match, request.seat)
    viewing = questions.Viewing(stored.match, viewer, lambda: screen_of(stored, request.seat))
    return questions.answer(viewing, question, {k: v for k, v in params.items() if k not in own})


METHODS.update({name: (JsonObject, partial(_ask, name)) for name in questions.QUESTIONS})


@method(requests.Act)
def act(connection: Connection, request: requests.Act) -> Json:
    return change_match(
        connection, request, lambda m: m.act(person(m, request.seat), request.action, request.dice)
    )


@method(requests.OfMatch)
def resign(connection: Connection, request: requests.OfMatch) -> Json:
    def give_up(match: Match) -> None:
        # Out of turn, it would cross with a link that is on its way.
        if match.away() and match.state.to_act != request.seat:
            raise illegal("turns", "not-your-turn")
        match.resign(person(match, request.seat))

    return change_match(connection, request, give_up)


@method(requests.OfMatch)
def undo(connection: Connection, request: requests.OfMatch) -> Json:
    return change_match(connection, request, Match.undo)


@method(requests.OfMatch)
def mark_practice(connection: Connection, request: requests.OfMatch) -> Json:
    """One way only: a game that allowed peeking can never count again."""

    def mark(match: Match) -> None:
        if match.away():
            raise Refusal(say("error-not-alone"))
        match.record.practice = True

    return change_match(connection, request, mark)


@method(requests.OfMatch)
def delete_match(connection: Connection, request: requests.OfMatch) -> Json:
    match_store.delete(connection, request.id)


@method(requests.OfMatch)
def export_record(connection: Connection, request: requests.OfMatch) -> Json:
    return record_file.offer(match_store.load(connection, request.id).match, request.id)


@method(requests.Upload)
def outline_record(connection: Connection, request: requests.Upload) -> Json:
    """A record's line in the list of games, without keeping it."""
    summary = match_store.Summary.of(record_file.read(request.data()))
    return {**schema.write(summary), "updated": summary.started}


@method(requests.Upload)
def import_record(connection: Connection, request: requests.Upload) -> Json:
    match = record_file.read(request.data())
    return screen_of(match_store.find_same(connection, match) or match_store.add(connection, match))
