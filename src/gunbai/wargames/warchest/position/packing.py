"""What a pack may change in War Chest: how many coins each unit has."""

from typing import ClassVar

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.packs import Packing, Section, Tables
from gunbai.wargames.warchest.content.built_in import CONTENT, CoinCount
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.position import set_up


class WarChestPacking(Packing[Battle]):
    game = "warchest"
    sections: ClassVar = {"coins": Section(CoinCount, CONTENT.coins)}

    def check(self, content: Tables) -> None:
        """Any counts within their bounds can be played."""

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        return set_up.start(set_up.settle(options), rng, dict(content["coins"]))
