"""Warcaster, as the engine sees it."""

from collections.abc import Mapping, Sequence

from gunbai.engine.action import Action
from gunbai.engine.choice import Choice
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message
from gunbai.engine.packs import Tables
from gunbai.engine.thinking import Level, Thinking
from gunbai.engine.weights import packaged_weights
from gunbai.wargames.warcaster.content.built_in import CONTENT, Content
from gunbai.wargames.warcaster.core.features import FEATURES
from gunbai.wargames.warcaster.core.ideas import MOVE_FEATURES
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.mind import practice, reasons
from gunbai.wargames.warcaster.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.warcaster.position.packing import WarcasterPacking, content_of
from gunbai.wargames.warcaster.position.secrecy import WarcasterSecrecy
from gunbai.wargames.warcaster.table import (
    attempts,
    diagram,
    handles,
    looking,
    messages,
    notation,
    previews,
    scenery,
    sketching,
    touching,
    workshop,
)
from gunbai.wargames.warcaster.table.scenery import Catalogue


class Warcaster(Game[Battle]):
    id = "warcaster"
    rules_version = 2
    position_version = 1
    seat_options = ("forces",)
    shapes = Shapes(shape.Position, shape.Options, messages.Facts, messages.Hints)
    packing = WarcasterPacking()
    secrecy = WarcasterSecrecy()
    thinking = Thinking(
        search="table",
        levels={
            "novice": Level(work=1),
            "veteran": Level(work=40),
            "elite": Level(work=200),
            "master": Level(work=3_000),
        },
        weights=packaged_weights(__package__),
        features=FEATURES,
        move_features=MOVE_FEATURES,
        patience_seconds=0.8,
    )
    fitting_options = practice.OPTIONS
    main_options = (
        {},
        {"size": "full", "table": "spire", "mission": "deep_strike", "secondaries": True},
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
    own_scenery = staticmethod(scenery.own_scenery)
    scenery = staticmethod(scenery.scenery)

    def __init__(self, content: Content = CONTENT) -> None:
        self._content, bench = content, workshop.Workshop(content)
        self.questions, self.shelves = bench.questions, bench.shelves

    def with_content(self, content: Tables) -> "Warcaster":
        return Warcaster(content_of(content))

    def catalogue(self) -> Catalogue:
        return scenery.catalogue(self._content)

    def spell(self, machine: Battle, move: int) -> str:
        return notation.spell(machine, machine.order_for(move))

    def read(self, machine: Battle, text: str) -> int:
        return machine.write(previews.judged(machine, text))

    def prompt(self, machine: Battle) -> Message:
        return touching.prompt(machine)

    def is_out_of_turn(self, machine: Battle) -> bool:
        return machine.out_of_turn

    def choices(self, machine: Battle, moves: Mapping[Action, int]) -> list[Choice]:
        return [
            touching.choice(machine, action, machine.order_for(move))
            for action, move in moves.items()
        ]

    def handles(self, machine: Battle, moves: Mapping[Action, int]) -> list[messages.Handle]:
        return handles.of(machine, [machine.order_for(move) for move in moves.values()])

    def attempt(self, machine: Battle, route: Sequence[str]) -> str | None:
        return attempts.attempt(machine, route)

    preview = staticmethod(previews.preview)
    look = staticmethod(looking.look)

    def odds_of(self, machine: Battle, move: int) -> Message | None:
        return reasons.odds_of(machine, machine.order_for(move))


GAME = Warcaster()
