"""Tsunahiki for `gunbai.rl`."""

from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row, digits, from_own
from gunbai.engine.packs import Tables

from ..core.machine import Tug


class TugEncoding(Encoding[Tug]):
    def __init__(self, machine: Tug, content: Tables) -> None:
        self.words = ["lead", "answer", *digits(6)]

    def write(self, view: JsonObject, row: Row) -> None:
        row.of("game", rope=-view["rope"] if view["seat"] else view["rope"])
        for number, seat in from_own(view, "seats"):
            for pile in ("hand", "laid", "spent"):
                row.counts(f"seat{number}/{pile}", seat[pile], range(1, 7))


ENCODING = TugEncoding
