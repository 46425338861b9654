"""Saihai's career, as play/ sees it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Final

from gunbai.engine import schema, seeding
from gunbai.engine.career import Career, CareerShapes, Played, Sortie
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import illegal
from gunbai.engine.events import Event
from gunbai.engine.message import Message
from gunbai.wargames.saihai.career import (
    answers,
    battles,
    camp,
    collection,
    expedition,
    puzzles,
    recruiting,
    revive,
    showing,
    terms,
)
from gunbai.wargames.saihai.career.progress import Progress, Report, Ticket, begin, read, write
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.content.forces import Army, Deck
from gunbai.wargames.saihai.core.machine import Battle


@dataclass
class _Nothing:
    pass


@dataclass
class _Named:
    name: str


@dataclass
class _Pulls:
    count: terms.PullCount


def _equip(progress: Progress, force: Army | Deck) -> None:
    collection.check(force, progress.owned)
    if isinstance(force, Army):
        progress.army = force
    else:
        progress.deck = Deck({name: copies for name, copies in force.cards.items() if copies})


# Each order: the shape of its query, and what carries it out.
_ORDERS: Final[dict[str, tuple[type[Any], Callable[[Progress, Any], Sortie | None]]]] = {
    "army": (Army, _equip),
    "deck": (Deck, _equip),
    "recruit": (_Pulls, lambda progress, asked: recruiting.recruit(progress, asked.count)),
    "chapter": (battles.Engagement, battles.chapter),
    "free": (battles.FreeBattle, battles.free),
    "overlord": (battles.Challenge, battles.overlord),
    "puzzle": (_Named, lambda _, asked: puzzles.attempt(asked.name)),
    "depart": (_Nothing, lambda progress, _: expedition.depart(progress)),
    "march": (_Nothing, lambda progress, _: expedition.march(progress)),
    "spoils": (_Named, lambda progress, asked: expedition.choose(progress, asked.name)),
    "retreat": (_Nothing, lambda progress, _: expedition.retreat(progress)),
}
_FORCES: Final[dict[str, type[Any]]] = {"army": Army, "deck": Deck}


class SaihaiCareer(Career[Battle]):
    shapes = CareerShapes(
        camp.Camp,
        Ticket,
        showing.Briefing,
        answers.Hint | None,
        {order: shape for order, (shape, _) in _ORDERS.items()},
    )

    def begin(self, rng: Rng) -> JsonObject:
        return write(begin(rng))

    def camp(self, document: JsonObject) -> JsonObject:
        return write(camp.show(read(document)))

    def outline(self, document: JsonObject) -> list[Message]:
        return showing.outline(read(document))

    def answer(self, document: JsonObject, question: str, query: JsonObject) -> Json:
        draft = schema.read(query, schema.look_up(_FORCES, question, "question"))
        return forces.review(draft, collection.faults(draft, read(document).owned))

    def order(
        self, document: JsonObject, order: str, query: JsonObject, in_hand: Collection[str]
    ) -> tuple[JsonObject, Sortie | None]:
        shape, carry_out = schema.look_up(_ORDERS, order, "order")
        if order in ("march", "retreat") and expedition.SLOT in in_hand:
            raise illegal("expedition", "still-fighting")
        progress = read(document)
        sortie = carry_out(progress, schema.read(query, shape))
        return write(progress), sortie

    def title(self, ticket: JsonObject) -> list[str]:
        return showing.title(_ticket(ticket))

    def settle(self, document: JsonObject, played: Played[Battle]) -> tuple[JsonObject, JsonObject]:
        progress, ticket = read(document), _ticket(played.ticket)
        assert played.machine.outcome is not None
        winners = played.machine.outcome.winners
        if played.practice:
            ticket.report = Report()
        elif ticket.kind == "expedition":
            ticket.report = expedition.settle(progress, played, winners)
        elif ticket.kind == "puzzle":
            ticket.report = puzzles.settle(progress, ticket, winners)
        else:
            ticket.report = battles.settle(progress, ticket, winners)
        progress.coins += ticket.report.coins
        return write(progress), write(ticket)

    def briefing(self, document: JsonObject, played: Played[Battle]) -> JsonObject:
        return write(showing.briefing(read(document), _ticket(played.ticket), played))

    def reopen(
        self, document: JsonObject, played: Played[Battle]
    ) -> tuple[JsonObject, JsonObject, Battle, list[Event]]:
        progress, ticket, battle = read(document), _ticket(played.ticket), played.machine.copy()
        if refusal := revive.obstacle(ticket, played):
            raise refusal
        progress.spend(terms.REVIVE_PRICE, "revive")
        ticket.is_revived, ticket.report = True, None
        rng = seeding.from_text(progress.offer_rng)
        events = revive.revive(battle, rng.fork())
        progress.offer_rng = seeding.to_text(rng)
        return write(progress), write(ticket), battle, events

    def deal_afresh(self, machine: Battle, rng: Rng) -> None:
        revive.hide_again(machine, rng)

    def hint(self, played: Played[Battle]) -> Json:
        ticket = _ticket(played.ticket)
        if ticket.kind != "puzzle" or played.machine.to_act != 0:
            raise illegal("puzzles", "no-hint")
        return answers.hint(ticket.name, played.machine)

    def reply(self, ticket: JsonObject, machine: Battle) -> int:
        return answers.reply(_ticket(ticket).name, machine)


def _ticket(document: JsonObject) -> Ticket:
    ticket = schema.read(document, Ticket, "ticket")
    schema.index_of(showing.SERIES[ticket.kind], ticket.name, "ticket.name")
    return ticket
