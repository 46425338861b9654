"""How the CPU drafts: by what each card adds to the evaluator's view of the first round."""

import statistics
from collections.abc import Mapping, Sequence
from typing import Final

from gunbai.engine import seeding
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.core.moves import Moves
from gunbai.wargames.warchest.core import draft
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core.machine import Battle

_RANDOM_DRAFTS: Final = 128


def best_card(battle: Battle, evaluator: Evaluator) -> int | None:
    """The move to make in the draft, or None once it is over."""
    if battle.round != 0:
        return None
    worth = worths(battle, evaluator)
    cards = sorted(worth, key=lambda card: -worth[card])
    if not draft.bans_left(battle):
        return mv.pack(mv.PICK, cards[0], mv.NONE)
    side = battle.side_of(battle.to_act)
    signs = [1 if battle.side_of(seat) == side else -1 for seat in draft.picks_left(battle)]
    card = max(cards, key=lambda card: _edge(_without(cards, card), signs, worth))
    return mv.pack(mv.BAN, card, mv.NONE)


def worths(battle: Battle, evaluator: Evaluator) -> dict[int, float]:
    """Of each card on offer: how the value goes with who gets it, as drafts end at random."""
    rng, moves, values = seeding.seeded(0, "draft"), Moves(), list[float]()
    owners: dict[int, list[int]] = {card.number: [] for card in battle.setting.offered}
    for _ in range(_RANDOM_DRAFTS):
        drafted = battle.copy()
        drafted.rng = rng.fork()
        while drafted.round == 0:
            moves.clear()
            drafted.list_moves(moves)
            drafted.play(moves.at(rng.below(moves.count)))
        values.append(evaluator.value(drafted, 0) - evaluator.value(drafted, 1))
        for card, signs in owners.items():
            seat = drafted.setting.owner(card)
            signs.append(0 if seat < 0 else 1 - 2 * drafted.side_of(seat))
    return {card: statistics.covariance(signs, values) for card, signs in owners.items()}


def _edge(cards: Sequence[int], signs: Sequence[int], worth: Mapping[int, float]) -> float:
    """Our lead once the enemy has made any ban that is left and all have picked the best cards."""
    if len(cards) > len(signs):
        return min(_edge(_without(cards, card), signs, worth) for card in cards)
    return sum(sign * worth[card] for sign, card in zip(signs, cards, strict=True))


def _without(cards: Sequence[int], card: int) -> list[int]:
    return [other for other in cards if other != card]
