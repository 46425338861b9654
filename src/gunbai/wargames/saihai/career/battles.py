"""The single battles: the chronicle's chapters, free battles and the overlord's camp."""

from dataclasses import dataclass
from typing import Final

from gunbai.engine import schema
from gunbai.engine.career import Sortie
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import illegal
from gunbai.wargames.saihai.career import collection, terms
from gunbai.wargames.saihai.career.foes import FOES, Foe
from gunbai.wargames.saihai.career.progress import Progress, Report, Ticket, write
from gunbai.wargames.saihai.career.terms import Level
from gunbai.wargames.saihai.content.built_in import Rules
from gunbai.wargames.saihai.position.handicaps import Handicap

SLOT: Final = "battle"


@dataclass
class Engagement:
    name: str
    level: Level
    practice: bool = False


@dataclass
class FreeBattle(Engagement):
    rules: Rules = "one_hit"


@dataclass
class Challenge:
    practice: bool = False


def open_chapters(progress: Progress) -> list[str]:
    """Those that have been won, and the first that has not."""
    names = list(FOES.chapters)
    won = next((n for n, name in enumerate(names) if name not in progress.cleared), len(names))
    return names[: won + 1]


def chapter(progress: Progress, asked: Engagement) -> Sortie:
    foe = schema.look_up(FOES.chapters, asked.name, "name")
    if asked.name not in open_chapters(progress):
        raise illegal("chronicle", "chapter-closed")
    progress.level = asked.level
    options = _against(foe, progress)
    return _sortie(progress, Ticket("chapter", asked.name, asked.level), options, asked.practice)


def free(progress: Progress, asked: FreeBattle) -> Sortie:
    their_deck = schema.look_up(FOES.free, asked.name, "name")
    progress.level, progress.rules = asked.level, asked.rules
    options = {
        "rules": asked.rules,
        "armies": [schema.write(progress.army), asked.name],
        "decks": [schema.write(progress.deck), their_deck],
    }
    return _sortie(progress, Ticket("free", asked.name, asked.level), options, asked.practice)


def overlord(progress: Progress, asked: Challenge) -> Sortie:
    if not progress.has_overlord:
        raise illegal("overlord", "overlord-closed")
    ticket = Ticket("overlord", "overlord", FOES.overlord.level)
    options = {**_against(FOES.overlord, progress), "second_mover": 1}
    return _sortie(progress, ticket, options, asked.practice)


def prize(progress: Progress, ticket: Ticket) -> int:
    """What a win would pay now."""
    if ticket.kind == "overlord":
        return terms.OVERLORD_PAY if progress.overlord_wins else terms.OVERLORD_FIRST_PAY
    pay = terms.FREE_BATTLE_PAY
    if ticket.kind == "chapter":
        told = FOES.chapters[ticket.name]
        pay = told.pay if ticket.name in progress.cleared else told.first_pay
    return pay * terms.LEVEL_SHARES[ticket.level] // 100


def settle(progress: Progress, ticket: Ticket, winners: tuple[int, ...]) -> Report:
    if winners != (0,):
        return Report(coins=0 if winners else terms.DRAW_PAY)
    report, had_expedition = Report(coins=prize(progress, ticket)), progress.has_expedition
    if ticket.kind == "overlord":
        report.is_first = progress.overlord_wins == 0
        progress.overlord_wins += 1
    elif ticket.kind == "chapter":
        report.is_first = ticket.name not in progress.cleared
        levels = (ticket.level, progress.cleared.get(ticket.name, ticket.level))
        progress.cleared[ticket.name] = max(levels, key=terms.LEVEL_SHARES.__getitem__)
    if progress.has_expedition and not had_expedition:
        report.opened = "expedition"
    return report


def _against(foe: Foe, progress: Progress) -> JsonObject:
    # Cinnabar's host takes the place of the army that is named for it.
    armies = [schema.write(progress.army), "standard"]
    return {**foe.options(Handicap(), progress.deck), "armies": armies}


def _sortie(progress: Progress, ticket: Ticket, options: JsonObject, practice: bool) -> Sortie:
    collection.check(progress.army, progress.owned)
    collection.check(progress.deck, progress.owned)
    return Sortie(SLOT, options, ticket.level, write(ticket), practice)
