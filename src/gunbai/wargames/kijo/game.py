"""Kijō Sensen, as the engine sees it."""

from collections.abc import Mapping, Sequence

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.core.evaluator import Evaluator
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message
from gunbai.engine.packs import Tables
from gunbai.engine.thinking import Level, Thinking
from gunbai.engine.weights import packaged_weights
from gunbai.wargames.kijo.content.built_in import Content
from gunbai.wargames.kijo.core.features import FEATURES
from gunbai.wargames.kijo.core.field import Step
from gunbai.wargames.kijo.core.ideas import MOVE_FEATURES
from gunbai.wargames.kijo.core.machine import Battle
from gunbai.wargames.kijo.mind import practice, reasons
from gunbai.wargames.kijo.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.kijo.position.packing import KijoPacking, content_of
from gunbai.wargames.kijo.table import (
    attempts,
    diagram,
    handles,
    looking,
    messages,
    notation,
    previews,
    refusals,
    scenery,
    sketching,
    touching,
    workshop,
)
from gunbai.wargames.kijo.table.scenery import Catalogue


def _book(battle: Battle, _: Evaluator) -> int | None:
    """The CPU always takes `deploy all`, which is listed first."""
    return battle.key_of(battle.listed()[0]) if battle.step == Step.DEPLOY else None


class Kijo(Game[Battle]):
    id = "kijo"
    rules_version = 1
    position_version = 1
    shapes = Shapes(shape.Position, shape.Options, messages.Facts, messages.Hints)
    packing = KijoPacking()
    seat_options = ("squads",)
    questions = workshop.Workshop().questions
    shelves = workshop.Workshop().shelves
    thinking = Thinking(
        search="table",
        levels={
            "novice": Level(work=1),
            "veteran": Level(work=2),
            "elite": Level(work=6),
            "master": Level(work=2_000),
        },
        weights=packaged_weights(__package__),
        features=FEATURES,
        move_features=MOVE_FEATURES,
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

    settle_options = staticmethod(set_up.settle)
    start = staticmethod(set_up.start)
    save = staticmethod(saving.save)
    load = staticmethod(loading.load)
    content = staticmethod(saving.content)
    census = staticmethod(saving.census)
    adjustments = staticmethod(refereeing.adjustments)
    check_file = staticmethod(workshop.check_file)
    measures = staticmethod(reasons.measures)
    diagram = staticmethod(diagram.draw)
    sketch = staticmethod(sketching.draw)
    public_scenery = staticmethod(scenery.public_scenery)
    scenery = staticmethod(scenery.scenery)

    def catalogue(self) -> Catalogue:
        return scenery.catalogue()

    def with_content(self, content: Tables) -> "Kijo":
        return _Packed(content_of(content))

    def spell(self, machine: Battle, move: int) -> str:
        return notation.spell(machine, machine.order_for(move))

    def read(self, machine: Battle, text: str) -> int:
        return machine.write(refusals.judged(machine, text))

    def prompt(self, machine: Battle) -> Message:
        return touching.prompt(machine)

    def is_out_of_turn(self, machine: Battle) -> bool:
        return machine.pending is not None

    def choices(self, machine: Battle, moves: Mapping[Action, int]) -> list[Choice]:
        return [
            touching.choice(machine, action, machine.order_for(move))
            for action, move in moves.items()
        ]

    def handles(self, machine: Battle, moves: Mapping[Action, int]) -> list[messages.Handle]:
        return handles.of(machine, [machine.order_for(move) for move in moves.values()])

    def attempt(self, machine: Battle, route: Sequence[str]) -> str | None:
        return attempts.meant_by(machine, route)

    preview = staticmethod(previews.preview)
    look = staticmethod(looking.look)

    def odds_of(self, machine: Battle, move: int) -> Message | None:
        return reasons.odds_of(machine, machine.order_for(move))


class _Packed(Kijo):
    def __init__(self, content: Content) -> None:
        editors = workshop.Workshop(content)
        self.questions, self.shelves, self._content = editors.questions, editors.shelves, content

    def catalogue(self) -> Catalogue:
        return scenery.catalogue(self._content)


GAME = Kijo()
