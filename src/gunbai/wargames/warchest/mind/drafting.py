"""How the CPU drafts: by what each trait was measured to be worth, in trait_values.toml."""

from collections.abc import Sequence

from gunbai.engine import schema
from gunbai.wargames.warchest.core import draft
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.card import Card
from gunbai.wargames.warchest.core.machine import Battle

VALUES = schema.read_packaged(__package__, "trait_values.toml", dict[str, float])


def worth(card: Card) -> float:
    return sum(VALUES[trait] for trait in card.traits)


def best_card(battle: Battle) -> int | None:
    """The move to make in the draft, or None once it is over."""
    if battle.round != 0:
        return None
    cards = sorted(battle.setting.offered, key=lambda unit: -worth(unit))
    bans = len(draft.bans_left(battle))
    if not bans:
        return mv.pack(mv.PICK, cards[0].number, mv.NONE)
    side = battle.side_of(battle.to_act)
    signs = [1 if battle.side_of(seat) == side else -1 for seat in draft.picks_left(battle)]
    card = max(cards, key=lambda card: _edge(_without(cards, card), signs))
    return mv.pack(mv.BAN, card.number, mv.NONE)


def _edge(cards: Sequence[Card], signs: Sequence[int]) -> float:
    """Our lead once the enemy has made any ban that is left and all have picked the best cards."""
    if len(cards) > len(signs):
        return min(_edge(_without(cards, card), signs) for card in cards)
    return sum(sign * worth(card) for sign, card in zip(signs, cards, strict=True))


def _without(cards: Sequence[Card], card: Card) -> list[Card]:
    return [other for other in cards if other is not card]
