"""What the page is told of a career's games, and of a saved career."""

from dataclasses import dataclass

from gunbai.engine.career import Played
from gunbai.engine.message import Message, say
from gunbai.wargames.saihai.career import revive, terms
from gunbai.wargames.saihai.career.foes import FOES
from gunbai.wargames.saihai.career.progress import Progress, Ticket
from gunbai.wargames.saihai.career.puzzles import PUZZLES
from gunbai.wargames.saihai.content.built_in import Rules
from gunbai.wargames.saihai.content.fitting_out import rules_of
from gunbai.wargames.saihai.core.machine import Battle

# By a ticket's kind: what its name may be, in order.
SERIES = {
    "chapter": list(FOES.chapters),
    "free": list(FOES.free),
    "overlord": ["overlord"],
    "expedition": list(FOES.camps),
    "puzzle": list(PUZZLES),
}


@dataclass(kw_only=True)
class Briefing(Ticket):
    number: int
    next: str | None
    rules: Rules
    turns: int
    coins: int
    # Of the expedition that is under way now, which may be a later one.
    purse: int | None
    revive_price: int | None


def outline(progress: Progress) -> list[Message]:
    road = progress.expedition
    return [
        say("outline-coins", coins=progress.coins),
        say("outline-chapters", count=len(progress.cleared), of=len(FOES.chapters)),
        say("outline-puzzles", count=len(progress.solved), of=len(PUZZLES)),
        say("outline-collection", count=sum(progress.owned.values())),
        say("outline-expeditions", count=progress.expeditions_completed),
        say("outline-on-the-road", count=road.won) if road else say("outline-at-home"),
        say("outline-overlord", count=progress.overlord_wins),
    ]


def title(ticket: Ticket) -> list[str]:
    part = {"chapter": "chronicle", "puzzle": "puzzles"}.get(ticket.kind, ticket.kind)
    has_name = ticket.kind not in ("free", "overlord")
    return [f"part-{part}", *[f"{ticket.kind}-{ticket.name}"] * has_name]


def briefing(progress: Progress, ticket: Ticket, played: Played[Battle]) -> Briefing:
    series = SERIES[ticket.kind]
    number = series.index(ticket.name) + 1
    return Briefing(
        **vars(ticket),
        number=number,
        next=series[number] if number < len(series) else None,
        rules=rules_of(played.machine.book),
        turns=played.machine.turn_limit,
        coins=progress.coins,
        purse=progress.expedition.purse if progress.expedition else None,
        revive_price=None if revive.obstacle(ticket, played) else terms.REVIVE_PRICE,
    )
