"""What the page is told between games. The generators are never among it."""

from typing import TypedDict

from gunbai.wargames.saihai.career import battles, collection, expedition, terms
from gunbai.wargames.saihai.career.foes import FOES, Foe
from gunbai.wargames.saihai.career.progress import Expedition, Kind, Progress, Pull, Ticket
from gunbai.wargames.saihai.career.puzzles import PUZZLES
from gunbai.wargames.saihai.career.terms import Level
from gunbai.wargames.saihai.content.built_in import Rules
from gunbai.wargames.saihai.content.forces import Army, Deck
from gunbai.wargames.saihai.position.handicaps import Host
from gunbai.wargames.saihai.position.set_up import Terrain
from gunbai.wargames.saihai.position.shape import SeatNumber

_Prizes = dict[Level, int]


class Enemy(TypedDict):
    host: Host
    terrain: list[Terrain]
    extra_cards: int


class Chapter(Enemy):
    name: str
    is_open: bool
    cleared: Level | None
    prizes: _Prizes


class Stage(Enemy):
    name: str
    level: Level
    purse: int


class Overlord(Enemy):
    is_open: bool
    wins: int
    prize: int


class Free(TypedDict):
    foes: dict[str, str]
    prizes: _Prizes


class Recruiting(TypedDict):
    # Each number of pulls with its price, and of stars with its percent.
    prices: list[tuple[terms.PullCount, int]]
    card_percents: list[tuple[int, int]]
    piece_percent: int
    pieces: tuple[str, ...]
    until_pity: int
    most_owned: int
    refund: int
    last_pulls: list[Pull]


class Road(TypedDict):
    host: Host
    won: int
    purse: int
    extra_cards: int
    offered: str | None


class Expeditions(TypedDict):
    is_open: bool
    opens_after: int
    completed: int
    bonus: int
    camps: list[Stage]
    road: Road | None
    spoils: dict[str, Road]


class Standing(TypedDict):
    seat: SeatNumber
    piece: str


class Puzzle(TypedDict):
    name: str
    is_solved: bool
    turns: int
    hand: list[str]
    terrain: dict[str, Terrain]
    pieces: dict[str, Standing]


class Puzzles(TypedDict):
    pay: int
    bonus: int
    all: list[Puzzle]


class Camp(TypedDict):
    coins: int
    level: Level
    rules: Rules
    # Each level, with the hundredths of a reward that it pays.
    shares: list[tuple[Level, int]]
    army: Army
    deck: Deck
    owned: dict[str, int]
    chapters: list[Chapter]
    free: Free
    recruiting: Recruiting
    expedition: Expeditions
    puzzles: Puzzles
    overlord: Overlord


def show(progress: Progress) -> Camp:
    puzzles = [_puzzle(progress, name) for name in PUZZLES]
    return {
        "coins": progress.coins,
        "level": progress.level,
        "rules": progress.rules,
        "shares": list(terms.LEVEL_SHARES.items()),
        "army": progress.army,
        "deck": progress.deck,
        "owned": {name: progress.owned.get(name, 0) for name in collection.SCARCE},
        "chapters": [_chapter(progress, name) for name in FOES.chapters],
        "free": {"foes": FOES.free, "prizes": _prizes(progress, "free", "")},
        "recruiting": _recruiting(progress),
        "expedition": _expeditions(progress),
        "puzzles": {"pay": terms.PUZZLE_PAY, "bonus": terms.ALL_PUZZLES_BONUS, "all": puzzles},
        "overlord": {
            **_enemy(FOES.overlord),
            "is_open": progress.has_overlord,
            "wins": progress.overlord_wins,
            "prize": battles.prize(progress, Ticket("overlord", "", FOES.overlord.level)),
        },
    }


def _enemy(foe: Foe) -> Enemy:
    return Enemy(host=foe.host(), terrain=foe.terrain, extra_cards=foe.extra_cards)


def _prizes(progress: Progress, kind: Kind, name: str) -> _Prizes:
    return {it: battles.prize(progress, Ticket(kind, name, it)) for it in terms.LEVEL_SHARES}


def _chapter(progress: Progress, name: str) -> Chapter:
    return {
        **_enemy(FOES.chapters[name]),
        "name": name,
        "is_open": name in battles.open_chapters(progress),
        "cleared": progress.cleared.get(name),
        "prizes": _prizes(progress, "chapter", name),
    }


def _recruiting(progress: Progress) -> Recruiting:
    return {
        "prices": list(terms.PULL_PRICES.items()),
        "card_percents": list(terms.CARD_PERCENTS.items()),
        "piece_percent": terms.PIECE_PERCENT,
        "pieces": terms.RECRUITED_PIECES,
        "until_pity": terms.PITY_AFTER + 1 - progress.drought,
        "most_owned": terms.MOST_OWNED,
        "refund": terms.REFUND,
        "last_pulls": progress.last_pulls,
    }


def _expeditions(progress: Progress) -> Expeditions:
    road = progress.expedition
    return {
        "is_open": progress.has_expedition,
        "opens_after": terms.EXPEDITION_OPENS_AFTER,
        "completed": progress.expeditions_completed,
        "bonus": terms.COMPLETION_BONUS,
        "camps": [
            {**_enemy(camp), "name": name, "level": camp.level, "purse": purse}
            for (name, camp), purse in zip(FOES.camps.items(), terms.PURSES, strict=True)
        ],
        "road": _road(road) if road else None,
        "spoils": {name: _road(it) for name, it in expedition.spoils(road).items()} if road else {},
    }


def _road(it: Expedition) -> Road:
    return Road(
        host=it.host, won=it.won, purse=it.purse, extra_cards=it.extra_cards, offered=it.offered
    )


def _puzzle(progress: Progress, name: str) -> Puzzle:
    puzzle, position = PUZZLES[name], PUZZLES[name].position()
    return {
        "name": name,
        "is_solved": name in progress.solved,
        "turns": puzzle.turns,
        "hand": puzzle.hand,
        "terrain": position["terrain"],
        "pieces": position["pieces"],
    }
