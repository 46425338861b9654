"""Saihai for `gunbai.rl`."""

from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row, from_own
from gunbai.engine.packs import Tables
from gunbai.wargames.saihai.core.machine import Battle
from gunbai.wargames.saihai.core.squares import NAMES, TERRAINS
from gunbai.wargames.saihai.position import shape
from gunbai.wargames.saihai.table import notation

_STATUS: Final = ("hp", *shape.NUMBERS, *shape.MARKS)
_OWNERS: Final = ("own", "foe")


class SaihaiEncoding(Encoding[Battle]):
    def __init__(self, machine: Battle, content: Tables) -> None:
        self._pieces, self._traits, self._cards = (
            sorted(content[section]) for section in ("pieces", "traits", "cards")
        )
        self._stands = [f"{owner}_{piece}" for owner in _OWNERS for piece in self._pieces]
        self.words = [*notation.VERBS, *self._cards, *NAMES]

    def write(self, view: JsonObject, row: Row) -> None:
        seat = view["seat"]
        turn = view["pending"][-1] if view["pending"] else {}
        row.of("game", round=view["round"], truce=view["round"] <= view["truce_rounds"])
        row.of("turn", begun=bool(turn), actions=turn.get("actions"))
        for number, side in from_own(view, "seats"):
            row.numbers(f"seat{number}", side, ("hand", "deck", "traps", "streak"))
            for pile in shape.PILES:
                row.counts(f"seat{number}/{pile}", side[pile], self._cards)
            traps = [trap["card"] for trap in side["traps"] if trap]
            row.counts(f"seat{number}/traps", traps, self._cards)
        for name in NAMES:
            piece = view["pieces"].get(name, {})
            stands = [f"{_OWNERS[piece['seat'] != seat]}_{piece['piece']}"] if piece else []
            row.counts(name, stands, self._stands)
            row.counts(name, [piece.get("trait")], self._traits)
            row.numbers(name, piece, _STATUS)
            row.counts(name, [view["terrain"].get(name)], TERRAINS[1:])
            fence = view["fences"].get(name)
            row.of(name, own_fence=fence == seat, foe_fence=fence == 1 - seat)


ENCODING = SaihaiEncoding
