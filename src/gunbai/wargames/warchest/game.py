"""War Chest, as the engine sees it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from gunbai.engine.action import Action
from gunbai.engine.adjustment import Adjustment
from gunbai.engine.choice import Choice
from gunbai.engine.core.bits import listed
from gunbai.engine.core.rng import Rng
from gunbai.engine.core.spellings import Spellings
from gunbai.engine.documents import JsonObject
from gunbai.engine.events import Event
from gunbai.engine.game import Game, Shapes
from gunbai.engine.message import Message
from gunbai.engine.sketch import Sketch
from gunbai.engine.thinking import Level, Thinking, packaged_weights
from gunbai.wargames.warchest.core.board import BOARDS
from gunbai.wargames.warchest.core.evaluation import FEATURES
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.mind import drafting, reasons
from gunbai.wargames.warchest.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.warchest.position.packing import WarChestPacking
from gunbai.wargames.warchest.table import (
    attempts,
    diagram,
    notation,
    refusals,
    scenery,
    sketching,
    touching,
)

# By the number of players, since the two boards name their hexes differently.
_SPELLINGS = {players: Spellings() for players in BOARDS}


class WarChest(Game[Battle]):
    id = "warchest"
    rules_version = 1
    position_version = 1
    shapes = Shapes(shape.Position, set_up.Options, scenery.Facts, scenery.Hints)
    packing = WarChestPacking()
    thinking = Thinking(
        search="tree",
        levels={
            "novice": Level(work=30, carelessness=0.25),
            "veteran": Level(work=400),
            "elite": Level(work=5_000),
            "master": Level(work=150_000),
        },
        weights=packaged_weights(__package__, FEATURES),
        book=drafting.best_card,
    )
    # Each number of players meets each set-up, and each choice of sets.
    main_options = (
        {},
        {"sets": "nobility", "setup": "draft"},
        {"sets": "siege", "setup": "elimination"},
        {"sets": "all", "armies": "gaugamela"},
        {"players": 4, "setup": "fixed"},
        {"players": 4, "sets": "nobility"},
        {"players": 4, "sets": "siege", "setup": "draft"},
        {"players": 4, "sets": "all", "setup": "elimination"},
    )
    fitting_options = (
        {},
        {"sets": "all"},
        {"sets": "nobility"},
        {"sets": "siege"},
        {"sets": "all", "players": 4},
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
        return saving.content(machine)

    def spell(self, machine: Battle, move: int) -> str:
        return notation.spell(machine, move)

    def spellings(self, machine: Battle) -> Spellings:
        return _SPELLINGS[machine.seat_count]

    def read(self, machine: Battle, text: str) -> int:
        raise refusals.explain(machine, notation.parse(machine, text))

    def prompt(self, machine: Battle) -> Message:
        return touching.prompt(machine)

    def choices(self, machine: Battle, moves: Mapping[Action, int]) -> list[Choice]:
        return touching.choices(machine, moves)

    def attempt(self, machine: Battle, route: Sequence[str]) -> str | None:
        return attempts.meant_by(machine, route)

    def odds_of(self, machine: Battle, move: int) -> Message | None:
        return reasons.of_attack(machine, move)

    def measures(self, machine: Battle, seat: int) -> Mapping[str, float]:
        return reasons.measures(machine, seat)

    def adjustments(self, position: JsonObject) -> Iterable[Adjustment]:
        return refereeing.adjustments(position)

    catalogue = staticmethod(scenery.catalogue)
    scenery = staticmethod(scenery.scenery)

    def diagram(self, machine: Battle) -> str:
        return diagram.draw(machine)

    def sketch(self, machine: Battle) -> Sketch:
        return sketching.draw(machine)

    def census(self, machine: Battle) -> Mapping[str, int]:
        coins: Counter[str] = Counter()
        for number, seat in enumerate(machine.seats):
            off_board = seat.circulating() + seat.supply + seat.removed
            coins.update(machine.setting.coin_names(number, off_board))
        for at in listed(machine.side(0).units | machine.side(1).units):
            coins[machine.unit_at(at).name] += machine.height[at]
        for unit in machine.setting.offered + machine.setting.banned:
            coins[unit.name] += machine.setting.coins[unit.name]
        return coins


GAME = WarChest()
