"""What a pack may change: how far the rope moves."""

from typing import ClassVar

from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.packs import Packing, Section, Tables

from ..content.built_in import STEPS, StepCount
from ..core.machine import Tug
from . import set_up


class TugPacking(Packing[Tug]):
    game = "tsunahiki"
    sections: ClassVar = {"steps": Section(StepCount, STEPS)}

    def check(self, content: Tables) -> None:
        """Any numbers within their bounds can be played."""

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Tug, list[Event]]:
        return set_up.start({**set_up.settle(options), "content": content}, rng)
