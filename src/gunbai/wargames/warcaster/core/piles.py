"""A side's cyphers, as they go from pile to pile."""

from typing import Final

from gunbai.engine.core.rng import Rng
from gunbai.engine.events import Event
from gunbai.wargames.warcaster.core.field import Field
from gunbai.wargames.warcaster.core.pieces import Side, cards_in
from gunbai.wargames.warcaster.core.profiles import Stat

HAND_SIZE: Final = 5
MOST_HELD: Final = 3


def take_out(side: Side, card: int) -> None:
    """From wherever it lies face up, or from the hand."""
    rest = ~(1 << card)
    side.hand &= rest
    side.known &= rest
    side.shown &= rest
    side.held &= rest
    side.discards &= rest


def discard(side: Side, card: int) -> None:
    take_out(side, card)
    side.discards |= 1 << card


def tell(field: Field, kind: str, seat: int, card: int) -> None:
    if field.narrating:
        facts = {"seat": seat, "cypher": field.setting.racks[seat][card].id}
        field.tell(Event(kind, facts, disclosure="shown"))


def retrieve(field: Field, seat: int, card: int) -> None:
    side = field.sides[seat]
    take_out(side, card)
    side.hand |= 1 << card
    side.known |= 1 << card
    tell(field, "retrieved", seat, card)


def show_hand(field: Field, seat: int) -> None:
    """To the other seat, and to no spectator."""
    side, witness = field.sides[seat], field.rng.witness
    if witness is not None and side.hand & ~(side.known | side.shown):
        suppose_hand(side, witness.disclose(seat, side.hand, 1 - seat))
    side.shown = side.hand
    if field.narrating:
        secret = {"cyphers": [field.setting.racks[seat][card].id for card in cards_in(side.hand)]}
        field.tell(Event("showed", {"seat": seat}, secret, (0, 1), "chance"))


def suppose_hand(side: Side, hand: int) -> None:
    """Split the hidden cyphers so that these are in the hand."""
    side.deck = (side.deck | side.hand) & ~hand
    side.hand = hand


def refill(field: Field, seat: int) -> None:
    more = max([0, *[field.stat(model, Stat.HAND) for model in field.models_of(seat)]])
    draw(field, seat, HAND_SIZE + more - len(cards_in(field.sides[seat].hand)))


def draw(field: Field, seat: int, count: int) -> None:
    side = field.sides[seat]
    drawn: list[int] = []
    while len(drawn) < count and side.deck | side.discards != 0:
        if side.deck == 0:
            side.deck, side.discards, side.known = side.discards, 0, side.hand
        drawn.append(_draw(side, field.rng.of(seat)))
    if drawn and field.narrating:
        secret = {"cyphers": [field.setting.racks[seat][card].id for card in drawn]}
        field.tell(Event("drew", {"seat": seat, "count": len(drawn)}, secret, (seat,), "chance"))


def redeal(side: Side, rng: Rng, is_for_opponent: bool) -> None:
    side.shown = side.shown if is_for_opponent else 0
    unknown = side.hand & ~(side.known | side.shown)
    side.deck |= unknown
    side.hand &= ~unknown
    for _ in cards_in(unknown):
        _draw(side, rng)


def _draw(side: Side, rng: Rng) -> int:
    deck = cards_in(side.deck)
    card = deck[rng.below(len(deck))]
    side.deck &= ~(1 << card)
    side.hand |= 1 << card
    return card
