"""War Chest, as the engine sees it."""

from gunbai.engine.game import Game, Shapes
from gunbai.engine.packs import Tables
from gunbai.engine.thinking import Level, Thinking
from gunbai.engine.weights import packaged_weights
from gunbai.wargames.warchest.content import chest
from gunbai.wargames.warchest.core.description import MOVE_FEATURES
from gunbai.wargames.warchest.core.evaluation import FEATURES
from gunbai.wargames.warchest.core.machine import Battle
from gunbai.wargames.warchest.mind import drafting, reasons
from gunbai.wargames.warchest.position import loading, refereeing, saving, set_up, shape
from gunbai.wargames.warchest.position.packing import WarChestPacking
from gunbai.wargames.warchest.position.secrecy import WarChestSecrecy
from gunbai.wargames.warchest.table import (
    attempts,
    diagram,
    notation,
    refusals,
    scenery,
    sketching,
    touching,
)
from gunbai.wargames.warchest.table.scenery import Catalogue, catalogue_of


class WarChest(Game[Battle]):
    id = "warchest"
    rules_version = 2
    position_version = 1
    shapes = Shapes(shape.Position, set_up.Options, scenery.Facts, scenery.Hints)
    packing = WarChestPacking()
    secrecy = WarChestSecrecy()
    thinking = Thinking(
        search="tree",
        levels={
            "novice": Level(work=4),
            "veteran": Level(work=400),
            "elite": Level(work=5_000),
            "master": Level(work=150_000),
        },
        weights=packaged_weights(__package__),
        features=FEATURES,
        move_features=MOVE_FEATURES,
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
        {"armies": "new_moon"},
        {"armies": "night_alliance", "sets": "all"},
    )
    fitting_options = (
        *[{}] * 3,
        {"sets": "all"},
        {"sets": "nobility"},
        {"sets": "siege"},
        {"sets": "nightfall"},
        {"sets": "all", "players": 4},
    )

    settle_options = staticmethod(set_up.settle)
    start = staticmethod(set_up.start)
    save = staticmethod(saving.save)
    load = staticmethod(loading.load)
    content = staticmethod(saving.content)
    census = staticmethod(saving.census)
    adjustments = staticmethod(refereeing.adjustments)

    spell = staticmethod(notation.spell)
    spellings = staticmethod(notation.spellings)
    read = staticmethod(refusals.refuse)
    prompt = staticmethod(touching.prompt)
    is_out_of_turn = staticmethod(touching.is_out_of_turn)
    choices = staticmethod(touching.choices)
    attempt = staticmethod(attempts.meant_by)
    scenery = staticmethod(scenery.scenery)
    diagram = staticmethod(diagram.draw)
    sketch = staticmethod(sketching.draw)

    odds_of = staticmethod(reasons.of_attack)
    measures = staticmethod(reasons.measures)

    def __init__(self, packed: Tables | None = None) -> None:
        self._packed = packed

    def with_content(self, content: Tables) -> "WarChest":
        return WarChest(content)

    def catalogue(self) -> Catalogue:
        return catalogue_of(chest.of_pack(self._packed) if self._packed else chest.BUILT_IN)


GAME = WarChest()
