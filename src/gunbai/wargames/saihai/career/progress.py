"""A career's document, and the ticket that says what one of its games is for."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, TypeAlias

from gunbai.engine import schema, seeding
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import illegal
from gunbai.engine.schema import Between
from gunbai.wargames.saihai.career import collection, terms
from gunbai.wargames.saihai.career.foes import FOES
from gunbai.wargames.saihai.career.terms import Level
from gunbai.wargames.saihai.content.built_in import CONTENT, Rules
from gunbai.wargames.saihai.content.forces import Army, Deck
from gunbai.wargames.saihai.core.squares import WIDTH
from gunbai.wargames.saihai.position.handicaps import MOST_EXTRA_CARDS, Host, check_host

VERSION: Final = 1
Kind: TypeAlias = Literal["chapter", "free", "overlord", "expedition", "puzzle"]
_Count = Annotated[int, Between(0, 1_000_000_000)]


@dataclass(frozen=True)
class Pull:
    # A card's or a piece's.
    name: str
    is_refunded: bool = False
    # What made it better than it was drawn.
    owed_to: Literal["guarantee", "pity"] | None = None


@dataclass(frozen=True)
class Expedition:
    host: Host
    deck: Deck
    # How many camps have been taken.
    won: Annotated[int, Between(0, len(terms.PURSES) - 1)] = 0
    extra_cards: Annotated[int, Between(0, MOST_EXTRA_CARDS)] = 0
    # The squares of the pieces that joined on the way, counting a1 as 0.
    newcomers: tuple[Annotated[int, Between(0, 2 * WIDTH - 1)], ...] = ()
    # The new piece among the rewards, while one is still to be chosen.
    offered: str | None = None

    @property
    def purse(self) -> int:
        return sum(terms.PURSES[: self.won])


@dataclass
class Progress:
    # Two generators, so that nothing else that the player does can change the next pull.
    pull_rng: str
    offer_rng: str
    army: Army
    deck: Deck
    coins: _Count = terms.STARTING_COINS
    owned: dict[str, Annotated[int, Between(0, terms.MOST_OWNED)]] = field(default_factory=dict)
    # Pulls since the last five-star card.
    drought: Annotated[int, Between(0, terms.PITY_AFTER)] = 0
    last_pulls: Annotated[list[Pull], Between(0, 10)] = field(default_factory=list)
    # By chapter: the highest level at which it has been won.
    cleared: dict[str, Level] = field(default_factory=dict)
    solved: Annotated[list[str], Between(0, 99)] = field(default_factory=list)
    expedition: Expedition | None = None
    expeditions_completed: _Count = 0
    overlord_wins: _Count = 0
    # As chosen last.
    level: Level = "veteran"
    rules: Rules = "one_hit"
    version: Literal[1] = 1

    @property
    def has_expedition(self) -> bool:
        return list(FOES.chapters)[terms.EXPEDITION_OPENS_AFTER - 1] in self.cleared

    @property
    def has_overlord(self) -> bool:
        return self.expeditions_completed > 0

    def spend(self, price: int, rule: str) -> None:
        if price > self.coins:
            raise illegal(rule, "too-few-coins", price=price, coins=self.coins)
        self.coins -= price


@dataclass
class Report:
    """What came of a game. `coins` is all that was paid, with any `bonus`."""

    coins: int = 0
    bonus: int = 0
    is_first: bool = False
    opened: Literal["expedition", "overlord"] | None = None
    # Of an expedition: the pieces that it lost, and those that it brought into the collection.
    fallen: list[str] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    # Whether the battle ended its expedition, and if not, the purse that it left.
    is_last: bool = False
    purse: int = 0


@dataclass
class Ticket:
    kind: Kind
    # The chapter, camp or puzzle; in a free battle, the enemy's army.
    name: str
    level: Level
    is_revived: bool = False
    report: Report | None = None


def begin(rng: Rng) -> Progress:
    generators = (seeding.to_text(rng.fork()) for _ in range(2))
    return Progress(
        next(generators), next(generators), collection.FIRST_ARMY, collection.FIRST_DECK
    )


def read(document: JsonObject) -> Progress:
    """An army or deck that today's rules refuse is still read, so that it can be mended."""
    progress = schema.read_versioned(document, Progress, VERSION)
    for generator in (progress.pull_rng, progress.offer_rng):
        seeding.from_text(generator)
    for name in progress.owned.keys() - collection.SCARCE:
        raise schema.unknown("owned", name, collection.SCARCE)
    for name in progress.cleared.keys() - FOES.chapters.keys():
        raise schema.unknown("cleared", name, FOES.chapters)
    for pull in progress.last_pulls:
        if pull.name not in CONTENT.cards and pull.name not in CONTENT.pieces:
            raise schema.unknown("last_pulls", pull.name, CONTENT.cards)
    if progress.expedition is not None:
        check_host(progress.expedition.host, "expedition.host")
        if progress.expedition.offered not in (None, *terms.EXPEDITION_PIECES):
            offered = progress.expedition.offered
            raise schema.unknown("expedition.offered", offered, terms.EXPEDITION_PIECES)
    return progress


def write(value: object) -> JsonObject:
    return dict(schema.write(value))
