"""What the page is told of a career. The generators are never among it."""

from dataclasses import replace

from gunbai.engine import schema
from gunbai.engine.career import Played
from gunbai.engine.documents import JsonObject
from gunbai.engine.message import Message, say
from gunbai.wargames.saihai.career import battles, collection, expedition, revive, terms
from gunbai.wargames.saihai.career.foes import FOES, Foe
from gunbai.wargames.saihai.career.progress import Expedition, Progress, Ticket
from gunbai.wargames.saihai.career.puzzles import PUZZLES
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


def camp(progress: Progress) -> JsonObject:
    return {
        "coins": progress.coins,
        "level": progress.level,
        "rules": progress.rules,
        "shares": terms.LEVEL_SHARES,
        "army": schema.write(progress.army),
        "deck": schema.write(progress.deck),
        "owned": {name: progress.owned.get(name, 0) for name in collection.SCARCE},
        "chapters": _chapters(progress),
        "free": {"foes": FOES.free, "prizes": _prizes(progress, Ticket("free", "", "veteran"))},
        "recruiting": _recruiting(progress),
        "expedition": _expedition(progress),
        "puzzles": _puzzles(progress),
        "overlord": {
            **_foe(FOES.overlord),
            "is_open": progress.has_overlord,
            "wins": progress.overlord_wins,
            "prize": battles.prize(progress, Ticket("overlord", "", FOES.overlord.level)),
        },
    }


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


def briefing(progress: Progress, ticket: Ticket, played: Played[Battle]) -> JsonObject:
    series = SERIES[ticket.kind]
    number = series.index(ticket.name) + 1
    return {
        **schema.write(ticket),
        "number": number,
        "next": series[number] if number < len(series) else None,
        "rules": rules_of(played.machine.book),
        "turns": played.machine.turn_limit,
        "coins": progress.coins,
        "purse": progress.expedition.purse if progress.expedition else None,
        "revive_price": None if revive.obstacle(ticket, played) else terms.REVIVE_PRICE,
    }


def _foe(foe: Foe) -> JsonObject:
    return {
        "host": schema.write(foe.host()),
        "terrain": foe.terrain,
        "extra_cards": foe.extra_cards,
    }


def _prizes(progress: Progress, ticket: Ticket) -> dict[str, int]:
    return {it: battles.prize(progress, replace(ticket, level=it)) for it in terms.LEVEL_SHARES}


def _chapters(progress: Progress) -> list[JsonObject]:
    return [
        {
            **_foe(chapter),
            "name": name,
            "is_open": name in battles.open_chapters(progress),
            "cleared": progress.cleared.get(name),
            "prizes": _prizes(progress, Ticket("chapter", name, "veteran")),
        }
        for name, chapter in FOES.chapters.items()
    ]


def _recruiting(progress: Progress) -> JsonObject:
    return {
        "prices": [{"count": count, "price": price} for count, price in terms.PULL_PRICES.items()],
        "piece_percent": terms.PIECE_PERCENT,
        "card_percents": [
            {"stars": stars, "percent": percent} for stars, percent in terms.CARD_PERCENTS.items()
        ],
        "pieces": list(terms.RECRUITED_PIECES),
        "until_pity": terms.PITY_AFTER + 1 - progress.drought,
        "most_owned": terms.MOST_OWNED,
        "refund": terms.REFUND,
        "last_pulls": schema.write(progress.last_pulls),
    }


def _expedition(progress: Progress) -> JsonObject:
    road = progress.expedition
    return {
        "is_open": progress.has_expedition,
        "opens_after": terms.EXPEDITION_OPENS_AFTER,
        "completed": progress.expeditions_completed,
        "bonus": terms.COMPLETION_BONUS,
        "camps": [
            {**_foe(camp), "name": name, "level": camp.level, "purse": purse}
            for (name, camp), purse in zip(FOES.camps.items(), terms.PURSES, strict=True)
        ],
        "road": road and _road(road),
        "spoils": {name: _road(it) for name, it in expedition.spoils(road).items()} if road else {},
    }


def _road(road: Expedition) -> JsonObject:
    return {**schema.write(road), "purse": road.purse}


def _puzzles(progress: Progress) -> JsonObject:
    return {
        "pay": terms.PUZZLE_PAY,
        "bonus": terms.ALL_PUZZLES_BONUS,
        "all": [
            {"name": name, "is_solved": name in progress.solved, **puzzle.position()}
            for name, puzzle in PUZZLES.items()
        ],
    }
