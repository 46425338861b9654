"""What the deck builder and `gunbai check` ask of the rules."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Annotated, Final, Literal, NotRequired, TypedDict

from gunbai.engine import schema, text_files
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import Fault, invalid
from gunbai.engine.file_report import FileReport
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.engine.packs import Tables
from gunbai.wargames.warcry.content import built_in, card_lists, deck_text, decks, describing, specs
from gunbai.wargames.warcry.content.composing import Composition, KeptList
from gunbai.wargames.warcry.content.decks import DeckJson, DeckList, WrittenCards
from gunbai.wargames.warcry.content.describing import Faces
from gunbai.wargames.warcry.content.specs import CardTable, Specs
from gunbai.wargames.warcry.table import ability_form

_LEAST_RECOGNISED: Final = 3


@dataclass(frozen=True)
class _OfDeck:
    deck: DeckJson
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


class Catalogue(TypedDict):
    cards: Faces
    decks: dict[str, DeckJson]


class WrittenPack(TypedDict):
    version: int
    cards: WrittenCards
    composed: NotRequired[dict[str, Annotated[Json, Like(Composition, is_abridged=True)]]]
    # The cards that `composed` changes, as they are played. It is worked out at every reading.
    amended: NotRequired[WrittenCards]


class Review(TypedDict):
    faults: list[Message]
    alignments: list[str]
    curves: dict[str, list[int]]
    mean_die: float | None
    # How many of its cards have no text that is left to the players.
    enforced: int


class ReadDeck(TypedDict):
    deck: DeckJson
    faults: list[Message]


class ReadCards(TypedDict):
    pack: WrittenPack
    faces: Faces
    notes: list[Message]
    refused: list[Annotated[JsonObject, Like(Fault)]]


_PackJson = Annotated[Json, Like(WrittenPack)]


def catalogue() -> Catalogue:
    cards: Faces = {}
    for faction, own in built_in.FACTIONS.items():
        cards |= describing.faces(own, faction)
    return {"cards": cards, "decks": {key: it.to_json() for key, it in decks.READY_MADE.items()}}


def packed_catalogue(content: Tables) -> Catalogue:
    """The page takes a pack's new cards as the player's own, so the decks carry them."""
    usual, cards = catalogue()["cards"], content["cards"]
    for key, card in cards.items():
        if key in usual and card != built_in.BUILT_IN[key]:
            usual |= describing.faces({key: card}, usual[key]["faction"])
    added = {key: card for key, card in cards.items() if key not in built_in.BUILT_IN}
    listed = {key: decks.with_cards(deck, added) for key, deck in content["decks"].items()}
    return {"cards": usual, "decks": {key: deck.to_json() for key, deck in listed.items()}}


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


def _read_list(document: Json) -> KeptList:
    given = {key: it for key, it in schema.read(document, JsonObject).items() if key != "amended"}
    kept = schema.read_versioned(given, KeptList, specs.VERSION)
    specs.check_all(kept.cards, "cards")
    built_in.refuse_built_in_ids(kept.cards, "cards")
    return kept


def _written(table: Mapping[str, object]) -> JsonObject:
    return {key: specs.written(it) for key, it in table.items()}


def _pack(cards: Specs) -> WrittenPack:
    return {"version": specs.VERSION, "cards": _written(cards)}


def _curve(deck: DeckList, counts: dict[str, int]) -> list[int]:
    """How many cards there are of each cost, from 0."""
    known = deck.known()
    costs = Counter(known[card].cost for card in Counter(counts).elements())
    return [costs[cost] for cost in range(max(costs, default=0) + 1)]


def _review(asked: _OfDeck) -> Review:
    deck = decks.read(asked.deck)
    known = deck.known()
    dice = [die for card in Counter(deck.actions).elements() if (die := known[card].die)]
    return {
        "faults": [fault.message for fault in decks.faults(deck)],
        "alignments": sorted(deck.alignments()),
        "curves": {part: _curve(deck, counts) for part, counts in deck.parts().items()},
        "mean_die": sum(dice) / len(dice) if dice else None,
        "enforced": sum(
            count
            for counts in deck.parts().values()
            for card, count in counts.items()
            if not known[card].text
        ),
    }


def _export(asked: _OfDeck) -> str:
    return deck_text.write(decks.read(asked.deck), asked.language)


def _import_deck(asked: _OfFile) -> ReadDeck:
    if asked.text is None:
        reading = deck_text.read_file(asked.decoded(), asked.cards)
    else:
        reading = deck_text.read(asked.text, asked.cards)
    if not reading.counts and not reading.faults:
        raise invalid("", "no-deck")
    faults = [fault.message for fault in reading.faults]
    return {"deck": reading.deck(asked.cards).to_json(), "faults": faults}


def _import_cards(asked: _OfFile) -> ReadCards:
    listed = card_lists.read(asked.name, asked.decoded()) or card_lists.CardList()
    _require_rows(listed)
    return {
        "pack": _pack(listed.cards),
        "faces": describing.faces(listed.cards),
        "notes": _summary(listed),
        "refused": [fault.to_json() for fault in listed.refused],
    }


def _faces(pack: _PackJson) -> Faces:
    return describing.faces(_read_list(pack).cards)


def _templates(_: JsonObject) -> dict[str, str]:
    folder = files("gunbai.wargames.warcry.content") / "data"
    return {kind: (folder / f"template.{kind}").read_text("utf-8") for kind in ("csv", "toml")}


def _keep_deck(deck: DeckJson) -> DeckJson:
    return decks.read(deck).to_json()


def _keep_cards(pack: _PackJson) -> WrittenPack:
    kept = _read_list(pack)
    written = _pack(kept.cards)
    if kept.composed:
        written |= {"composed": _written(kept.composed), "amended": _written(kept.amended())}
    return written


SHELVES: Final[dict[str, Callable[[Json], object]]] = {"deck": _keep_deck, "cards": _keep_cards}
QUESTIONS: Final[dict[str, Callable[[Json], object]]] = {
    "review": _review,
    "export": _export,
    "import_deck": _import_deck,
    "import_cards": _import_cards,
    "faces": _faces,
    "templates": _templates,
    "ability_form": ability_form.form,
    "try_abilities": ability_form.trial,
}
