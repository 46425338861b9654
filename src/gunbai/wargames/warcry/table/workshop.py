"""What the deck builder and `gunbai check` ask of the rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Final, Literal

from gunbai.engine import schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, invalid
from gunbai.engine.file_report import FileReport
from gunbai.engine.message import Message, say
from gunbai.wargames.warcry.content import built_in, card_lists, deck_text, decks, describing, specs
from gunbai.wargames.warcry.content.decks import DeckList
from gunbai.wargames.warcry.content.specs import CardTable, Pack, Specs

_LEAST_RECOGNISED: Final = 3


@dataclass(frozen=True)
class _OfDeck:
    deck: Json
    language: Literal["en", "ja"] = "en"


@dataclass(frozen=True)
class _OfFile:
    """`data` is in base 64. `cards` are the player's own, which a deck may name."""

    name: str = ""
    data: str = ""
    text: str | None = None
    cards: CardTable = field(default_factory=dict)

    def decoded(self) -> bytes:
        return text_files.from_base64(self.data, "data")


def catalogue() -> JsonObject:
    return {
        "cards": {
            card_id: {**describing.face(card), "faction": faction}
            for faction, cards in built_in.FACTIONS.items()
            for card_id, card in cards.items()
        },
        "decks": {
            deck_id: {**deck.to_json(), "alignment": min(deck.alignments())}
            for deck_id, deck in decks.READY_MADE.items()
        },
    }


def answer(question: str, query: JsonObject) -> Json:
    return schema.look_up(_QUESTIONS, question, "question")(query)


def shelve(kind: str, document: JsonObject) -> JsonObject:
    if kind == "deck":
        return decks.read(document).to_json()
    if kind == "cards":
        return _pack(_read_pack(document))
    raise schema.unknown("kind", kind, ("deck", "cards"))


def check_file(name: str, data: bytes) -> FileReport | None:
    if not name.lower().endswith((".toml", ".csv", ".tsv", ".txt", ".xlsx", ".dec", ".deck")):
        return None
    if (listed := card_lists.read(name, data)) is not None:
        _require_rows(listed)
        entries = [describing.listed(card) for card in listed.cards.values()]
        return FileReport(_summary(listed), entries, listed.refused)
    if name.lower().endswith(".toml"):
        return None
    reading = deck_text.read_file(data, {})
    if len(reading.counts) < _LEAST_RECOGNISED:
        return None
    deck = reading.deck({})
    if faults := [*reading.faults, *decks.faults(deck)]:
        return FileReport(refused=faults)
    known = deck.known()
    notes = [say("check-deck", army=sum(deck.army.values()), actions=sum(deck.actions.values()))]
    for card_id, count in (deck.army | deck.actions).items():
        notes.append(say("check-deck-card", count=count, **decks.names(known[card_id])))
    return FileReport(notes)


def _require_rows(listed: card_lists.CardList) -> None:
    if not (listed.cards or listed.refused):
        raise invalid("", "no-card-list")


def _summary(listed: card_lists.CardList) -> list[Message]:
    unenforced = sum(bool(card.text) for card in listed.cards.values())
    said = [say("check-cards", count=len(listed.cards), unenforced=unenforced)]
    if listed.ignored:
        said.append(say("check-ignored", columns=", ".join(listed.ignored)))
    return said


def _read_pack(document: JsonObject) -> Specs:
    cards = schema.read_versioned(document, Pack, specs.VERSION).cards
    specs.check_all(cards, "cards")
    built_in.refuse_built_in_ids(cards, "cards")
    return cards


def _pack(cards: Specs) -> JsonObject:
    return {
        "version": specs.VERSION,
        "cards": {key: specs.written(card) for key, card in cards.items()},
    }


def _faults(faults: list[InvalidData]) -> list[JsonObject]:
    return [fault.message.to_json() for fault in faults]


def _curve(deck: DeckList, counts: dict[str, int]) -> list[int]:
    """How many cards there are of each cost, from 0."""
    known = deck.known()
    costs = Counter(known[card].cost for card in Counter(counts).elements())
    return [costs[cost] for cost in range(max(costs, default=0) + 1)]


def _review(query: JsonObject) -> Json:
    deck = decks.read(schema.read(query, _OfDeck).deck)
    known = deck.known()
    dice = [die for card in Counter(deck.actions).elements() if (die := known[card].die)]
    return {
        "faults": _faults(decks.faults(deck)),
        "alignments": sorted(deck.alignments()),
        "curves": {part: _curve(deck, counts) for part, counts in deck.parts().items()},
        "mean_die": sum(dice) / len(dice) if dice else None,
    }


def _export(query: JsonObject) -> Json:
    asked = schema.read(query, _OfDeck)
    return deck_text.write(decks.read(asked.deck), asked.language)


def _import_deck(query: JsonObject) -> Json:
    asked = schema.read(query, _OfFile)
    if asked.text is None:
        reading = deck_text.read_file(asked.decoded(), asked.cards)
    else:
        reading = deck_text.read(asked.text, asked.cards)
    if not reading.counts and not reading.faults:
        raise invalid("", "no-deck")
    return {"deck": reading.deck(asked.cards).to_json(), "faults": _faults(reading.faults)}


def _import_cards(query: JsonObject) -> Json:
    asked = schema.read(query, _OfFile)
    listed = card_lists.read(asked.name, asked.decoded()) or card_lists.CardList()
    _require_rows(listed)
    return {
        "pack": _pack(listed.cards),
        "faces": {key: describing.face(card) for key, card in listed.cards.items()},
        "notes": [note.to_json() for note in _summary(listed)],
        "refused": [fault.to_json() for fault in listed.refused],
    }


def _faces(query: JsonObject) -> Json:
    return {key: describing.face(card) for key, card in _read_pack(query).items()}


def _templates(query: JsonObject) -> Json:
    folder = files("gunbai.wargames.warcry.content") / "data"
    return {kind: (folder / f"template.{kind}").read_text("utf-8") for kind in ("csv", "toml")}


_QUESTIONS: Final[dict[str, Callable[[JsonObject], Json]]] = {
    "review": _review,
    "export": _export,
    "import_deck": _import_deck,
    "import_cards": _import_cards,
    "faces": _faces,
    "templates": _templates,
}
