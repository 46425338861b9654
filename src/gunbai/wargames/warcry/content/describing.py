"""A card's text, generated from what the card does, so that the two cannot disagree."""

from dataclasses import dataclass
from typing import Annotated

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.file_report import Listed
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.wargames.warcry.content import specs, text_sentences
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec
from gunbai.wargames.warcry.content.decks import names
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.content.text_phrases import Phrases, joined, part
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import MOST_COPIES


@dataclass(frozen=True, kw_only=True)
class Face(CardSpec):
    """All that the page needs to draw a card."""

    lines: list[list[Message]]
    faction: str


Faces = dict[str, Annotated[JsonObject, Like(Face)]]


def faces(cards: specs.Specs, faction: str = "own") -> Faces:
    return {
        card_id: schema.write(Face(**vars(card), lines=lines(card), faction=faction))
        for card_id, card in cards.items()
    }


def listed(card: CardSpec) -> Listed:
    text = [_summary(card), *(one for line in lines(card) for one in line)]
    text += [say("check-tags", tags=", ".join(card.tags))] * bool(card.tags)
    text += [say("check-unenforced", text=line) for line in card.text.splitlines()]
    return Listed(say("check-name", **names(card)), text, enforced=not card.text)


def _summary(card: CardSpec) -> Message:
    """A card's kinds and numbers in one line."""
    numbers = [f"{key} {value}" for key in ("die", *vo.NUMBERS) if (value := getattr(card, key))]
    kinds = [card.alignment, card.slot or card.type, *["unique"] * card.unique, *card.traits]
    kinds += [card.range] * (card.range != "none")
    detail = ", ".join([f"cost {card.cost}", *numbers])
    return say("check-card", kinds=kinds, numbers=detail)


def lines(card: CardSpec) -> list[list[Message]]:
    """For each ability, and each rule of the card as a whole, a heading and then its sentences."""
    told = [*_rules(card), *(text_sentences.told(card.type, it) for it in card.abilities)]
    return [[Message(**one) for one in line] for line in told]


def _rules(card: CardSpec) -> list[list[Json]]:
    rules = {}
    if card.bearer:
        bearers = Phrases(AbilitySpec("always", ()), True).noun("unit", card.bearer, many=True)
        rules["bearer"] = part("bearer", units=bearers)
    if card.mount:
        rules["mount"] = part("mount", speed=card.mount)
    if card.veteran:
        rules["veteran"] = part("veteran", names=joined("and", card.veteran))
    if card.copies != MOST_COPIES:
        rules["copies"] = part("copies", copies=card.copies)
    return [
        [part("heading", label=part(f"label-{name}")), part("sentence", clause=clause)]
        for name, clause in rules.items()
    ]
