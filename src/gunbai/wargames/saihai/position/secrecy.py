"""A deck is a secret, and so is the card that a trap is laid with."""

from collections.abc import Collection

from gunbai.engine import schema
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.secrecy import Secrecy, Spent
from gunbai.wargames.saihai.core import move as mv
from gunbai.wargames.saihai.core import side as piles
from gunbai.wargames.saihai.core.machine import Battle


class SaihaiSecrecy(Secrecy[Battle]):
    secret_options = ("decks",)
    revealing_options = ("position",)
    closing = "end"

    def stand_in(self, started: Battle, option: str, seat: int) -> Json:
        return "standard"

    def spent(self, battle: Battle, move: int) -> Spent | None:
        if mv.verb_of(move) != mv.PLAY:
            return None
        book = battle.book
        if not book.is_trap(mv.card_of(move)):
            return Spent(battle.to_act, book.cards[mv.card_of(move)].name)
        trap = next(card for card in range(len(book.cards)) if book.is_trap(card))
        return Spent(battle.to_act, book.cards[trap].name, mv.pack(mv.PLAY, card=trap))

    def plant(self, battle: Battle, owner: int, card: Json) -> None:
        side, number = battle.side(owner), schema.look_up(battle.book.card_numbers, card, "card")
        side.hand = piles.with_card(piles.without(side.hand, side.hand[0]), number)

    def abridge(self, position: JsonObject, seats: Collection[int]) -> JsonObject:
        return position | {
            "seats": [
                _abridged(seat) if number in seats else seat
                for number, seat in enumerate(position["seats"])
            ]
        }


def _abridged(seat: JsonObject) -> JsonObject:
    filler = min(seat["hand"] + seat["deck"], default=None)
    return seat | {
        pile: [card if card in seat["known"] else filler for card in seat[pile]]
        for pile in ("hand", "deck")
    }
