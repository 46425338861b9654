"""What a pack may change in Kijō Sensen: profiles, items and the ready-made ATs."""

from dataclasses import replace
from typing import ClassVar

from gunbai.engine import packs, schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.packs import Packing, Section, Tables
from gunbai.engine.schema import look_up
from gunbai.wargames.kijo.content import designs
from gunbai.wargames.kijo.content.built_in import CONTENT, Content, Item, Profile
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.position import set_up

_DESIGNS = {model: replace(design, model="") for model, design in designs.DESIGNS.items()}
_WEAPONS = {name: item for item in CONTENT.items.values() for name in item.weapons}


class KijoPacking(Packing[Battle]):
    game = "kijo"
    sections: ClassVar = {
        "profiles": Section(Profile, CONTENT.profiles),
        "items": Section(Item, CONTENT.items),
        "designs": Section(designs.Design, _DESIGNS),
    }

    def check(self, content: Tables) -> None:
        for name, item in content["items"].items():
            for weapon in item.weapons:
                look_up(_WEAPONS, weapon, f"items.{name}.weapons")
        for model, design in content["designs"].items():
            designs.read(schema.write(design), _content_of(content), f"designs.{model}")

    def start(self, options: JsonObject, content: Tables, rng: Rng) -> tuple[Battle, list[Event]]:
        settled = set_up.settle(options)
        for player in settled["players"]:
            player["ats"] = [_as_packed(at, content) for at in player["ats"]]
        return set_up.start(settled, rng, packs.differences(_content_of(content), CONTENT))


def _content_of(content: Tables) -> Content:
    return Content(dict(content["profiles"]), dict(content["items"]))


def _as_packed(at: JsonObject, content: Tables) -> JsonObject:
    """The pack's version of a ready-made AT. A player's own stays as it is."""
    model = at["model"]
    if not model or at != schema.write(designs.DESIGNS[model]):
        return at
    return dict(schema.write(replace(content["designs"][model], model=model)))
