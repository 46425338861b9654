"""What a pack may do in War Chest: change a unit or its count of coins, and add units."""

from typing import ClassVar

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.file_report import Listed
from gunbai.engine.message import say
from gunbai.engine.packs import Pack, Packing, Section, Tables
from gunbai.wargames.warchest.content import chest
from gunbai.wargames.warchest.content.built_in import CONTENT
from gunbai.wargames.warchest.content.profile import CoinCount, Profile
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.position import set_up


class WarChestPacking(Packing[Battle]):
    game = "warchest"
    sections: ClassVar = {
        "coins": Section(CoinCount, chest.BUILT_IN.coins),
        "units": Section(Profile, CONTENT.units, is_open=True),
    }

    def check(self, content: Tables) -> None:
        chest.of_pack(content)

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        in_use = chest.of_pack(content)
        return set_up.start(set_up.settle(options, in_use), rng, in_use)

    def listed(self, pack: Pack) -> list[Listed]:
        in_use = chest.of_pack(pack.content)
        return [
            Listed(
                name, [say("coins-in-box", count=in_use.coins[name]), *in_use.profiles[name].text()]
            )
            for name in dict.fromkeys(name for table in pack.changes.values() for name in table)
        ]
