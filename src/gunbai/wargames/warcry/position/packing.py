"""What a pack may do in WarCry: change and add cards and ready-made decks."""

from typing import ClassVar

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import InvalidData, inside, invalid
from gunbai.engine.events import Event
from gunbai.engine.file_report import Listed
from gunbai.engine.packs import Pack, Packing, Section, Tables
from gunbai.wargames.warcry.content import card_lists, decks, describing, specs
from gunbai.wargames.warcry.content.built_in import BUILT_IN, card_set
from gunbai.wargames.warcry.content.decks import DeckList
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.position import set_up


class WarCryPacking(Packing[War]):
    game = "warcry"
    sections: ClassVar = {
        "cards": Section(specs.CardSpec, BUILT_IN, is_open=True),
        "decks": Section(DeckList, decks.READY_MADE, is_open=True),
    }

    def check(self, content: Tables) -> None:
        specs.check_all(content["cards"], "cards")
        for card_id, card in BUILT_IN.items():
            if content["cards"][card_id].is_army != card.is_army:
                raise invalid(f"cards.{card_id}.type", "pack-fixed")
        card_set(content["cards"])
        for name in content["decks"]:
            with inside(f"decks.{name}"):
                legal_deck(name, content)

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[War, list[Event]]:
        lists, chosen = [], schema.read(options, set_up.Options).decks
        for seat, given in enumerate(chosen):
            with inside(f"decks[{seat}]"):
                lists.append(legal_deck(given, content))
        return set_up.lay_out(chosen, lists, content["cards"]).begin(rng)

    def from_table(self, data: bytes) -> tuple[JsonObject, list[InvalidData]] | None:
        if (listed := card_lists.read("", data)) is None:
            return None
        cards = {key: specs.written(card) for key, card in listed.cards.items()}
        return {"cards": cards}, listed.refused

    def listed(self, pack: Pack) -> list[Listed]:
        return [describing.listed(card) for card in pack.changes.get("cards", {}).values()]


def legal_deck(given: Json, content: Tables) -> DeckList:
    """From an id or a document. The pack's cards count as its own."""
    if isinstance(given, str):
        deck = schema.look_up(content["decks"], given, "")
    else:
        deck = schema.read_versioned(given, DeckList, specs.VERSION)
    return decks.legal(decks.with_cards(deck, content["cards"]))
