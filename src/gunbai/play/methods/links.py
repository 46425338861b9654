"""Starting a match by link, and sending and opening its links."""

from typing import TypedDict

from gunbai.engine import text_files
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.play import match_store, requests
from gunbai.play.database import Connection
from gunbai.play.links import code, receiving, sending
from gunbai.play.match import Match
from gunbai.play.match_store import Remote
from gunbai.play.methods.matches import screen_of
from gunbai.play.methods.registry import method
from gunbai.play.replies import Screen


class LinkDue(TypedDict):
    seat: int
    code: str


@method
def new_link_match(connection: Connection, request: requests.NewMatchApart) -> Screen:
    request.check_seats()
    match = Match.begin(request.game, request.options, request.players)
    if len(request.here) == len(match.here):
        raise Refusal(say("error-nobody-away"))
    return screen_of(match_store.add(connection, match, Remote.by_link(request.here)))


@method
def make_link(connection: Connection, request: requests.OfMatch) -> LinkDue:
    stored = match_store.load(connection, request.id)
    if stored.remote is None or stored.remote.by != "link":
        raise Refusal(say("error-no-link-due"))
    seat, text = sending.next_link(stored.match, stored.remote)
    return {"seat": seat, "code": text}


@method
def open_link(connection: Connection, request: requests.Pasted) -> Screen:
    stored, notice = receiving.receive(connection, code.read(request.text))
    return {**screen_of(stored), "notice": notice.to_json() if notice else None}


@method
def open_link_file(connection: Connection, request: requests.Upload) -> Screen:
    return open_link(connection, requests.Pasted(text_files.decode(request.data())))
