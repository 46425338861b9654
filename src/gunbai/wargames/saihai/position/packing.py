"""What a pack may change and add in Saihai: pieces, spells, traits, cards, armies and decks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.errors import invalid
from gunbai.engine.events import Event
from gunbai.engine.file_report import Listed
from gunbai.engine.looks import Name
from gunbai.engine.message import say
from gunbai.engine.packs import Pack, Packing, Section, Tables
from gunbai.engine.schema import Between
from gunbai.wargames.saihai.content import describing, forces
from gunbai.wargames.saihai.content.built_in import (
    CONTENT,
    SECTIONS,
    Ability,
    Card,
    Content,
    Piece,
    check,
    laid_over,
)
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.position import set_up


@dataclass(frozen=True, kw_only=True)
class _Named:
    name: Name | None = None
    name_ja: Name | None = None


@dataclass(frozen=True)
class Army(forces.Army, _Named):
    pass


@dataclass(frozen=True)
class Deck(forces.Deck, _Named):
    pass


class SaihaiPacking(Packing[Battle]):
    game = "saihai"
    sections: ClassVar = {
        "numbers": Section(Annotated[int, Between(1, 8)], {"poison_wound": CONTENT.poison_wound}),
        "pieces": Section(Piece, CONTENT.pieces, is_open=True),
        "spells": Section(Ability, CONTENT.spells, is_open=True),
        "traits": Section(Ability, CONTENT.traits, is_open=True),
        "cards": Section(Card, CONTENT.cards, is_open=True),
        "armies": Section(
            Army, {key: Army(**vars(it)) for key, it in forces.ARMIES.items()}, is_open=True
        ),
        "decks": Section(
            Deck, {key: Deck(**vars(it)) for key, it in forces.DECKS.items()}, is_open=True
        ),
    }
    other_names = ("river", "swamp", "forest", "fort", "stronghold", "fence")

    def check(self, content: Tables) -> None:
        in_use = content_of(content)
        check(in_use)
        for name, army in armies_of(content).items():
            forces.army(schema.write(army), f"armies.{name}", in_use)
        for name, deck in decks_of(content).items():
            forces.deck(schema.write(deck), f"decks.{name}", in_use)

    def listed(self, pack: Pack) -> list[Listed]:
        in_use = content_of(pack.content)
        described = [
            Listed(say(f"name-{key}"), describing.of_entry(entry, in_use))
            for section in SECTIONS
            for key, entry in pack.changes.get(section, {}).items()
        ]
        rest = {name: table for name, table in pack.changes.items() if name not in SECTIONS}
        return described + super().listed(replace(pack, changes=rest))

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        asked = schema.read(options, set_up.Options)
        if asked.position is not None:
            raise invalid("position", "pack-fixed")
        documents = {
            "armies": _documents(armies_of(content), "armies", asked.armies),
            "decks": _documents(decks_of(content), "decks", asked.decks),
        }
        in_use = content_of(content)
        settled = set_up.settle(options | documents, in_use)
        return set_up.Layout(schema.read(settled, set_up.Options), in_use).begin(rng)


def content_of(content: Tables) -> Content:
    tables: JsonObject = {name: dict(content[name]) for name in SECTIONS}
    return laid_over(Content(**content["numbers"], **tables))


def armies_of(content: Tables) -> dict[str, forces.Army]:
    return {key: forces.Army(it.back, it.trait) for key, it in content["armies"].items()}


def decks_of(content: Tables) -> dict[str, forces.Deck]:
    return {key: forces.Deck(it.cards) for key, it in content["decks"].items()}


def _documents(ready_made: Mapping[str, object], option: str, chosen: list[Json]) -> list[Json]:
    return [
        schema.write(schema.look_up(ready_made, it, f"{option}[{seat}]"))
        if isinstance(it, str)
        else it
        for seat, it in enumerate(chosen)
    ]
