"""A player's pair of decks, and the rules for building them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Annotated, Final, Literal, NotRequired, TypedDict

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.engine.marks import Like
from gunbai.engine.schema import Between
from gunbai.wargames.warcry.content import built_in, specs
from gunbai.wargames.warcry.content.specs import CardSpec, CardTable, Name, Specs

LEAST_CARDS: Final = 30
MOST_CARDS: Final = 300

Counts = Annotated[dict[str, Annotated[int, Between(1, 99)]], Between(0, MOST_CARDS)]


WrittenCards = dict[str, Annotated[Json, Like(CardSpec, is_abridged=True)]]


class WrittenDeck(TypedDict):
    version: Literal[1]
    name: NotRequired[str]
    name_ja: NotRequired[str]
    army: dict[str, int]
    actions: dict[str, int]
    cards: WrittenCards


DeckJson = Annotated[Json, Like(WrittenDeck)]


@dataclass(frozen=True)
class DeckList:
    """Counts by card id. `cards` holds those that are the player's own. It may be unfinished."""

    version: Literal[1] = 1
    name: Name | None = None
    name_ja: Name | None = None
    army: Counts = field(default_factory=dict)
    actions: Counts = field(default_factory=dict)
    cards: CardTable = field(default_factory=dict)

    def known(self) -> Specs:
        return {**built_in.BUILT_IN, **self.cards}

    def parts(self) -> dict[str, dict[str, int]]:
        return {"army": self.army, "actions": self.actions}

    def alignments(self) -> set[str]:
        known = self.known()
        return {known[card_id].alignment for card_id in (*self.army, *self.actions)} - {"neutral"}

    def own_cards(self) -> dict[str, CardSpec]:
        return {key: card for key, card in self.cards.items() if key in self.army | self.actions}

    def to_json(self) -> JsonObject:
        names = {key: name for key in ("name", "name_ja") if (name := getattr(self, key))}
        return {
            "version": self.version,
            **names,
            "army": dict(self.army),
            "actions": dict(self.actions),
            "cards": {key: specs.written(card) for key, card in self.own_cards().items()},
        }


READY_MADE: Final = schema.read_packaged(__package__, "data/decks.toml", dict[str, DeckList])


def read(data: Json) -> DeckList:
    """A ready-made deck by its id, or a list whose cards all exist. It need not be legal."""
    if isinstance(data, str):
        return schema.look_up(READY_MADE, data, "")
    return with_cards(schema.read_versioned(data, DeckList, specs.VERSION), {})


def with_cards(deck: DeckList, shared: Specs) -> DeckList:
    """The deck with a pack's cards as its own, if it then names no card that does not exist."""
    specs.check_all(deck.cards, "cards")
    built_in.refuse_built_in_ids(deck.cards, "cards")
    deck = replace(deck, cards={**deck.cards, **shared})
    known = deck.known()
    for part, counts in deck.parts().items():
        for card_id in counts:
            if card_id not in known:
                raise schema.unknown(part, card_id, known)
    return deck


def faults(deck: DeckList) -> list[InvalidData]:
    """Every building rule that a deck breaks."""
    found, known = [], deck.known()
    for part, counts in deck.parts().items():
        size = sum(counts.values())
        if not LEAST_CARDS <= size <= MOST_CARDS:
            limits = {"low": LEAST_CARDS, "high": MOST_CARDS}
            found.append(invalid(part, "deck-size", part=part, count=size, **limits))
        # Cards of one name are copies, whatever else they say.
        by_name: Counter[str] = Counter()
        for card_id, count in counts.items():
            card = known[card_id]
            name = specs.id_for(card.name) or card_id
            by_name[name] += count
            if by_name[name] > card.copies:
                limit = {"count": by_name[name], "most": card.copies}
                found.append(invalid(part, "copies", **limit, **names(card)))
            if card.is_army != (part == "army"):
                found.append(invalid(part, "wrong-deck", part=part, **names(card)))
    if len(deck.alignments()) > 1:
        found.append(invalid("", "mixed-alignment"))
    return found


def legal(deck: DeckList) -> DeckList:
    for fault in faults(deck):
        raise fault
    return deck


def names(card: CardSpec) -> JsonObject:
    return {"card_en": card.name, "card_ja": card.name_ja or card.name}
