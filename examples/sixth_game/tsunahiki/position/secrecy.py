"""Which hidden card a move spends, so that by link a hand can stay on its owner's device."""

from gunbai.engine.documents import Json
from gunbai.engine.secrecy import Secrecy, Spent

from ..core.machine import Tug, card_of


class TugSecrecy(Secrecy[Tug]):
    def spent(self, tug: Tug, move: int) -> Spent:
        if tug.pending is not None:
            return Spent(tug.to_act, card_of(move))
        # A lead is face down, so it is told as the lowest card that has not been seen.
        team = tug.teams[tug.to_act]
        lowest = min(team.hand + team.deck)
        return Spent(tug.to_act, lowest, disguise=lowest)

    def plant(self, tug: Tug, owner: int, card: Json) -> None:
        tug.teams[owner].suppose(tug.teams[owner].hand, card)
