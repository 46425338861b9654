"""What a pack may change in Saihai: every piece, spell, trait and card, and the ready-mades."""

from typing import Annotated, ClassVar

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.events import Event
from gunbai.engine.packs import Packing, Section, Tables
from gunbai.engine.schema import Between
from gunbai.wargames.saihai.content import forces
from gunbai.wargames.saihai.content.built_in import (
    CONTENT,
    SECTIONS,
    Ability,
    Card,
    Content,
    Piece,
    check,
)
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.position import set_up


class SaihaiPacking(Packing[Battle]):
    game = "saihai"
    sections: ClassVar = {
        "numbers": Section(Annotated[int, Between(1, 8)], {"poison_wound": CONTENT.poison_wound}),
        "pieces": Section(Piece, CONTENT.pieces),
        "spells": Section(Ability, CONTENT.spells),
        "traits": Section(Ability, CONTENT.traits),
        "cards": Section(Card, CONTENT.cards),
        "armies": Section(forces.Army, forces.ARMIES, is_open=True),
        "decks": Section(forces.Deck, forces.DECKS, is_open=True),
    }

    def check(self, content: Tables) -> None:
        in_use = content_of(content)
        check(in_use)
        for name, army in content["armies"].items():
            forces.army(schema.write(army), f"armies.{name}", in_use)
        for name, deck in content["decks"].items():
            forces.deck(schema.write(deck), f"decks.{name}", in_use)

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        asked = schema.read(options, set_up.Options)
        if asked.position is not None:
            raise invalid("position", "pack-fixed")
        documents = {
            key: [_document(content, key, seat, it) for seat, it in enumerate(getattr(asked, key))]
            for key in ("armies", "decks")
        }
        in_use = content_of(content)
        settled = set_up.settle(options | documents, in_use)
        return set_up.start(schema.read(settled, set_up.Options), rng, in_use)


def content_of(content: Tables) -> Content:
    tables: JsonObject = {name: dict(content[name]) for name in SECTIONS}
    return Content(**content["numbers"], **tables)


def _document(content: Tables, key: str, seat: int, given: Json) -> Json:
    if not isinstance(given, str):
        return given
    return schema.write(schema.look_up(content[key], given, f"{key}[{seat}]"))
