"""Armies and decks: what makes one legal, the ready-made ones, and the form they are kept in."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, TypedDict

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Fault, InvalidData, invalid, quote
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.wargames.saihai.content.built_in import CONTENT, Content
from gunbai.wargames.saihai.core.squares import BY_NAME, NAMES, WIDTH

BUDGET: Final = 26
DECK_SIZE: Final = 30
VERSION: Final = 1
_CENTRE: Final = WIDTH // 2
_Handlers = Mapping[str, Callable[[Any], object]]


@dataclass(frozen=True)
class Trait:
    name: str
    # The square of the piece that bears it, as seat 0 would set the army out.
    at: str


@dataclass(frozen=True)
class Army:
    # From its owner's left. An empty square is "".
    back: Annotated[list[str], Between(WIDTH, WIDTH)]
    trait: Trait | None = None
    version: Literal[1] = 1

    def line_up(self) -> list[str]:
        """The pieces on a1 to i2."""
        return [*self.back, *["pawn"] * WIDTH]

    def cost(self, content: Content = CONTENT) -> int:
        return sum(content.pieces[name].cost for name in self.back if name in content.pieces)


@dataclass(frozen=True)
class Deck:
    cards: Annotated[dict[str, Annotated[int, Between(0, 99)]], Between(0, 200)]
    version: Literal[1] = 1


@dataclass(frozen=True)
class _ReadyMade:
    armies: dict[str, Army]
    decks: dict[str, dict[str, int]]


_READY_MADE: Final = schema.read_packaged(__package__, "data/ready_made.toml", _ReadyMade)
ARMIES: Final = _READY_MADE.armies
DECKS: Final = {name: Deck(cards) for name, cards in _READY_MADE.decks.items()}


def recruits(content: Content = CONTENT) -> list[str]:
    return [name for name in content.pieces if name not in ("king", "pawn")]


def army_faults(army: Army, content: Content = CONTENT) -> Iterator[InvalidData]:
    for file, name in enumerate(army.back):
        place = f"back[{file}]"
        if (name == "king") != (file == _CENTRE):
            yield invalid(place, "king-centre")
        elif name == "pawn":
            yield invalid(place, "pawn-behind")
        elif name and name not in content.pieces:
            yield schema.unknown(place, name, recruits(content))
    if army.cost(content) > BUDGET:
        yield invalid("back", "over-budget", cost=army.cost(content), budget=BUDGET)
    yield from trait_faults(army.trait, army.line_up(), "trait", content)


def trait_faults(
    trait: Trait | None, line_up: list[str], place: str, content: Content
) -> Iterator[InvalidData]:
    if trait is None:
        return
    if trait.name not in content.traits:
        yield schema.unknown(f"{place}.name", trait.name, content.traits)
    if trait.at not in NAMES[: len(line_up)] or not line_up[BY_NAME[trait.at]]:
        yield invalid(f"{place}.at", "no-bearer", at=quote(trait.at))


def deck_faults(deck: Deck, content: Content = CONTENT) -> Iterator[InvalidData]:
    for name, copies in deck.cards.items():
        if name not in content.cards:
            yield schema.unknown("cards", name, content.cards)
        elif copies > (limit := content.cards[name].copies):
            yield invalid(f"cards.{name}", "copies", card=name, copies=copies, limit=limit)
    if (size := sum(deck.cards.values())) != DECK_SIZE:
        yield invalid("cards", "deck-size", size=size, needed=DECK_SIZE)


def army(given: Json, place: str = "", content: Content = CONTENT) -> Army:
    """A legal army, from a ready-made one's name or from its document."""
    if isinstance(given, str):
        return schema.look_up(ARMIES, given, place)
    read = schema.read_versioned(given, Army, VERSION, place)
    for fault in army_faults(read, content):
        raise fault.inside(place)
    return read


def deck(given: Json, place: str = "", content: Content = CONTENT) -> Deck:
    """A legal deck, from a ready-made one's name or from its document."""
    if isinstance(given, str):
        return schema.look_up(DECKS, given, place)
    read = schema.read_versioned(given, Deck, VERSION, place)
    for fault in deck_faults(read, content):
        raise fault.inside(place)
    return read


class Review(TypedDict):
    """Of an editor's draft: its cost or size, and everything that is wrong with it."""

    total: int
    faults: Annotated[list[JsonObject], Like(list[Fault])]


def review(draft: Army | Deck, faults: Iterable[InvalidData], content: Content = CONTENT) -> Review:
    total = draft.cost(content) if isinstance(draft, Army) else sum(draft.cards.values())
    return Review(total=total, faults=[fault.to_json() for fault in faults])


class Workshop:
    """What the editors ask, under one set of content."""

    def __init__(self, content: Content = CONTENT) -> None:
        self._content = content
        self.questions: _Handlers = {"army": self._review_army, "deck": self._review_deck}
        self.shelves: _Handlers = {"army": self._kept_army, "deck": self._kept_deck}

    def _review_army(self, draft: Army) -> Review:
        return review(draft, army_faults(draft, self._content), self._content)

    def _review_deck(self, draft: Deck) -> Review:
        return review(draft, deck_faults(draft, self._content))

    def _kept_army(self, document: JsonObject) -> Army:
        return army(document, "", self._content)

    def _kept_deck(self, document: JsonObject) -> Deck:
        return deck(document, "", self._content)
