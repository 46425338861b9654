"""WarCry for `gunbai.rl`. A unit's numbers are as printed, with its attachments and boosts."""

from collections import Counter
from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row, digits, from_own
from gunbai.engine.packs import Tables
from gunbai.wargames.warcry.content.built_in import specs_of
from gunbai.wargames.warcry.core import vocabulary as vo
from gunbai.wargames.warcry.core.fight import FIGHTS
from gunbai.wargames.warcry.core.machine import War
from gunbai.wargames.warcry.core.table import PHASES
from gunbai.wargames.warcry.core.underway import DECISIONS
from gunbai.wargames.warcry.core.unit import UNIT_NAMES

_WORDS: Final = [
    *("pass", "combat", "keep", "all", "battle", "reserve", "dismiss", "move", "attack", "shoot"),
    *("block", "follow", "up", "offer", "champion", "muster", "attach", "detach", "play", "use"),
    *("on", "always", "accept", "pick", "card", "their", "number", "forbid"),
]
_MARKS: Final = ("committed", "paid", "damage", "spent", "attachments", "used")
_CORNERS: Final = ("attacker", "defender")
_UNIT: Final = ("present", "reserve", "cost", *vo.TYPES[:3], *vo.STATS, *_MARKS, *_CORNERS)


class WarCryEncoding(Encoding[War]):
    version = 2

    def __init__(self, machine: War, content: Tables) -> None:
        self._specs = specs_of(machine.cards)
        self._cards = sorted(self._specs)
        self.words = [*_WORDS, *UNIT_NAMES, *digits(30), *self._cards]

    def write(self, view: JsonObject, row: Row) -> None:
        fight, asked = view["fight"] or {}, view["pending"][-1] if view["pending"] else {}
        row.of("game", passes=view["passes"], own_turn=view["turn"] == view["seat"])
        row.counts("phase", [view["phase"]], PHASES)
        row.counts("pending", [asked.get("name")], DECISIONS)
        row.counts("fight", [fight.get("kind")], FIGHTS)
        for corner in _CORNERS:
            row.numbers(corner, fight.get(corner, {}), ("die", "acted", "passed", "standing"))
        for number, seat in from_own(view, "seats"):
            self._write_seat(f"seat{number}", seat, row)
        units = {unit["id"]: unit for seat in view["seats"] for unit in seat["units"]}
        for name in UNIT_NAMES:
            row.numbers(name, self._unit(units[name], view) if name in units else {}, _UNIT)

    def _write_seat(self, name: str, seat: JsonObject, row: Row) -> None:
        row.numbers(name, seat, ("won", "gold", "mustered", "spell_points"))
        row.counts(name, [seat["alignment"]], vo.ALIGNMENTS[:2])
        for deck in ("army", "actions"):
            row.numbers(f"{name}/{deck}", seat[deck], ("hand", "stock", "discard"))
        for pile in ("hand", "stock", "discard"):
            row.counts(f"{name}/{pile}", seat["army"][pile] + seat["actions"][pile], self._cards)
        fielded = [card for unit in seat["units"] for card in (unit["card"], *unit["attachments"])]
        row.counts(f"{name}/table", fielded + seat["strategies"] + seat["played"], self._cards)

    def _unit(self, unit: JsonObject, view: JsonObject) -> JsonObject:
        totals: Counter[str] = Counter(present=1, reserve=unit["line"] == "reserve")
        totals[self._specs[unit["card"]].type] = 1
        for card in map(self._specs.__getitem__, (unit["card"], *unit["attachments"])):
            totals.update({key: getattr(card, key) for key in ("cost", *vo.NUMBERS)})
            totals.update(card.traits)
        for boost in view["boosts"]:
            totals[boost["stat"]] += boost["amount"] * (boost["unit"] == unit["id"])
        for corner in _CORNERS if view["fight"] else ():
            totals[corner] = view["fight"][corner]["unit"] == unit["id"]
        return {**unit, **totals}


ENCODING = WarCryEncoding
