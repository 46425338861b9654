"""Which hidden coin a move spends."""

from gunbai.engine import schema
from gunbai.engine.documents import Json
from gunbai.engine.secrecy import Secrecy, Spent
from gunbai.wargames.warchest.core import move as mv
from gunbai.wargames.warchest.core import piles
from gunbai.wargames.warchest.core.decrees import SPY_DISCARD
from gunbai.wargames.warchest.core.follow_ups import DRAW_AND_SPEND
from gunbai.wargames.warchest.core.machine import Battle


class WarChestSecrecy(Secrecy[Battle]):
    def spent(self, battle: Battle, move: int) -> Spent | None:
        frame, verb = battle.pending, mv.verb_of(move)
        if frame is not None and frame.kind == SPY_DISCARD.kind and verb == mv.DISCARD:
            coin = _any_hidden(battle, frame.subject)
            name = battle.setting.coin_name(coin)
            return Spent(frame.subject, name, mv.pack(verb, coin, mv.NONE))
        if battle.round == 0 or not (frame is None or frame.kind == DRAW_AND_SPEND.kind):
            return None
        if not mv.is_face_down(move):
            return Spent(battle.to_act, battle.setting.coin_name(mv.coin_of(move)))
        coin = _any_hidden(battle, battle.to_act)
        disguise = mv.pack(verb, mv.unit_of(move), coin)
        return Spent(battle.to_act, battle.setting.coin_name(coin), disguise)

    def plant(self, battle: Battle, owner: int, card: Json) -> None:
        seat = battle.seats[owner]
        schema.index_of(battle.setting.coin_names(owner, seat.hidden()), card, "card")
        coin = battle.coin(battle.setting.named[card].number)
        if seat.drawn:
            seat.suppose(piles.some(seat.hidden() - coin, piles.size(seat.hand)), coin)
        else:
            seat.suppose(coin + piles.some(seat.hidden() - coin, piles.size(seat.hand) - 1), 0)


def _any_hidden(battle: Battle, seat: int) -> int:
    return battle.setting.coin_in(seat, piles.first_slot(battle.seats[seat].hidden()))
