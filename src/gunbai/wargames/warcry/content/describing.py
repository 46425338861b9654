"""A card's text, generated from what the card does, so that the two cannot disagree."""

from dataclasses import dataclass
from typing import Annotated

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.file_report import Listed
from gunbai.engine.marks import Like
from gunbai.engine.message import Message, say
from gunbai.wargames.warcry.content import specs
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec, EffectSpec
from gunbai.wargames.warcry.content.decks import names
from gunbai.wargames.warcry.content.specs import CardSpec
from gunbai.wargames.warcry.core import vocabulary as vo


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
    text = [_summary(card), *(part for line in lines(card) for part in line)]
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
    """For each ability, a heading and then its sentences."""
    return [_line(card, ability) for ability in card.abilities]


def _line(card: CardSpec, ability: AbilitySpec) -> list[Message]:
    heading = say(
        "text-heading",
        when=f"when-{ability.when}",
        cost=ability.cost,
        count=len(ability.needs),
        needs=[f"if-{condition}" for condition in ability.needs],
    )
    only = f"only-{ability.only}"
    chosen = {effect.to for effect in ability.effects} & {"friend", "enemy"}
    choice = [say(f"text-choose-{_selector(card, to)}", only=only) for to in chosen]
    return [heading, *choice, *(_sentence(card, effect, only) for effect in ability.effects)]


def _sentence(card: CardSpec, effect: EffectSpec, only: str) -> Message:
    amount = effect.amount or 0
    is_stat = effect.do in vo.STATS
    kind = effect.do if not is_stat else "trait" if effect.do in vo.TRAITS else "stat"
    return say(
        f"text-{kind}",
        who=_selector(card, effect.to),
        only=only,
        per=effect.per,
        stat=effect.do,
        amount=abs(amount),
        sign="−" if amount < 0 else "+",
    )


def _selector(card: CardSpec, to: str) -> str:
    """No unit bears a strategy, so its text has no call for "other"."""
    return f"own-{to}" if card.type == "strategy" and to in ("friend", "friends") else to
