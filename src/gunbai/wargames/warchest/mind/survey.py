"""War Chest in a balance report. A force is a side's armies, one for each of its seats."""

from collections.abc import Iterable
from typing import Final

from gunbai.engine import schema
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.packs import Tables
from gunbai.engine.survey import Force, Pairing, Survey
from gunbai.wargames.warchest.content import chest
from gunbai.wargames.warchest.content.built_in import BOXES, CONTENT
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.core.roster import DECREES
from gunbai.wargames.warchest.position import set_up

_ON_THE_BOARD: Final = ("deploy", "bolster", "move", "attack", "control")


class WarChestSurvey(Survey[Battle]):
    deals_at_random = True

    def parts(self, options: JsonObject, content: Tables) -> list[str]:
        in_use = chest.of_pack(content)
        sets = set_up.settle(options, in_use)["sets"]
        decrees = [f"decrees.{name}" for name in DECREES if BOXES[sets].decrees]
        return [f"units.{name}" for name in in_use.units_in(sets)] + decrees

    def chosen(self, options: JsonObject) -> Pairing | None:
        if isinstance(own := options.get("armies"), list):
            # They may name a pack's units, so they are checked only as a game begins.
            return _sides("own", schema.read(own, list[list[str]], "armies"))
        settled = set_up.settle(options)
        armies = settled["armies"]
        if settled["setup"] == "random":
            return None
        if armies is None:
            return Force(settled["setup"]), Force(settled["setup"])
        return _sides(armies, CONTENT.line_ups[armies].armies)

    def ready_made(self, options: JsonObject, content: Tables) -> list[Pairing]:
        players, units = options.get("players") or 2, BOXES[options.get("sets") or "all"].units
        return [
            _sides(name, line_up.armies)
            for name, line_up in CONTENT.line_ups.items()
            if len(line_up.armies) == players
            and all(unit in units for army in line_up.armies for unit in army)
        ]

    def at_random(self, options: JsonObject, content: Tables, rng: Rng) -> Pairing:
        in_use = chest.of_pack(content)
        settled = set_up.settle(options, in_use)
        armies = set_up.random_armies(in_use.units_in(settled["sets"]), settled["players"], rng)
        return Force("random", armies[::2]), Force("random", armies[1::2])

    def seated(self, options: JsonObject, first: Json, second: Json) -> JsonObject:
        armies = [army for pair in zip(first, second, strict=True) for army in pair]
        return {**options, "setup": "fixed", "armies": armies}

    def held(self, machine: Battle, seat: int) -> Iterable[str]:
        return [f"units.{unit.name}" for unit in machine.setting.armies[seat]]

    def used(self, machine: Battle, action: str) -> Iterable[str]:
        verb, subject, *_ = [*action.split(), ""]
        if verb == "proclaim":
            return [f"decrees.{subject}"]
        if verb == "tactic":
            return [f"units.{subject}", f"tactics.{subject}"]
        return [f"units.{subject}"] if verb in _ON_THE_BOARD else []

    def round(self, machine: Battle) -> int:
        return machine.round

    def leader(self, machine: Battle) -> int | None:
        return machine.to_act if machine.round else None


def _sides(name: str, armies: list[list[str]]) -> Pairing:
    return Force(f"{name}_1", armies[::2]), Force(f"{name}_2", armies[1::2])


SURVEY = WarChestSurvey()
