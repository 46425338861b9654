"""Abilities that the owner of a card list gives to one of its cards, in place of those read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from gunbai.engine.errors import InvalidData
from gunbai.engine.schema import Between
from gunbai.wargames.warcry.content import specs
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec
from gunbai.wargames.warcry.content.specs import CardSpec, CardTable

Abilities = Annotated[tuple[AbilitySpec, ...], Between(0, 20)]
_LONGEST_WORDING = 1000


@dataclass(frozen=True)
class Composition:
    # What the card said at the time. If a later list words it otherwise, this lies unused.
    wording: Annotated[str, Between(0, 2 * _LONGEST_WORDING + 1)]
    abilities: Abilities


@dataclass(frozen=True)
class KeptList:
    """The cards stay as they were read, so that a composition outlives a new import."""

    version: Literal[1]
    cards: CardTable
    composed: Annotated[dict[str, Composition], Between(0, specs.MOST_CARDS)] = field(
        default_factory=dict
    )

    def amended(self) -> Mapping[str, CardSpec]:
        """The cards that a composition changes, as they are played."""
        found = {
            card_id: with_abilities(card, it.abilities)
            for card_id, it in self.composed.items()
            if (card := self.cards.get(card_id)) and _words(wording(card)) == _words(it.wording)
        }
        return {card_id: card for card_id, card in found.items() if _is_sound(card)}


def wording(card: CardSpec) -> str:
    lines = [*card.printed.splitlines(), *card.text.splitlines()]
    return "\n".join(dict.fromkeys(lines))


def with_abilities(card: CardSpec, abilities: Abilities) -> CardSpec:
    """The card is enforced, unless one of the abilities is still left to the players."""
    if any(is_by_hand(ability) for ability in abilities):
        return replace(card, abilities=abilities)
    return replace(card, abilities=abilities, text="", printed=wording(card)[:_LONGEST_WORDING])


def is_by_hand(ability: AbilitySpec) -> bool:
    return any(effect.do == "by_hand" for effect in ability.effects)


def _is_sound(card: CardSpec) -> bool:
    """A later list may give the card a type that its composition does not suit."""
    try:
        specs.check(card)
    except InvalidData:
        return False
    return True


def _words(text: str) -> list[str]:
    """Which of its lines are understood, and so their order, may change with a release."""
    return sorted(" ".join(line.split()) for line in text.splitlines())
