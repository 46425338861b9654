"""Warcaster, as the engine sees it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from gunbai.engine import schema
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
from gunbai.wargames.warcaster.core.evaluation import FEATURES
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import cards_in
from gunbai.wargames.warcaster.mind import reasons
from gunbai.wargames.warcaster.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.warcaster.position.packing import WarcasterPacking
from gunbai.wargames.warcaster.table import (
    attempts,
    diagram,
    notation,
    odds,
    previews,
    scenery,
    sketching,
    touching,
    workshop,
)

_SWAPPED = ["ashwind", "lantern"]
_QUESTIONS = {"odds": odds.answer, "review": workshop.review, "import": workshop.import_file}


class Warcaster(Game[Battle]):
    id = "warcaster"
    rules_version = 1
    position_version = 1
    seat_options = ("forces",)
    shapes = Shapes(shape.Position, set_up.Options)
    packing = WarcasterPacking()
    thinking = Thinking(
        search="racing",
        levels={
            "novice": Level(work=1, carelessness=0.4),
            "veteran": Level(work=150, carelessness=0.16),
            "elite": Level(work=600, carelessness=0.07),
            "master": Level(work=8_000),
        },
        weights=packaged_weights(__package__, FEATURES),
        patience_seconds=0.8,
    )
    fitting_options = (
        {},
        {"table": "spire", "mission": "deep_strike", "forces": _SWAPPED},
        {"table": "terraces", "mission": "attrition"},
        {"table": "terraces", "forces": _SWAPPED},
        {"mission": "deep_strike"},
        {"table": "spire", "mission": "attrition", "forces": _SWAPPED},
        {"table": "spire"},
        {"size": "full", "forces": _SWAPPED},
    )
    main_options = (
        {},
        {"size": "full", "table": "spire", "mission": "deep_strike", "secondaries": True},
    )

    def settle_options(self, options: JsonObject) -> JsonObject:
        return set_up.settle(options)

    def start(self, options: JsonObject, rng: Rng) -> tuple[Battle, list[Event]]:
        return set_up.start(options, rng)

    def save(self, machine: Battle) -> JsonObject:
        return saving.save(machine)

    def load(self, position: JsonObject, to_act: int | None, rng: Rng, over: bool) -> Battle:
        return loading.load(position, to_act, rng, over)

    def content(self, machine: Battle) -> JsonObject:
        return dict(schema.write(set_up.blueprint_of(machine).content))

    def spell(self, machine: Battle, move: int) -> str:
        return notation.spell(machine, machine.order_for(move))

    def read(self, machine: Battle, text: str) -> int:
        return machine.write(previews.judged(machine, text))

    def prompt(self, machine: Battle) -> Message:
        return touching.prompt(machine)

    def choices(self, machine: Battle, moves: Mapping[Action, int]) -> list[Choice]:
        return [
            touching.choice(machine, action, machine.order_for(move))
            for action, move in moves.items()
        ]

    def attempt(self, machine: Battle, route: Sequence[str]) -> str | None:
        return attempts.attempt(machine, route)

    catalogue = staticmethod(scenery.catalogue)
    scenery = staticmethod(scenery.scenery)

    def preview(self, machine: Battle, seat: int | None, query: JsonObject) -> Json:
        return previews.preview(machine, seat, query)

    def answer(self, question: str, query: JsonObject) -> Json:
        return look_up(_QUESTIONS, question, "question")(query)

    def shelve(self, kind: str, document: JsonObject) -> JsonObject:
        return look_up({"force": workshop.shelve}, kind, "kind")(document)

    def check_file(self, name: str, data: bytes) -> FileReport | None:
        return workshop.check_file(name, data)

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
        counts: Counter[str] = Counter()
        for seat, side in enumerate(machine.sides):
            counts[f"arc {seat}"] += side.well
            for pile in (side.hand, side.deck, side.discards):
                counts.update(f"cypher {seat} {card}" for card in cards_in(pile))
        for unit in machine.units:
            counts[f"arc {unit.seat}"] += unit.arc
            members = (machine.models[index] for index in unit.members)
            counts.update(model.label for model in members if model.unit == unit.index)
        return counts


GAME = Warcaster()
