"""War Chest for `gunbai.rl`."""

from typing import Final

from gunbai.engine.documents import JsonObject
from gunbai.engine.encoding import Encoding, Row, digits, from_own
from gunbai.engine.packs import Tables
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.roster import DECISIONS, DECREES
from gunbai.wargames.warchest.core.setting import DECOYS, PLAIN_COINS
from gunbai.wargames.warchest.position import saving
from gunbai.wargames.warchest.table import notation

_DECREES: Final = sorted(DECREES)
_DECISIONS: Final = sorted({decision.name for decision in DECISIONS})
_ZONES: Final = (*saving.ZONES, "removed")


class WarChestEncoding(Encoding[Battle]):
    version = 2
    caps = ("round_limit",)

    def __init__(self, machine: Battle, content: Tables) -> None:
        board = machine.board
        self._units = sorted(content["units"])
        self._coins = [*self._units, *PLAIN_COINS]
        self._hexes = {name: saving.key_of(board, at) for at, name in enumerate(board.names)}
        verbs = " ".join(notation.VERBS.values()).split()
        self.words = [*verbs, "with", *self._coins, *_DECISIONS, *board.names, *digits(3)]

    def write(self, view: JsonObject, row: Row) -> None:
        seat, seats = view["seat"], range(len(view["seats"]))
        asked = view["pending"][-1] if view["pending"] else {}
        row.numbers("game", view, ("round", "initiative_moved"))
        row.counts("initiative", [(view["initiative"] - seat) % len(seats)], seats)
        row.counts("pending", [asked.get("name")], _DECISIONS)
        for key in ("offered", "banned"):
            row.counts(key, view.get(key, ()), self._units)
        for name in _DECREES:
            sealed = view.get("decrees", {}).get(name)
            sides = [(side - seat) % 2 for side in sealed or ()]
            row.of(name, shown=sealed is not None, own_seal=0 in sides, foe_seal=1 in sides)
        for decoy in DECOYS:
            holder = view.get("decoys", {}).get(decoy)
            row.counts(decoy, [] if holder is None else [(holder - seat) % len(seats)], seats)
        for number, player in from_own(view, "seats"):
            row.numbers(f"seat{number}", player, _ZONES)
            for zone in ("army", *_ZONES, "spied"):
                row.counts(f"seat{number}/{zone}", player.get(zone, ()), self._coins)
        for name, key in self._hexes.items():
            stack, holder = view["units"].get(key, {}), view["control"].get(key)
            row.of(
                name,
                coins=stack.get("coins"),
                own_control=holder == seat % 2,
                foe_control=holder == 1 - seat % 2,
                fort=key in view.get("forts", ()),
                assassins_poison=stack.get("poison") == "assassin",
                saboteurs_poison=stack.get("poison") == "saboteur",
                pending=key in asked.get("at", ()),
            )
            row.counts(
                f"{name}/seat", [(stack["seat"] - seat) % len(seats)] if stack else [], seats
            )
            row.counts(name, [stack.get("unit")], self._units)


ENCODING = WarChestEncoding
