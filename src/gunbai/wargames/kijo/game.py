"""Kijō Sensen, as the engine sees it."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from gunbai.engine.action import Action
from gunbai.engine.adjustment import Adjustment
from gunbai.engine.choice import Choice
from gunbai.engine.core.rng import Rng
from gunbai.engine.documents import Json, JsonObject
from gunbai.engine.events import Event
from gunbai.engine.file_report import FileReport
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message
from gunbai.engine.schema import look_up
from gunbai.engine.sketch import Sketch
from gunbai.engine.thinking import Level, Thinking, packaged_weights
from gunbai.wargames.kijo.core import referee
from gunbai.wargames.kijo.core.evaluation import FEATURES
from gunbai.wargames.kijo.core.field import Step
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.mind import practice, reasons
from gunbai.wargames.kijo.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.kijo.position.packing import KijoPacking
from gunbai.wargames.kijo.table import (
    attempts,
    diagram,
    notation,
    odds,
    previews,
    refusals,
    scenery,
    sketching,
    touching,
    workshop,
)

_QUESTIONS = {"odds": odds.answer, "review": workshop.review, "import": workshop.import_file}


def _book(battle: Battle) -> int | None:
    """The CPU always takes `deploy all`, which is listed first."""
    return battle.key_of(battle.listed()[0]) if battle.step == Step.DEPLOY else None


class Kijo(Game[Battle]):
    id = "kijo"
    rules_version = 1
    position_version = 1
    shapes = Shapes(shape.Position, set_up.Options)
    packing = KijoPacking()
    seat_options = ("squads",)
    thinking = Thinking(
        search="forecast",
        levels={
            "novice": Level(work=1, carelessness=1.0),
            "veteran": Level(work=1, carelessness=0.65),
            "elite": Level(work=4, carelessness=0.3),
            # Nearly every idea of a usual squad. More would make a large one's turn cubic.
            "master": Level(work=30),
        },
        weights=packaged_weights(__package__, FEATURES),
        patience_seconds=0.8,
        least_advice=40,
        book=_book,
    )
    fitting_options = practice.OPTIONS
    main_options = (
        {},
        {"sides": 3, "ats": 2, "field": "tea_break", "turns": 8},
        {"players": 10, "field": "workbench", "defender": 1, "turns": 5},
    )

    def settle_options(self, options: JsonObject) -> JsonObject:
        return set_up.settle(options)

    def start(self, options: JsonObject, rng: Rng) -> tuple[Battle, list[Event]]:
        battle = set_up.new_battle(options, rng)
        referee.advance(battle)
        return battle, []

    def save(self, machine: Battle) -> JsonObject:
        return saving.save(machine)

    def load(self, position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
        return loading.load(position, rng, over)

    def content(self, machine: Battle) -> JsonObject:
        return dict(json.loads(machine.setting.content))

    def spell(self, machine: Battle, move: int) -> str:
        return notation.spell(machine, machine.order_for(move))

    def read(self, machine: Battle, text: str) -> int:
        return machine.write(refusals.judged(machine, text))

    def prompt(self, machine: Battle) -> Message:
        return touching.prompt(machine)

    def choices(self, machine: Battle, moves: Mapping[Action, int]) -> list[Choice]:
        return [
            touching.choice(machine, action, machine.order_for(move))
            for action, move in moves.items()
        ]

    def attempt(self, machine: Battle, route: Sequence[str]) -> str | None:
        return attempts.meant_by(machine, route)

    catalogue = staticmethod(scenery.catalogue)
    scenery = staticmethod(scenery.scenery)

    def preview(self, machine: Battle, seat: int | None, query: JsonObject) -> Json:
        return previews.preview(machine, query)

    def answer(self, question: str, query: JsonObject) -> Json:
        return look_up(_QUESTIONS, question, "question")(query)

    def shelve(self, kind: str, document: JsonObject) -> JsonObject:
        return workshop.shelve(kind, document)

    def check_file(self, name: str, data: bytes) -> FileReport | None:
        return workshop.check_file(data)

    def odds_of(self, machine: Battle, move: int) -> Message | None:
        return reasons.odds_of(machine, machine.order_for(move))

    def measures(self, machine: Battle, seat: int) -> Mapping[str, float]:
        return reasons.measures(machine, seat)

    def adjustments(self, position: JsonObject) -> Iterable[Adjustment]:
        return refereeing.adjustments(position)

    def diagram(self, machine: Battle) -> str:
        return diagram.draw(machine)

    def sketch(self, machine: Battle) -> Sketch:
        return sketching.draw(machine)

    def census(self, machine: Battle) -> Mapping[str, int]:
        carried = [gear for unit in machine.units for gear in unit.loadout.gear]
        return Counter(gear.item.id for gear in carried + [each.gear for each in machine.dropped])


GAME = Kijo()
