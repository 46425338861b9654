"""The words of an order: lengths, points and numbered names, to spell and to read."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Final, NoReturn

from gunbai.engine.action import tidy
from gunbai.engine.errors import illegal, quote


class Scale:
    """Lengths are kept as whole numbers, and written in a unit of 10 or 100 of them."""

    def __init__(self, unit: int) -> None:
        self.unit: Final = unit
        number = rf"-?[0-9]{{1,3}}(?:\.[0-9]{{1,{len(str(unit)) - 1}}}0*)?"
        self._point: Final = re.compile(f"({number}),({number})")

    def point(self, x: int, y: int) -> str:
        return f"{Decimal(x) / self.unit:f},{Decimal(y) / self.unit:f}"

    def read(self, word: str) -> tuple[int, int] | None:
        found = self._point.fullmatch(word)
        if found is None:
            return None
        return int(Decimal(found[1]) * self.unit), int(Decimal(found[2]) * self.unit)


def numbered(ids: Sequence[str]) -> list[str]:
    """A second thing of a kind is `pistol-2`."""
    counts = [ids[: place + 1].count(id_) for place, id_ in enumerate(ids)]
    return [id_ if count == 1 else f"{id_}-{count}" for id_, count in zip(ids, counts, strict=True)]


class Reader:
    """Takes the words of a tidy text from the front."""

    def __init__(self, text: str, scale: Scale) -> None:
        self.text, self.scale = text, scale
        self.words = re.sub(r" ?[,、] ?", ",", text).split()

    def give_up(self) -> NoReturn:
        raise illegal("notation", "unreadable", text=quote(self.text))

    def word(self) -> str:
        return self.words.pop(0) if self.words else self.give_up()

    def maybe(self, *choices: str) -> str | None:
        return self.word() if self.words and self.words[0] in choices else None

    def one_of(self, names: Sequence[str]) -> int:
        spelt = [tidy(name) for name in names]
        return spelt.index(self.maybe(*spelt) or self.give_up())

    def points(self, least: int, most: int) -> list[tuple[int, int]]:
        points: list[tuple[int, int]] = []
        while self.words and len(points) < most and (found := self.scale.read(self.words[0])):
            self.word()
            points.append(found)
        return points if len(points) >= least else self.give_up()

    def finish(self) -> None:
        if self.words:
            self.give_up()
