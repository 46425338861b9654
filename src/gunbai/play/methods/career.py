"""A career's camp, its matches and its backups."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, NotRequired, TypedDict

from gunbai.engine import schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.engine.schema import Between
from gunbai.play import career_file, career_store, careers, match_store, requests
from gunbai.play.career_file import Backup
from gunbai.play.career_store import MatchLink, Saved
from gunbai.play.database import Connection
from gunbai.play.match_store import Stored
from gunbai.play.methods.matches import screen_of
from gunbai.play.methods.registry import method
from gunbai.play.replies import Download, Screen


@dataclass
class Order(requests.OfGame):
    """`revision` is that of the camp at which the player is looking."""

    revision: int
    order: requests.Name
    query: JsonObject = field(default_factory=dict)


@dataclass
class OfBackup(requests.OfGame):
    """A file, or the number of a copy that was set aside."""

    base64: str = ""
    copy: Annotated[int, Between(1, 1_000_000_000)] | None = None


@dataclass(kw_only=True)
class Restore(OfBackup):
    revision: int


class _InHand(TypedDict):
    id: str
    ticket: JsonObject


class _Camp(TypedDict):
    """Beside these it has what the game's own `camp` gives."""

    revision: int
    # By slot.
    in_hand: dict[str, _InHand]
    copies: list[career_store.Copy]
    was_stale: NotRequired[bool]
    # The match that an order has just begun.
    started: NotRequired[str | None]


Camp = Annotated[JsonObject, Like(_Camp)]


class Comparison(TypedDict):
    revision: int
    present: list[Message]
    backup: list[Message]


@method
def open_career(connection: Connection, request: requests.OfGame) -> Camp:
    return _camp(connection, career_store.load(connection, request.game))


@method
def career_answer(connection: Connection, request: requests.Question) -> Json:
    saved = career_store.load(connection, request.game)
    return saved.career.answer(saved.document, request.question, request.query)


@method
def career_order(connection: Connection, request: Order) -> Camp:
    """An order from a stale camp, as by a double click, gets the fresh one instead."""
    saved = career_store.load(connection, request.game)
    if request.revision != saved.revision:
        return {**_camp(connection, saved), "was_stale": True}
    saved.document, sortie = saved.career.order(
        saved.document, request.order, request.query, saved.in_hand()
    )
    started = None if sortie is None else careers.send_out(connection, saved, sortie).id
    career_store.save(connection, saved)
    return {**_camp(connection, saved), "started": started}


@method
def career_briefing(connection: Connection, request: requests.OfMatch) -> Json:
    """What a match is to its career, or None if it has none."""
    found = careers.find(connection, request.id)
    if found is None:
        return None
    saved, link = found
    played = careers.played(link, match_store.load(connection, request.id).match)
    return {"revision": saved.revision, **saved.career.briefing(saved.document, played)}


@method
def career_hint(connection: Connection, request: requests.OfMatch) -> Json:
    with _linked(connection, request.id) as (saved, link, stored):
        return saved.career.hint(careers.played(link, stored.match))


@method
def career_reopen(connection: Connection, request: requests.OfMatch) -> Screen:
    with _linked(connection, request.id) as (saved, link, stored):
        if request.revision not in (None, stored.revision):
            return {**screen_of(stored, request), "was_stale": True}
        careers.reopen(connection, saved, link, stored)
        return screen_of(stored, request)


@method
def export_career(connection: Connection, request: requests.OfGame) -> Download:
    backup = career_file.take(connection, career_store.load(connection, request.game))
    name = f"{backup.game}-career-{backup.written[:10]}.gunbai.json"
    return {"name": name, "text": career_file.write(backup)}


@method
def compare_backup(connection: Connection, request: OfBackup) -> Comparison:
    """What restoring would replace, and with what."""
    saved, backup = career_store.load(connection, request.game), _backup(connection, request)
    return {
        "revision": saved.revision,
        "present": career_file.take(connection, saved).outline(),
        "backup": backup.outline(),
    }


@method
def restore_career(connection: Connection, request: Restore) -> Camp:
    saved = career_store.load(connection, request.game)
    if request.revision != saved.revision:
        return {**_camp(connection, saved), "was_stale": True}
    career_file.restore(connection, saved, _backup(connection, request))
    return _camp(connection, saved)


def _camp(connection: Connection, saved: Saved) -> Camp:
    return {
        "revision": saved.revision,
        "in_hand": {
            slot: {"id": link.match_id, "ticket": link.ticket}
            for slot, link in saved.in_hand().items()
        },
        "copies": career_store.copies(connection, saved.game),
        **saved.career.camp(saved.document),
    }


@contextmanager
def _linked(connection: Connection, match_id: str) -> Iterator[tuple[Saved, MatchLink, Stored]]:
    """A career's match. What is refused inside is worded by its game."""
    found = careers.find(connection, match_id)
    if found is None:
        raise Refusal(say("error-not-in-career"))
    try:
        yield *found, match_store.load(connection, match_id)
    except Refusal as refusal:
        refusal.game = found[0].game
        raise


def _backup(connection: Connection, request: OfBackup) -> Backup:
    if request.copy is not None:
        return career_file.read(career_store.copy(connection, request.game, request.copy).encode())
    data = text_files.from_base64(request.base64, "base64")
    backup = career_file.read(data)
    if backup.game != request.game:
        raise schema.unknown("game", backup.game, [request.game])
    return backup
