"""The built-in cards, and a game's whole set of cards as the rules read it."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Final

from gunbai.engine import schema
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import invalid, quote
from gunbai.wargames.warcry.content import base_set, compiling, specs
from gunbai.wargames.warcry.content.specs import CardSpec, Pack, Specs
from gunbai.wargames.warcry.core.ability import Ability
from gunbai.wargames.warcry.core.card import Card, CardSet, Release

FACTIONS: Final = {
    faction: schema.read_packaged(__package__, f"data/{faction}.toml", Pack).cards
    for faction in ("lantern", "gale", "mire", "hollow", "free")
} | base_set.FACTIONS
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
    # The built-in cards come first, so unless one is replaced they are the same in every set.
    is_replaced = not BUILT_IN.keys().isdisjoint(json.loads(own))
    cards, abilities = _extended(_specs(own), *(([], []) if is_replaced else _built_in()))
    built = CardSet(cards, abilities, own, list(brought))
    pools = [built.pool(Release.LONG_DUSK, side) for side in range(2)]
    if not all(pool.army and pool.actions for pool in pools):
        raise invalid("content", "no-pool")
    return built


@cache
def _built_in() -> tuple[list[Card], list[Ability]]:
    return _extended(BUILT_IN, [], [])


def _extended(
    known: Specs, cards: list[Card], abilities: list[Ability]
) -> tuple[list[Card], list[Ability]]:
    """Copies of the two lists, with those of the `known` cards that they lack."""
    cards, abilities = [*cards], [*abilities]
    for card_id, spec in islice(known.items(), len(cards), None):
        cards.append(compiling.card(len(cards), card_id, spec, abilities))
        if card_id in BUILT_IN:
            cards[-1].release = Release.BASE if card_id in base_set.BASE_SET else Release.LONG_DUSK
    return cards, abilities
