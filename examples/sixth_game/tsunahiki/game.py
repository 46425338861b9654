"""Tsunahiki, as the engine sees it."""

from collections import Counter
from types import MappingProxyType

from gunbai.engine.game import Game, Shapes
from gunbai.engine.thinking import Level, Thinking
from gunbai.engine.weights import packaged_weights

from .core.evaluation import FEATURES
from .core.machine import Tug
from .mind import reasons
from .position import loading, refereeing, saving, set_up, shape
from .position.packing import TugPacking
from .position.secrecy import TugSecrecy
from .table import diagram, notation, odds, scenery, sketching, touching


class Tsunahiki(Game[Tug]):
    id = "tsunahiki"
    rules_version = 1
    position_version = 1
    shapes = Shapes(shape.Position, shape.Options, scenery.Facts)
    packing = TugPacking()
    secrecy = TugSecrecy()
    questions = MappingProxyType({"odds": odds.answer})
    thinking = Thinking(
        search="tree",
        levels={
            "novice": Level(work=2),
            "veteran": Level(work=40),
            "elite": Level(work=400),
            "master": Level(work=4_000),
        },
        weights=packaged_weights(__package__),
        features=FEATURES,
    )

    settle_options = staticmethod(set_up.settle)
    start = staticmethod(set_up.start)
    save = staticmethod(saving.save)
    load = staticmethod(loading.load)
    content = staticmethod(saving.content)
    adjustments = staticmethod(refereeing.adjustments)
    spell = staticmethod(notation.spell)
    read = staticmethod(notation.read)
    prompt = staticmethod(touching.prompt)
    is_out_of_turn = staticmethod(touching.is_out_of_turn)
    choices = staticmethod(touching.choices)
    attempt = staticmethod(touching.attempt)
    diagram = staticmethod(diagram.draw)
    sketch = staticmethod(sketching.draw)
    measures = staticmethod(reasons.measures)

    def census(self, machine: Tug) -> Counter[str]:
        return Counter(
            f"{seat}:{card}"
            for seat, team in enumerate(machine.teams)
            for card in team.hand + team.deck + team.laid + team.spent
        )


GAME = Tsunahiki()
