"""Starting a match by link, and sending and opening its links."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from gunbai.engine import text_files
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal, invalid
from gunbai.engine.message import Message, say
from gunbai.engine.schema import Between
from gunbai.play import match_store, requests
from gunbai.play.bringing import offered_to
from gunbai.play.database import Connection
from gunbai.play.links import code, receiving, recovery_words, seating, sending
from gunbai.play.links.hints import want_hints
from gunbai.play.links.keys import Key, new_seed
from gunbai.play.links.link import Link
from gunbai.play.links.sealed_match import SealedMatch
from gunbai.play.links.unsealed import receiving as unsealed_receiving
from gunbai.play.links.unsealed import sending as unsealed_sending
from gunbai.play.match import Match
from gunbai.play.match_store import Stored
from gunbai.play.methods.matches import change_match, screen_of
from gunbai.play.methods.registry import method
from gunbai.play.record import Player
from gunbai.play.replies import Screen
from gunbai.wargames import find_game


@dataclass
class MakeLink(requests.OfMatch):
    # With the game's whole ledger, for a file.
    is_whole: bool = False


@dataclass
class AskWords(requests.OfMatch):
    language: recovery_words.Language


@dataclass
class OpenLink(requests.Pasted):
    """An invitation needs the `options` that its guest brings, and a new device needs `words`."""

    options: JsonObject | None = None
    words: Annotated[str, Between(0, 500)] | None = None


class LinkDue(TypedDict):
    seat: int
    code: str


class Invitation(TypedDict):
    players: list[Player]
    options: JsonObject


class LinkOutline(TypedDict):
    code: str
    # What this device needs before it can open the link: for "file", a whole one.
    needs: Literal["nothing", "seat", "words", "file"]
    game: str | None
    seat: int
    invitation: Invitation | None


@method
def new_link_match(connection: Connection, request: requests.NewMatchApart) -> Screen:
    request.check_seats()
    key = Key.for_new_match()
    match = seating.host(request.game, request.options, request.players, request.here, key)
    return screen_of(match_store.add_sealed(connection, match))


@method
def make_link(connection: Connection, request: MakeLink) -> LinkDue:
    stored = match_store.load(connection, request.id)
    if stored.remote is None or stored.remote.by != "link":
        raise Refusal(say("error-no-link-due"))
    if isinstance(stored.match, SealedMatch):
        seat, text = sending.next_link(stored.match, stored.remote.want_hints, request.is_whole)
    else:
        seat, text = unsealed_sending.next_link(stored.match, stored.remote)
    return {"seat": seat, "code": text}


@method
def close_turn(connection: Connection, request: requests.OfMatch) -> Screen:
    """Have the turn end once the step that waits for another device has been settled."""
    return change_match(connection, request, lambda match: _sealed(match).close())


@method
def list_recovery_words(connection: Connection, request: AskWords) -> list[str]:
    match = _sealed(match_store.load(connection, request.id).match)
    return recovery_words.spell(match.key.seed, request.language)


@method
def outline_link(connection: Connection, request: requests.Pasted) -> LinkOutline:
    """It changes nothing."""
    link = code.read(request.text)
    outline: LinkOutline = {
        "code": code.write(link),
        "needs": "nothing",
        "game": None,
        "seat": link.seat,
        "invitation": None,
    }
    if not isinstance(link, Link) or _match_for(connection, link):
        return outline
    game = find_game(link.game)
    if not receiving.is_invitation(link):
        needs: Literal["words", "file"] = "words" if receiving.can_recover(link) else "file"
        return {**outline, "game": game.id, "needs": needs}
    match = receiving.invited(link, new_seed())
    options = offered_to(game, match.clerk.options(), link.seat)
    invitation: Invitation = {"players": match.minutes.players, "options": options}
    return {**outline, "game": game.id, "needs": "seat", "invitation": invitation}


@method
def outline_link_file(connection: Connection, request: requests.Upload) -> LinkOutline:
    return outline_link(connection, requests.Pasted(text_files.decode(request.data())))


@method
def open_link(connection: Connection, request: OpenLink) -> Screen:
    link = code.read(request.text)
    if isinstance(link, Link):
        stored, notice = _receive(connection, link, request)
    else:
        stored, notice = unsealed_receiving.receive(connection, link)
    return {**screen_of(stored), "notice": notice.to_json() if notice else None}


def _receive(connection: Connection, link: Link, asked: OpenLink) -> tuple[Stored, Message | None]:
    stored, notice = _match_for(connection, link), None
    if stored is None:
        match = _first_seen(link, asked)
        if supplanted := match_store.find_remote(connection, link.key):
            match_store.delete(connection, supplanted.id)
        stored = match_store.add_sealed(connection, match)
    elif isinstance(stored.match, SealedMatch) and stored.remote is not None:
        notice = receiving.catch_up(stored.match, link)
        stored.remote.ledger = stored.match.ledger
    else:
        raise invalid("", "link-forked")
    assert stored.remote is not None
    asking = want_hints(stored.match, stored.remote, link.want_hints)
    if not stored.is_saved():
        match_store.save(connection, stored)
    return stored, notice or asking


def _match_for(connection: Connection, link: Link) -> Stored | None:
    stored = match_store.find_remote(connection, link.key)
    match = stored.match if stored else None
    is_dead = isinstance(match, SealedMatch) and receiving.is_supplanted(match, link)
    return None if is_dead else stored


def _first_seen(link: Link, asked: OpenLink) -> SealedMatch:
    if receiving.is_invitation(link):
        if asked.options is None:
            raise Refusal(say("is-that-you", seat=link.seat))
        return receiving.accept(link, asked.options, new_seed())
    if asked.words is None:
        raise Refusal(say("words-needed", seat=link.seat))
    return receiving.recover(link, recovery_words.read(asked.words))


def _sealed(match: Match) -> SealedMatch:
    if not isinstance(match, SealedMatch):
        raise Refusal(say("error-not-now"))
    return match
