"""The built-in set, and turning specs into the cards that the rules read."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warcry.content import specs
from gunbai.wargames.warcry.content.ability_specs import AbilitySpec
from gunbai.wargames.warcry.content.specs import CardSpec, Pack, Specs
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.card import Ability, Card, CardSet, Effect

FACTIONS: Final = {
    faction: schema.read_packaged(__package__, f"data/{faction}.toml", Pack).cards
    for faction in ("lantern", "gale", "mire", "hollow", "free")
}
BUILT_IN: Final[Specs] = {
    card_id: card for cards in FACTIONS.values() for card_id, card in cards.items()
}


def card_set(own: Specs, brought: Iterable[str] = ()) -> CardSet:
    """The built-in cards with `own` added, or put in place of those with the same ids."""
    changed = {key: specs.written(card) for key, card in own.items() if BUILT_IN.get(key) != card}
    secret = sorted((changed.keys() & brought) - BUILT_IN.keys())
    return _compiled(json.dumps(changed, sort_keys=True), tuple(secret))


def own_cards(cards: CardSet) -> JsonObject:
    return dict(json.loads(cards.own))


def specs_of(cards: CardSet) -> Specs:
    return _specs(cards.own)


def refuse_built_in_ids(own: Specs, place: str) -> None:
    """A deck's own cards may not change what its opponent's cards do."""
    for card_id in own:
        if card_id in BUILT_IN:
            raise invalid(f"{place}[{quote(card_id)}]", "card-id-taken")


@lru_cache(maxsize=32)
def _specs(own: str) -> Specs:
    return {**BUILT_IN, **schema.read(json.loads(own), dict[str, CardSpec])}


@lru_cache(maxsize=32)
def _compiled(own: str, brought: tuple[str, ...]) -> CardSet:
    abilities: list[Ability] = []
    cards = [
        _card(number, card_id, spec, abilities)
        for number, (card_id, spec) in enumerate(_specs(own).items())
    ]
    designs: dict[CardSpec, int] = {}
    for card in cards:
        if card.id in brought:
            card.design = designs.setdefault(_specs(own)[card.id], card.number)
    built = CardSet(cards, abilities, own, list(brought))
    if not all(built.pool(side, army) for side in range(2) for army in (False, True)):
        raise invalid("content", "no-pool")
    return built


def _card(number: int, card_id: str, spec: CardSpec, abilities: list[Ability]) -> Card:
    numbers = [getattr(spec, name) for name in vo.NUMBERS]
    traits = [int(trait in spec.traits) for trait in vo.TRAITS]
    card = Card(number, card_id, spec.name, spec.name_ja or spec.name, numbers + traits)
    card.alignment = vo.ALIGNMENTS.index(spec.alignment)
    card.type = vo.NO_SPEED if spec.type == "unit" else vo.TYPES.index(spec.type)
    card.cost = spec.cost
    card.range = vo.RANGES.index(spec.range)
    # An attachment with no keyword shuts out only its own copies.
    card.slot = vo.SLOTS.index(spec.slot) if spec.slot else len(vo.SLOTS) + number
    card.die = spec.die or 0
    card.unique = spec.unique

    def numbered(ability: AbilitySpec, place: int, cost: int) -> Ability:
        name = f"{card_id}/{place}" if place > 1 else card_id
        abilities.append(_ability(len(abilities), name, number, ability, cost))
        return abilities[-1]

    if spec.type == "strategy":
        card.plays.append(numbered(AbilitySpec("command", ()), 1, spec.cost))
    for place, ability in enumerate(spec.abilities, 1):
        if spec.type == "action":
            card.plays.append(numbered(ability, place, spec.cost))
        else:
            card.learn(numbered(ability, place, ability.cost))
    return card


def _ability(number: int, name: str, card: int, spec: AbilitySpec, cost: int) -> Ability:
    effects = [
        Effect(
            vo.VERBS[effect.do],
            vo.SELECTORS.index(effect.to),
            1 if effect.amount is None else effect.amount,
            vo.COUNTS.index(effect.per),
        )
        for effect in spec.effects
    ]
    when, only = vo.TIMINGS.index(spec.when), vo.KINDS.index(spec.only)
    conditions = [vo.CONDITIONS.index(condition) for condition in spec.needs]
    return Ability(number, name, card, when, cost, conditions, only, effects)
