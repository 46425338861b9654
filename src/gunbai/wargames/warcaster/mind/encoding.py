"""Warcaster for `gunbai.rl`. Profiles and terrain are left out, as the options fix them."""

from typing import Final

from gunbai.engine.action import tidy
from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row, digits, from_own
from gunbai.engine.packs import Tables
from gunbai.wargames.warcaster.core.board import MARKS, PHASES
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.orders import EDGES, VERBS
from gunbai.wargames.warcaster.core.profiles import CONDITIONS, INCH
from gunbai.wargames.warcaster.core.setting import SECONDARIES
from gunbai.wargames.warcaster.core.tasks import FRAMES
from gunbai.wargames.warcaster.table import notation

_UNIT: Final = ("arc", "token", "activated", "deployed", "boons", "attachments")


class WarcasterEncoding(Encoding[Battle]):
    version = 2

    def __init__(self, machine: Battle, content: Tables) -> None:
        self._width = machine.setting.terrain.width
        self._units = [unit.label for unit in machine.units]
        self._models = [model.label for model in machine.models]
        self._cyphers = sorted(
            {*content["cyphers"], *(it.id for rack in machine.setting.racks for it in rack)}
        )
        spikes = {it.id for model in machine.models for it in model.profile.actions}
        arms = {name for it in machine.models for name in notation.weapon_names(it.profile.weapons)}
        self.extent = (self._width / INCH, self._width / INCH)
        self.words = [
            *(*VERBS, "via", "with", "weapon", *EDGES, *SECONDARIES[1:], *digits(16)),
            *(
                *map(tidy, self._cyphers),
                *sorted(content["weapons"]),
                *sorted(it for it in arms if "+" in it),
            ),
            *map(tidy, sorted({*content["abilities"], *spikes})),
            *(*self._units, *self._models),
        ]

    def write(self, view: JsonObject, row: Row) -> None:
        seat, pending = view["seat"], view["pending"] or {}
        row.of("game", turn=view["turn"], first=view["first"] == seat, south=view["south"] == seat)
        row.counts("phase", [view["phase"]], PHASES)
        row.counts("marks", view["marks"], MARKS)
        row.counts("pending", [frame["kind"] for frame in pending.get("frames", ())], FRAMES)
        for number, side in from_own(view, "sides"):
            row.numbers(f"seat{number}", side, ("well", "score", "hand", "deck"))
            row.counts(f"seat{number}/secondary", [side["secondary"]], SECONDARIES)
            for pile in ("hand", "discards"):
                row.counts(f"seat{number}/{pile}", side[pile], self._cyphers)
        for label in self._units:
            row.numbers(label, view["units"].get(label, {}), _UNIT)
            row.of(label, active=pending.get("active") == label)
        for label in self._models:
            model = view["models"].get(label, {})
            x, y = (length / self._width for length in model.get("at", (0, 0)))
            row.of(label, present=bool(model), x=x, y=y, damage=model.get("damage"))
            row.of(
                label, lost=label in view["lost"], shots=len(pending.get("used", {}).get(label, ()))
            )
            row.counts(label, model.get("conditions", ()), CONDITIONS)


ENCODING = WarcasterEncoding
