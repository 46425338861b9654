"""Cinnabar's armies: one for each chapter, each camp of the expedition, and the overlord."""

from dataclasses import dataclass, field
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.wargames.saihai.career.terms import Level
from gunbai.wargames.saihai.content.forces import Deck, Trait
from gunbai.wargames.saihai.position.handicaps import Handicap, Host
from gunbai.wargames.saihai.position.set_up import Terrain
from gunbai.wargames.saihai.table.diagram import LETTERS

PIECE_BY_LETTER: Final = {letter: name for name, letter in LETTERS.items()}


@dataclass(frozen=True, kw_only=True)
class Foe:
    # The rows from its owner's left, in the letters of a diagram. "." is an empty square.
    back: str
    front: str
    deck: str
    trait: Trait | None = None
    extra_cards: int = 0
    terrain: list[Terrain] = field(default_factory=list)

    def host(self) -> Host:
        back, front = (
            [PIECE_BY_LETTER.get(it, "") for it in row] for row in (self.back, self.front)
        )
        return Host(back, front, self.trait)

    def options(self, ours: Handicap, our_deck: Deck) -> JsonObject:
        """Those of a battle against it, under the one-hit rules."""
        return {
            "rules": "one_hit",
            "terrain": self.terrain,
            "decks": schema.write([our_deck, Deck(FOES.decks[self.deck])]),
            "handicaps": schema.write([ours, Handicap(self.host(), self.extra_cards)]),
        }


@dataclass(frozen=True, kw_only=True)
class Chapter(Foe):
    first_pay: int
    pay: int


@dataclass(frozen=True, kw_only=True)
class Camp(Foe):
    level: Level


@dataclass(frozen=True)
class Foes:
    chapters: dict[str, Chapter]
    camps: dict[str, Camp]
    overlord: Camp
    # In a free battle: the ready-made deck that goes with each ready-made army.
    free: dict[str, str]
    decks: dict[str, dict[str, int]]


FOES: Final = schema.read_packaged(__package__, "foes.toml", Foes)
