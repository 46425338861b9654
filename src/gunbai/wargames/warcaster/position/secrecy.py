"""Which cypher of the hand an order spends. None is ever spent face down."""

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.secrecy import Secrecy, Spent
from gunbai.wargames.warcaster.core import answers, piles
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import cards_in


class WarcasterSecrecy(Secrecy[Battle]):
    def spent(self, battle: Battle, move: int) -> Spent | None:
        order, owner = battle.order_for(move), answers.card_owner(battle)
        if not order.names_card() or not battle.sides[owner].hand >> order.item & 1:
            return None
        return Spent(owner, battle.setting.racks[owner][order.item].id)

    def plant(self, battle: Battle, owner: int, card: Json) -> None:
        side, rack = battle.sides[owner], battle.setting.racks[owner]
        wanted = 1 << schema.index_of([cypher.id for cypher in rack], card, "card")
        if side.deck & wanted:
            spare = cards_in(side.hand & ~(side.known | side.shown))[0]
            piles.suppose_hand(side, side.hand & ~(1 << spare) | wanted)
            battle.forget_orders()
