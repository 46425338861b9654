"""Kijō Sensen for `gunbai.rl`. Profiles and the desk are left out, as the options fix them."""

from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row, digits
from gunbai.engine.packs import Tables
from gunbai.wargames.kijo.core.field import FRAMES, STANDINGS, STEPS
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.core.orders import VERBS
from gunbai.wargames.kijo.core.pieces import POSES
from gunbai.wargames.kijo.core.profiles import CM

_MARKS: Final = ("hp", "foes", "dashed", "readying", "attacked", "done")
_LATEST_CLOUDS: Final = 4


class KijoEncoding(Encoding[Battle]):
    def __init__(self, machine: Battle, content: Tables) -> None:
        terrain = machine.setting.terrain
        self._size = terrain.width, terrain.depth
        self._sides = list(machine.setting.sides)
        self._units = {unit.label: (unit.seat, unit.side) for unit in machine.units}
        self._items = sorted(content["items"])
        weapons = sorted(name for item in content["items"].values() for name in item.weapons)
        carried = sum(len(unit.loadout.gear) for unit in machine.units)
        self.extent = (terrain.width / CM, terrain.depth / CM)
        self.words = [
            *(*VERBS, "all", "left", "right", *POSES, *STANDINGS),
            *(*self._items, *weapons, "fists", *self._units, *digits(carried)),
        ]

    def write(self, view: JsonObject, row: Row) -> None:
        seat, pending = view["seat"], view["pending"] or {}
        side, attack = self._sides[seat], pending.get("attack") or {}
        row.of("game", turn=view["turn"], own_turn=view["side"] == side)
        row.of("game", place=view["order"].index(side), modifier=view["modifiers"][side])
        row.counts("step", [view["step"]], STEPS)
        row.counts("pending", [(pending.get("reaction") or {}).get("kind")], FRAMES)
        row.counts("dropped", [each["gear"]["item"] for each in view["dropped"]], self._items)
        clouds = view["smoke"][::-1]
        for index in range(_LATEST_CLOUDS):
            self._write_place(f"smoke{index}", clouds[index] if index < len(clouds) else None, row)
        for label, (owner, on_side) in self._units.items():
            at = view["ats"][label]
            row.of(label, own=owner == seat, allied=on_side == side)
            row.of(label, attacks=attack.get("by") == label, target=attack.get("target") == label)
            self._write_place(label, at["at"], row)
            row.numbers(label, at, _MARKS)
            row.counts(label, [at["pose"]], POSES)
            row.counts(f"{label}/gear", [gear["item"] for gear in at["gear"]], self._items)
            held = at["gear"][at["held"]] if at["held"] >= 0 else {}
            row.counts(f"{label}/held", [held.get("item")], self._items)
            row.numbers(f"{label}/held", held, ("rounds", "magazines"))
            row.of(label, shield_hp=sum(gear["hp"] for gear in at["gear"]))

    def _write_place(self, name: str, at: list[int] | None, row: Row) -> None:
        x, y = (length / whole for length, whole in zip(at or (0, 0), self._size, strict=True))
        row.of(name, present=at is not None, x=x, y=y)


ENCODING = KijoEncoding
