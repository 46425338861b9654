"""The events of Saihai. Each is told before its change is made, and only while narrating."""

from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Disclosure, Event
from gunbai.engine.native import i64
from gunbai.wargames.saihai.core import piece as pc
from gunbai.wargames.saihai.core.squares import NAMES
from gunbai.wargames.saihai.core.table import Table


def of_piece(table: Table, kind: str, at: i64, amount: i64 = 0) -> None:
    if table.narrating:
        facts = _piece(table, at)
        if amount:
            facts["amount"] = amount
        table.tell(Event(kind, facts))


def of_journey(table: Table, kind: str, start: i64, end: i64) -> None:
    """A piece goes to another square, or strikes at the piece there."""
    if table.narrating:
        facts = _piece(table, start)
        facts["to"] = NAMES[end]
        if table.board[end] > 0:
            facts["target"] = table.kind(table.board[end]).name
        table.tell(Event(kind, facts))


def of_use(table: Table, kind: str, at: i64, name: str) -> None:
    """A piece uses the spell or trait, or becomes the piece, that has this name."""
    if table.narrating:
        facts = _piece(table, at)
        facts["name"] = name
        table.tell(Event(kind, facts))


def of_turn(table: Table, seat: i64) -> None:
    if table.narrating:
        if seat == 0:
            table.tell(Event("round", {"round": table.round}))
        table.tell(Event("turn", {"seat": seat}))


def of_fence(table: Table, seat: i64, at: i64) -> None:
    if table.narrating:
        table.tell(Event("fence", {"seat": seat, "at": NAMES[at]}))


def of_seat(table: Table, kind: str, seat: i64, amount: i64 = 0) -> None:
    if table.narrating:
        table.tell(Event(kind, {"seat": seat, "amount": amount} if amount else {"seat": seat}))


def of_card(table: Table, kind: str, seat: i64, card: i64, disclosure: Disclosure) -> None:
    """A card that everyone sees."""
    if table.narrating:
        facts = {"seat": seat, "card": table.book.cards[card].name}
        table.tell(Event(kind, facts, disclosure=disclosure))


def of_hidden_card(table: Table, kind: str, seat: i64, card: i64, disclosure: Disclosure) -> None:
    """A card that only its owner sees."""
    if table.narrating:
        secret = {"card": table.book.cards[card].name}
        table.tell(Event(kind, {"seat": seat}, secret, (int(seat),), disclosure))


def no_trap_sprang(table: Table) -> None:
    """That too says something about the face-down cards, so it cannot be taken back."""
    if table.narrating:
        table.tell(Event("unsprung", disclosure="chance"))


def _piece(table: Table, at: i64) -> JsonObject:
    piece = table.board[at]
    return {"seat": pc.seat_of(piece), "piece": table.kind(piece).name, "at": NAMES[at]}
