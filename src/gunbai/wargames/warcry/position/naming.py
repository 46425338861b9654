"""The names by which a position calls cards, abilities and units, both ways."""

from collections.abc import Collection, Sequence
from typing import Final

from gunbai.engine import schema
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.ability import Ability
from gunbai.wargames.warcry.core.card import Card, CardSet
from gunbai.wargames.warcry.core.unit import NO_UNIT, UNIT_NAMES, Kit
from gunbai.wargames.warcry.core.vocabulary import CardType

UNITS: Final = (vo.NO_SPEED, CardType.INFANTRY, CardType.CAVALRY, CardType.FLYER)
TYPES_IN: Final = {
    "army": (*UNITS, CardType.ATTACHMENT),
    "actions": (CardType.ACTION, CardType.STRATEGY),
}
ANY_TYPE: Final = (*TYPES_IN["army"], *TYPES_IN["actions"])


def card(cards: CardSet, place: str, card_id: str, types: Collection[int] = ANY_TYPE) -> Card:
    found = cards.by_id.get(card_id)
    if found is None:
        raise schema.unknown(place, card_id, cards.by_id)
    if found.type not in types:
        raise invalid(place, "misplaced-card", value=card_id)
    return found


def kit(cards: CardSet, card_id: str, attachments: Sequence[str], attached: Sequence[str]) -> Kit:
    made = Kit(card(cards, "card", card_id, UNITS), [], [])
    for name in attachments:
        attachment = card(cards, "attachments", name, [CardType.ATTACHMENT])
        if not made.has_slot_for(attachment):
            raise invalid("attachments", "repeated")
        made = made.plus(attachment)
    for name in attached:
        made = made.plus(card(cards, "attached", name, [CardType.ACTION]))
    return made


def of_ability(cards: CardSet, ability: Ability) -> str:
    """Always with its place, since a strategy's bare id means two things in an action."""
    return f"{cards.cards[ability.card].id}/{ability.place}"


def ability(cards: CardSet, place: str, name: str) -> Ability:
    bearer = card(cards, place, name.partition("/")[0])
    for one in (*bearer.plays, *bearer.abilities, *bearer.flips):
        if of_ability(cards, one) == name:
            return one
    raise invalid(place, "misplaced-card", value=quote(name))


def of_unit(unit_id: int) -> str | None:
    return None if unit_id == NO_UNIT else UNIT_NAMES[unit_id]


def unit(place: str, name: str | None) -> int:
    """It need not be on the table."""
    return NO_UNIT if name is None else schema.index_of(UNIT_NAMES, name, place)
